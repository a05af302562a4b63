// The dialog that starts a game against bots from a position.
import { messageOf, post } from "../api.js";
import { readFromBrowser, writeToBrowser } from "../browser-storage.js";
import { faultLine, iconButton, segments } from "../controls.js";
import { randomHex } from "../friends/credentials.js";
import { emblem, icon } from "../icons.js";
import { html, render, useStyles } from "../lit.js";
import { capitalised, t } from "../words.js";

await useStyles("play-from-here");

const LEVELS = ["easy", "medium", "hard", "expert", "master"];
const LEVEL_KEY = "kamchatka-practice-level";

/**
 * @typedef {object} Start
 * @property {string} path the route that makes the game
 * @property {object} from the fields that tell it the position
 * @property {{name: string, colour: string}[]} players those who are still in
 * @property {string} player the seat that is offered first
 * @property {string} mover
 * @property {boolean} dealsSecrets whether some cards or goals are unknown, and so dealt anew
 */

/** @param {Start} start */
export function playFromHere({ path, from, players, player, mover, dealsSecrets }) {
  if (document.querySelector("dialog.play-from-here")) return;
  const dialog = Object.assign(document.createElement("dialog"), { className: "play-from-here" });
  const level = LEVELS.find((each) => each === readFromBrowser(LEVEL_KEY)) ?? "medium";
  const asked = { player, level, request: randomHex() };
  let [isStarting, failure] = [false, ""];

  const choose = (/** @type {Partial<typeof asked>} */ choice) => {
    Object.assign(asked, choice);
    draw();
  };

  async function start() {
    if (isStarting) return;
    [isStarting, failure] = [true, ""];
    draw();
    try {
      const { id } = await post(path, { ...from, ...asked });
      writeToBrowser(LEVEL_KEY, asked.level);
      // It stays open until the page is left, or a second tap would land on what lies beneath.
      addEventListener("pagehide", () => dialog.close(), { once: true });
      if (dialog.open) location.assign(`/games/${id}`);
    } catch (error) {
      [isStarting, failure] = [false, capitalised(messageOf(error))];
      draw();
    }
  }

  function draw() {
    const seats = players.map(
      ({ name, colour }) => html`<button type="button" aria-pressed=${name === asked.player}
        data-colour=${colour} @click=${() => choose({ player: name })}>
        ${emblem(colour)}<span class="clip">${name}</span></button>`,
    );
    const levelName = (/** @type {string} */ bot) => t("home-record-level", { bot });
    render(
      html`<div class="heading">
          <h2 id="play-from-here-title">${t("coach-play-from-here")}</h2>
          ${iconButton("close", t("replay-close"), () => dialog.close())}
        </div>
        <div class="contents">
          <h3>${t("coach-play-as")}</h3>
          <div class="chips" role="group" aria-label=${t("coach-play-as")}>${seats}</div>
          <h3>${t("coach-play-against")}</h3>
          ${segments(t("coach-play-against"), LEVELS, asked.level, (each) => choose({ level: each }), levelName)}
          <p class="aside">${t("coach-play-line", { mover, dealsSecrets })}</p>
          ${faultLine(failure)}
          <button type="button" class="primary" autofocus aria-busy=${isStarting} @click=${start}>
            ${icon("play")} ${t("coach-play-start")}
          </button>
        </div>`,
      dialog,
    );
  }

  dialog.setAttribute("aria-labelledby", "play-from-here-title");
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  draw();
  dialog.showModal();
}

/** @param {() => void} open */
export const playFromHereButton = (open) =>
  html`<button type="button" class="play-from-here" aria-haspopup="dialog"
    aria-label=${t("coach-play-from-here")} @click=${open}>
    ${icon("flag")}<span>${t("coach-play-from-here")}</span>
  </button>`;
