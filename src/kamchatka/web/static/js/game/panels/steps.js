// What the player is asked to do now: a title, a line of help, and the controls for it.
import { legs } from "../../board/marks.js";
import { segments, slider, speedControl } from "../../controls.js";
import { icon } from "../../icons.js";
import { html, nothing } from "../../lit.js";
import { armies, counted, victory } from "../../words.js";
import { defendsNeutral } from "../state/events.js";
import { battleStep } from "./battle.js";
import { button, cancelButton } from "./buttons.js";

/** @typedef {import("../state/session.js").Session} Session */
/** @typedef {{name: string, title: string, help: unknown, controls: unknown, spoken?: string}} Step */

/** @type {(session: Session) => Step} */
export function stepOf(session) {
  const { view, update, choice } = session;
  if (view.phase === "over") return over(session);
  if (!update.actor) return watching(session);
  if (view.phase !== "attack") return PHASES[view.phase](session);
  const { mode, offer } = choice;
  if (mode === "fortify") return offer ? fortify(session, offer) : muster(session);
  return offer ? battleStep(session, offer) : aim(session);
}

/** @type {Record<string, (session: Session) => Step>} */
const PHASES = { claim, deploy, capital, reinforce, defend, occupy };

/** @type {(session: Session) => Step} */
function over(session) {
  return {
    name: "over",
    title: victory(session.view.winners),
    help: session.log.at(-1)?.text,
    controls: html`<a class="button" href="/">All games</a>
      ${button("Results", () => session.open("ending"), { primary: true })}`,
  };
}

/** @type {(session: Session) => Step} */
function watching(session) {
  const { view, playback, update, me } = session;
  const skip = html`${icon(playback.isSkipping ? "pause" : "skip")} ${playback.isSkipping ? "Watch" : "Skip"}`;
  const isOut = me && !me.playing;
  return {
    name: update.handover ? "handover" : "watching",
    title: `${isOut ? "You are out. " : ""}${view.to_move} is playing`,
    help: session.log.findLast(({ event }) => event !== "turn_ended")?.text,
    controls: html`${speedControl(session.redraw)} ${button(skip, () => playback.skip(), { key: "s" })}
      ${isOut ? html`<a class="button" href="/">Leave</a>` : nothing}`,
  };
}

/** @param {Session} session */
const delegateButton = (session) =>
  button("Place the rest for me", () => session.ask("delegate", session.update.actor));

/** @type {(session: Session) => Step} */
function claim(session) {
  return {
    name: "claim",
    title: "Claim a territory",
    help: `${session.choice.taps.length} still free. A whole continent earns a bonus every turn.`,
    controls: delegateButton(session),
  };
}

/** @type {(session: Session) => Step} */
function deploy(session) {
  const isNeutral = session.view.placing_for === "neutral";
  return {
    name: "deploy",
    title: isNeutral ? "Place a neutral army" : `Place an army: ${session.view.to_place} left`,
    help: isNeutral
      ? "Choose a neutral territory that stands in your opponent's way."
      : "Choose a territory of yours. Borders need armies most.",
    controls: delegateButton(session),
  };
}

/** @returns {Step} */
function capital() {
  const help = "Choose a territory that you can defend. All capitals are revealed together.";
  return { name: "capital", title: "Name your capital", help, controls: nothing };
}

/** @type {(session: Session) => Step} */
function reinforce(session) {
  const { choice, view } = session;
  const [best] = choice.all("trade");
  const trade = best
    ? button(html`${icon("cards")} Trade for +${best.armies}`, () => session.open("cards"), {
        primary: true,
        key: "t",
      })
    : nothing;
  if (!choice.taps.length) {
    const help = `With ${counted(session.me?.card_count ?? 0, "card")} you must trade a set first.`;
    return { name: "trade", title: "Trade your cards", help, controls: trade };
  }
  const batches = segments(
    "Armies per tap",
    [1, 3, 5, 10, Infinity],
    choice.batch,
    (batch) => session.choose({ batch }),
    (batch) => (batch === Infinity ? "All" : `+${batch}`),
  );
  return {
    name: "reinforce",
    title: `Place ${armies(view.to_place)}`,
    help: "Choose how many at a time, then tap your territories.",
    controls: html`${batches} ${trade}`,
  };
}

/** @param {Session} session */
const endButton = (session) =>
  button("End turn", () => session.play("end"), {
    primary: !session.choice.sources.size || session.view.mission_complete,
    key: "e",
  });

/** A target across the board's edge may be out of sight, so it has a button. @param {Session} session */
function farTargets(session) {
  const { choice, board } = session;
  const far = choice.reachable.filter((o) => legs(board.art, o.source, o.target).length > 1);
  return far.map((offer) => {
    const chance = offer.verb === "attack" ? session.forecasts.of(offer)?.percent : "";
    return button(`To ${session.nameOf(offer.target)} ${chance ?? ""}`, () =>
      session.pick(offer.target),
    );
  });
}

/** @type {(session: Session) => Step} */
function aim(session) {
  const { choice, view, table } = session;
  const fortifying = () => session.change(() => choice.switchTo("fortify"));
  const controls = html`${farTargets(session)}
    ${choice.all("fortify").length ? button("Fortify", fortifying, { key: "f" }) : nothing}
    ${endButton(session)}`;
  if (view.mission_complete) {
    const help = "End your turn to win the game.";
    return { name: "attack", title: "Your mission is complete", help, controls };
  }
  if (choice.source) {
    const help = "Each target shows your chance to take it, and the armies you can expect to lose.";
    return { name: "aim", title: `Attack from ${session.nameOf(choice.source)}`, help, controls };
  }
  const hope = choice.sources.size ? "A conquest earns a card." : "";
  const card = view.captured ? "You have earned a card." : hope;
  const task = choice.sources.size
    ? "Choose a territory to attack from."
    : "No attack is possible: it takes two armies next to an enemy.";
  return {
    name: "attack",
    title: choice.sources.size ? "Attack" : "Finish your turn",
    help: table.rules.card_values === "none" ? task : `${task} ${card}`,
    controls,
  };
}

/** @param {Session} session */
const endsTurn = ({ table }) =>
  table.rules.fortify_timing === "last" ? " This ends your turn." : "";

/** @type {(session: Session) => Step} */
function muster(session) {
  const { choice } = session;
  const attacking = () => session.change(() => choice.switchTo("attack"));
  return {
    name: "muster",
    title: choice.source ? `Fortify from ${session.nameOf(choice.source)}` : "Fortify",
    help: `Choose where the armies ${choice.source ? "go" : "come from"}.${endsTurn(session)}`,
    controls: html`${farTargets(session)} ${button("Back to attack", attacking)} ${endButton(session)}`,
  };
}

/**
 * A number of armies to move, and what it leaves at each end.
 * @type {(session: Session, offer: Offer, way: {source: string, target: string}, move: string) => Pick<Step, "help" | "controls">}
 */
function transfer(session, offer, { source, target }, move) {
  const count = session.choice.countFor(offer);
  const [left, there] = [source, target].map((id) => session.armiesOn(id));
  const go = () => session.play(`${move} ${count}`);
  return {
    help: `${session.nameOf(source)} keeps ${left - count}; ${session.nameOf(target)} will have ${there + count}.`,
    controls: html`${slider("Armies", offer, count, (count) => session.choose({ count }))}
      ${button(`Move ${count}`, go, { primary: true, key: "m" })}`,
  };
}

/** @type {(session: Session, offer: Offer) => Step} */
function fortify(session, offer) {
  const move = `fortify ${offer.source} ${offer.target}`;
  const { help, controls } = transfer(session, offer, offer, move);
  return {
    name: "fortify",
    title: `Fortify ${session.nameOf(offer.target)}`,
    help: `${help}${endsTurn(session)}`,
    controls: html`${controls} ${cancelButton(session)}`,
  };
}

/** @param {Session} session */
const battleOf = (session) => /** @type {NonNullable<View["battle"]>} */ (session.view.battle);

/** @type {(session: Session) => Step} */
function occupy(session) {
  const [battle, [offer]] = [battleOf(session), session.choice.all("occupy")];
  const title = `${session.nameOf(battle.target)} is yours`;
  return { name: "occupy", title, ...transfer(session, offer, battle, "occupy") };
}

/** @type {(session: Session) => Step} */
function defend(session) {
  const [{ source, target, blitz }, [{ most }]] = [battleOf(session), session.choice.all("defend")];
  const [attacker, force] = session.view.territories[source];
  const choices = Array.from({ length: most }, (_, index) => index + 1).map((dice) =>
    button(`Roll ${counted(dice, "die", "dice")}`, () => session.play(`defend ${dice}`), {
      primary: dice === most,
    }),
  );
  return {
    name: "defend",
    title: `${defendsNeutral(session.view) ? "Roll for the neutral in" : "Defend"} ${session.nameOf(target)}`,
    help: `${attacker} ${blitz ? "blitzes" : "attacks"} from ${session.nameOf(source)}, which has ${armies(force)}.`,
    controls: choices,
  };
}
