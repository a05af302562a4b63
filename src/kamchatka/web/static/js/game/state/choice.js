// A move in the making. What can be chosen comes only from the server's offers.
import { eventOf } from "./events.js";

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
  /** Armies placed by one tap. */
  batch = 1;
  /** The cards picked to trade, by place in the hand; null is the best set. @type {number[] | null} */
  cards = null;
  /** @type {string | null} */
  bonus = null;
  /** Real dice, as they have been typed. */
  faces = noFaces();
  /** Why the last thing that was tried could not be done. */
  whyNot = "";
  /** @type {Holdings} */
  #holdings = {};
  #territories;

  /** @param {BoardFacts} board */
  constructor(board) {
    this.#territories = board.territories;
  }

  /** Keep what still makes sense under new offers. @param {Update} update */
  renew(update) {
    const { offers, view } = update;
    this.offers = offers;
    this.#holdings = view.territories;
    this.cards = this.bonus = null;
    this.faces = noFaces();
    this.whyNot = "";
    const occupied = eventOf(update, "occupied");
    if (occupied) this.select(occupied.target);
    const isOver = eventOf(update, "fortified") || !this.sources.size;
    if (this.mode === "fortify" && isOver) this.switchTo("attack");
    if (view.phase !== "reinforce") this.batch = 1;
    if (view.phase === "defend") return;
    if (!this.sources.has(this.source ?? "")) this.select(null);
    else if (this.target && !this.offer) this.select(this.source);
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

  get offer() {
    return this.pair(this.mode);
  }

  /** Offers that one tap carries out: claiming, placing, naming a capital. */
  get taps() {
    return this.offers.filter((offer) => offer.target && !offer.source);
  }

  get sources() {
    return new Set(this.all(this.mode).map((offer) => offer.source));
  }

  get reachable() {
    return this.#fromSource(this.mode);
  }

  /** @returns {Set<string>} */
  get choosable() {
    const offers = this.source ? this.reachable : this.taps;
    return offers.length ? new Set(offers.map((offer) => offer.target)) : this.sources;
  }

  /** @param {Offer} offer */
  countFor({ least, most }) {
    return Math.max(least, Math.min(most, this.count ?? most));
  }

  /** @type {(source: string | null, target?: string | null) => void} */
  select(source, target = null) {
    Object.assign(this, { source, target, count: null, stop: 1, faces: noFaces(), whyNot: "" });
  }

  /** @param {"attack" | "fortify"} mode */
  switchTo(mode) {
    this.mode = mode;
    this.select(null);
  }

  back() {
    if (this.target) this.select(this.source);
    else if (this.source) this.select(null);
    else this.switchTo("attack");
  }

  /**
   * Take a tap on a territory. A target alone is attacked from the strongest source.
   * @param {string} id
   * @returns {boolean} whether it meant anything
   */
  pick(id) {
    const attacks = this.mode === "attack" ? this.all("blitz").filter((o) => o.target === id) : [];
    const [strongest] = attacks.sort((a, b) => b.most - a.most);
    if (id === this.source) this.select(null);
    else if (this.reachable.some((offer) => offer.target === id)) this.select(this.source, id);
    else if (this.sources.has(id)) this.select(id);
    else if (strongest) this.select(strongest.source, id);
    else return false;
    return true;
  }

  /** The chosen source's offers, one for each target. @type {(verb: string) => Offer[]} */
  #fromSource(verb) {
    const offers = this.all(verb).filter(({ source }) => source === this.source);
    return offers.flatMap((offer) =>
      offer.connected
        ? this.#connectedTo(offer.source).map((id) => ({ ...offer, target: id }))
        : offer,
    );
  }

  /** @param {string} source */
  #connectedTo(source) {
    const [owner] = this.#holdings[source];
    const reached = new Set([source]);
    for (const id of reached) {
      for (const next of this.#territories[id].borders) {
        if (this.#holdings[next][0] === owner) reached.add(next);
      }
    }
    return [...reached].slice(1);
  }
}
