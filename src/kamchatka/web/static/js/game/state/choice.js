// A move in the making. What can be chosen comes only from the server's offers.
import { eventOf } from "./events.js";
import { connectedTo, roomOn } from "./reach.js";

export const USUAL_TURNS = 2;

const noFaces = () => ({ attacker: "", defender: "" });

export class Choice {
  /** @type {Offer[]} */
  offers = [];
  /** What a source and a target are being chosen for. @type {"attack" | "fortify"} */
  mode = "attack";
  /** @type {string | null} */
  source = null;
  /** @type {string | null} */
  target = null;
  /** Armies to move, or dice to roll; null is the most. @type {number | null} */
  count = null;
  stop = 1;
  /** The stop that the player last set. It holds for every stack that is larger. */
  usualStop = 1;
  /** Whether the player tapped the source, and not just a target. */
  isSourcePicked = false;
  /** The cards picked to trade, by place in the hand; null is the best set. @type {number[] | null} */
  cards = null;
  /** @type {string | null} */
  bonus = null;
  /** Real dice, as they have been typed. */
  faces = noFaces();
  /** How far a blitz with real dice has got. @type {"choosing-stop" | "rolling" | null} */
  typedBlitz = null;
  /** The turns of the next truce to offer. */
  turns = USUAL_TURNS;
  /** Those whose truce has been declined, which tells the server nothing. @type {string[]} */
  declined = [];
  /** Why the last thing that was tried could not be done. */
  whyNot = "";
  /** @type {View | null} */
  #view = null;
  #board;
  #rules;

  /**
   * @param {BoardFacts} board
   * @param {Rules} rules
   */
  constructor(board, rules = {}) {
    this.#board = board;
    this.#rules = rules;
  }

  /** Keep what still makes sense under new offers. @param {Update} update */
  renew(update) {
    const { offers, view } = update;
    this.offers = offers;
    this.#view = view;
    this.cards = this.bonus = null;
    this.faces = noFaces();
    this.whyNot = "";
    const occupied = eventOf(update, "occupied");
    if (occupied) this.select(occupied.target);
    const fortified = eventOf(update, "fortified");
    if (fortified) this.select(null);
    const isOver = (fortified && view.fortifications_left === undefined) || !this.sources.size;
    if (this.mode === "fortify" && isOver) this.switchTo("attack");
    if (this.mode === "attack" && this.isOnlyFortifying) this.switchTo("fortify");
    if (view.phase !== "reinforce") this.declined = [];
    if (view.phase === "defend") return;
    if (!this.sources.has(this.source ?? "")) this.select(null);
    else if (this.target && !this.offer) this.select(this.source);
    if (this.typedBlitz && this.isAtStop) this.typedBlitz = "choosing-stop";
  }

  /** @param {string} verb */
  all(verb) {
    return this.offers.filter((offer) => offer.verb === verb);
  }

  /** The offer between the chosen territories. @param {string} verb */
  pair(verb) {
    return this.#fromSource(verb).find(({ target }) => target === this.target);
  }

  /** Where a blitz would stop: the server may not let it go as far as `stop`. */
  get blitzStop() {
    return Math.max(this.stop, this.pair("blitz")?.least ?? 1);
  }

  /** Whether the source has no armies above the blitz's stop. */
  get isAtStop() {
    return this.stop > (this.pair("blitz")?.most ?? 0);
  }

  /** Whether the player has begun to fortify, and can do nothing else. */
  get isOnlyFortifying() {
    const verbs = new Set(this.offers.map(({ verb }) => verb));
    return Boolean(this.#view?.fortified) && verbs.has("fortify") && !verbs.has("attack");
  }

  /** A truce to accept or decline. It holds up the placing, which would let it lapse. */
  get awaitedTruce() {
    return this.all("accept").find(({ player }) => !this.declined.includes(player));
  }

  get offer() {
    return this.pair(this.mode);
  }

  /** Offers that one tap carries out: claiming, placing, naming a capital. */
  get taps() {
    return this.awaitedTruce ? [] : this.offers.filter((offer) => offer.target && !offer.source);
  }

  get sources() {
    return new Set(this.all(this.mode).map((offer) => offer.source));
  }

  get reachable() {
    return this.#fromSource(this.mode);
  }

  /** @returns {Set<string>} */
  get choosable() {
    const [occupy] = this.all("occupy");
    const offers = occupy?.onward ?? (this.source ? this.reachable : this.taps);
    return offers.length ? new Set(offers.map((offer) => offer.target)) : this.sources;
  }

  /** @param {Offer} offer */
  countFor({ least, most }) {
    return Math.max(least, Math.min(most, this.count ?? most));
  }

  /** @type {(source: string | null, target?: string | null) => void} */
  select(source, target = null) {
    this.isSourcePicked &&= source === this.source;
    Object.assign(this, { source, target, count: null });
    this.recallStop(this.#view?.territories[source ?? ""]?.[1] ?? 0);
    this.setTypedBlitz(null);
  }

  /** Take up the usual stop, if a stack of so many armies could fight with it. @param {number} armies */
  recallStop(armies) {
    this.stop = this.usualStop < armies ? this.usualStop : 1;
  }

  /** @type {(id: string) => Offer | undefined} */
  strongestAttackOn(id) {
    const armiesOf = (/** @type {Offer} */ { source }) => this.#view?.territories[source][1] ?? 0;
    const attacks = this.all("attack").filter(({ target }) => target === id);
    return attacks.sort((a, b) => armiesOf(b) - armiesOf(a))[0];
  }

  /** @param {Choice["typedBlitz"]} typedBlitz */
  setTypedBlitz(typedBlitz) {
    Object.assign(this, { typedBlitz, faces: noFaces(), whyNot: "" });
  }

  /** @param {"attack" | "fortify"} mode */
  switchTo(mode) {
    this.mode = this.isOnlyFortifying ? "fortify" : mode;
    this.select(null);
  }

  back() {
    if (this.typedBlitz) this.select(this.source, this.target);
    else if (this.target) this.select(this.source);
    else if (this.source) this.select(null);
    else this.switchTo("attack");
  }

  /**
   * Take a tap on a territory. A target alone is attacked from the strongest source.
   * @param {string} id
   * @returns {boolean} whether it meant anything
   */
  pick(id) {
    const strongest = this.mode === "attack" && this.strongestAttackOn(id);
    if (id === this.source) this.select(null);
    else if (this.reachable.some((offer) => offer.target === id)) this.select(this.source, id);
    else if (this.sources.has(id)) this.select(id);
    else if (strongest) this.select(strongest.source, id);
    else return false;
    this.isSourcePicked ||= id === this.source;
    return true;
  }

  /** The chosen source's offers, one for each target. @type {(verb: string) => Offer[]} */
  #fromSource(verb) {
    const offers = this.all(verb).filter(({ source }) => source === this.source);
    return offers.flatMap((offer) => (offer.connected ? this.#spelledOut(offer) : offer));
  }

  /** A compact offer, as one for each target that has room. @param {Offer} offer */
  #spelledOut(offer) {
    const view = /** @type {View} */ (this.#view);
    return connectedTo(this.#board, view, offer.source).flatMap((target) => {
      const most = Math.min(offer.most, roomOn(this.#rules, view, target));
      return most ? { ...offer, target, most } : [];
    });
  }
}
