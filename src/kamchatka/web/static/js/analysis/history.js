// The drafts that can be gone back to. The current one outlasts a reload.
import { readFromBrowser } from "../browser-storage.js";
import { UndoHistory } from "../undo-history.js";
import { isSame, keepReplaced, write } from "./storage.js";

/** @extends {UndoHistory<Draft>} */
export class History extends UndoHistory {
  /**
   * @param {string} key where the browser keeps the draft
   * @param {Draft} original the draft before any change
   */
  constructor(key, original) {
    super(original);
    this.key = key;
    this.original = original;
    this.draft = this.#stored();
  }

  get isChanged() {
    return !isSame(this.draft, this.original);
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
    this.step(this.#stored(), this.key);
  }

  /** @returns {Draft} */
  #stored() {
    const { original } = this;
    const kept = readFromBrowser(this.key);
    return { ...original, ...kept, rules: { ...original.rules, ...kept?.rules } };
  }

  save() {
    // A game's map can be large, and the game has it.
    const board = this.draft.board === this.original.board ? undefined : this.draft.board;
    write(this.key, this.isChanged ? { ...this.draft, board } : null);
  }
}
