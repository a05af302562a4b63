// Controls that the coach's questions, the analysis board and the review share.
import { typed } from "../controls.js";
import { html, live, nothing } from "../lit.js";

/** A drop-down list. Choosing nothing is the value "". @type {(label: string, items: MenuItem[], chosen: string | undefined, choose: (value: string) => void) => unknown} */
export const menu = (label, items, chosen, choose) =>
  html`<select aria-label=${label} @change=${(/** @type {Event} */ event) => choose(typed(event))}>
    ${items.map(([value, text]) => html`<option value=${value} .selected=${live(value === (chosen ?? ""))}>${text}</option>`)}
  </select>`;

/** A board's territories, in the order of their names. @type {(facts: BoardFacts) => MenuItem[]} */
export const territoryItems = (facts) =>
  Object.entries(facts.territories)
    .map(([id, { name }]) => /** @type {MenuItem} */ ([id, name]))
    .sort(([, a], [, b]) => a.localeCompare(b));

/** @param {string} message */
export const faultLine = (message) =>
  message ? html`<p class="fault" role="alert">${message}</p>` : nothing;
