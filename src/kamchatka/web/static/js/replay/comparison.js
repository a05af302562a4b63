// What was played beside what the coach would have played, on two boards.
import { Board, coloursOf } from "../board/board.js";
import { noteList, stepList } from "../coach/plan.js";
import { playFromHereButton } from "../coach/play-from-here.js";
import { iconButton } from "../controls.js";
import { emblem, icon } from "../icons.js";
import { html, nothing, render } from "../lit.js";
import { prefs } from "../prefs.js";
import { t, worded } from "../words.js";
import { boardAt } from "./frames.js";

/** @typedef {"played" | "coach"} Side */

const SIDES = /** @type {Side[]} */ (["played", "coach"]);
const isWide = matchMedia("(min-width: 701px)");

export class Comparison {
  #dialog = Object.assign(document.createElement("dialog"), { className: "comparison" });
  /** @type {Mistake[]} */
  #mistakes = [];
  #index = 0;
  /** @type {Record<Side, PlanStep | null>} */
  #chosen = { played: null, coach: null };

  /** @param {ReviewPage} page is redrawn when this opens on a mistake, or closes */
  constructor(page) {
    const { geometry, replay } = page;
    this.page = page;
    this.colours = coloursOf(replay.players);
    this.#dialog.addEventListener("close", page.redraw);
    this.boards = {
      played: new Board(geometry, replay.board),
      coach: new Board(geometry, replay.board),
    };
    // They are pictures here, so that a finger on them scrolls the page.
    for (const side of SIDES) this.boards[side].element.inert = true;
    this.#dialog.setAttribute("aria-labelledby", "comparison-title");
    document.body.append(this.#dialog);
  }

  /** @type {(mistakes: Mistake[], index: number) => void} */
  open(mistakes, index) {
    this.#mistakes = mistakes;
    this.#index = (index + mistakes.length) % mistakes.length;
    this.#chosen = { played: null, coach: null };
    this.page.seek(this.#mistake.move);
    this.#draw();
    if (!this.#dialog.open) this.#dialog.showModal();
    for (const side of SIDES) this.#frame(side);
    this.page.redraw();
  }

  /** The turn of the mistake on show; null while it is closed. */
  get turn() {
    return this.#dialog.open ? this.#mistake.turn : null;
  }

  get #mistake() {
    return this.#mistakes[this.#index];
  }

  /** Move a board to its steps. Side by side, both show the same part; a phone has no room for that. @param {Side} side */
  #frame(side) {
    const step = this.#chosen[side];
    const [own, both] = [[side], SIDES].map((sides) =>
      sides.flatMap((each) => this.#mistake[each].steps),
    );
    this.boards[side].showPlan(step?.target ? [step] : isWide.matches ? both : own);
  }

  #draw() {
    const { turn, round, player, text_words, faults, coach, move } = this.#mistake;
    const { playFrom } = this.page;
    const step = (/** @type {number} */ way) => () => this.open(this.#mistakes, this.#index + way);
    render(
      html`<div class="heading">
          <h2 id="comparison-title" class="who">
            ${emblem(this.colours[player])}<span class="clip">${t("replay-mistake", { player, round })}</span>
          </h2>
          <div class="pair" ?hidden=${this.#mistakes.length < 2}>
            ${iconButton("back", t("replay-previous-mistake"), step(-1))}
            <small>${t("replay-mistake-number", { number: this.#index + 1, total: this.#mistakes.length })}</small>
            ${iconButton("next", t("replay-next-mistake"), step(1))}
          </div>
          ${iconButton("close", t("replay-close"), () => this.#dialog.close())}
        </div>
        <div class="contents" tabindex="0">
          <div class="account">
            <div>
              <ul class="faults">${faults.map((fault) => html`<li>${worded(fault.text_words)}</li>`)}</ul>
              <p class="aside">${worded(text_words)}</p>
            </div>
            ${playFrom ? playFromHereButton(() => playFrom(move, player)) : nothing}
            <a class="button" aria-label=${t("replay-analyse")} href="/analysis?game=${this.page.loader.id}&move=${move}">${icon("target")} ${t("replay-analyse-short")}</a>
          </div>
          <div class="sides">
            ${this.#side("played", t("replay-played", { turn }))}
            ${this.#side("coach", t("replay-coach-plan"), worded(coach.reason_words), coach.notes_words)}
          </div>
        </div>`,
      this.#dialog,
    );
  }

  /** @type {(side: Side, title: string, reason?: string, notes?: Words[]) => unknown} */
  #side(side, title, reason = "", notes = []) {
    const { territories, move, player } = this.#mistake;
    const { steps } = this.#mistake[side];
    const board = this.boards[side];
    board.draw({
      ...boardAt(this.page.replay, move, player),
      holdings: territories,
      colours: this.colours,
      colouring: prefs.colouring,
      plan: steps,
      planStep: this.#chosen[side],
    });
    const choose = (/** @type {PlanStep | null} */ step) => {
      this.#chosen[side] = step;
      this.#draw();
      this.#frame(side);
      board.element.scrollIntoView({ block: "nearest" });
    };
    return html`<section class="plan" data-side=${side}>
      <h3>${title}</h3>
      <div class="picture">${board.element}</div>
      <p class="reason" ?hidden=${!reason}>${reason}</p>
      ${stepList(steps, { step: this.#chosen[side], choose })} ${noteList(notes)}
    </section>`;
  }
}
