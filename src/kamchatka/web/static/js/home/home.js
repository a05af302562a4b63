// The first screen: ways to start, and the saved games.
import { call, messageOf, startGame } from "../api.js";
import { iconButton } from "../controls.js";
import { emblem, icon } from "../icons.js";
import { html, nothing, render } from "../lit.js";
import { toast } from "../notices.js";
import { prefs, setPrefs } from "../prefs.js";
import { GOALS, listed } from "../words.js";
import { backdrop } from "./backdrop.js";
import { usualSeats } from "./seats.js";

const complain = (/** @type {unknown} */ error) => toast(messageOf(error));

/** @param {HTMLElement} root */
export async function start(root) {
  const home = new Home(root, await call("/api/host"));
  if (home.rights.host) await home.loadMore().catch(complain);
  home.draw();
}

function quickPlay() {
  if (prefs.guide === "unseen") setPrefs({ guide: "on" });
  startGame({ seats: usualSeats(), rules: { setup: "auto" } }).catch(complain);
}

const friendsButton = html`<a class="button" href="/new?friends">${icon("chat")} Play with friends</a>`;

/** @param {Rights} rights */
const visitorsWays = ({ creates }) =>
  html`<p class="welcome">To join a game, open its link or scan the code on the host's screen.
      <small>If this is your server, open the link that it printed when it started.</small></p>
    <nav aria-label="Ways to start">
      ${creates ? friendsButton : nothing}
      <a class="button" href="/odds">${icon("dice")} Battle odds</a>
    </nav>`;

class Home {
  /** @type {SavedGame[]} */
  games = [];
  hasMore = false;
  /** The game that waits for its deletion to be confirmed. @type {string | null} */
  doomed = null;
  map = backdrop();

  /**
   * @param {HTMLElement} root
   * @param {Rights} rights
   */
  constructor(root, rights) {
    this.rights = rights;
    this.root = root;
  }

  async loadMore() {
    const { games, more } = await call(`/api/games?offset=${this.games.length}`);
    this.games.push(...games);
    this.hasMore = more;
    this.draw();
  }

  /** @param {HTMLInputElement} input */
  async import(input) {
    const [file] = input.files ?? [];
    try {
      await call("/api/records", { method: "POST", body: file });
      this.games = [];
      await this.loadMore();
      toast(`Imported ${file.name}`);
    } catch (error) {
      toast(`Could not import ${file.name}: ${messageOf(error)}`);
    }
    input.value = "";
  }

  /** @param {string} id */
  async delete(id) {
    await call(`/api/games/${id}`, { method: "DELETE" });
    this.games = this.games.filter((game) => game.id !== id);
    this.doom(null);
  }

  /** @param {string | null} id */
  doom(id) {
    this.doomed = id;
    this.draw();
    const next = this.root.querySelector(id ? ".keep" : ".saved a, .quick");
    /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
  }

  draw() {
    render(
      html`${this.map}
      <main class="home">
        <section class="hero">
          <img src="/static/icon.svg" alt="" width="84" height="84">
          <h1>Kamchatka</h1>
          <p class="motto">The classic game of world conquest</p>
          ${this.rights.host ? this.#hostsWays() : visitorsWays(this.rights)}
        </section>
        ${this.games.length ? this.#saved() : nothing}
      </main>`,
      this.root,
    );
  }

  #hostsWays() {
    const chooseFile = () => this.root.querySelector("input")?.click();
    return html`
          <button type="button" class="primary quick" @click=${quickPlay}>
            Quick play <small>You against three bots${prefs.guide === "done" ? "" : ", with a guide"}</small>
          </button>
          <nav aria-label="More ways to start">
            <a class="button" href="/new">${icon("flag")} New game</a>
            ${friendsButton}
            <a class="button" href="/odds">${icon("dice")} Battle odds</a>
            <button type="button" @click=${chooseFile}>${icon("open")} Import</button>
          </nav>
          <input type="file" hidden
            @change=${(/** @type {Event} */ event) => this.import(/** @type {HTMLInputElement} */ (event.target))}>`;
  }

  #saved() {
    const more = html`<button type="button" @click=${() => this.loadMore().catch(complain)}>Older games</button>`;
    return html`<section class="saved panel">
      <h2>Saved games</h2>
      <ul>${this.games.map((game) => html`<li>${summary(game)} ${this.#actions(game)}</li>`)}</ul>
      ${this.hasMore ? more : nothing}
    </section>`;
  }

  /** @param {SavedGame} game */
  #actions({ id, phase, online }) {
    if (id === this.doomed) {
      return html`<div class="actions">
        <button type="button" class="danger" @click=${() => this.delete(id).catch(complain)}>Delete for good</button>
        <button type="button" class="keep" @click=${() => this.doom(null)}>Keep</button>
      </div>`;
    }
    const review = html`
      <a class="button round" href="/games/${id}/replay" aria-label="Replay" title="Replay">${icon("replay")}</a>
      <a class="button round" href="/api/games/${id}/record" download aria-label="Export" title="Export">${icon("save")}</a>`;
    return html`<div class="actions">
      <a class="button" href="/games/${id}">${phase === "over" ? "Results" : "Resume"}</a>
      ${online && phase !== "over" ? nothing : review}
      ${iconButton("bin", "Delete", () => this.doom(id))}
    </div>`;
  }
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {SavedGame} game */
function summary({ players, board, goal, phase, round, winners, to_move, updated }) {
  if (phase === "lobby") {
    return html`<div class="summary"><b>A table for ${players.length}, waiting for friends</b>
      <small>${GOALS[goal]} · ${WHEN.format(updated * 1000)}</small></div>`;
  }
  const state =
    phase === "over" ? `won by ${listed(winners)}` : `round ${round}, ${to_move} to move`;
  return html`<div class="summary">
    <div class="names">
      ${players.map(({ name, colour }) => html`<span>${emblem(colour)}<span class="clip">${name}</span></span>`)}
    </div>
    <div class="shares" aria-hidden="true">
      ${players.map(({ colour, territories }) => html`<i data-colour=${colour} .style=${`flex: ${territories}`}></i>`)}
    </div>
    <small>${board === "classic" ? "" : `${board} · `}${GOALS[goal]} · ${state} · ${WHEN.format(updated * 1000)}</small>
  </div>`;
}
