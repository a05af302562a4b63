// The analysis board's state: the draft, the board that it is on, the tab, and the coach.
import { call, complain, messageOf, post, request, reviewRecord } from "../api.js";
import { Board } from "../board/board.js";
import { playFromHere } from "../coach/play-from-here.js";
import { Questions } from "../coach/questions.js";
import { download } from "../controls.js";
import { faultLines } from "../home/map-files.js";
import { toast } from "../notices.js";
import { capitalised, listed, t } from "../words.js";
import { BoardCache } from "./board-cache.js";
import * as drafts from "./draft.js";
import { paintByDragging } from "./drag-painting.js";
import { faultIn, tabOf } from "./faults.js";
import { History } from "./history.js";
import { keyInGame, OWN_TABLE, onChangeElsewhere } from "./storage.js";

export class Editor {
  /** @type {EditorTab} */
  tab = "game";
  /** @type {Fault | null} */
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
  /** What is painted in place of an owner. @type {Terrain | null} */
  terrain = null;
  /** Whether the coach's tab shows only what the mover sees through the fog. */
  showsSight = true;
  #brush = "";

  /**
   * @param {{options: Options, rights: Rights, origin: GameMove | null, boards: BoardCache}} setting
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
    this.loaded = loaded;
    this.board = this.#newBoard();
    this.coach = this.#newCoach();
    onChangeElsewhere(history.key, () => this.moveInHistory("catchUp"));
  }

  /** Open a game's position, or without an `origin` one's own table. @type {(origin: GameMove | null, redraw: () => void) => Promise<Editor>} */
  static async open(origin, redraw) {
    const [options, rights] = await Promise.all([call("/api/options"), call("/api/host")]);
    const boards = new BoardCache({ ...options, ...rights });
    const history = origin
      ? await historyInGame(origin, options, boards)
      : new History(OWN_TABLE, drafts.blank(options));
    const loaded = await boards.load(history.draft.board).catch((error) => {
      toast(t("analysis-board-lost", { reason: messageOf(error) }));
      history.showInstead(drafts.emptied(history.draft, "classic"));
      return boards.load("classic");
    });
    return new Editor({ options, rights, origin, boards }, history, loaded, redraw);
  }

  get draft() {
    return this.history.draft;
  }

  get facts() {
    return this.loaded.facts;
  }

  /** The colour that is painted. */
  get brush() {
    const colours = [...this.draft.players.map(({ colour }) => colour), drafts.NEUTRAL];
    return colours.includes(this.#brush) ? this.#brush : colours[0];
  }

  set brush(colour) {
    this.#brush = colour;
    this.terrain = null;
  }

  /** @type {(changes: Partial<Draft>, gesture?: unknown) => void} */
  change(changes, gesture) {
    this.history.push({ ...this.draft, ...changes }, gesture);
    this.#changed();
  }

  /** @type {(ids: string[], gesture?: unknown) => void} */
  paint(ids, gesture) {
    const { draft, brush } = this;
    const others = ids.filter(
      (id) => drafts.holdingOf(draft, id)?.[0] !== brush || draft.guessed.includes(id),
    );
    if (others.length) this.change(drafts.withHoldings(draft, others, brush), gesture);
  }

  /** Paint as a tap does: it takes away the ice or portal that it would put there. @param {string} id */
  tap(id) {
    const { draft, terrain } = this;
    if (terrain && draft[terrain].includes(id)) this.change(drafts.withoutTerrain(draft, [id]));
    else this.stroke([id]);
  }

  /** Paint with what is chosen: ice, portals or an owner. @type {(ids: string[], gesture?: unknown) => void} */
  stroke(ids, gesture) {
    const { draft, terrain } = this;
    if (!terrain) return this.paint(ids, gesture);
    const others = ids.filter((id) => !draft[terrain].includes(id));
    if (others.length) this.change(drafts.withTerrain(draft, others, terrain), gesture);
  }

  /** @param {"undo" | "redo" | "catchUp"} way */
  async moveInHistory(way) {
    this.history[way]();
    this.entry = null;
    const { board } = this.draft;
    // Only a board that another tab chose has to be fetched. A reload says why that failed.
    const loaded = await this.boards.load(board).catch(() => location.reload());
    if (!loaded || board !== this.draft.board) return;
    this.#switchBoard(loaded);
    this.#changed();
  }

  clear() {
    this.#replace(drafts.emptied(this.draft), this.loaded);
  }

  /** @param {Draft} draft */
  restore(draft) {
    return this.#attempt("file", () => this.#loadAndReplace(drafts.completed(draft, this.options)));
  }

  /** @param {EditorTab} tab */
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
    return this.#attempt("board", async () => {
      const { boards } = this;
      const loaded = await (Array.isArray(choice) ? boards.open(choice) : boards.load(choice));
      if (loaded !== this.loaded) this.#replace(drafts.emptied(this.draft, loaded.board), loaded);
    });
  }

  /** @param {File} file */
  import(file) {
    const work = async () => {
      const position = await call("/api/analysis/position", { method: "POST", body: file });
      await this.#loadAndReplace(draftToPlayOn(position, this.options));
      this.coach.question = { question: "advice" };
      this.go("coach");
    };
    return this.#attempt("file", work, file.name);
  }

  /** @param {File} file */
  review(file) {
    return this.#attempt("file", () => reviewRecord(file), file.name);
  }

  /** Offer a game against bots from the position, if it is sound. */
  async play() {
    try {
      const body = JSON.stringify(drafts.positionOf(this.draft, this.loaded));
      /** @type {Position} */
      const position = await call("/api/analysis/position", { method: "POST", body });
      const owners = Object.values(this.draft.holdings).map(([owner]) => owner);
      const isSetUp = !drafts.unowned(this.draft, this.facts).length;
      const mover = drafts.nameOf(drafts.moverOf(this.draft));
      playFromHere({
        path: "/api/analysis/practice",
        from: { position },
        players: this.draft.players
          .filter(({ colour }) => !isSetUp || owners.includes(colour))
          .map((player) => ({ name: drafts.nameOf(player), colour: player.colour })),
        player: mover,
        mover,
        dealsSecrets: true,
      });
    } catch (error) {
      if (!this.#goToFault(error)) complain(error);
    }
  }

  /** Download the position if it is sound, so that it can always be opened again. */
  async export() {
    try {
      const body = JSON.stringify(drafts.positionOf(this.draft, this.loaded));
      const file = await request("/api/analysis/position", { method: "POST", body });
      download(await file.blob(), "position.json");
    } catch (error) {
      if (!this.#goToFault(error)) complain(error);
    }
  }

  /** @param {Draft} draft */
  async #loadAndReplace(draft) {
    this.#replace(draft, await this.boards.load(draft.board));
  }

  /** @type {(draft: Draft, loaded: LoadedBoard) => void} */
  #replace(draft, loaded) {
    this.#switchBoard(loaded);
    this.history.replace(draft);
    this.#changed();
  }

  #changed() {
    this.fault = null;
    this.coach.forget();
    // What it was about may not fit this position.
    this.coach.question = { question: this.coach.question.question };
    if (this.tab === "coach") this.coach.ask();
    else this.redraw();
  }

  /** @type {(question: CoachQuestion, signal: AbortSignal) => Promise<CoachAnswer>} */
  async #ask(question, signal) {
    try {
      const position = drafts.positionOf(this.draft, this.loaded);
      const answer = await post("/api/analysis", { ...question, position }, { signal });
      // A card that was given by its symbol is traded by that, not by its stand-in's name.
      for (const { cards, text_words } of answer.plan?.steps ?? []) {
        if (cards) text_words.args.cards = listed(drafts.cardNames(this.draft, this.facts, cards));
      }
      return answer;
    } catch (error) {
      if (!signal.aborted) this.#goToFault(error);
      throw error;
    }
  }

  /** Go to where a position's fault can be mended, if that is what this is. @param {unknown} error */
  #goToFault(error) {
    this.fault = faultIn(error, this.facts);
    if (!this.fault) return false;
    this.cursor = this.fault.territory ?? this.cursor;
    this.go(tabOf(this.fault.field) ?? this.tab);
    this.#scrollToFault();
    return true;
  }

  #scrollToFault() {
    document.querySelector(".fault")?.scrollIntoView({ block: "center" });
  }

  /** Do one slow thing, perhaps with a file, and show any failure at `field`. @type {(field: string, work: () => Promise<void>, file?: string) => Promise<void>} */
  async #attempt(field, work, file) {
    if (this.busy) return;
    const busy = file ? t("analysis-opening", { file }) : t("page-drawing-board");
    Object.assign(this, { busy, fault: null }).redraw();
    await work().catch((error) => {
      const reason = faultLines(error).join("\n");
      this.fault = { field, message: file ? t("replay-not-opened", { file, reason }) : reason };
    });
    this.busy = "";
    this.redraw();
    this.#scrollToFault();
  }

  /** @param {LoadedBoard} loaded */
  #switchBoard(loaded) {
    if (loaded === this.loaded) return;
    this.coach.forget();
    this.loaded = loaded;
    this.board = this.#newBoard();
    this.coach = this.#newCoach();
  }

  /** A widget for the loaded board, with the cursor on its first territory. */
  #newBoard() {
    const board = new Board(this.loaded.geometry, this.facts);
    board.onPick = (id) => this.onPick(id);
    board.onPoint = (pointed) => Object.assign(this, { pointed }).redraw();
    paintByDragging(board, this);
    this.pointed = null;
    this.cursor = Object.values(this.facts.continents)[0].territories[0];
    return board;
  }

  /** @returns {Questions} */
  #newCoach() {
    return new Questions(this.board, (...asked) => this.#ask(...asked), this.redraw);
  }
}

/** @type {(origin: GameMove, options: Options, boards: BoardCache) => Promise<History>} */
async function historyInGame(origin, options, boards) {
  const { game, move, seat } = origin;
  const path = `/api/games/${game}/position?move=${move}${seat && `&seat=${seat}`}`;
  const draft = draftToPlayOn(await call(path), options);
  await boards.loadFromGame(game, draft.board);
  return new History(keyInGame(origin), draft);
}

/** @type {(position: Position, options: Options) => Draft} */
function draftToPlayOn(position, options) {
  if (position.phase === "over") toast(t("analysis-game-over"));
  return drafts.draftOf(position, options);
}
