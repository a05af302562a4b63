// The form for a game of one's own choosing.
import { load, messageOf, startGame } from "../api.js";
import { segments, setting, toggle } from "../controls.js";
import { CLOCKS, describeClock, openTable } from "../friends/invite.js";
import { icon } from "../icons.js";
import { html, render } from "../lit.js";
import { setPrefs } from "../prefs.js";
import { capitalised } from "../words.js";
import { backdrop } from "./backdrop.js";
import { BoardChoice } from "./board-choice.js";
import { RuleChoice } from "./rule-choice.js";
import { SeatChoice } from "./seat-choice.js";

const IS_ONLINE = new URLSearchParams(location.search).has("friends");
const TITLE = IS_ONLINE ? "Play with friends" : "New game";

/** @param {HTMLElement} root */
export async function start(root) {
  document.title = `${TITLE} · Kamchatka`;
  const [options, rights] = await Promise.all([load("/api/options"), load("/api/host")]);
  // The first screen says what a visitor can do.
  if (!(IS_ONLINE ? rights.creates : rights.host)) return location.replace("/");
  new Form(root, options).draw();
}

class Form {
  clock = "none";
  realDice = false;
  /** Null until it is chosen. @type {boolean | null} */
  hints = null;
  problem = "";
  isSending = false;
  map = backdrop();

  /**
   * @param {HTMLElement} root
   * @param {Options} options
   */
  constructor(root, options) {
    const redraw = () => this.set({});
    this.root = root;
    this.seatChoice = new SeatChoice(options, IS_ONLINE, redraw);
    this.ruleChoice = new RuleChoice(options, redraw);
    this.boardChoice = new BoardChoice(options, redraw);
  }

  get allowsHints() {
    return this.hints ?? this.seatChoice.people.length <= 1;
  }

  /** @param {Partial<Form>} changes */
  set(changes) {
    Object.assign(this, { problem: "" }, changes);
    this.draw();
  }

  /** @param {Event} event */
  async submit(event) {
    event.preventDefault();
    if (this.isSending) return;
    const { planned: seats, people } = this.seatChoice;
    const board = this.boardChoice.key;
    if (!board) return this.set({ problem: this.boardChoice.hindrance });
    const { rules } = this.ruleChoice;
    const plan = { seats, board, rules, real_dice: this.realDice, hints: this.allowsHints };
    this.isSending = true;
    try {
      await (IS_ONLINE ? openTable(plan, CLOCKS[this.clock]) : startGame(plan));
      this.seatChoice.forget();
      if (!IS_ONLINE && people.length) setPrefs({ name: people[0].name });
    } catch (error) {
      this.set({ problem: capitalised(messageOf(error)), isSending: false });
    }
  }

  /** A browser says nothing of an invalid field that is folded away. @param {Event} event */
  reveal(event) {
    const field = /** @type {HTMLInputElement} */ (event.target);
    field.closest("details")?.setAttribute("open", "");
    if (field === this.root.querySelector("input:invalid")) {
      this.set({ problem: `${field.ariaLabel}: ${field.validationMessage}` });
    }
  }

  draw() {
    const { seatChoice, ruleChoice, boardChoice } = this;
    render(
      html`${this.map}
      <main class="new-game">
        <form class="panel" @submit=${(/** @type {Event} */ event) => this.submit(event)}
          @invalid=${{ capture: true, handleEvent: (/** @type {Event} */ event) => this.reveal(event) }}>
          <div class="heading">
            <a class="button round" href="/" aria-label="Back">${icon("back")}</a><h1>${TITLE}</h1>
          </div>
          <section><h2>Players</h2>${seatChoice.rows()} ${this.#hints()}</section>
          <section><h2>Mode</h2>${ruleChoice.main()} ${IS_ONLINE ? this.#clock() : this.#dice()}</section>
          ${boardChoice.section()} ${ruleChoice.houseRules(seatChoice.seats.length)}
          <footer>
            <p class="problem" role="alert">${this.problem}</p>
            <button class="primary">${IS_ONLINE ? "Open the table" : "Start the game"}</button>
          </footer>
        </form>
      </main>`,
      this.root,
    );
  }

  #hints() {
    const control = toggle("Hints", this.allowsHints, (hints) => this.set({ hints }));
    const line = this.allowsHints
      ? "Whoever is to move may ask the coach for a plan."
      : "Nobody gets the coach's help during play.";
    return setting("Hints", control, line);
  }

  #clock() {
    const choose = (/** @type {string} */ clock) => this.set({ clock });
    const control = segments("Clock", Object.keys(CLOCKS), this.clock, choose);
    return setting("Clock", control, describeClock(CLOCKS[this.clock]));
  }

  #dice() {
    const choose = (/** @type {boolean} */ realDice) => this.set({ realDice });
    const control = segments("Dice", [false, true], this.realDice, choose, (real) =>
      real ? "Real dice" : "On screen",
    );
    const line = this.realDice
      ? "You roll your own dice and type them in. For people only."
      : "The computer rolls fair dice.";
    return setting("Dice", control, line);
  }
}
