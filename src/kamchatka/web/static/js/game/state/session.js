// A game as this page knows it, and what the player can do about it.

import { announce } from "../../announcer.js";
import { call } from "../../api.js";
import { coloursOf } from "../../board/board.js";
import { complain } from "../../controls.js";
import { toast } from "../../notices.js";
import { prefs, setPrefs } from "../../prefs.js";
import { whyNotChosen } from "../obstacles.js";
import { Choice } from "./choice.js";
import { Forecasts } from "./forecasts.js";
import { Playback } from "./playback.js";
import { Secrets } from "./secrets.js";

export class Session {
  playback = new Playback(this);
  forecasts = new Forecasts(this);
  secrets = new Secrets(this);
  /** Loaded when the first is asked for. @type {import("../../coach/hint.js").Hint | null} */
  hint = null;
  /** @type {GameEvent[]} */
  log = [];
  /** The name of the open dialog. @type {string | null} */
  sheet = null;
  /** The territory under the pointer or the focus. @type {string | null} */
  pointed = null;
  /** The whole game, for the closing chart. @type {Replay | null} */
  replay = null;
  /** @type {Verdict | null} */
  verdict = null;
  /** Taps that came while the last was still being saved. @type {string[]} */
  #taps = [];
  /** Whether the last update brought a conquest, which a reload or an undo does not. */
  #hasConquered = false;
  #isDirty = false;

  /**
   * @param {TableFacts} table
   * @param {Update} update
   * @param {import("../../friends/presence.js").Circle} circle
   * @param {import("../../board/board.js").Board} board
   * @param {(session: Session) => void} draw
   */
  constructor(table, update, circle, board, draw) {
    this.table = table;
    this.update = update;
    this.choice = new Choice(table.board);
    this.circle = circle;
    this.link = circle.link;
    this.board = board;
    this.draw = draw;
    this.colours = coloursOf(update.view.players);
    board.onPick = (id) => this.pick(id);
    board.onPoint = (id) => this.change(() => Object.assign(this, { pointed: id }));
    if (prefs.guide === "welcome") {
      this.sheet = "greeting";
      setPrefs({ guide: "one-turn" });
    }
    this.show(update);
  }

  get view() {
    return this.update.view;
  }

  /** The player whose secrets are on show. */
  get me() {
    return this.view.players.find(({ name }) => name === this.view.me);
  }

  get isBusy() {
    return Boolean(this.link.pending) || this.playback.isBusy;
  }

  /** @param {string} id */
  nameOf(id) {
    return this.table.board.territories[id].name;
  }

  /** @param {string} id */
  armiesOn(id) {
    return this.view.territories[id]?.[1] ?? 0;
  }

  /** Whether a territory is that of the person who is to move here. @param {string} id */
  holds(id) {
    return this.view.territories[id]?.[0] === this.update.actor;
  }

  /** @param {string} player */
  botOf(player) {
    return Object.hasOwn(this.table.bots, player) ? this.table.bots[player] : null;
  }

  /** Draws once, however many changes are made at a time. */
  redraw = () => {
    if (this.#isDirty) return;
    this.#isDirty = true;
    queueMicrotask(() => {
      this.#isDirty = false;
      this.draw(this);
    });
  };

  /** @param {() => unknown} action */
  change(action) {
    action();
    this.redraw();
  }

  /** @param {Partial<Choice>} changes */
  choose(changes) {
    this.change(() => Object.assign(this.choice, changes));
  }

  /** @param {string | null} sheet */
  open(sheet) {
    this.sheet = sheet;
    if (sheet !== "newCard") this.secrets.drawn = null;
    if (sheet === "table") this.circle.unread = 0;
    this.playback.resume();
    this.redraw();
  }

  /** @param {Update} update */
  show(update) {
    const before = this.update === update ? null : this.update;
    const has = (/** @type {string} */ kind) => update.events.some(({ event }) => event === kind);
    this.update = update;
    this.log = update.log ?? [...this.log, ...update.events];
    this.choice.renew(update);
    this.hint?.notice(update);
    this.secrets.notice(before, update);
    this.#hasConquered = has("conquered");
    this.redraw();
    if (!this.playback.isSkipping) for (const { text } of update.events) announce(text);
    for (const { event, text } of update.events) if (event === "noted") toast(text);
    if (update.actor && update.actor !== before?.actor) this.#turnToFront();
    if (before?.actor && has("turn_ended") && prefs.guide === "one-turn")
      setPrefs({ guide: "done" });
    if (update.view.phase === "over" && !this.replay) this.#finish();
    if (!update.actor) this.link.tell({ type: "seen", version: update.version });
  }

  /** A player's clock must not run down while the others' moves are still being shown. */
  catchUp() {
    const { playback, circle } = this;
    const isDue = circle.company?.me && circle.company.times?.running === circle.company.me;
    if (isDue && playback.isBusy && !playback.isSkipping && !this.update.actor) playback.skip();
  }

  /** Whether the record and the replay may be had: on several devices, only after the end. */
  get canReview() {
    return !this.circle.company || this.view.phase === "over";
  }

  /** Once all that arrived has been shown: carry out what needs no further choice. */
  settle() {
    this.redraw();
    if (this.isBusy) return;
    const [occupy] = this.choice.all("occupy");
    if (this.#hasConquered && occupy && occupy.least === occupy.most)
      this.play(`occupy ${occupy.most}`);
    this.#hasConquered = false;
    const tap = this.#taps.shift();
    if (tap && this.view.phase === "reinforce") this.#place(tap);
    else this.#taps = [];
    this.hint?.refresh();
  }

  /** A tap on a territory, or (null) on the sea. @param {string | null} id */
  pick(id) {
    this.pointed = id;
    this.choose({ obstacle: "" });
    if (!this.update.actor || this.hint?.takes(id)) return;
    if (this.view.phase === "attack") this.#aim(id);
    else if (id) this.#place(id);
  }

  /** @type {(move: string, player?: string | null) => void} */
  play(move, player = this.update.actor) {
    this.ask("move", player, { move });
  }

  /** @type {(type: string, player: string | null, details?: object) => void} */
  ask(type, player, details = {}) {
    const isLate = this.playback.isBusy && this.update.actor;
    if (!player || this.link.pending || isLate) return;
    this.link.ask({ type, player, version: this.update.version, ...details });
    this.redraw();
  }

  async toggleHint() {
    const { Hint } = await import("../../coach/hint.js");
    this.hint ??= new Hint(this);
    if (this.hint.isOpen) this.hint.close();
    else this.hint.open();
    this.redraw();
  }

  /** Say, where the next step is asked for, why something cannot be done. @param {string} obstacle */
  object(obstacle) {
    this.choose({ obstacle });
    announce(obstacle);
  }

  /** In the other phases, a tap is a whole move. @param {string} id */
  #place(id) {
    const tap = this.choice.taps.find(({ target }) => target === id);
    if (this.isBusy) {
      if (tap && this.view.phase === "reinforce") this.#taps.push(id);
    } else if (tap) {
      const count = tap.verb === "place" ? ` ${Math.min(this.choice.batch, tap.most)}` : "";
      this.play(`${tap.verb} ${id}${count}`);
    } else this.object(whyNotChosen(this, id));
  }

  /** A tap in the attack phase chooses an end of an attack or of a march. @param {string | null} id */
  #aim(id) {
    const { choice } = this;
    if (!id) choice.select(null);
    else if (!choice.pick(id)) this.object(whyNotChosen(this, id));
    else if (choice.source) {
      const around = choice.target ? [choice.target] : choice.reachable.map((o) => o.target);
      this.board.reveal([choice.source, ...around]);
    }
  }

  /** On a small screen, a turn begins with the player's strongest territory in sight. */
  #turnToFront() {
    const { battle, territories } = this.view;
    const { choosable } = this.choice;
    const fronts = choosable.size
      ? [...choosable]
      : Object.keys(territories).filter((id) => this.holds(id));
    const strongest = fronts.sort((a, b) => this.armiesOn(b) - this.armiesOn(a)).slice(0, 1);
    // This runs just after the redraw, by when the board is on the page.
    queueMicrotask(() => this.board.reveal(battle ? [battle.target, battle.source] : strongest));
  }

  #finish() {
    this.sheet = "ending";
    call(`/api/games/${this.table.id}/replay`).then(
      (replay) => this.change(() => Object.assign(this, { replay })),
      complain,
    );
  }
}
