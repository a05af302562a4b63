// A draft, and those that can be gone back and forth to.

const MOST_UNDOS = 500;

/** @template T */
export class UndoHistory {
  /** @type {T[]} */
  #past = [];
  /** @type {T[]} */
  #future = [];
  /** @type {unknown} */
  #gesture;

  /** @param {T} draft */
  constructor(draft) {
    this.draft = draft;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {T} draft
   * @param {unknown} [gesture] changes in a row with the same one are undone together
   */
  push(draft, gesture) {
    this.step(draft, gesture);
    this.save();
  }

  /** Push without saving. @type {(draft: T, gesture?: unknown) => void} */
  step(draft, gesture) {
    if (gesture === undefined || gesture !== this.#gesture) {
      this.#past = [...this.#past.slice(1 - MOST_UNDOS), this.draft];
    }
    this.#future = [];
    this.draft = draft;
    this.#gesture = gesture;
  }

  undo() {
    this.#shift(this.#past, this.#future);
  }

  redo() {
    this.#shift(this.#future, this.#past);
  }

  /** Called after each change, for a subclass to store the draft. */
  save() {}

  /** @type {(from: T[], to: T[]) => void} */
  #shift(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.draft = draft;
    this.#gesture = undefined;
    this.save();
  }
}
