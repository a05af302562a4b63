// The review beside a replay: turning points, luck, and the turns that could have been better.
import { coloursOf } from "../board/board.js";
import { objection, sidePanel } from "../coach/parts.js";
import { noteList } from "../coach/plan.js";
import { emblem } from "../icons.js";
import { html, nothing } from "../lit.js";
import { numberIn } from "./address.js";
import { charts } from "./chart.js";
import { Comparison } from "./comparison.js";
import { luckTab } from "./luck.js";

const TABS = /** @type {const} */ (["story", "luck", "mistakes"]);

export class ReviewPanel {
  /** @type {(typeof TABS)[number]} */
  #tab = "story";
  /** Whose mistakes are listed; null for everybody's. @type {string | null} */
  #player = null;
  /** @type {Comparison | undefined} */
  #comparison;
  /** Why a file could not be opened. */
  failure = "";
  /** The turn whose mistake is to be opened as soon as it is found. @type {number | null} */
  awaitedTurn = null;

  /**
   * @param {import("./study.js").Study} study
   * @param {Replay} replay
   * @param {Art} art
   * @param {(move: number) => void} seek
   * @param {() => void} redraw
   */
  constructor(study, replay, art, seek, redraw) {
    this.replay = replay;
    this.art = art;
    this.seek = seek;
    this.redraw = redraw;
    this.study = study;
    this.colours = coloursOf(replay.players);
    this.charts = charts(replay);
  }

  /** What an address needs to come back here. */
  get place() {
    const tab = this.#tab === "story" ? null : this.#tab;
    return { tab, player: this.#player, mistake: this.#comparison?.turn ?? this.awaitedTurn };
  }

  /** @param {URLSearchParams} query a `place` */
  goTo(query) {
    this.#tab = TABS.find((tab) => tab === query.get("tab")) ?? "story";
    this.#player =
      this.replay.players.find(({ name }) => name === query.get("player"))?.name ?? null;
    this.awaitedTurn = numberIn(query, "mistake");
  }

  openAwaited() {
    const index = this.#listed.findIndex(({ turn }) => turn === this.awaitedTurn);
    if (index >= 0) this.#compare(index);
  }

  get #listed() {
    return this.study.mistakes.filter(({ player }) => (this.#player ?? player) === player);
  }

  /** @param {number} index */
  #compare(index) {
    this.awaitedTurn = null;
    const { study, replay, art, seek, redraw } = this;
    this.#comparison ??= new Comparison(study.id, replay, art, seek, redraw);
    this.#comparison.open(this.#listed, index);
  }

  view() {
    const { review, mistakes, error } = this.study;
    const count = mistakes.length ? html`<span class="count">${mistakes.length}</span>` : nothing;
    const titles = { story: "Story", luck: "Luck", mistakes: html`Mistakes ${count}` };
    const choose = (/** @type {keyof typeof titles} */ tab) => {
      this.#tab = tab;
      this.awaitedTurn = null;
      this.redraw();
    };
    const waiting = error ? nothing : html`<p class="thinking">Going through the game…</p>`;
    const contents = html`${objection(this.failure)}${review ? this.#contents(review) : waiting}`;
    return sidePanel("Review", titles, this.#tab, choose, contents, this.#progress());
  }

  /** @param {Review} review */
  #contents(review) {
    if (this.#tab === "luck") return luckTab(review, this.colours, this.seek);
    if (!this.study.turnCount) return html`<p class="aside">No turn has been played yet.</p>`;
    return this.#tab === "story" ? this.#story(review) : this.#mistakes(review);
  }

  #progress() {
    const { review, next, turnCount, error } = this.study;
    if (error) {
      return html`<footer class="progress">${objection(error)}
        <button type="button" @click=${() => this.study.load()}>Try again</button>
      </footer>`;
    }
    if (!review || next === null) return nothing;
    return html`<footer class="progress">
      <small id="judging">Judging turn ${next} of ${turnCount}</small>
      <progress aria-labelledby="judging" max=${turnCount} value=${next - 1}></progress>
    </footer>`;
  }

  /** @param {Review} review */
  #story({ turning_points, turns, notes }) {
    const points = turning_points.map(
      (
        { turn, text },
        n,
      ) => html`<li><button type="button" @click=${() => this.seek(turns[turn].move)}>
        <span class="ordinal">${n + 1}</span>
        <span>${text} <small>Round&nbsp;${turns[turn].round}</small></span>
      </button></li>`,
    );
    return html`${noteList(notes)}
      <section ?hidden=${!turns[0].chances}>
        <h2>Turning points</h2>
        ${points.length ? html`<ol class="moments">${points}</ol>` : html`<p class="aside">No one turn changed the chances much.</p>`}
      </section>
      ${this.charts}`;
  }

  /** @param {Review} review */
  #mistakes({ judged }) {
    const { next } = this.study;
    const rows = this.#listed.map(
      (
        { player, round, coach, loss },
        index,
      ) => html`<li><button type="button" aria-haspopup="dialog" @click=${() => this.#compare(index)}>
        ${emblem(this.colours[player])}<span><b>${player}, round ${round}</b><br><small>The coach: ${coach.reason}</small></span>
        <b data-tone="poor">−${Math.round(100 * loss)}<span class="unseen"> points</span></b>
      </button></li>`,
    );
    const none =
      next === null ? "No turn was clearly worse than the coach's plan." : "None so far.";
    const withheld = judged.length
      ? `Until the game is over, only ${judged[0]}'s turns are judged`
      : "The turns are judged once the game is over";
    return html`<section>
      ${judged.length > 1 ? this.#filter(judged) : nothing}
      ${rows.length ? html`<ol class="moments">${rows}</ol>` : nothing}
      ${!rows.length && judged.length ? html`<p>${none}</p>` : nothing}
      ${rows.length ? html`<p class="aside">Each figure is the chance of winning given up, in points. Differences within the estimate's noise are left out. Small triangles mark these turns on the timeline.</p>` : nothing}
      ${judged.length < this.replay.players.length ? html`<p class="aside">${withheld}: the coach's plans would give away cards and missions.</p>` : nothing}
    </section>`;
  }

  /** @param {string[]} names */
  #filter(names) {
    /** @type {(name: string | null, label: unknown) => unknown} */
    const chip = (name, label) => {
      const choose = () => {
        this.#player = name;
        this.redraw();
      };
      const { length } = this.study.mistakes.filter(({ player }) => (name ?? player) === player);
      return html`<button type="button" aria-pressed=${name === this.#player}
        data-colour=${name === null ? nothing : this.colours[name]} @click=${choose}>
        ${label} <small>${length}</small>
      </button>`;
    };
    return html`<div class="chips" role="group" aria-label="Whose mistakes">
      ${chip(null, "All")}
      ${names.map((name) => chip(name, html`${emblem(this.colours[name])}<span class="clip">${name}</span>`))}
    </div>`;
  }
}
