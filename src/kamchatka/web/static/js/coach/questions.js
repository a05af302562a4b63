// Asking the coach: the choice of question, and its answer. Used in a game and on the analysis board.
import { messageOf } from "../api.js";
import { segments, typed } from "../controls.js";
import { emblem } from "../icons.js";
import { html, live, nothing } from "../lit.js";
import { capitalised } from "../words.js";
import { planCard, threatList } from "./plan.js";

/** @type {Record<CoachQuestion["question"], string>} */
const TITLES = {
  advice: "Best plan",
  reach: "Route",
  continent: "Continent",
  eliminate: "Take out",
  threats: "Borders",
};

/**
 * The owner renders `view(situation)`, spreads `scene` into the board's scene, offers taps on the
 * board to `pick`, and calls `forget` or `ask` when the position changes.
 */
export class Questions {
  /** @type {CoachQuestion} */
  question = { question: "advice" };
  /** @type {CoachAnswer | null} */
  answer = null;
  /** Why the server refused. */
  error = "";
  /** @type {Threat | null} */
  #threat = null;
  /** @type {PlanStep | null} */
  #step = null;
  /** @type {AbortController | null} */
  #asking = null;

  /**
   * @param {import("../board/board.js").Board} board is moved to show each answer
   * @param {(question: CoachQuestion, signal: AbortSignal) => Promise<CoachAnswer>} send
   * @param {() => void} redraw
   */
  constructor(board, send, redraw) {
    this.board = board;
    this.send = send;
    this.redraw = redraw;
  }

  get isThinking() {
    return this.#asking !== null;
  }

  /** @returns {Pick<Scene, "plan" | "planStep">} */
  get scene() {
    return { plan: this.answer?.plan?.steps ?? this.#threat?.steps, planStep: this.#step };
  }

  /** Drop the answer, and any that is on its way. */
  forget() {
    this.#asking?.abort();
    this.#asking = this.answer = this.#threat = this.#step = null;
    this.error = "";
  }

  /** By default, the last question again. One that lacks a particular only asks for that. */
  async ask(question = this.question) {
    this.forget();
    this.question = question;
    if (wanted(question)) return this.redraw();
    const asking = new AbortController();
    this.#asking = asking;
    this.redraw();
    const outcome = await this.send(question, asking.signal).then(
      (answer) => ({ answer }),
      (error) => ({ error: capitalised(messageOf(error)) }),
    );
    if (asking.signal.aborted) return;
    this.#asking = null;
    Object.assign(this, outcome);
    this.#show(this.answer?.threats?.[0] ?? null);
  }

  /** Whether a tap on the board was taken, as an end of a route. @type {(id: string | null, situation: Situation) => boolean} */
  pick(id, { me, holdings }) {
    if (!id || this.question.question !== "reach") return false;
    const source = id === this.question.source ? undefined : id;
    this.ask({ ...this.question, ...(holdings[id]?.[0] === me ? { source } : { target: id }) });
    return true;
  }

  /** @param {Situation} situation */
  view(situation) {
    const kinds = /** @type {CoachQuestion["question"][]} */ (Object.keys(TITLES));
    const choose = (/** @type {CoachQuestion["question"]} */ question) => this.ask({ question });
    return html`<div class="questions">
      ${segments("Question", kinds, this.question.question, choose, (kind) => TITLES[kind])}
      ${this.#particulars(situation)}
      <div aria-live="polite" aria-busy=${this.isThinking}>${this.#answer()}</div>
    </div>`;
  }

  /** @param {Threat | null} threat */
  #show(threat) {
    this.#threat = threat;
    this.#step = null;
    this.redraw();
    this.board.showPlan(this.scene.plan ?? []);
  }

  #answer() {
    if (this.isThinking) return html`<p class="thinking">Thinking…</p>`;
    if (this.error) return html`<p class="objection">${this.error}</p>`;
    const choose = (/** @type {PlanStep | null} */ step) => {
      this.#step = step;
      this.redraw();
      this.board.showPlan(step?.target ? [step] : (this.scene.plan ?? []));
    };
    const chooser = { step: this.#step, choose };
    const { plan, threats } = this.answer ?? {};
    if (plan) return planCard(plan, chooser);
    if (threats) return threatList(threats, this.#threat, (each) => this.#show(each), chooser);
    const prompt = wanted(this.question);
    return prompt
      ? html`<p class="aside">${prompt}</p>`
      : html`<button type="button" class="primary" @click=${() => this.ask()}>Ask the coach</button>`;
  }

  /** @param {Situation} situation */
  #particulars(situation) {
    const { question } = this.question;
    if (question === "advice") return nothing;
    const controls =
      question === "reach"
        ? this.#ends(situation)
        : question === "continent"
          ? this.#continents(situation)
          : this.#rivals(situation);
    return html`<div class="particulars">${controls}</div>`;
  }

  /** @param {Situation} situation */
  #ends({ me, holdings }) {
    const all = Object.entries(this.board.facts.territories).sort(([, a], [, b]) =>
      a.name.localeCompare(b.name),
    );
    /** @type {(end: "source" | "target", label: string, blank: string) => unknown} */
    const menu = (end, label, blank) =>
      html`<label><small>${label}</small>
        <select @change=${(/** @type {Event} */ event) => this.ask({ ...this.question, [end]: typed(event) || undefined })}>
          <option value="" .selected=${live(!this.question[end])}>${blank}</option>
          ${all
            .filter(([id]) => (holdings[id]?.[0] === me) === (end === "source"))
            .map(
              ([id, { name }]) =>
                html`<option value=${id} .selected=${live(id === this.question[end])}>${name}</option>`,
            )}
        </select>
      </label>`;
    return [menu("source", "From", "Anywhere"), menu("target", "To", "Choose…")];
  }

  /** @param {Situation} situation */
  #continents({ me, holdings }) {
    return Object.entries(this.board.facts.continents)
      .filter(([, { territories }]) => territories.some((id) => holdings[id]?.[0] !== me))
      .map(([continent, { name }]) =>
        this.#chip({ continent }, continent === this.question.continent, name),
      );
  }

  /** @param {Situation} situation */
  #rivals({ me, players, holdings }) {
    const owners = new Set(Object.values(holdings).map(([owner]) => owner));
    const chosen = this.question.player ?? this.#threat?.player;
    return players
      .filter(({ name }) => name !== me && owners.has(name))
      .map(({ name, colour }) =>
        this.#chip({ player: name }, name === chosen, name, emblem(colour)),
      );
  }

  /** @type {(particular: Partial<CoachQuestion>, isChosen: boolean, name: string, mark?: unknown) => unknown} */
  #chip(particular, isChosen, name, mark) {
    return html`<button type="button" aria-pressed=${isChosen}
      @click=${() => this.ask({ ...this.question, ...particular })}>
      ${mark}<span class="clip">${name}</span>
    </button>`;
  }
}

/** What a question still lacks, as a prompt. @param {CoachQuestion} asked */
function wanted({ question, target, continent, player }) {
  if (question === "reach" && !target) return "Tap where you want to get to, or choose it above.";
  if (question === "continent" && !continent) return "Which continent do you want this turn?";
  return question === "eliminate" && !player ? "Whom do you want to take out this turn?" : "";
}
