// The game's screen: it connects to the table, and shows its lobby or its session.
import { loadArt, messageOf } from "../api.js";
import { Board } from "../board/board.js";
import { takeFromAddress } from "../friends/keys.js";
import { lobbyPage } from "../friends/lobby.js";
import { Circle } from "../friends/presence.js";
import { render } from "../lit.js";
import { showFailure, toast } from "../notices.js";
import { isolated, withIsolated } from "../words.js";
import { listenToKeys } from "./keys.js";
import { painter } from "./page.js";
import { Session } from "./state/session.js";
import { Link } from "./state/socket.js";

const TOAST_LETTERS = 100;

/** @type {(root: HTMLElement, id: string, isBigScreen: boolean) => void} */
export function start(root, id, isBigScreen) {
  /** @type {Session | undefined} */
  let session;
  /** @type {TableFacts} */
  let table;
  /** The territories' names that need isolating. @type {string[]} */
  let territoryNames = [];
  /** Those that come while the board's drawing loads. @type {Update[]} */
  const early = [];

  async function begin() {
    const board = new Board(await loadArt(id), table.board);
    session = new Session(table, early[0], circle, board, painter(root));
    listenToKeys(session);
    for (const update of early.slice(1)) session.playback.add(update);
  }

  /** @param {unknown} error */
  function showBoardFailure(error) {
    showFailure(`The board could not be loaded: ${messageOf(error)}`, true);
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
      territoryNames = Object.values(hello.table?.board.territories ?? {})
        .map(({ name }) => name)
        .filter((name) => isolated(name) !== name);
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
      else toast(`${isolated(player)}: ${isolated(opening(text))}`);
      redraw();
    },
    update: (update) => {
      isolateNames(update, territoryNames);
      session?.secrets.receiveCard(update);
      if (session) session.playback.add(update);
      else if (early.push(update) === 1) begin().catch(showBoardFailure);
    },
    answered: (refusal, request) => {
      if (refusal) toast(refusal);
      if (refusal && session?.sheet === "newCard") session.open(null);
      circle.drafts.settle(request, Boolean(refusal));
      session?.settle();
      redraw();
    },
    warning: toast,
    gone: showFailure,
    dropped: () => (session || circle.company ? redraw() : toast("The server does not answer")),
  });
  const circle = new Circle(id, link, isBigScreen, redraw);
  const token = takeFromAddress("seat");
  if (token) circle.ask("claim", { token });
  setInterval(() => circle.company?.times?.running && redraw(), 1000);
}

/** As much of a line as a toast has room for; the chat has it all. @param {string} text */
function opening(text) {
  const letters = [...text];
  return letters.length > TOAST_LETTERS ? `${letters.slice(0, TOAST_LETTERS).join("")}…` : text;
}

/** In the sentences that the server has written. @type {(update: Update, places: string[]) => void} */
function isolateNames({ view, events, log = [] }, places) {
  const names = [...view.players.map(({ name }) => name), ...places];
  for (const event of [...events, ...log]) event.text = withIsolated(event.text, names);
}
