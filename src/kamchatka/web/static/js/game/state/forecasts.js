// The odds of attacks. An offer brings its own, unless the battle is large or is to stop early.
import { call } from "../../api.js";
import { complain } from "../../controls.js";

export class Forecasts {
  /** By query; null while the server is being asked. @type {Map<string, Odds | null>} */
  #known = new Map();

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
  }

  /** Null until the server has said. @type {(offer: Offer, stop?: number) => Odds | null} */
  of({ odds, source, target }, stop = 1) {
    if (odds && stop === 1) return odds;
    const { session } = this;
    const [attackers, defenders] = [source, target].map((id) => session.armiesOn(id));
    const dice = session.table.rules.defence_dice;
    const query = `attackers=${attackers}&defenders=${defenders}&dice=${dice}&stop=${stop}`;
    if (!this.#known.has(query)) {
      this.#known.set(query, null);
      call(`/api/forecast?${query}`).then(
        (answer) => session.change(() => this.#known.set(query, answer)),
        complain,
      );
    }
    return this.#known.get(query) ?? null;
  }
}

/** @param {Odds} odds */
export const spokenOdds = ({ precise, attacker_losses, defender_losses }) =>
  `${precise} to conquer; expect to lose ${attacker_losses.toFixed(1)} ` +
  `and destroy ${defender_losses.toFixed(1)}`;
