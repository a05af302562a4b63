// The host's page of people: renaming, merging and removing them, and giving a way back in.
import { call, complain, load, messageOf, post } from "../api.js";
import { typed } from "../controls.js";
import { backdrop } from "../home/board-pictures.js";
import { icon } from "../icons.js";
import { html, nothing, render, useStyles } from "../lit.js";
import { toast } from "../notices.js";
import { DeviceLink } from "../people/device-link.js";
import { capitalised, t } from "../words.js";
import { dayOf } from "./figures.js";

/**
 * What is being done to one person. A merge is asked about once it has somebody to go `into`.
 * @typedef {{kind: "rename" | "merge" | "remove" | "way-back", person: ListedPerson, into?: ListedPerson}} Task
 */

/** @param {HTMLElement} root */
export async function start(root) {
  document.title = t("home-page-title", { page: t("league-people") });
  const [listing] = await Promise.all([
    load("/api/people"),
    useStyles("league"),
    useStyles("league-people"),
  ]);
  new PeoplePage(root).set(listing);
}

class PeoplePage {
  /** @type {ListedPerson[]} */
  people = [];
  more = false;
  search = "";
  /** @type {Task | null} */
  task = null;
  problem = "";
  #isSending = false;
  #map = backdrop();
  #link = new DeviceLink(() => this.#draw());

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  /** @param {Partial<PeoplePage>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.#draw();
  }

  /** Load the next page of people, after these. @param {ListedPerson[]} [kept] */
  async #load(kept = []) {
    const name = this.search;
    const query = new URLSearchParams({ name, offset: String(kept.length) });
    const { people, more } = await call(`/api/people?${query}`);
    if (name === this.search) this.set({ people: [...kept, ...people], more });
  }

  /** @param {Task | null} task */
  #begin(task) {
    const number = (task ?? this.task)?.person.number;
    if (task?.kind === "way-back") this.#link.forPerson(task.person);
    this.set({ task, problem: "" });
    const own = `[data-person="${number}"] button`;
    const next = this.root.querySelector(task ? ".task input, .task .cancel" : own);
    /** @type {HTMLElement | null} */ (next ?? this.root.querySelector("h1"))?.focus();
  }

  /** @type {(send: (path: string) => Promise<unknown>, done: string) => Promise<void>} */
  async #carryOut(send, done) {
    if (this.#isSending) return;
    this.#isSending = true;
    try {
      await send(`/api/people/${this.task?.person.number}`);
      await this.#load().catch(complain);
      this.#begin(null);
      toast(done);
    } catch (error) {
      this.set({ problem: capitalised(messageOf(error)) });
    }
    this.#isSending = false;
  }

  #draw() {
    const find = (/** @type {Event} */ event) => {
      this.search = typed(event);
      this.#load().catch(complain);
    };
    const more = () => this.#load(this.people).catch(complain);
    render(
      html`${this.#map}
      <main class="league people-page">
        <div class="heading">
          <a class="button round" href="/league" aria-label=${t("league-back")}>${icon("back")}</a>
          <h1 tabindex="-1">${t("league-people")}</h1>
        </div>
        <section class="panel">
          <input type="search" dir="auto" aria-label=${t("league-find")} placeholder=${t("league-find")} @input=${find}>
          ${this.task?.kind === "merge" ? this.#form(this.task) : nothing}
          <ul>${this.people.map((person) => this.#row(person))}</ul>
          ${this.people.length ? nothing : html`<p>${t("league-nobody", { isSearch: Boolean(this.search) })}</p>`}
          ${this.more ? html`<button type="button" @click=${more}>${t("league-more")}</button>` : nothing}
        </section>
      </main>`,
      this.root,
    );
  }

  /** @param {ListedPerson} person */
  #row(person) {
    const { number, name, games, devices, seen } = person;
    const visit = seen ? t("league-devices", { devices, day: dayOf(seen) }) : t("league-no-device");
    return html`<li data-person=${number}>
      <div><b class="clip" dir="auto">${name}</b> <small>${t("league-game-count", { games })} · ${visit}</small></div>
      ${this.#actions(person)}
    </li>`;
  }

  /** @param {ListedPerson} person */
  #actions(person) {
    const { task } = this;
    const isOwn = task?.person.number === person.number;
    /** @type {(label: string, next: Task) => unknown} */
    const action = (label, next) =>
      html`<button type="button" aria-label=${t("league-action", { label, name: person.name })} @click=${() => this.#begin(next)}>${label}</button>`;
    if (task?.kind === "merge") {
      return isOwn ? nothing : action(t("league-keep"), { ...task, into: person });
    }
    if (task && isOwn) return this.#form(task);
    return html`<div class="actions">
      ${action(t("league-rename"), { kind: "rename", person })}
      ${action(t("league-merge"), { kind: "merge", person })}
      ${action(t("league-remove"), { kind: "remove", person })}
      ${action(t("league-way-back"), { kind: "way-back", person })}
    </div>`;
  }

  /** @param {Task} task */
  #form(task) {
    const { question, button, submit } = this.#partsOf(task);
    const send = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      submit?.(new FormData(/** @type {HTMLFormElement} */ (event.target)));
    };
    const cancel = () => this.#begin(null);
    return html`<form class="task" data-kind=${task.kind} @submit=${send}
      @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && cancel()}>
      ${question}
      ${button ? html`<button class=${task.kind === "rename" ? "primary" : "danger"}>${button}</button>` : nothing}
      <button type="button" class="cancel" @click=${cancel}>${task.kind === "way-back" ? t("league-close") : t("league-cancel")}</button>
      ${this.problem ? html`<p class="problem" role="alert">${this.problem}</p>` : nothing}
    </form>`;
  }

  /** @type {(task: Task) => {question: unknown, button?: string, submit?: (fields: FormData) => void}} */
  #partsOf({ kind, person: { name, games }, into }) {
    const asking = (/** @type {string} */ text) => html`<p role="status">${text}</p>`;
    if (kind === "way-back") return { question: html`<div>${this.#link.view()}</div>` };
    if (kind === "rename") {
      return {
        question: html`<input name="name" required dir="auto" aria-label=${t("league-new-name")} value=${name}>`,
        button: t("league-rename"),
        submit: (fields) => {
          const body = JSON.stringify({ name: fields.get("name") });
          this.#carryOut(
            (path) => call(path, { method: "PATCH", body }),
            t("league-renamed", { name }),
          );
        },
      };
    }
    if (kind === "remove") {
      return {
        question: asking(t("league-remove-question", { name })),
        button: t("league-remove-for-good"),
        submit: () =>
          this.#carryOut(
            (path) => call(path, { method: "DELETE" }),
            t("league-was-removed", { name }),
          ),
      };
    }
    if (!into) return { question: asking(t("league-merge-choose", { name })) };
    const kept = into.name;
    return {
      question: asking(t("league-merge-question", { name, games, kept, keptGames: into.games })),
      button: t("league-merge-for-good"),
      submit: () =>
        this.#carryOut(
          (path) => post(`${path}/merge`, { into: into.number }),
          t("league-merged", { name, kept }),
        ),
    };
  }
}
