// The form for a game of one's own choosing.
import { call, messageOf, startGame } from "../api.js";
import { iconButton, segments, typed } from "../controls.js";
import { CLOCKS, describeClock, openTable } from "../friends/invite.js";
import { HOUSE_RULES, LIMITS } from "../house-rules.js";
import { emblem, icon } from "../icons.js";
import { html, live, nothing, render } from "../lit.js";
import { setPrefs } from "../prefs.js";
import { capitalised, GOALS } from "../words.js";
import { backdrop } from "./backdrop.js";
import { BoardChoice } from "./board-choice.js";
import { anotherBot, openSeats, usualSeats } from "./seats.js";

/** @type {Record<string, [import("../icons.js").IconName, string]>} */
const MODES = {
  world: ["globe", "Be the last player left on the board."],
  mission: ["target", "Be first to finish your secret task. Three or more players."],
  capital: ["crown", "Capture every capital. Three or more players."],
};

const IS_ONLINE = new URLSearchParams(location.search).has("friends");
const TITLE = IS_ONLINE ? "Play with friends" : "New game";
const PERSON = IS_ONLINE
  ? "Each person joins by a link, on a device of their own. Bots take the seats left free."
  : "People take turns at this screen, and hand it over to hide their cards.";

/** @type {Record<string, string>} */
const KINDS = {
  random: "A random bot has no plan at all.",
  greedy: "A greedy bot attacks whenever it is clearly stronger.",
  easy: "An easy bot suits a first game.",
  medium: "A medium bot is for those who know the game.",
  hard: "A hard bot is for those who usually win.",
  expert: "An expert bot is the strongest, and may take a moment to think.",
};

const OWN_BOT = "is a bot that this server was started with.";

/** @param {string | null} bot */
const explained = (bot) =>
  bot === null ? PERSON : Object.hasOwn(KINDS, bot) ? KINDS[bot] : `${capitalised(bot)} ${OWN_BOT}`;

/** @param {HTMLElement} root */
export async function start(root) {
  document.title = `${TITLE} · Kamchatka`;
  new Form(root, await call("/api/options")).draw();
}

class Form {
  seats = IS_ONLINE ? openSeats() : usualSeats();
  clock = "none";
  realDice = false;
  problem = "";
  map = backdrop();

  /**
   * @param {HTMLElement} root
   * @param {Options} options
   */
  constructor(root, options) {
    this.root = root;
    this.options = options;
    this.boards = new BoardChoice(options, () => this.set(this, {}));
    /** @type {Rules} */
    this.rules = { ...options.presets.classic };
  }

  /** @type {(target: object, changes: object) => void} */
  set(target, changes) {
    this.problem = "";
    Object.assign(target, changes);
    this.draw();
  }

  /** @param {Event} event */
  submit(event) {
    event.preventDefault();
    const { seats } = this;
    const board = this.boards.key;
    if (!board) return this.set(this, { problem: this.boards.hindrance });
    const capitals = this.rules.goal === "capital" ? this.rules.capitals_to_win : null;
    const plan = {
      seats,
      board,
      rules: { ...this.rules, capitals_to_win: capitals },
      real_dice: this.realDice,
    };
    (IS_ONLINE ? openTable(plan, CLOCKS[this.clock]) : startGame(plan)).then(
      () => IS_ONLINE || setPrefs({ name: seats.find(({ bot }) => !bot)?.name ?? "" }),
      (error) => this.set(this, { problem: capitalised(messageOf(error)) }),
    );
  }

  draw() {
    const { seats, options } = this;
    const another = () => ({ ...anotherBot(seats), ...(IS_ONLINE && { bot: null }) });
    const add = () => this.set(this, { seats: [...seats, another()] });
    const [preset, setup, ...others] = Object.keys(HOUSE_RULES);
    render(
      html`${this.map}
      <main class="new-game">
        <form class="panel" @submit=${(/** @type {Event} */ event) => this.submit(event)}>
          <div class="heading">
            <a class="button round" href="/" aria-label="Back">${icon("back")}</a><h1>${TITLE}</h1>
          </div>
          <section>
            <h2>Players</h2>
            ${seats.map((seat, index) => this.#seat(seat, index + 1))}
            <button type="button" ?disabled=${seats.length === options.colours.length} @click=${add}>
              ${icon("plus")} Add a player
            </button>
            <small>Tap a shape to change its colour.</small>
            ${[...new Set(seats.map(({ bot }) => explained(bot)))].map((line) => html`<small>${line}</small>`)}
          </section>
          <section>
            <h2>Mode</h2>
            <div class="modes">${Object.keys(MODES).map((goal) => this.#mode(goal))}</div>
            ${this.#rule(preset)} ${this.#rule(setup)} ${IS_ONLINE ? this.#clock() : this.#dice()}
          </section>
          ${this.boards.section()}
          <details>
            <summary>House rules</summary>
            <div class="house-rules">
              ${others.map((option) => this.#rule(option))}
              ${Object.keys(LIMITS).map((option) => this.#limit(option))}
            </div>
          </details>
          <footer>
            <p class="problem" role="alert">${this.problem}</p>
            <button class="primary">${IS_ONLINE ? "Open the table" : "Start the game"}</button>
          </footer>
        </form>
      </main>`,
      this.root,
    );
  }

  /** @type {(seat: Seat, number: number) => unknown} */
  #seat(seat, number) {
    const { own_bots, longest_name } = this.options;
    const bots = [...this.options.bots, ...own_bots];
    const isOpen = IS_ONLINE && !seat.bot;
    const remove = () => this.set(this, { seats: this.seats.filter((other) => other !== seat) });
    return html`<div class="seat">
      <button type="button" class="round" aria-label="Colour of seat ${number}: ${seat.colour}"
        @click=${() => this.#recolour(seat)}>${emblem(seat.colour)}</button>
      <input aria-label="Name of seat ${number}" required maxlength=${longest_name}
        ?disabled=${isOpen} .value=${live(isOpen ? "Open seat" : seat.name)}
        @input=${(/** @type {Event} */ event) => this.set(seat, { name: typed(event) })}>
      <select aria-label="Who plays seat ${number}"
        @change=${(/** @type {Event} */ event) => this.set(seat, { bot: typed(event) || null })}>
        <option value="" .selected=${live(!seat.bot)}>Person</option>
        ${bots.map((bot) => html`<option value=${bot} .selected=${live(bot === seat.bot)}>${capitalised(bot)} bot</option>`)}
      </select>
      ${this.seats.length > 2 ? iconButton("close", `Remove seat ${number}`, remove) : nothing}
    </div>`;
  }

  /** Take the next colour; whoever has it gets this seat's. @param {Seat} seat */
  #recolour(seat) {
    const { colours } = this.options;
    const colour = colours[(colours.indexOf(seat.colour) + 1) % colours.length];
    const holder = this.seats.find((other) => other.colour === colour);
    if (holder) holder.colour = seat.colour;
    this.set(seat, { colour });
  }

  /** @param {string} goal */
  #mode(goal) {
    const [symbol, line] = MODES[goal];
    return html`<button type="button" aria-pressed=${goal === this.rules.goal}
      @click=${() => this.set(this.rules, { goal })}>
      ${icon(symbol)}<b>${GOALS[goal]}</b><small>${line}</small>
    </button>`;
  }

  /** @param {string} option */
  #rule(option) {
    const { name, goal, values } = HOUSE_RULES[option];
    if ((goal && goal !== this.rules.goal) || (option === "neutral" && this.seats.length > 2)) {
      return nothing;
    }
    const choose = (/** @type {Rules[string]} */ value) =>
      this.set(this.rules, option === "preset" ? this.#preset(String(value)) : { [option]: value });
    const label = (/** @type {Rules[string]} */ value) => values[String(value)][0];
    const chosen = this.rules[option];
    const control = segments(name, this.options.choices[option], chosen, choose, label);
    return setting(name, control, values[String(chosen)][1]);
  }

  /** The options in which the presets differ, as this one has them. @param {string} name */
  #preset(name) {
    const { presets } = this.options;
    const differing = Object.entries(presets[name]).filter(([option, value]) =>
      Object.values(presets).some((other) => other[option] !== value),
    );
    return Object.fromEntries(differing);
  }

  /** @param {string} option */
  #limit(option) {
    const { name, goal, absent, line } = LIMITS[option];
    if (goal && goal !== this.rules.goal) return nothing;
    const enter = (/** @type {Event} */ event) =>
      this.set(this.rules, { [option]: typed(event) ? Number(typed(event)) : null });
    const control = html`<input type="number" aria-label=${name} min="1" max=${this.options.limits[option]}
      placeholder=${absent} .value=${String(this.rules[option] ?? "")} @input=${enter}>`;
    return setting(name, control, line);
  }

  #clock() {
    const choose = (/** @type {string} */ clock) => this.set(this, { clock });
    const control = segments("Clock", Object.keys(CLOCKS), this.clock, choose);
    return setting("Clock", control, describeClock(CLOCKS[this.clock]));
  }

  #dice() {
    const choose = (/** @type {boolean} */ realDice) => this.set(this, { realDice });
    const control = segments("Dice", [false, true], this.realDice, choose, (real) =>
      real ? "Real dice" : "On screen",
    );
    const line = this.realDice
      ? "You roll your own dice and type them in. For people only."
      : "The computer rolls fair dice.";
    return setting("Dice", control, line);
  }
}

/** @type {(name: string, control: unknown, line: string) => unknown} */
const setting = (name, control, line) =>
  html`<div class="setting">${name} ${control}<small>${line}</small></div>`;
