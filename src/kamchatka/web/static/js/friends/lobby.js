// A table before the deal: its link, its seats, and the start.
import { iconButton, typed } from "../controls.js";
import { emblem, icon } from "../icons.js";
import { html, live, nothing } from "../lit.js";
import { prefs } from "../prefs.js";
import { counted, GOALS, isolated } from "../words.js";
import { allowance, bigScreenLink, chat, checkLength, invitation } from "./parts.js";

/** @typedef {import("./presence.js").Circle} Circle */

const LONGEST_NAME = 40;

/** @type {(circle: Circle, company: Company, lobby: LobbyFacts) => unknown} */
export function lobbyPage(circle, company, lobby) {
  const { clock, me } = company;
  const time = clock ? allowance(clock) : "No clock";
  const onlookers = company.spectators - (me ? 0 : 1);
  return html`<main class="lobby" ?data-big=${circle.isBigScreen}>
    <div class="panel">
      <div class="heading">
        <a class="button round" href="/" aria-label="Back">${icon("back")}</a>
        <div><h1>${me ? "At the table" : "Take a seat"}</h1><small>${GOALS[lobby.goal]} · ${isolated(lobby.board)} · ${time}</small></div>
      </div>
      <section>
        ${circle.isBigScreen || me ? nothing : joinForm(circle, lobby)}
        <h2>Players</h2>
        <ul class="people">${lobby.seats.map((each) => seat(circle, company, each))}</ul>
        <small>
          ${lobby.hints ? "Hints are on: every player may ask the coach for a move." : "Hints are off at this table."}
          ${onlookers ? `${counted(onlookers, "onlooker")} without a seat.` : nothing}
        </small>
        ${me || circle.chat.length ? chat(circle) : nothing}
      </section>
      <section>
        <h2>Invite friends</h2>
        ${invitation(circle)} ${circle.isBigScreen ? nothing : bigScreenLink(circle)}
        <small>The server has sealed its secret for the dice, and each player's browser adds to it.
          Commitment: <code>${lobby.commitment}</code></small>
      </section>
      <footer>
        <p role="status">${status(circle, company, lobby)}</p>
        ${company.manages ? html`<button type="button" class="primary" ?disabled=${!company.people.length} @click=${() => circle.ask("start")}>Start the game</button>` : nothing}
      </footer>
    </div>
  </main>`;
}

/** @type {(circle: Circle, company: Company, lobby: LobbyFacts) => string} */
function status({ link }, { manages, me }, { seats }) {
  if (!link.isOpen) return "The server does not answer. Trying again…";
  if (!manages) return "The host starts the game.";
  const awaited = seats.find(({ name, bot, ready }) => name && !bot && !ready);
  if (awaited) return `Wait for ${isolated(awaited.name ?? "")}, or free the seat.`;
  if (seats.every(({ name }) => name)) return "Every seat is taken.";
  return me
    ? "Bots take the seats that are still free."
    : "Take a seat to play, and not just watch.";
}

/** @type {(circle: Circle, company: Company, seat: LobbyFacts["seats"][0]) => unknown} */
function seat(circle, { me, manages, present }, { name, colour, bot }) {
  const whereabouts = name === me ? "You" : present.includes(name ?? "") ? "Here" : "Not here";
  const canFree = name && !bot && (manages || name === me);
  const free = () => circle.ask("free", { player: name });
  return html`<li class=${name ? "" : "free"}>
    ${emblem(colour)} <b class="clip" dir="auto">${name ?? "Free seat"}</b>
    <small>${bot ? `${bot} bot` : name ? whereabouts : ""}</small>
    ${canFree ? iconButton("close", `Free ${isolated(name ?? "")}'s seat`, free) : nothing}
  </li>`;
}

/** @type {(circle: Circle, lobby: LobbyFacts) => unknown} */
function joinForm(circle, { seats }) {
  if (seats.every(({ name }) => name)) return html`<p>Every seat is taken. Stay to watch.</p>`;
  const { drafts } = circle;
  const name = () => drafts.name ?? prefs.name;
  const join = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    drafts.set({ name: name() });
    if (checkLength(name(), LONGEST_NAME)) circle.join(name());
  };
  return html`<form class="field" @submit=${join}>
    <input name="name" aria-label="Your name" placeholder="Your name" required dir="auto"
      autocomplete="nickname" .value=${live(name())}
      @input=${(/** @type {Event} */ event) => drafts.set({ name: typed(event) })}>
    <button class="primary">Take a seat</button>
  </form>`;
}
