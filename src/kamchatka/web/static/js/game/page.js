// Draws a session: the bar, the board with what floats over it, the dock and the dialog.

import { announce } from "../announcer.js";
import { boardTools, inspector, restartQuiet } from "../board/tools.js";
import { brand, iconButton } from "../controls.js";
import { absence, notices, tableButton } from "../friends/table.js";
import { html, nothing, render } from "../lit.js";
import { prefs, setPrefs } from "../prefs.js";
import { keepFocus } from "./keys.js";
import { herald } from "./panels/banners.js";
import { diceTray } from "./panels/dice.js";
import { dock } from "./panels/dock.js";
import { guide } from "./panels/guide.js";
import { roster } from "./panels/roster.js";
import { drawSheet } from "./panels/sheets.js";
import { stepOf } from "./panels/steps.js";
import { sceneOf } from "./scene.js";

/** @typedef {import("./state/session.js").Session} Session */

/** @type {(root: HTMLElement) => (session: Session) => void} */
export function painter(root) {
  let lastPrompt = "";
  return (session) => {
    const [scene, step] = [sceneOf(session), stepOf(session)];
    session.board.draw(scene);
    restartQuiet(root);
    render(page(session, scene, step), root);
    drawSheet(session, /** @type {HTMLDialogElement} */ (root.querySelector("dialog")));
    const { actor, handover } = session.update;
    const mover = session.circle.company ? "Your turn" : `${actor ?? handover} to move`;
    document.title = actor || handover ? `${mover} · Kamchatka` : "Kamchatka";
    const prompt = actor ? `${actor}: ${step.title}` : "";
    if (prompt && prompt !== lastPrompt) announce(`${prompt}. ${step.spoken ?? ""}`);
    lastPrompt = prompt;
    keepFocus(session, step.name);
  };
}

/** @type {(session: Session, scene: Scene, step: import("./panels/steps.js").Step) => unknown} */
function page(session, scene, step) {
  const { board, view, update, playback, table, redraw } = session;
  const toggleSound = () => session.change(() => setPrefs({ sound: !prefs.sound }));
  return html`<div class="game" data-step=${step.name} data-version=${update.version}
    ?data-busy=${session.isBusy} ?data-big=${session.circle.isBigScreen}>
    <header class="bar">
      ${brand}
      ${roster(
        view.players,
        view.to_move,
        () => session.open("players"),
        (name) => absence(session, name),
      )}
      <nav aria-label="Game">
        <span class="roomy">
          ${iconButton(prefs.sound ? "sound" : "muted", prefs.sound ? "Mute" : "Unmute", toggleSound)}
        </span>
        ${tableButton(session)}
        ${iconButton("log", "Log", () => session.open("log"))}
        ${iconButton("help", "Rules", () => session.open("rules"))}
        ${iconButton("menu", "Menu", () => session.open("menu"))}
      </nav>
    </header>
    <main>
      <div class="stage">
        ${board.element} ${boardTools(board, redraw)}
        ${inspector(table.board, scene, session.pointed)}
        ${diceTray(playback.clash, session.colours)}
        ${herald(session)} ${notices(session)}
        ${session.link.isOpen ? nothing : offline}
      </div>
      ${session.hint?.isOpen ? session.hint.view() : guide(session, step.name)}
      ${dock(session, step)}
    </main>
    <dialog aria-labelledby="sheet-title"></dialog>
  </div>`;
}

const offline = html`<p class="offline glass" role="status">
  The server does not answer. Your game is saved, and goes on as soon as it is back.
</p>`;
