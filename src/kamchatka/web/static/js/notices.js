// Messages outside the flow of a page: toasts and failures.
import { html, render } from "./lit.js";
import { capitalised } from "./words.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  const element = byId("toast");
  // Shown afresh, so that it comes above any dialog that has opened since.
  element.hidePopover();
  element.showPopover();
  element.textContent = capitalised(message);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.hidePopover(), 3000 + 50 * message.length);
}

/** Replace the page with the reason why it cannot go on. @param {string} message */
export function showFailure(message) {
  const page = document.createElement("div");
  page.id = "app";
  byId("app").replaceWith(page);
  render(
    html`<main class="failure">
      <img src="/static/icon.svg" alt="" width="72" height="72">
      <h1>${capitalised(message)}</h1>
      <a class="button primary" href="/">All games</a>
    </main>`,
    page,
  );
}
