// What a tap on the board does, in each phase of the player's own turn.
import { prefs } from "../../prefs.js";
import { whyNotChosen } from "../why-not.js";
import { armiesMovingIn, isEnemy, routeSources } from "./targets.js";

export class Taps {
  /** Those that came while the last was still being saved. @type {string[]} */
  #waiting = [];
  /** The enemy that was tapped meanwhile, such as while the dice rolled. @type {string | null} */
  #nextTarget = null;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
  }

  /** Drop those that wait: one who sees no answer taps again, and means it once. */
  drop() {
    [this.#waiting, this.#nextTarget] = [[], null];
  }

  /** Take the next that waits, now that the page is at rest. */
  resume() {
    const { update, view } = this.session.game;
    const [id, target] = [this.#waiting.shift(), this.#nextTarget];
    if (id && view.phase === "reinforce") return this.#place(id);
    this.drop();
    if (target && update.actor && ["attack", "occupy"].includes(view.phase)) this.take(target);
  }

  /** @param {string | null} id a territory, or the sea */
  take(id) {
    const { game, route, isBusy } = this.session;
    if (route.isUnderWay && !game.table.real_dice) return;
    if (id && isBusy && isEnemy(game, id)) this.#nextTarget = this.#isLineUp ? id : null;
    else if (game.view.phase === "attack") this.#aim(id);
    else if (id && game.view.phase === "occupy" && isEnemy(game, id)) this.#goOn(id);
    else if (id) this.#place(id);
  }

  get #isLineUp() {
    const { isOpen, isLate } = this.session.socket;
    return isOpen && !isLate;
  }

  /** Play a tap that is a whole move. @param {string} id */
  #place(id) {
    const { session } = this;
    const { game, choice } = session;
    const tap = choice.taps.find(({ target }) => target === id);
    if (session.isBusy) {
      if (tap && this.#isLineUp && game.view.phase === "reinforce") this.#waiting.push(id);
    } else if (tap) {
      const batch = prefs.batch === "all" ? tap.most : Math.min(Number(prefs.batch), tap.most);
      session.play(tap.verb === "place" ? `place ${id} ${batch}` : `${tap.verb} ${id}`);
    } else session.explain(whyNotChosen(game, choice, id));
  }

  /** Move into a conquest, and aim at the next target. Nothing is rolled. @param {string} id */
  #goOn(id) {
    const { game, choice } = this.session;
    this.session.occupy(armiesMovingIn(game, choice, id), () => this.#aim(id));
  }

  /** Choose one end of an attack, of a route or of a fortifying move. @param {string | null} id */
  #aim(id) {
    const { session } = this;
    const { game, choice, route } = session;
    route.cancel();
    if (!id) return choice.select(null);
    const sources = routeSources(game, choice, id);
    if (sources.length) {
      const source = sources.find((each) => choice.isSourcePicked && each === choice.source);
      choice.select(source ?? null);
      choice.recallStop(Math.max(...sources.map((each) => game.armiesOn(each))));
      route.plan(source ?? null, id);
    } else if (choice.pick(id)) this.#revealEnds();
    else session.explain(whyNotChosen(game, choice, id));
  }

  #revealEnds() {
    const { game, choice, board } = this.session;
    if (!choice.source) return;
    const around = choice.target ? [choice.target] : choice.reachable.map((o) => o.target);
    const ends = [choice.source, ...around];
    // Portals are too far apart for a small screen to show them by panning.
    const isPortal = (/** @type {string} */ end) => game.view.portals?.includes(end);
    if (isPortal(choice.source) && around.some(isPortal)) board.encompass(ends);
    else board.reveal(ends);
  }
}
