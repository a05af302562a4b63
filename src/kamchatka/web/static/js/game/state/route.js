// An attack along a route: asking the server for the best one, and fighting it leg by leg.
// Only this page knows that a route is under way, so a reload or a dead line ends it.
import { randomHex } from "../../friends/credentials.js";
import { t } from "../../words.js";
import { eventOf } from "./events.js";

/**
 * `request` is the question that awaits its answer. `leg` counts the conquests made, and is null
 * until the player sets out.
 * @typedef {{player: string, target: string, source: string | null, request: string | null,
 *   answer: RouteAnswer | null, stop: number, leg: number | null}} Intent
 */

export class Route {
  /** @type {Intent | null} */
  #intent = null;

  /**
   * @param {GameState} game
   * @param {Choice} choice
   * @param {Pick<Actions, "play" | "explain">} actions
   * @param {(question: {type: string, request: string}) => void} send
   */
  constructor(game, choice, actions, send) {
    this.game = game;
    this.choice = choice;
    this.actions = actions;
    this.send = send;
  }

  /** The route, unless somebody else is at the screen, such as its defender. */
  get shown() {
    const { actor, view } = this.game.update;
    return this.#intent?.player === actor && view.phase !== "defend" ? this.#intent : null;
  }

  get isUnderWay() {
    return typeof this.#intent?.leg === "number";
  }

  /** Whether the odds on show are those of setting out now. */
  get isReady() {
    const intent = this.#intent;
    return Boolean(intent?.answer?.path.length && !intent.request && !this.isUnderWay);
  }

  /** The attacks that are still to come, to draw. @returns {PlanStep[] | undefined} */
  get steps() {
    const { answer, leg } = this.shown ?? {};
    if (!answer?.path.length) return undefined;
    const steps = answer.chances.map((chance, index) => {
      const [source, target] = answer.path.slice(index);
      return /** @type {PlanStep} */ ({ kind: "attack", source, target, chance });
    });
    return steps.slice(leg ?? 0);
  }

  /** Ask for the best route, from a source or (null) from anywhere. @type {(source: string | null, target: string) => void} */
  plan(source, target) {
    const player = this.game.update.actor ?? "";
    this.#intent = { player, source, target, request: null, answer: null, stop: 1, leg: null };
    this.ask();
  }

  /** Ask again, as after a change of the stop. */
  ask() {
    if (!this.#intent) return;
    const { player, source, target } = this.#intent;
    const [request, { version }, { stop }] = [randomHex(), this.game.update, this.choice];
    Object.assign(this.#intent, { request, stop });
    const question = { type: "route", request, player, version, source, target, stop };
    this.send(question);
  }

  /** Take the server's answer, and say whether it is to the last question. @param {RouteAnswer} answer */
  receive(answer) {
    if (this.#intent?.request !== answer.request) return false;
    Object.assign(this.#intent, { answer, request: null });
    if (answer.path.length === 2) {
      this.cancel();
      this.choice.select(answer.path[0], answer.path[1]);
    }
    return true;
  }

  /** A refusal ends a route that is under way, or whose question it was. @param {string} request */
  refused(request) {
    if (this.isUnderWay || this.#intent?.request === request) this.cancel();
  }

  cancel() {
    this.#intent = null;
  }

  start() {
    if (!this.#intent || !this.isReady) return;
    this.#intent.leg = 0;
    this.advance();
  }

  /** Follow the game. Whatever is no part of the route ends it. @type {(update: Update, before: Update | null) => void} */
  notice(update, before) {
    const intent = this.#intent;
    if (!intent || update.version === before?.version) return;
    const isUndo = !update.events.length;
    const isOutOfHand = ["turn_ended", "noted", "game_over"].some((kind) => eventOf(update, kind));
    if (intent.leg === null || isUndo || isOutOfHand) this.cancel();
    else if (eventOf(update, "occupied")) intent.leg += 1;
  }

  /** Make the next move of a route that is under way, or end it. The page must be at rest. */
  advance() {
    const { answer, stop = 1, leg = null } = this.shown ?? {};
    if (!answer || leg === null) return;
    const { game, choice, actions } = this;
    const { phase, battle, mission_complete } = game.view;
    const [source, target, next] = answer.path.slice(leg);
    if (phase === "occupy") {
      // How many enter the last territory is the player's choice.
      if (!next || battle?.target !== target) return this.cancel();
      return actions.play(`occupy ${choice.all("occupy")[0].most}`);
    }
    if (phase !== "attack" || mission_complete) return this.cancel();
    const blitz = choice.all("blitz").find((o) => o.source === source && o.target === target);
    if (!blitz || stop > blitz.most) {
      this.cancel();
      choice.select(choice.sources.has(source) ? source : null);
      const [territory, armies] = [game.nameOf(source), game.armiesOn(source)];
      return actions.explain(t("game-route-halted", { territory, armies }));
    }
    if (choice.source !== source || choice.target !== target) choice.select(source, target);
    choice.stop = stop;
    if (!game.table.real_dice) actions.play(`blitz ${source} ${target} stop ${choice.blitzStop}`);
    else if (!choice.typedBlitz) choice.setTypedBlitz("rolling");
  }
}
