// A game as this page knows it, and what the player can do about it.
import { call, messageOf } from "../api.js";
import { coloursOf } from "../board/board.js";
import { announce, toast } from "../notices.js";
import { prefs, setPrefs } from "../prefs.js";
import { Choice } from "./choice.js";
import { Playback } from "./playback.js";

export class Session {
  choice = new Choice();
  playback = new Playback(this);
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
  /** @type {Map<string, Odds | null>} */
  #forecasts = new Map();
  #isDirty = false;

  /**
   * @param {TableFacts} table
   * @param {Update} update
   * @param {import("../friends/circle.js").Circle} circle
   * @param {import("../board/board.js").Board} board
   * @param {(session: Session) => void} draw
   */
  constructor(table, update, circle, board, draw) {
    this.table = table;
    this.update = update;
    this.circle = circle;
    this.link = circle.link;
    this.board = board;
    this.draw = draw;
    this.colours = coloursOf(update.view.players);
    board.onPick = (id) => this.pick(id);
    board.onPoint = (id) => this.change(() => Object.assign(this, { pointed: id }));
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
    if (sheet === "table") this.circle.unread = 0;
    this.redraw();
  }

  /** @param {Update} update */
  show(update) {
    const before = this.update;
    this.update = update;
    this.log = update.log ?? [...this.log, ...update.events];
    this.choice.renew(update);
    if (!this.playback.isSkipping) for (const { text } of update.events) announce(text);
    for (const { event, text } of update.events) if (event === "noted") toast(text);
    if (update.view.me !== before.view.me) this.sheet = null;
    if (update.actor && (before === update || before.actor !== update.actor)) this.#turnToFront();
    if (before.actor && update.events.some(({ event }) => event === "turn_ended")) {
      if (prefs.guide === "on") setPrefs({ guide: "done" });
    }
    if (update.view.phase === "over") this.#finish();
    if (!update.actor) this.link.tell({ type: "seen", version: update.version });
    this.redraw();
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
    const isFresh = this.update.events.length > 0;
    if (occupy && isFresh && occupy.least === occupy.most) {
      this.update.events = [];
      this.play(`occupy ${occupy.most}`);
    }
    const tap = this.#taps.shift();
    if (tap && this.view.phase === "reinforce") this.pick(tap);
    else this.#taps = [];
  }

  /** @param {string | null} id */
  pick(id) {
    const { choice } = this;
    this.pointed = id;
    const tap = choice.taps.find(({ target }) => target === id);
    if (tap && this.isBusy) {
      if (this.view.phase === "reinforce") this.#taps.push(tap.target);
    } else if (tap) {
      const count = tap.verb === "place" ? ` ${Math.min(choice.batch, tap.most)}` : "";
      this.play(`${tap.verb} ${id}${count}`);
    } else if (this.view.phase === "attack") {
      if (id) choice.pick(id);
      else choice.select(null);
      const around = choice.target ? [choice.target] : choice.reachable.map((o) => o.target);
      if (choice.source) this.board.reveal([choice.source, ...around]);
    }
    this.redraw();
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

  /**
   * The odds of an attack, or null until the server has said.
   * @type {(offer: Offer, stop?: number) => Odds | null}
   */
  oddsOf({ odds, source, target }, stop = 1) {
    if (odds && stop === 1) return odds;
    const [attackers, defenders] = [source, target].map((id) => this.view.territories[id][1]);
    const dice = this.table.rules.defence_dice;
    const query = `attackers=${attackers}&defenders=${defenders}&dice=${dice}&stop=${stop}`;
    if (!this.#forecasts.has(query)) {
      this.#forecasts.set(query, null);
      call(`/api/forecast?${query}`).then(
        (answer) => this.change(() => this.#forecasts.set(query, answer)),
        (error) => toast(messageOf(error)),
      );
    }
    return this.#forecasts.get(query) ?? null;
  }

  /** On a small screen, a turn begins with the player's strongest territory in sight. */
  #turnToFront() {
    const { battle, territories } = this.view;
    const strength = (/** @type {string} */ id) => territories[id]?.[1] ?? 0;
    const strongest = [...this.choice.choosable].sort((a, b) => strength(b) - strength(a));
    requestAnimationFrame(() =>
      this.board.reveal(battle ? [battle.target, battle.source] : strongest.slice(0, 1)),
    );
  }

  #finish() {
    this.sheet = "ending";
    call(`/api/games/${this.table.id}/replay`).then(
      (replay) => this.change(() => Object.assign(this, { replay })),
      (error) => toast(messageOf(error)),
    );
  }
}
