// What goes with a board on any screen: its buttons, and the card that describes a territory.
import { iconButton, unseenLabel } from "../controls.js";
import { emblem, piece } from "../icons.js";
import { html, nothing } from "../lit.js";
import { moveOverlaysAside } from "../overlays.js";
import { prefs, setPrefs } from "../prefs.js";
import { isolated, signed, t } from "../words.js";
import { capitalOf } from "./painter.js";
import { notesOn } from "./variants.js";

/** @type {(board: import("./board.js").Board, redraw: () => void) => unknown} */
export function boardTools({ camera, overview }, redraw) {
  const colouring = prefs.colouring === "owner" ? "continent" : "owner";
  const recolour = () => {
    setPrefs({ colouring });
    redraw();
  };
  return html`${overview.element}<div class="tools">
    ${iconButton("globe", t(`page-colour-by-${colouring}`), recolour)}
    <span class="zoom">
      ${iconButton("plus", t("board-zoom-in"), () => camera.zoom(1.4))}
      ${iconButton("minus", t("board-zoom-out"), () => camera.zoom(1 / 1.4))}
    </span>
    ${iconButton("fit", t("board-whole"), () => camera.toggleWhole())}
  </div>`;
}

/** @type {(facts: BoardFacts, scene: Scene, id: string | null) => unknown} */
export function inspector(facts, scene, id) {
  if (!id) return nothing;
  const territory = facts.territories[id];
  const { name, bonus } = facts.continents[territory.continent];
  const [owner, count] = scene.holdings[id] ?? [];
  const notes = notesOn(scene, id);
  const founder = capitalOf(scene, id)?.name;
  return html`<div class="inspector glass">
    <div><b>${isolated(territory.name)}</b> <small>${isolated(name)} ${signed(bonus)}</small></div>
    ${founder ? html`<span class="clip founder">${t("board-capital", { player: founder })}</span>` : nothing}
    ${
      owner
        ? html`<div class="holder">
            ${emblem(scene.colours[owner])}
            <span class="clip" dir="auto">${owner === "neutral" ? t("board-neutral") : owner}</span>
            ${count ? html`<span class="total">${t("common-armies", { armies: count })}</span>${pieces(count)}` : nothing}
          </div>`
        : nothing
    }
    ${notes.length ? html`<span class="notes">${notes.join(" · ")}</span>` : nothing}
  </div>`;
}

/** @param {number} count */
function pieces(count) {
  const kinds = {
    artillery: Math.floor(count / 10),
    cavalry: Math.floor((count % 10) / 5),
    infantry: count % 5,
  };
  return Object.entries(kinds).map(([kind, number]) => {
    const name = t(`board-piece-${kind}`);
    return number
      ? html`<span class="pieces" title=${name}>${piece(kind)}${unseenLabel(name, `×${number}`)}</span>`
      : nothing;
  });
}

const IDLE_MS = 2500;
let idleTimer = 0;

/**
 * Show the dice for a while longer. On a small screen they cover land, so they
 * go once nothing has happened.
 * @param {HTMLElement} root
 */
export function restartIdleTimer(root) {
  root.removeAttribute("data-idle");
  requestAnimationFrame(moveOverlaysAside);
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => root.toggleAttribute("data-idle", true), IDLE_MS);
}
