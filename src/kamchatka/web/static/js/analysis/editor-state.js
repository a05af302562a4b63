// The analysis board's state: the draft, the board that it is on, the tab, and the coach.
import { call, messageOf, post, request, reviewRecord } from "../api.js";
import { Board } from "../board/board.js";
import { Questions } from "../coach/questions.js";
import { toast } from "../notices.js";
import { capitalised, counted } from "../words.js";
import { Boards } from "./boards.js";
import * as drafts from "./draft.js";
import { faultIn } from "./faults.js";
import { History } from "./history.js";
import { keyInGame, OWN_TABLE, onChangeElsewhere } from "./storage.js";
import { followStrokes } from "./strokes.js";

/** @typedef {import("./faults.js").Tab} Tab */

export class Desk {
  /** @type {Tab} */
  tab = "game";
  /** @type {import("./faults.js").Fault | null} */
  fault = null;
  /** What is being waited for. */
  busy = "";
  /** The territory whose armies are being typed. */
  cursor = "";
  /** What has been typed for it; null while its armies stand as they were. @type {string | null} */
  entry = null;
  /** @type {string | null} */
  pointed = null;
  onPick = (/** @type {string | null} */ _id) => {};
  #brush = "";
  /** @type {{loaded: LoadedBoard, board: Board, coach: Questions}} */
  #shown;

  /**
   * @param {{options: Options, rights: Rights, origin: GameMove | null, boards: Boards}} setting
   * @param {History} history
   * @param {LoadedBoard} loaded the board of the current draft
   * @param {() => void} redraw
   */
  constructor({ options, rights, origin, boards }, history, loaded, redraw) {
    this.options = options;
    this.rights = rights;
    this.origin = origin;
    this.boards = boards;
    this.history = history;
    this.redraw = redraw;
    this.#shown = this.#lay(loaded);
    onChangeElsewhere(history.key, () => this.travel("catchUp"));
  }

  /** On a game's position, or without an `origin` on one's own table. @type {(origin: GameMove | null, redraw: () => void) => Promise<Desk>} */
  static async open(origin, redraw) {
    const [options, rights] = await Promise.all([call("/api/options"), call("/api/host")]);
    const boards = new Boards(options, rights);
    const history = origin
      ? await historyInGame(origin, options, boards)
      : new History(OWN_TABLE, drafts.blank(options));
    const loaded = await boards.load(history.draft.board).catch((error) => {
      toast(`The board of your last position could not be loaded: ${messageOf(error)}`);
      history.setAside(drafts.emptied(history.draft, "classic"));
      return boards.load("classic");
    });
    return new Desk({ options, rights, origin, boards }, history, loaded, redraw);
  }

  get draft() {
    return this.history.draft;
  }

  get loaded() {
    return this.#shown.loaded;
  }

  get facts() {
    return this.#shown.loaded.facts;
  }

  get board() {
    return this.#shown.board;
  }

  get coach() {
    return this.#shown.coach;
  }

  /** The colour that is painted. */
  get brush() {
    const colours = [...this.draft.players.map(({ colour }) => colour), drafts.NEUTRAL];
    return colours.includes(this.#brush) ? this.#brush : colours[0];
  }

  set brush(colour) {
    this.#brush = colour;
  }

  /** @type {(changes: Partial<Draft>, gesture?: unknown) => void} */
  change(changes, gesture) {
    this.history.push({ ...this.draft, ...changes }, gesture);
    this.#changed();
  }

  /** @type {(ids: string[], gesture?: unknown) => void} */
  paint(ids, gesture) {
    const others = ids.filter((id) => drafts.holdingOf(this.draft, id)?.[0] !== this.brush);
    if (others.length) this.change(drafts.withHoldings(this.draft, others, this.brush), gesture);
  }

  /** @param {"undo" | "redo" | "catchUp"} way */
  async travel(way) {
    this.history[way]();
    this.entry = null;
    const { board } = this.draft;
    // Only a board that another tab chose has to be fetched. A reload says why that failed.
    const loaded = await this.boards.load(board).catch(() => location.reload());
    if (!loaded || board !== this.draft.board) return;
    this.#use(loaded);
    this.#changed();
  }

  clear() {
    this.#replace(drafts.emptied(this.draft), this.loaded);
  }

  /** @param {Draft} draft */
  restore(draft) {
    return this.#attempt("Drawing the board…", "file", "", async () =>
      this.#replace(draft, await this.boards.load(draft.board)),
    );
  }

  /** @param {Tab} tab */
  go(tab) {
    this.tab = tab;
    this.entry = null;
    if (tab === "coach" && !this.coach.answer) this.coach.ask();
    else this.redraw();
  }

  /** The message for one part of a tab, if the fault is there. @param {string} field */
  faultAt(field) {
    return this.fault?.field === field ? capitalised(this.fault.message) : "";
  }

  /** @param {string | File[]} choice a bundled board's name, or a map's files */
  chooseBoard(choice) {
    return this.#attempt("Drawing the board…", "board", "", async () => {
      const { boards } = this;
      const loaded = await (Array.isArray(choice) ? boards.open(choice) : boards.load(choice));
      if (loaded !== this.loaded) this.#replace(drafts.emptied(this.draft, loaded.board), loaded);
    });
  }

  /** @param {File} file */
  import(file) {
    const failure = `Could not open ${file.name}: `;
    return this.#attempt(`Opening ${file.name}…`, "file", failure, async () => {
      const position = await call("/api/analysis/position", { method: "POST", body: file });
      const draft = draftToPlayOn(position, this.options);
      this.#replace(draft, await this.boards.load(draft.board));
      this.coach.question = { question: "advice" };
      this.go("coach");
    });
  }

  /** @param {File} file */
  review(file) {
    const failure = `Could not open ${file.name}: `;
    return this.#attempt(`Opening ${file.name}…`, "file", failure, () => reviewRecord(file));
  }

  /** Only a sound position is exported, so that it can always be opened again. */
  async export() {
    try {
      const body = JSON.stringify(this.#position());
      const file = await request("/api/analysis/position", { method: "POST", body });
      const href = URL.createObjectURL(await file.blob());
      Object.assign(document.createElement("a"), { href, download: "position.json" }).click();
    } catch (error) {
      if (!this.#blame(error)) toast(messageOf(error));
    }
  }

  /** @type {(draft: Draft, loaded: LoadedBoard) => void} */
  #replace(draft, loaded) {
    this.#use(loaded);
    this.history.replace(draft);
    this.#changed();
  }

  #changed() {
    this.fault = null;
    this.coach.forget();
    // Its particulars may no longer fit.
    this.coach.question = { question: this.coach.question.question };
    if (this.tab === "coach") this.coach.ask();
    else this.redraw();
  }

  #position() {
    const { length } = drafts.unowned(this.draft, this.facts);
    if (length && this.draft.phase !== "claim") {
      throw new Error(
        `territories: ${counted(length, "territory has", "territories have")} no owner yet`,
      );
    }
    return drafts.positionOf(this.draft, this.facts);
  }

  /** @type {(question: CoachQuestion, signal: AbortSignal) => Promise<CoachAnswer>} */
  async #ask(question, signal) {
    try {
      const position = this.#position();
      return this.#bySymbols(await post("/api/analysis", { ...question, position }, { signal }));
    } catch (error) {
      if (!signal.aborted) this.#blame(error);
      throw error;
    }
  }

  /** A card that was given by its symbol is traded by that, not by its stand-in's name. @param {CoachAnswer} answer */
  #bySymbols(answer) {
    for (const step of answer.plan?.steps.filter(({ kind }) => kind === "trade") ?? []) {
      for (const [{ symbol }, id] of drafts.standIns(this.draft, this.facts)) {
        if (!step.cards?.includes(id)) continue;
        step.text = step.text.replace(this.facts.territories[id].name, String(symbol));
      }
    }
    return answer;
  }

  /** Go to where a position's fault can be mended, if that is what this is. @param {unknown} error */
  #blame(error) {
    this.fault = faultIn(messageOf(error));
    if (!this.fault) return false;
    this.cursor = this.fault.territory ?? this.cursor;
    this.go(this.fault.tab);
    this.#showFault();
    return true;
  }

  #showFault() {
    document.querySelector(".objection")?.scrollIntoView({ block: "center" });
  }

  /** @type {(busy: string, field: string, failure: string, work: () => Promise<void>) => Promise<void>} */
  async #attempt(busy, field, failure, work) {
    if (this.busy) return;
    Object.assign(this, { busy, fault: null }).redraw();
    await work().catch((error) => {
      this.fault = { tab: this.tab, field, message: failure + messageOf(error) };
    });
    this.busy = "";
    this.redraw();
    this.#showFault();
  }

  /** @param {LoadedBoard} loaded */
  #use(loaded) {
    if (loaded === this.loaded) return;
    this.coach.forget();
    this.#shown = this.#lay(loaded);
  }

  /** @param {LoadedBoard} loaded */
  #lay(loaded) {
    const board = new Board(loaded.art, loaded.facts);
    board.onPick = (id) => this.onPick(id);
    board.onPoint = (pointed) => Object.assign(this, { pointed }).redraw();
    followStrokes(
      board,
      () => this.tab === "land",
      (ids, stroke) => this.paint(ids, stroke),
    );
    this.pointed = null;
    this.cursor = Object.values(loaded.facts.continents)[0].territories[0];
    const coach = new Questions(board, (...asked) => this.#ask(...asked), this.redraw);
    return { loaded, board, coach };
  }
}

/** @type {(origin: GameMove, options: Options, boards: Boards) => Promise<History>} */
async function historyInGame({ game, move }, options, boards) {
  const draft = draftToPlayOn(await call(`/api/games/${game}/position?move=${move}`), options);
  await boards.borrow(game, draft.board);
  return new History(keyInGame(game, move), draft);
}

/** @type {(position: Position, options: Options) => Draft} */
function draftToPlayOn(position, options) {
  if (position.phase === "over") toast("That game is over. It is set up as if it went on");
  return drafts.draftOf(position, options);
}
