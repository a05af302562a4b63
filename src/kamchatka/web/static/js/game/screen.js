// The game's page: it connects to the table, and draws the session.
import { loadArt, messageOf } from "../api.js";
import { Board } from "../board/board.js";
import { boardTools, inspector, restartQuiet } from "../board/tools.js";
import { brand, iconButton } from "../controls.js";
import { html, nothing, render } from "../lit.js";
import { announce, showFailure, toast } from "../notices.js";
import { prefs, setPrefs } from "../prefs.js";
import { diceTray } from "./dice.js";
import { dock } from "./dock.js";
import { guide } from "./guide.js";
import { herald } from "./herald.js";
import { keepFocus, listenToKeys } from "./keys.js";
import { Link } from "./link.js";
import { roster } from "./roster.js";
import { sceneOf } from "./scene.js";
import { Session } from "./session.js";
import { drawSheet } from "./sheets.js";
import { stepOf } from "./steps.js";

/** @type {(root: HTMLElement, id: string) => void} */
export function start(root, id) {
  /** @type {Session | undefined} */
  let session;
  /** @type {TableFacts} */
  let table;
  /** @type {Update[]} */
  const early = [];

  async function begin() {
    const board = new Board(await loadArt(id), table.board);
    session = new Session(table, early[0], link, board, painter(root));
    listenToKeys(session);
    for (const update of early.slice(1)) session.playback.add(update);
  }

  const link = new Link(id, {
    hello: (facts) => {
      table = facts;
    },
    update: (update) => {
      if (session) session.playback.add(update);
      else if (early.push(update) === 1) begin().catch((error) => showFailure(messageOf(error)));
    },
    answered: (refusal) => {
      if (refusal) toast(refusal);
      session?.settle();
    },
    warning: toast,
    gone: showFailure,
    dropped: () => (session ? session.redraw() : toast("The server does not answer")),
  });
}

/** @type {(root: HTMLElement) => (session: Session) => void} */
function painter(root) {
  let lastPrompt = "";
  return (session) => {
    const [scene, step] = [sceneOf(session), stepOf(session)];
    session.board.draw(scene);
    restartQuiet(root);
    render(page(session, scene, step), root);
    drawSheet(session, /** @type {HTMLDialogElement} */ (root.querySelector("dialog")));
    const { actor, handover } = session.update;
    document.title = actor || handover ? `${actor ?? handover} to move · Kamchatka` : "Kamchatka";
    const prompt = actor ? `${actor}: ${step.title}` : "";
    if (prompt && prompt !== lastPrompt) announce(`${prompt}. ${step.spoken ?? ""}`);
    lastPrompt = prompt;
    keepFocus(session, step.name);
  };
}

/** @type {(session: Session, scene: Scene, step: import("./steps.js").Step) => unknown} */
function page(session, scene, step) {
  const { board, view, update, playback, table, redraw } = session;
  const toggleSound = () => session.change(() => setPrefs({ sound: !prefs.sound }));
  return html`<div class="game" data-step=${step.name} data-version=${update.version}
    ?data-busy=${session.isBusy}>
    <header class="bar">
      ${brand}
      ${roster(view.players, view.to_move, () => session.open("players"))}
      <nav aria-label="Game">
        <span class="roomy">
          ${iconButton(prefs.sound ? "sound" : "muted", prefs.sound ? "Mute" : "Unmute", toggleSound)}
        </span>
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
        ${herald(session)}
        ${session.link.isOpen ? nothing : offline}
      </div>
      ${guide(session, step.name)} ${dock(session, step)}
    </main>
    <dialog aria-labelledby="sheet-title"></dialog>
  </div>`;
}

const offline = html`<p class="offline glass" role="status">
  The server does not answer. Your game is saved, and goes on as soon as it is back.
</p>`;
