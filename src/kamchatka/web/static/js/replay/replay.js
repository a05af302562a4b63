// A saved game, move by move, as a spectator saw it.
import { call, loadArt } from "../api.js";
import { Board, coloursOf } from "../board/board.js";
import { boardTools, inspector, restartQuiet } from "../board/tools.js";
import { brand, iconButton, speedControl, typed } from "../controls.js";
import { diceTray } from "../game/dice.js";
import { arrowOf, clashOf, isSetup, placesOf } from "../game/events.js";
import { roster } from "../game/roster.js";
import { html, live, render } from "../lit.js";
import { prefs, SPEEDS } from "../prefs.js";
import { tally } from "./chart.js";

const FRAME_MS = 650;

/** @type {(root: HTMLElement, id: string) => Promise<void>} */
export async function start(root, id) {
  /** @type {[Replay, Art]} */
  const [replay, art] = await Promise.all([call(`/api/games/${id}/replay`), loadArt(id)]);
  document.title = "Replay · Kamchatka";
  new Projector(root, id, replay, new Board(art, replay.board)).go(0);
}

class Projector {
  index = 0;
  timer = 0;
  /** @type {string | null} */
  pointed = null;

  /**
   * @param {HTMLElement} root
   * @param {string} id
   * @param {Replay} replay
   * @param {Board} board
   */
  constructor(root, id, replay, board) {
    this.root = root;
    this.id = id;
    this.replay = replay;
    this.board = board;
    this.last = replay.frames.length - 1;
    this.turns = replay.frames.flatMap(({ events }, index) =>
      events.some(({ event }) => event === "turn_started") ? [index] : [],
    );
    board.onPoint = (pointed) => Object.assign(this, { pointed }).draw();
  }

  /** @type {(index: number, keepsPlaying?: boolean) => void} */
  go(index, keepsPlaying = false) {
    clearTimeout(this.timer);
    this.index = Math.max(0, Math.min(this.last, index));
    const delay = Math.max(20, FRAME_MS * SPEEDS[prefs.speed]);
    const goesOn = keepsPlaying && this.index < this.last;
    this.timer = goesOn ? setTimeout(() => this.go(this.index + 1, true), delay) : 0;
    this.draw();
    this.board.reveal(this.replay.frames[this.index].events.flatMap(placesOf));
  }

  draw() {
    const { frames, players, board: facts } = this.replay;
    const frame = frames[this.index];
    const scene = this.#scene(frame);
    const fight = frame.events.find(({ event }) => event === "fought");
    const standings = players.map((player, seat) => {
      const held = tally(scene.holdings, player.name);
      return {
        ...player,
        ...held,
        card_count: frame.cards[seat],
        playing: isSetup(frame.phase) || held.territories > 0,
      };
    });
    this.board.draw(scene);
    restartQuiet(this.root);
    render(
      html`<div class="game replay">
        <header class="bar">
          ${brand}
          ${roster(standings, frame.to_move)}
          <nav aria-label="Game"><a class="button" href="/games/${this.id}">To the game</a></nav>
        </header>
        <main>
          <div class="stage">
            ${this.board.element} ${boardTools(this.board, () => this.draw())}
            ${inspector(facts, scene, this.pointed)}
            ${diceTray(fight ? clashOf(fight) : null, scene.colours)}
          </div>
          ${this.#controls(frame, isSetup(frame.phase) ? "Setup" : `Round ${frame.round}`)}
        </main>
      </div>`,
      this.root,
    );
  }

  /** @type {(frame: Frame) => Scene} */
  #scene({ events, capitals }) {
    /** @type {Holdings} */
    const holdings = {};
    for (const frame of this.replay.frames.slice(0, this.index + 1)) {
      Object.assign(holdings, frame.territories);
    }
    return {
      holdings,
      capitals,
      colours: coloursOf(this.replay.players),
      colouring: prefs.colouring,
      selected: events.flatMap(placesOf),
      arrow: arrowOf(events),
    };
  }

  /** @type {(frame: Frame, stage: string) => unknown} */
  #controls(frame, stage) {
    const { index, last, turns, timer } = this;
    const toggle = () => this.go(!timer && index === last ? 0 : index, !timer);
    return html`<section class="dock" aria-label="Replay">
      <div class="prompt">
        <h2>${stage}: move ${index} of ${last}</h2>
        <p aria-live=${timer ? "off" : "polite"}>
          ${frame.events.map(({ text }) => text).join(". ") || "The game as it began"}
        </p>
      </div>
      <input type="range" aria-label="Move" min="0" max=${last} .value=${live(String(index))}
        @input=${(/** @type {Event} */ event) => this.go(Number(typed(event)))}>
      <div class="controls">
        <div class="pair">
          ${iconButton("rewind", "Previous turn", () => this.go(turns.findLast((turn) => turn < index) ?? 0))}
          ${iconButton("back", "Previous move", () => this.go(index - 1))}
          ${iconButton(timer ? "pause" : "play", timer ? "Pause" : "Play", toggle)}
          ${iconButton("next", "Next move", () => this.go(index + 1))}
          ${iconButton("skip", "Next turn", () => this.go(turns.find((turn) => turn > index) ?? last))}
        </div>
        ${speedControl(() => this.draw())}
      </div>
    </section>`;
  }
}
