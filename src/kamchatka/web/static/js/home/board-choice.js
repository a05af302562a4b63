// Choosing the board for a new game: a bundled one, or a map file.
import { isTemporary, load, loadBoardArt, messageOf } from "../api.js";
import { chooseFiles } from "../controls.js";
import { icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { capitalised, isolated } from "../words.js";
import { preview } from "./board-preview.js";
import { isCards, onDrop, upload } from "./map-files.js";

/**
 * What is known so far of one choice. `bundled` is null for a file. `faults` are the map's own,
 * and `trouble` is the server's.
 * @typedef {{bundled: string | null, key?: string, facts?: BoardFacts, art?: Art,
 *   warnings?: string[], faults?: string[], trouble?: string}} Choice
 */

export class BoardChoice {
  /** @type {Choice} */
  #choice = { bundled: null };
  /** @type {{map?: File, cards?: File}} */
  #files = {};

  /**
   * @param {Options} options
   * @param {() => void} redraw
   */
  constructor(options, redraw) {
    this.options = options;
    this.redraw = redraw;
    onDrop((files) => this.#open(files));
    this.#load({ bundled: "classic", key: "classic" });
  }

  /** What the server calls the board, once it can be played on. */
  get key() {
    return this.#choice.faults ? undefined : this.#choice.key;
  }

  /** Why there is no key. */
  get hindrance() {
    return this.#choice.faults
      ? "This map cannot be played. Mend it, or choose another board."
      : (this.#choice.trouble ?? "The map is still being read.");
  }

  /** @param {string} name */
  #pick(name) {
    this.#files = {};
    this.#load({ bundled: name, key: name });
    this.redraw();
  }

  /** A cards file may come with its map, before it or after it. @param {File[]} files */
  #open(files) {
    if (!files.length) return;
    const map = files.find((file) => !isCards(file));
    const waiting = this.#files.map ? undefined : this.#files.cards;
    this.#files = { map: map ?? this.#files.map, cards: files.find(isCards) ?? waiting };
    this.#load({ bundled: null });
    this.redraw();
    document.querySelector(".board-choice")?.scrollIntoView({ block: "center" });
  }

  /** A late answer fills in its own choice, which is then no longer on show. @param {Choice} choice */
  async #load(choice) {
    this.#choice = choice;
    try {
      if (!choice.key) Object.assign(choice, await upload(this.#files, this.options.largest_map));
      choice.facts = await load(`/api/boards/${choice.key}`);
      this.redraw();
      choice.art = await loadBoardArt(String(choice.key));
    } catch (error) {
      if (isTemporary(error)) choice.trouble = capitalised(error.message);
      else choice.faults = messageOf(error).split("\n");
    }
    this.redraw();
  }

  #picture() {
    const { art, facts, faults, trouble, ...rest } = this.#choice;
    if (art && facts) return preview(art, facts);
    if (!trouble) return faults ? "No board" : "Drawing…";
    const retry = () => {
      this.#load({ ...rest, facts });
      this.redraw();
    };
    return html`<p role="alert">${trouble}</p><button type="button" @click=${retry}>Try again</button>`;
  }

  section() {
    const { faults, warnings } = this.#choice;
    return html`<section class="board-choice">
      <div class="about">
        <h2>Board</h2>
        ${this.#buttons()}
        <small>Choose or drop a Conquest, Domination or Kamchatka map, with its cards file if it has one.</small>
        <p role="status">${this.#summary()}</p>
        <div role="alert">${remarks("faults", "Faults", faults)}</div>
        ${remarks("warnings", "Warnings", warnings)}
      </div>
      <div class="preview">${this.#picture()}</div>
    </section>`;
  }

  #buttons() {
    const { bundled } = this.#choice;
    const browse = () => chooseFiles((files) => this.#open(files), true);
    return html`<div class="boards" role="group" aria-label="Board">
      ${this.options.boards.map(
        (name) => html`<button type="button" aria-pressed=${name === bundled}
          @click=${() => this.#pick(name)}>${capitalised(name)}</button>`,
      )}
      <button type="button" aria-pressed=${!bundled} @click=${browse}>${icon("open")} Map file</button>
    </div>`;
  }

  #summary() {
    const { facts } = this.#choice;
    const { map, cards } = this.#files;
    if (!facts) return map?.name ?? "";
    const count = (/** @type {object} */ all) => Object.keys(all).length.toLocaleString("en");
    const continents = count(facts.continents);
    return html`<b>${isolated(capitalised(facts.name))}</b>: ${count(facts.territories)} territories,
      ${continents} ${continents === "1" ? "continent" : "continents"}${cards ? `, cards from ${isolated(cards.name)}` : ""}`;
  }
}

/** @type {(kind: string, label: string, lines?: string[]) => unknown} */
const remarks = (kind, label, lines) =>
  lines?.length
    ? html`<ul class=${kind} aria-label=${label} tabindex="0">${lines.map((line) => html`<li>${line}</li>`)}</ul>`
    : nothing;
