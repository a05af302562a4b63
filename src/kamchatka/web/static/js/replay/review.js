// The review beside a replay: turning points, luck, and the turns that could have been better.
import { coloursOf } from "../board/board.js";
import { objection, sidePanel } from "../coach/parts.js";
import { noteList } from "../coach/plan.js";
import { emblem } from "../icons.js";
import { html, nothing } from "../lit.js";
import { charts } from "./chart.js";
import { Comparison } from "./comparison.js";
import { luckTab } from "./luck.js";

export class ReviewPanel {
  /** @type {"story" | "luck" | "mistakes"} */
  #tab = "story";
  /** Whose mistakes are listed; null for everybody's. @type {string | null} */
  #player = null;
  /** @type {Comparison | undefined} */
  #comparison;
  /** Why a file could not be opened. */
  failure = "";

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

  view() {
    const { review, mistakes, error } = this.study;
    const count = mistakes.length ? html`<span class="count">${mistakes.length}</span>` : nothing;
    const titles = { story: "Story", luck: "Luck", mistakes: html`Mistakes ${count}` };
    const choose = (/** @type {keyof typeof titles} */ tab) => {
      this.#tab = tab;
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
    const { mistakes, next } = this.study;
    const listed = mistakes.filter(({ player }) => (this.#player ?? player) === player);
    const compare = (/** @type {number} */ index) => {
      this.#comparison ??= new Comparison(this.study.id, this.replay, this.art, this.seek);
      this.#comparison.open(listed, index);
    };
    const rows = listed.map(
      (
        { player, round, coach, loss },
        index,
      ) => html`<li><button type="button" aria-haspopup="dialog" @click=${() => compare(index)}>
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
