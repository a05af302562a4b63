// The socket to a table. It reconnects, and sends unanswered requests again under the same ids.
import { randomHex, tokenFor } from "../../friends/credentials.js";
import { worded } from "../../words.js";

const PROTOCOL = 2;
const LONGEST_RETRY_MS = 3000;
const HEARTBEAT_MS = 4000;
// Quiet beats after which a line is asked for a sign, and given up. A new one has a table to load.
const BEATS = { ping: 2, open: 4, connecting: 6 };
// The page says that an answer is late after the first; after the second the line is given up.
const LATE_MS = 1500;
const PROBE_MS = 3000;

/**
 * @typedef {object} Listener
 * @property {(hello: Hello) => void} hello
 * @property {(update: Update) => void} update
 * @property {(company: Company) => void} company
 * @property {(line: ChatLine) => void} said
 * @property {(missed: Missed) => void} recap
 * @property {(answer: RouteAnswer) => void} route
 * @property {(refusal: string | undefined, request: string) => void} answered
 * @property {(message: string) => void} warning
 * @property {(message: string, isForNow: boolean) => void} gone
 * @property {() => void} late is called when `isLate` changes
 * @property {() => void} dropped
 */

export class TableSocket {
  isOpen = false;
  /** Whether an open line has brought nothing, although an answer is overdue. */
  isLate = false;
  /** When it last brought something. */
  heardAt = 0;
  /** The move that awaits its answer. @type {{request: string} | null} */
  pendingMove = null;
  /** Other requests that await theirs. @type {Map<string, {type: string}>} */
  #pendingRequests = new Map();
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #isGone = false;
  #hasBeenOpen = false;
  #quietBeats = 0;
  /** @type {number | undefined} */
  #lateTimer;
  /** @type {number | undefined} */
  #probeTimer;
  #protocols;

  /**
   * @param {string} id
   * @param {boolean} isWatching
   * @param {Listener} listener
   */
  constructor(id, isWatching, listener) {
    const query = isWatching ? "?watch" : "?compact";
    this.address = `${location.origin.replace(/^http/, "ws")}/api/games/${id}/socket${query}`;
    this.listener = listener;
    this.#protocols = ["kamchatka", ...(isWatching ? [] : [`token.${tokenFor(id)}`])];
    this.#connect();
    setInterval(() => this.#checkSilence(), HEARTBEAT_MS);
    // A phone that wakes, or changes network, often holds a line that is dead but not closed.
    for (const change of ["online", "offline"]) addEventListener(change, () => this.#probe());
    document.addEventListener("visibilitychange", () => document.hidden || this.#probe());
  }

  /** Send a move, or another request that no move may overtake. @param {object} message */
  sendMove(message) {
    this.pendingMove = { ...message, request: randomHex() };
    this.#ask(this.pendingMove);
  }

  /**
   * Send a request that is no move, and so need not wait for one. It may bring its own id.
   * Without one, it is dropped if the same still awaits its answer.
   * @param {{type: string, request?: string}} message
   */
  sendRequest(message) {
    const withId = (/** @type {string} */ request) => ({ request, ...message });
    const isRepeat = [...this.#pendingRequests].some(
      ([id, asked]) => JSON.stringify(asked) === JSON.stringify(withId(id)),
    );
    if (isRepeat) return;
    const asked = withId(randomHex());
    this.#pendingRequests.set(asked.request, asked);
    this.#ask(asked);
  }

  /** @param {string} type */
  isAwaiting(type) {
    return [...this.#pendingRequests.values()].some((asked) => asked.type === type);
  }

  /** Send once; it is lost if the line is down. @param {object} message */
  send(message) {
    if (this.isOpen && this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify(message));
    }
  }

  #connect() {
    this.#resetTimeouts();
    this.#socket = new WebSocket(this.address, this.#protocols);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => this.#drop();
  }

  #checkSilence() {
    this.#quietBeats += 1;
    if (this.#quietBeats === BEATS.ping) this.#ask({ type: "ping" });
    if (this.#quietBeats >= (this.isOpen ? BEATS.open : BEATS.connecting)) this.#drop();
  }

  /** Send what has an answer, and notice if that is late. @param {object} message */
  #ask(message) {
    if (!this.isOpen) return;
    this.send(message);
    this.#lateTimer ??= setTimeout(() => {
      this.#setLate(true);
      if (this.pendingMove || this.#pendingRequests.size) this.#probe();
    }, LATE_MS);
  }

  #probe() {
    if (!this.isOpen) return;
    this.#ask({ type: "ping" });
    this.#probeTimer ??= setTimeout(() => this.#drop(), PROBE_MS);
  }

  /** @param {boolean} isLate */
  #setLate(isLate) {
    if (isLate === this.isLate) return;
    this.isLate = isLate;
    this.listener.late();
  }

  #resetTimeouts() {
    clearTimeout(this.#lateTimer);
    clearTimeout(this.#probeTimer);
    [this.#lateTimer, this.#probeTimer, this.#quietBeats] = [undefined, undefined, 0];
  }

  /** Give the line up, and connect again soon. A dead one can take minutes to close. */
  #drop() {
    if (this.#isGone || !this.#socket) return;
    Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    [this.#socket, this.isOpen, this.isLate] = [undefined, false, false];
    this.#resetTimeouts();
    this.listener.dropped();
    setTimeout(() => this.#connect(), Math.min(LONGEST_RETRY_MS, 200 * 2 ** this.#failures++));
  }

  /** @param {any} message */
  #receive(message) {
    this.#resetTimeouts();
    this.#setLate(false);
    this.heardAt = Date.now();
    const text = message.message_words && worded(message.message_words);
    switch (message.type) {
      case "hello":
        if (message.protocol !== PROTOCOL) return location.reload();
        if (!this.isOpen) this.#resume();
        return this.listener.hello(message);
      case "update":
        return this.listener.update(message);
      case "company":
        return this.listener.company(message);
      case "said":
        return this.listener.said([message.player, message.text, message.team]);
      case "recap":
        return this.listener.recap(message);
      case "route":
        return this.listener.route(message);
      case "done":
      case "refused":
        if (message.request === this.pendingMove?.request) this.pendingMove = null;
        this.#pendingRequests.delete(message.request);
        return this.listener.answered(text, message.request);
      case "warning":
        return this.listener.warning(text);
      case "gone":
        // A limit that is met on the way back to a game passes, so keep trying.
        if (message.for_now && this.#hasBeenOpen) return;
        this.#isGone = true;
        return this.listener.gone(text, Boolean(message.for_now));
    }
  }

  /** Send again what has no answer. No haste now: a slow answer must not cost line after line. */
  #resume() {
    [this.isOpen, this.#hasBeenOpen, this.#failures] = [true, true, 0];
    if (this.pendingMove) this.send(this.pendingMove);
    for (const asked of this.#pendingRequests.values()) this.send(asked);
  }
}
