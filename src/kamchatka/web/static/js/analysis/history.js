// The drafts that can be gone back to. The current one outlasts a reload.
import { readFromBrowser } from "../browser-storage.js";
import { isSame, keepReplaced, write } from "./storage.js";

const MOST_UNDOS = 500;

export class History {
  /** @type {Draft[]} */
  #past = [];
  /** @type {Draft[]} */
  #future = [];
  /** @type {unknown} */
  #gesture;

  /**
   * @param {string} key where the browser keeps the draft
   * @param {Draft} original the draft before any change
   */
  constructor(key, original) {
    this.key = key;
    this.original = original;
    this.draft = this.#stored();
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  get isChanged() {
    return !isSame(this.draft, this.original);
  }

  /**
   * @param {Draft} draft
   * @param {unknown} [gesture] changes in a row with the same one are undone together
   */
  push(draft, gesture) {
    this.#step(draft, gesture);
    this.#save();
  }

  /** Push another position altogether, and keep this one among the replaced. @param {Draft} draft */
  replace(draft) {
    if (this.isChanged) keepReplaced(this.draft);
    this.push(draft);
  }

  /** Show another draft without storing it: until it is changed, a reload brings this one back. @param {Draft} draft */
  showInstead(draft) {
    keepReplaced(this.draft);
    this.draft = draft;
  }

  /** Take up what another tab has stored. */
  catchUp() {
    this.#step(this.#stored(), this.key);
  }

  undo() {
    this.#shift(this.#past, this.#future);
  }

  redo() {
    this.#shift(this.#future, this.#past);
  }

  /** @type {(draft: Draft, gesture?: unknown) => void} */
  #step(draft, gesture) {
    if (gesture === undefined || gesture !== this.#gesture) {
      this.#past = [...this.#past.slice(1 - MOST_UNDOS), this.draft];
    }
    this.#future = [];
    this.draft = draft;
    this.#gesture = gesture;
  }

  /** @type {(from: Draft[], to: Draft[]) => void} */
  #shift(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.draft = draft;
    this.#gesture = undefined;
    this.#save();
  }

  /** @returns {Draft} */
  #stored() {
    const { original } = this;
    const kept = readFromBrowser(this.key);
    return { ...original, ...kept, rules: { ...original.rules, ...kept?.rules } };
  }

  #save() {
    // A game's map can be large, and the game has it.
    const board = this.draft.board === this.original.board ? undefined : this.draft.board;
    write(this.key, this.isChanged ? { ...this.draft, board } : null);
  }
}
