// The game's page: it connects to the table, and draws the session.
import { loadArt, messageOf } from "../api.js";
import { Board } from "../board/board.js";
import { boardTools, inspector, restartQuiet } from "../board/tools.js";
import { brand, iconButton } from "../controls.js";
import { Circle } from "../friends/circle.js";
import { takeFromAddress } from "../friends/keys.js";
import { lobbyPage } from "../friends/lobby.js";
import { absence, notices, tableButton } from "../friends/table.js";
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

/** @type {(root: HTMLElement, id: string, isBigScreen: boolean) => void} */
export function start(root, id, isBigScreen) {
  /** @type {Session | undefined} */
  let session;
  /** @type {TableFacts} */
  let table;
  /** @type {Update[]} */
  const early = [];

  async function begin() {
    const board = new Board(await loadArt(id), table.board);
    session = new Session(table, early[0], circle, board, painter(root));
    listenToKeys(session);
    for (const update of early.slice(1)) session.playback.add(update);
  }

  function redraw() {
    const { company } = circle;
    if (company?.lobby) render(lobbyPage(circle, company, company.lobby), root);
    else session?.redraw();
  }

  const link = new Link(id, isBigScreen, {
    hello: (hello) => {
      // The seats change when one is moved to or from this device.
      if (hello.table) table = Object.assign(table ?? {}, hello.table);
      Object.assign(circle, { address: hello.link ?? "", chat: hello.chat });
    },
    company: (company) => {
      circle.learn(company);
      session?.catchUp();
      redraw();
    },
    said: (player, text) => {
      circle.hear(player, text);
      if (session?.sheet === "table" || !session) circle.unread = 0;
      else toast(`${player}: ${text}`);
      redraw();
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
    dropped: () => (session || circle.company ? redraw() : toast("The server does not answer")),
  });
  const circle = new Circle(id, link, isBigScreen);
  const token = takeFromAddress("seat");
  if (token) circle.ask("claim", { token });
  setInterval(() => circle.company?.times?.running && redraw(), 1000);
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
    const mover = session.circle.company ? "Your turn" : `${actor ?? handover} to move`;
    document.title = actor || handover ? `${mover} · Kamchatka` : "Kamchatka";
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
      ${guide(session, step.name)} ${dock(session, step)}
    </main>
    <dialog aria-labelledby="sheet-title"></dialog>
  </div>`;
}

const offline = html`<p class="offline glass" role="status">
  The server does not answer. Your game is saved, and goes on as soon as it is back.
</p>`;
