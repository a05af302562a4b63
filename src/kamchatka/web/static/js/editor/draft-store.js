// Drafts and their pictures, in IndexedDB: they are too large for the rest of the browser's storage.
import { UndoHistory } from "../undo-history.js";

const STORES = ["drafts", "pictures"];
/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/** @type {() => Promise<IDBDatabase>} */
const connect = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open("map-editor", 1);
    request.onupgradeneeded = () => {
      for (const name of STORES) request.result.createObjectStore(name);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Make one request, and give its result once it is committed. Rejects if the browser refuses.
 * @type {(store: string, mode: IDBTransactionMode, ask: (store: IDBObjectStore) => IDBRequest) => Promise<any>}
 */
async function transact(store, mode, ask) {
  try {
    opened ??= connect();
    const transaction = (await opened).transaction(store, mode);
    const request = ask(transaction.objectStore(store));
    transaction.commit(); // Now, so that it outlasts a reload.
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    opened = null; // Clearing the site's data closes the connection.
    throw error;
  }
}

/** @type {(store: string, key: string) => Promise<any>} */
const read = (store, key) => transact(store, "readonly", (all) => all.get(key)).catch(() => {});

/** @type {(store: string, key: string, value: unknown) => Promise<unknown>} */
const write = (store, key, value) => transact(store, "readwrite", (all) => all.put(value, key));

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (each) => each.toString(36)).join("");

/** @type {(id: string) => Promise<StoredMapDraft | undefined>} */
export const storedDraft = (id) => read("drafts", id);

/** The newest first. @returns {Promise<StoredMapDraft[]>} */
export async function storedDrafts() {
  /** @type {StoredMapDraft[]} */
  const all = await transact("drafts", "readonly", (store) => store.getAll()).catch(() => []);
  return all.sort((a, b) => b.time - a.time);
}

/** @param {string} id */
export async function deleteDraft(id) {
  await transact("drafts", "readwrite", (all) => all.delete(id));
  await transact("pictures", "readwrite", (all) =>
    all.delete(IDBKeyRange.bound(`${id}/`, `${id}0`)),
  );
}

/**
 * A draft that is stored after each change, and that follows the changes made in another tab.
 * @extends {UndoHistory<MapDraft>}
 */
export class StoredHistory extends UndoHistory {
  /** Whether the browser refused the last change. */
  isUnkept = false;
  onChange = () => {};
  /** Every picture that an undo can bring back, by its key. @type {Map<string, ArrayBuffer>} */
  #pictures = new Map();
  #tabs;

  /**
   * @param {string} id
   * @param {MapDraft} draft
   */
  constructor(id, draft) {
    super(draft);
    this.id = id;
    this.#tabs = new BroadcastChannel(`map-editor/${id}`);
    this.#tabs.onmessage = ({ data }) => this.#adopt(data);
    // A tablet puts a tab to sleep, which then misses what the others say.
    document.addEventListener("visibilitychange", async () => {
      const before = this.draft;
      const stored = document.hidden || this.isUnkept ? null : await storedDraft(id);
      if (stored && before === this.draft) this.#adopt(stored.draft);
    });
  }

  /** Take up another tab's draft. An undo brings this one back. @param {MapDraft} draft */
  #adopt(draft) {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    this.step(draft, this.#tabs);
    this.onChange();
  }

  /** Hold a picture, and give the key that a draft can name it by. @param {ArrayBuffer} bytes */
  addPicture(bytes) {
    const key = `${this.id}/${newId()}`;
    this.#pictures.set(key, bytes);
    return key;
  }

  /** @type {(key: string) => Promise<ArrayBuffer | undefined>} */
  async picture(key) {
    const bytes = this.#pictures.get(key) ?? (await read("pictures", key));
    if (bytes) this.#pictures.set(key, bytes);
    return bytes;
  }

  /** Settles once the draft is stored, or has been refused. */
  async save() {
    const { id, draft } = this;
    const stored = write("drafts", id, { id, draft, time: Date.now() });
    const results = await Promise.allSettled([stored, this.#savePicture(draft.picture)]);
    const isUnkept = results.some(({ status }) => status === "rejected");
    if (draft === this.draft) this.#tabs.postMessage(draft);
    if (isUnkept === this.isUnkept) return;
    this.isUnkept = isUnkept;
    this.onChange();
  }

  /** @param {string} [key] */
  async #savePicture(key) {
    if (!key || !this.#pictures.has(key)) return;
    const isStored = await transact("pictures", "readonly", (all) => all.count(key));
    if (!isStored) await write("pictures", key, this.#pictures.get(key));
  }
}
