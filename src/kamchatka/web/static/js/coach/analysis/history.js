// The drafts that can be gone back to. The current one outlasts a reload.
import { toast } from "../../notices.js";

const KEY = "analysis/1";
const MOST_UNDOS = 500;

export class History {
  /** @type {Draft[]} */
  #past = [];
  /** @type {Draft[]} */
  #future = [];
  /** @type {unknown} */
  #gesture;
  #hasWarned = false;

  /** @param {Draft} blank */
  constructor(blank) {
    const kept = stored();
    this.draft = { ...blank, ...kept, rules: { ...blank.rules, ...kept.rules } };
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {Draft} draft
   * @param {unknown} [gesture] changes in a row with the same one are undone together
   */
  push(draft, gesture) {
    if (gesture === undefined || gesture !== this.#gesture) {
      this.#past = [...this.#past.slice(1 - MOST_UNDOS), this.draft];
    }
    this.#future = [];
    this.#show(draft, gesture);
  }

  undo() {
    this.#shift(this.#past, this.#future);
  }

  redo() {
    this.#shift(this.#future, this.#past);
  }

  /** @type {(from: Draft[], to: Draft[]) => void} */
  #shift(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.#show(draft);
  }

  /** @type {(draft: Draft, gesture?: unknown) => void} */
  #show(draft, gesture) {
    this.draft = draft;
    this.#gesture = gesture;
    try {
      localStorage.setItem(KEY, JSON.stringify(draft));
    } catch {
      if (!this.#hasWarned)
        toast("This browser cannot keep the position: export it before you leave");
      this.#hasWarned = true;
    }
  }
}

/** @returns {Partial<Draft>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}
