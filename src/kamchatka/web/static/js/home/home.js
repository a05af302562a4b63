// The first screen: ways to start, and the saved games.
import { load, RequestError, startGame } from "../api.js";
import { chooseFiles, complain } from "../controls.js";
import { icon } from "../icons.js";
import { html, nothing, render } from "../lit.js";
import { prefs, setPrefs } from "../prefs.js";
import { backdrop } from "./backdrop.js";
import { SavedGames } from "./saved-games.js";
import { usualSeats } from "./seats.js";

/** @param {HTMLElement} root */
export async function start(root) {
  /** @type {Rights} */
  const rights = await load("/api/host");
  const [map, saved] = [backdrop(), new SavedGames(draw)];

  function draw() {
    render(
      html`${map}
      <main class="home">
        <section class="hero">
          <img src="/static/icon.svg" alt="" width="84" height="84">
          <h1>Kamchatka</h1>
          <p class="motto">The classic game of world conquest</p>
          ${rights.host ? hostsWays(saved) : visitorsWays(rights)}
        </section>
        ${saved.section()}
      </main>`,
      root,
    );
  }

  if (rights.host) await saved.load().catch(complain);
  draw();
}

let isStarting = false;

function quickPlay() {
  if (isStarting) return;
  isStarting = true;
  if (prefs.guide === "unseen") setPrefs({ guide: "welcome" });
  startQuickGame(prefs.name).catch((error) => {
    isStarting = false;
    complain(error);
  });
}

/** A remembered name that the server refuses gives way to the usual one. @type {(name: string) => Promise<void>} */
const startQuickGame = (name) =>
  startGame({ seats: usualSeats(name), rules: { setup: "auto" } }).catch((error) => {
    if (!name || !(error instanceof RequestError) || error.status !== 400) throw error;
    return startQuickGame("");
  });

const friendsLink = html`<a class="button" href="/new?friends">${icon("chat")} Play with friends</a>`;
const toolLinks = html`<a class="button" href="/odds">${icon("dice")} Battle odds</a>
  <a class="button" href="/analysis">${icon("hint")} Analysis board</a>`;

/** @param {SavedGames} saved */
const hostsWays = (saved) =>
  html`<button type="button" class="primary quick" @click=${quickPlay}>
      Quick play <small>You against three bots${prefs.guide === "done" ? "" : ", with a guide"}</small>
    </button>
    <nav aria-label="More ways to start">
      <a class="button" href="/new">${icon("flag")} New game</a> ${friendsLink}
    </nav>
    <nav class="minor" aria-label="Tools">
      ${toolLinks}
      <button type="button" @click=${() => chooseFiles(([file]) => saved.import(file))}>${icon("open")} Import</button>
    </nav>`;

/** @param {Rights} rights */
const visitorsWays = ({ creates }) =>
  html`<p class="welcome">To join a game, open its link or scan the code on the host's screen.
      <small>If this is your server, open the link that it printed when it started.</small></p>
    ${creates ? html`<nav aria-label="Ways to start">${friendsLink}</nav>` : nothing}
    <nav class="minor" aria-label="Tools">${toolLinks}</nav>`;
