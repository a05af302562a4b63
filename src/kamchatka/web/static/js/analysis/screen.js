// The analysis board: set up the position on a real table, and ask the coach.
import { capitalsOf, coloursOf } from "../board/board.js";
import { boardTools, inspector, restartQuiet } from "../board/tools.js";
import { objection, sidePanel } from "../coach/parts.js";
import { brand, chooseFiles, iconButton } from "../controls.js";
import { roster } from "../game/panels/roster.js";
import { onDrop } from "../home/map-files.js";
import { icon } from "../icons.js";
import { html, nothing, render } from "../lit.js";
import { prefs } from "../prefs.js";
import { tally } from "../replay/chart.js";
import { useStyles } from "../styles.js";
import { armiesTab, visit } from "./armies-tab.js";
import { ownersIn } from "./controls.js";
import { situationOf, unowned } from "./draft.js";
import { Desk } from "./editor-state.js";
import { gameTab } from "./game-tab.js";
import { landTab } from "./land-tab.js";
import { gameNote } from "./origins.js";
import { turnTab } from "./turn-tab.js";

/** @typedef {import("./faults.js").Tab} Tab */

const TITLES = { game: "Game", land: "Owners", armies: "Armies", turn: "Turn", coach: "Coach" };
const ORDER = /** @type {Tab[]} */ (Object.keys(TITLES));
/** @type {Record<Tab, (desk: Desk) => unknown>} */
const TABS = {
  game: gameTab,
  land: landTab,
  armies: armiesTab,
  turn: turnTab,
  coach: (desk) => desk.coach.view(situationOf(desk.draft)),
};

/** @param {HTMLElement} root */
export async function start(root) {
  document.title = "Analysis board · Kamchatka";
  const query = new URLSearchParams(location.search);
  const [game, move] = ["game", "move"].map((key) => encodeURIComponent(query.get(key) ?? ""));
  await useStyles("analysis");
  const desk = await Desk.open(game ? { game, move } : null, () => draw(root, desk));
  desk.onPick = (id) => pick(desk, id);
  addEventListener("keydown", (event) => press(desk, event));
  onDrop((files) =>
    files.some(({ name }) => /\.(map|cards)$/i.test(name))
      ? Object.assign(desk, { tab: "game" }).chooseBoard(files)
      : desk.import(files[0]),
  );
  const isBegun = Object.keys(desk.draft.holdings).length > 0;
  const isWhole = game || !unowned(desk.draft, desk.facts).length;
  desk.go(isWhole ? "coach" : isBegun ? "land" : "game");
}

/** @type {(desk: Desk, tab: Tab) => void} */
function open(desk, tab) {
  desk.go(tab);
  if (tab === "land" || tab === "armies") desk.board.camera.approach();
  if (tab === "armies") visit(desk, desk.cursor);
  if (tab === "coach") desk.board.showPlan(desk.coach.scene.plan ?? []);
}

/** @type {(desk: Desk, id: string | null) => void} */
function pick(desk, id) {
  if (!id) return;
  if (desk.tab === "land") desk.paint([id]);
  else if (desk.tab === "coach") desk.coach.pick(id, situationOf(desk.draft));
  else visit(Object.assign(desk, { tab: "armies" }), id);
}

/** @type {(desk: Desk, event: KeyboardEvent) => void} */
function press(desk, event) {
  const key = event.key?.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    desk.travel(key === "y" || event.shiftKey ? "redo" : "undo");
  } else if (desk.tab === "land" && !event.altKey) {
    const owner = ownersIn(desk.draft)[Number(key) - 1];
    if (owner) Object.assign(desk, { brush: owner.colour }).redraw();
  }
}

/** @type {(root: HTMLElement, desk: Desk) => void} */
function draw(root, desk) {
  const { draft, board, tab, history } = desk;
  const { me, players, holdings } = situationOf(draft);
  const hasCapitals = draft.rules.goal === "capital";
  /** @type {Scene} */
  const scene = {
    holdings,
    colours: coloursOf(players),
    colouring: prefs.colouring,
    capitals: hasCapitals ? capitalsOf(draft.players) : {},
    selected: tab === "armies" ? [desk.cursor] : [],
    ...(tab === "coach" && desk.coach.scene),
  };
  const standings = players.map((player, seat) => ({
    ...player,
    ...tally(holdings, player.name),
    card_count: draft.players[seat].hand.length,
    playing: true,
  }));
  const next = ORDER[ORDER.indexOf(tab) + 1];
  const onward = html`<footer>
    <button type="button" class=${next === "coach" ? "primary" : ""} @click=${() => open(desk, next)}>
      ${next === "coach" ? "Ask the coach" : `Next: ${TITLES[next]}`} ${icon("next")}
    </button>
  </footer>`;
  const note = tab === "coach" || tab === "game" ? gameNote(desk) : nothing;
  const contents = html`${note}${objection(desk.faultAt("file"))}${TABS[tab](desk)}`;
  board.draw(scene);
  restartQuiet(root);
  render(
    html`<div class="game study analysis" data-tab=${tab}>
      <header class="bar">
        ${brand} <span class="purpose">Analysis board</span> ${roster(standings, me)}
        <nav aria-label="Position">
          <button type="button" class="round" aria-label="Undo" title="Undo"
            ?disabled=${!history.canUndo} @click=${() => desk.travel("undo")}>${icon("undo")}</button>
          <button type="button" class="round mirrored" aria-label="Redo" title="Redo"
            ?disabled=${!history.canRedo} @click=${() => desk.travel("redo")}>${icon("undo")}</button>
          ${iconButton("open", "Import a position", () => chooseFiles(([file]) => desk.import(file)))}
          ${iconButton("save", "Export the position", () => desk.export())}
        </nav>
      </header>
      <main>
        <div class="stage">
          ${board.element} ${boardTools(board, desk.redraw)}
          ${tab === "armies" ? nothing : inspector(desk.facts, scene, desk.pointed)}
          ${desk.busy ? html`<p class="waiting glass thinking" role="status">${desk.busy}</p>` : nothing}
        </div>
        ${sidePanel("Analysis", TITLES, tab, (each) => open(desk, each), contents, next && onward)}
      </main>
    </div>`,
    root,
  );
}
