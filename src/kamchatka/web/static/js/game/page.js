// Draws a session, by giving each panel its part: the bar, the board with what floats over it,
// the control panel and the dialog.

import { boardTools, inspector, restartIdleTimer } from "../board/tools.js";
import { brand, iconButton } from "../controls.js";
import * as friends from "../friends/panels.js";
import { recapDialog } from "../friends/recap-dialog.js";
import { verdictDialog } from "../friends/verdict.js";
import { html, nothing, render } from "../lit.js";
import { announce } from "../notices.js";
import { lostSeatDialog } from "../people/at-table.js";
import { prefs, setPrefs } from "../prefs.js";
import { t } from "../words.js";
import { keepFocus } from "./keyboard.js";
import { banners } from "./panels/banners.js";
import { cardsDialog, newCardDialog } from "./panels/cards.js";
import { controlPanel } from "./panels/control-panel.js";
import { drawDialog } from "./panels/dialog.js";
import { diceTray } from "./panels/dice.js";
import { endingDialog } from "./panels/ending.js";
import { guide, welcomeDialog } from "./panels/guide.js";
import { menuDialog, resignDialog } from "./panels/menu.js";
import { goalDialog, logDialog, playersDialog } from "./panels/reports.js";
import { roster } from "./panels/roster.js";
import { rulesDialog } from "./panels/rules.js";
import { statusLine } from "./panels/status-line.js";
import { stepOf } from "./panels/steps.js";
import { trucesDialog } from "./panels/truces.js";
import { sceneOf } from "./scene.js";

/** @typedef {import("./state/session.js").Session} Session */

let lastPrompt = "";

/** @type {(root: HTMLElement, session: Session) => void} */
export function drawPage(root, session) {
  session.presence.recap.follow(session);
  const { game, props, playback, board, presence, dialog } = session;
  const hinted = session.route.shown ? {} : session.hint?.scene;
  const scene = { ...sceneOf(props, playback), ...hinted };
  const step = stepOf(props, playback, !presence.company);
  board.draw(scene);
  restartIdleTimer(root);
  render(page(session, scene, step), root);
  const element = /** @type {HTMLDialogElement} */ (root.querySelector("dialog"));
  drawDialog(element, game, session, dialog, dialogContents(session));
  document.title = titleOf(game.update, presence);
  const { actor } = game.update;
  const prompt = actor ? t("game-step-spoken", { player: actor, title: step.title }) : "";
  // A route's odds come after its title.
  const news = step.name === "route" ? `${prompt} ${step.spoken}` : prompt;
  if (prompt && news !== lastPrompt) announce(`${prompt} ${step.spoken ?? ""}`);
  lastPrompt = news;
  keepFocus(board, step.name);
}

/** @type {(update: Update, presence: Presence) => string} */
function titleOf({ actor, handover }, { company }) {
  const player = actor ?? handover;
  if (!player) return "Kamchatka";
  return company ? t("game-title-your-turn") : t("game-title-to-move", { player });
}

/** @type {(session: Session, scene: Scene, step: TurnStep) => unknown} */
function page(session, scene, step) {
  const { props, playback, presence, hint } = session;
  const { game, board, actions } = props;
  const { isBigScreen } = presence;
  const toggleSound = () => actions.change(() => setPrefs({ sound: !prefs.sound }));
  return html`<div class="game playing" data-step=${step.name} data-version=${game.update.version}
    ?data-busy=${session.isBusy || session.socket.isAwaiting("route")} ?data-big=${isBigScreen}>
    <header class="bar">
      ${brand}
      ${roster(game.view.players, game.view.to_move, {
        ...game.view,
        open: () => actions.open("players"),
        characterOf: (name) => game.characterOf(name),
        absence: (name) => friends.absence(presence, name),
      })}
      <nav aria-label=${t("game-nav")}>
        <span class="roomy">
          ${iconButton(prefs.sound ? "sound" : "muted", prefs.sound ? t("game-mute") : t("game-unmute"), toggleSound)}
        </span>
        ${friends.tableButton(presence, actions)}
        <span class="in-menu-if-narrow">
          ${iconButton("log", t("game-dialog-log"), () => actions.open("log"))}
          ${iconButton("help", t("game-rules"), () => actions.open("rules"))}
        </span>
        ${iconButton("menu", t("game-dialog-menu"), () => actions.open("menu"))}
      </nav>
      ${statusLine(game)}
    </header>
    <main>
      <div class="stage">
        ${board.element} ${boardTools(board, actions.redraw)}
        ${inspector(game.table.board, scene, session.pointed)}
        ${diceTray(playback.roll, game.colours)}
        ${banners(game, board, playback.isBusy)} ${friends.notices(game, presence, actions)}
        ${lineNotice(session.socket)}
      </div>
      ${hint?.isOpen ? hint.view() : guide(game, actions, step.name)}
      ${controlPanel(props, step, { isBigScreen, isHintOpen: Boolean(hint?.isOpen) })}
    </main>
    <dialog aria-labelledby="dialog-title"></dialog>
  </div>`;
}

/** @param {Session["socket"]} socket */
function lineNotice({ isOpen, isLate }) {
  if (isOpen && !isLate) return nothing;
  return html`<p class="offline glass" role="status">${isOpen ? t("game-answer-late") : t("game-offline")}</p>`;
}

/** What each dialog holds, by its name. @type {(session: Session) => Record<string, () => unknown>} */
function dialogContents({ props, presence, secrets, replay, ratingChanges, verdict }) {
  const { game, actions } = props;
  // On several devices the record and the replay may be had only after the end.
  const canReview = !presence.company || game.view.phase === "over";
  return {
    cards: () => cardsDialog(props),
    device: () => presence.deviceLink.view(),
    ending: () => endingDialog(game, presence, actions, replay, ratingChanges),
    goal: () => goalDialog(game, actions),
    greeting: () => welcomeDialog(game, actions),
    invitation: () => friends.invitationDialog(game, presence),
    log: () => logDialog(game, canReview && !game.hasFog),
    menu: () => menuDialog(game, actions, canReview),
    "lost-seat": () => lostSeatDialog(presence, actions),
    "new-card": () => newCardDialog(props, secrets.drawn),
    players: () => playersDialog(game),
    recap: () => recapDialog(game, presence, actions),
    resign: () => resignDialog(game, actions),
    rules: () => rulesDialog(game),
    table: () => friends.tableDialog(game, presence, actions),
    truces: () => trucesDialog(props),
    verdict: () => verdictDialog(verdict, presence, actions),
    "way-back": () => presence.deviceLink.view(),
  };
}
