// The socket to a table. It reconnects, and sends an unanswered request again under the same id.

const PROTOCOL = 1;
const LONGEST_RETRY_MS = 3000;

/**
 * @typedef {object} Listener
 * @property {(table: TableFacts) => void} hello
 * @property {(update: Update) => void} update
 * @property {(refusal?: string) => void} answered
 * @property {(message: string) => void} warning
 * @property {(message: string) => void} gone
 * @property {() => void} dropped
 */

export class Link {
  isOpen = false;
  /** The request that awaits its answer. @type {{request: string} | null} */
  pending = null;
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #isGone = false;

  /**
   * @param {string} id
   * @param {Listener} listener
   */
  constructor(id, listener) {
    this.address = `${location.origin.replace(/^http/, "ws")}/api/games/${id}/socket`;
    this.listener = listener;
    this.#connect();
  }

  /** @param {object} message */
  ask(message) {
    // randomUUID is missing on plain HTTP away from loopback.
    const request = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.pending = { ...message, request };
    this.tell(this.pending);
  }

  /** @param {object} message */
  tell(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #connect() {
    this.#socket = new WebSocket(this.address);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => {
      if (this.#isGone) return;
      this.isOpen = false;
      this.listener.dropped();
      setTimeout(() => this.#connect(), Math.min(LONGEST_RETRY_MS, 200 * 2 ** this.#failures++));
    };
  }

  /** @param {any} message */
  #receive(message) {
    switch (message.type) {
      case "hello":
        if (message.protocol !== PROTOCOL) return location.reload();
        [this.isOpen, this.#failures] = [true, 0];
        if (this.pending) this.tell(this.pending);
        return this.listener.hello(message.table);
      case "update":
        return this.listener.update(message);
      case "done":
      case "refused":
        if (message.request === this.pending?.request) this.pending = null;
        return this.listener.answered(message.message);
      case "warning":
        return this.listener.warning(message.message);
      case "gone":
        this.#isGone = true;
        return this.listener.gone(message.message);
    }
  }
}
