// The review beside a replay: turning points, luck, and the turns that could have been better.
import { coloursOf } from "../board/board.js";
import { noteList } from "../coach/plan.js";
import { sidePanel } from "../coach/side-panel.js";
import { faultLine } from "../controls.js";
import { emblem } from "../icons.js";
import { html, nothing } from "../lit.js";
import { t, worded } from "../words.js";
import { numberIn } from "./address.js";
import { charts } from "./chart.js";
import { Comparison } from "./comparison.js";
import { luckTab } from "./luck.js";

const TABS = /** @type {const} */ (["story", "luck", "mistakes"]);
/** @typedef {(typeof TABS)[number]} ReviewTab */

export class ReviewPanel {
  /** @type {ReviewTab} */
  #tab = "story";
  /** Whose mistakes are listed; null for everybody's. @type {string | null} */
  #player = null;
  /** @type {Comparison | undefined} */
  #comparison;
  /** Why a file could not be opened. */
  failure = "";
  /** The turn whose mistake is to be opened as soon as it is found. @type {number | null} */
  awaitedTurn = null;

  /** @param {ReviewPage} page */
  constructor(page) {
    this.page = page;
    this.colours = coloursOf(page.replay.players);
    this.charts = charts(page.replay);
  }

  /** What an address needs to come back here. */
  get place() {
    const tab = this.#tab === "story" ? null : this.#tab;
    return { tab, player: this.#player, mistake: this.#comparison?.turn ?? this.awaitedTurn };
  }

  /** @param {URLSearchParams} query a `place` */
  goTo(query) {
    this.#tab = TABS.find((tab) => tab === query.get("tab")) ?? "story";
    const player = query.get("player");
    this.#player = this.page.replay.players.some(({ name }) => name === player) ? player : null;
    this.awaitedTurn = numberIn(query, "mistake");
  }

  openAwaited() {
    const index = this.#mistakesOf().findIndex(({ turn }) => turn === this.awaitedTurn);
    if (index >= 0) this.#compare(index);
  }

  /** A player's mistakes, by default the chosen one's; everybody's for null. */
  #mistakesOf(name = this.#player) {
    return this.page.loader.mistakes.filter(({ player }) => (name ?? player) === player);
  }

  /** @param {number} index */
  #compare(index) {
    this.awaitedTurn = null;
    this.#comparison ??= new Comparison(this.page);
    this.#comparison.open(this.#mistakesOf(), index);
  }

  view() {
    const { review, mistakes, error } = this.page.loader;
    const count = mistakes.length ? html`<span class="count">${mistakes.length}</span>` : nothing;
    const titleOf = (/** @type {ReviewTab} */ tab) =>
      html`${t(`replay-tab-${tab}`)} ${tab === "mistakes" ? count : nothing}`;
    const choose = (/** @type {ReviewTab} */ tab) => {
      this.#tab = tab;
      this.awaitedTurn = null;
      this.page.redraw();
    };
    const waiting = error ? nothing : html`<p class="thinking">${t("replay-loading")}</p>`;
    const contents = html`${faultLine(this.failure)}${review ? this.#contents(review) : waiting}`;
    const tabs = { label: t("replay-review"), tabs: TABS, titleOf, chosen: this.#tab, choose };
    return sidePanel(tabs, contents, this.#progress());
  }

  /** @param {Review} review */
  #contents(review) {
    if (this.#tab === "luck") return luckTab(review, this.colours, this.page.seek);
    if (!this.page.loader.turnCount) return html`<p class="aside">${t("replay-no-turns")}</p>`;
    return this.#tab === "story" ? this.#story(review) : this.#mistakes(review);
  }

  #progress() {
    const { review, next, turnCount, error } = this.page.loader;
    if (error) {
      return html`<footer class="progress">${faultLine(error)}
        <button type="button" @click=${() => this.page.loader.load()}>${t("page-try-again")}</button>
      </footer>`;
    }
    if (!review || next === null) return nothing;
    return html`<footer class="progress">
      <small id="judging">${t("replay-judging", { turn: next, turns: turnCount, isOwn: this.page.loader.isOnOwnTurns })}</small>
      <progress aria-labelledby="judging" max=${turnCount} value=${next - 1}></progress>
    </footer>`;
  }

  /** @param {Review} review */
  #story({ turning_points, turns, notes_words }) {
    const points = turning_points.map(({ turn, text_words }, n) => {
      const { move, round } = turns[turn];
      return html`<li><button type="button" @click=${() => this.page.seek(move)}>
        <span class="ordinal">${n + 1}</span><span>${worded(text_words)} <small>${t("replay-round", { round })}</small></span>
      </button></li>`;
    });
    return html`${noteList(notes_words)}
      <section ?hidden=${!turns[0].chances}>
        <h2>${t("replay-turning-points")}</h2>
        ${points.length ? html`<ol class="moments">${points}</ol>` : html`<p class="aside">${t("replay-no-turning-points")}</p>`}
      </section>
      ${this.charts}`;
  }

  /** @param {Review} review */
  #mistakes({ judged, own }) {
    const listed = this.#mistakesOf();
    const rows = listed.map(({ player, round, faults, loss }, index) => {
      const points = Math.round(100 * loss);
      return html`<li><button type="button" aria-haspopup="dialog" @click=${() => this.#compare(index)}>
        ${emblem(this.colours[player])}
        <span><b>${t("replay-mistake", { player, round })}</b><br><small>${worded(faults[0].text_words)}</small></span>
        <b data-tone="poor">−${points}<span class="unseen"> ${t("replay-points", { points })}</span></b>
      </button></li>`;
    });
    const list = (/** @type {unknown[]} */ items) =>
      items.length ? html`<ol class="moments">${items}</ol>` : nothing;
    const owned = listed.filter(({ player }) => own.includes(player)).length;
    const isSplit = !this.#player && own.length && owned < rows.length;
    const lists = isSplit
      ? html`<h2>${t("replay-own-mistakes")}</h2>
        ${owned ? list(rows.slice(0, owned)) : html`<p>${t("replay-no-mistakes")}</p>`}
        <h2>${t("replay-other-mistakes")}</h2>${list(rows.slice(owned))}`
      : list(rows);
    const none =
      this.page.loader.next === null ? t("replay-no-mistakes") : t("replay-no-mistakes-yet");
    const [player] = judged;
    const withheld = player ? t("replay-one-judged", { player }) : t("replay-none-judged");
    return html`<section>
      ${judged.length > 1 ? this.#filter(judged.toSorted((a, b) => +own.includes(b) - +own.includes(a))) : nothing}
      ${lists}
      ${!rows.length && judged.length ? html`<p>${none}</p>` : nothing}
      ${rows.length ? html`<p class="aside">${t("replay-mistakes-line")}</p>` : nothing}
      ${judged.length < this.page.replay.players.length ? html`<p class="aside">${withheld}</p>` : nothing}
    </section>`;
  }

  /** @param {string[]} names */
  #filter(names) {
    /** @type {(name: string | null, label: unknown) => unknown} */
    const chip = (name, label) => {
      const choose = () => {
        this.#player = name;
        this.page.redraw();
      };
      return html`<button type="button" aria-pressed=${name === this.#player}
        data-colour=${name === null ? nothing : this.colours[name]} @click=${choose}>
        ${label} <small>${this.#mistakesOf(name).length}</small>
      </button>`;
    };
    return html`<div class="chips" role="group" aria-label=${t("replay-whose-mistakes")}>
      ${chip(null, t("replay-everybody"))}
      ${names.map((name) => chip(name, html`${emblem(this.colours[name])}<span class="clip">${name}</span>`))}
    </div>`;
  }
}
