// The list of saved games, to resume, review, export, import and delete.
import { call, messageOf } from "../api.js";
import { complain, iconButton } from "../controls.js";
import { emblem, icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { toast } from "../notices.js";
import { GOALS, isolated, listed } from "../words.js";

export class SavedGames {
  /** @type {SavedGame[]} */
  #games = [];
  #hasMore = false;
  /** The game that waits for its deletion to be confirmed. @type {string | null} */
  #doomed = null;
  /** @type {Set<string>} */
  #deleting = new Set();

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** The next page of games, after these. @param {SavedGame[]} [kept] */
  async load(kept = []) {
    const { games, more } = await call(`/api/games?offset=${kept.length}`);
    this.#games = [...kept, ...games];
    this.#hasMore = more;
    this.redraw();
  }

  /** @param {File} file */
  async import(file) {
    try {
      await call("/api/records", { method: "POST", body: file });
      await this.load();
      toast(`Imported ${isolated(file.name)}`);
    } catch (error) {
      toast(`Could not import ${isolated(file.name)}: ${messageOf(error)}`);
    }
  }

  section() {
    if (!this.#games.length) return nothing;
    const older = () => this.load(this.#games).catch(complain);
    return html`<section class="saved panel">
      <h2>Saved games</h2>
      <ul>${this.#games.map((game) => html`<li>${summary(game)} ${this.#actions(game)}</li>`)}</ul>
      ${this.#hasMore ? html`<button type="button" @click=${older}>Older games</button>` : nothing}
    </section>`;
  }

  /** @param {string} id */
  async #delete(id) {
    if (this.#deleting.has(id)) return;
    this.#deleting.add(id);
    await call(`/api/games/${id}`, { method: "DELETE" }).finally(() => this.#deleting.delete(id));
    this.#games = this.#games.filter((game) => game.id !== id);
    this.#doom(null);
  }

  /** @param {string | null} id */
  #doom(id) {
    this.#doomed = id;
    this.redraw();
    const next = document.querySelector(id ? ".keep" : ".saved a, .quick");
    /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
  }

  /** @param {SavedGame} game */
  #actions({ id, phase, online, damaged }) {
    if (id === this.#doomed) {
      return html`<div class="actions">
        <button type="button" class="danger" @click=${() => this.#delete(id).catch(complain)}>Delete for good</button>
        <button type="button" class="keep" @click=${() => this.#doom(null)}>Keep</button>
      </div>`;
    }
    const bin = iconButton("bin", "Delete", () => this.#doom(id));
    if (damaged) return html`<div class="actions">${bin}</div>`;
    const review = html`<a class="button" href="/games/${id}/replay">${icon("replay")} Review</a>
      <a class="button round" href="/api/games/${id}/record" download aria-label="Export" title="Export">${icon("save")}</a>`;
    return html`<div class="actions">
      <a class="button" href="/games/${id}">${phase === "over" ? "Results" : "Resume"}</a>
      ${online && phase !== "over" ? nothing : review}
      ${bin}
    </div>`;
  }
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {SavedGame} game */
function summary({ players, board, goal, phase, round, winners, to_move, updated, damaged }) {
  if (damaged) {
    return html`<div class="summary"><p>${damaged}.</p><small>${WHEN.format(updated * 1000)}</small></div>`;
  }
  if (phase === "lobby") {
    return html`<div class="summary"><b>A table for ${players.length}, waiting for friends</b>
      <small>${GOALS[goal]} · ${WHEN.format(updated * 1000)}</small></div>`;
  }
  const state =
    phase === "over"
      ? `won by ${listed(winners)}`
      : `round ${round}, ${isolated(to_move ?? "")} to move`;
  return html`<div class="summary">
    <div class="names">
      ${players.map(({ name, colour }) => html`<span>${emblem(colour)}<span class="clip" dir="auto">${name}</span></span>`)}
    </div>
    <div class="shares" aria-hidden="true">
      ${players.map(({ colour, territories }) => html`<i data-colour=${colour} .style=${`flex: ${territories}`}></i>`)}
    </div>
    <small>${board === "classic" ? "" : `${isolated(board)} · `}${GOALS[goal]} · ${state} · ${WHEN.format(updated * 1000)}</small>
  </div>`;
}
