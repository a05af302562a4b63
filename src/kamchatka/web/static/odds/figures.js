// Pieces that the answers are made of. Numbers only size things here: all text is the server's.
import { html, live, nothing } from "../js/lit.js";
import { arrowKeys, moveTabStop } from "./roving.js";

/** @import { Answer, Section } from "./answers.js" */

/** @param {number} number */
export const grouped = (number) => number.toLocaleString("en-US");

/** @param {boolean} good */
export const sideOf = (good) => (good ? "attackers" : "defenders");

/** An SVG, since the security policy allows no inline style. @param {number} share */
export const bar = (share) =>
  html`<svg class="bar" aria-hidden="true"><rect width="${100 * share}%" height="100%" /></svg>`;

/** @type {(label: string, section: Section) => unknown} */
export function listing(label, { header, rows }) {
  const barred = rows.some((row) => row.bar !== null);
  return html`<div class="scroller" role="group" aria-label=${label} tabindex="0">
    <table class="listing">
      <thead><tr>
        ${header.map((title) => (title ? html`<th scope="col">${title}</th>` : html`<td></td>`))}
        ${barred ? html`<td></td>` : nothing}
      </tr></thead>
      <tbody>${rows.map(
        ({ cells: [first, ...rest], bar: share, good }) =>
          html`<tr data-side=${sideOf(good)}>
            <th scope="row">${first}</th>
            ${rest.map((cell) => html`<td>${cell}</td>`)}
            ${share === null ? nothing : html`<td class="barred">${bar(share)}</td>`}
          </tr>`,
      )}</tbody>
    </table>
  </div>`;
}

/** What differs from a classic fight, and what to know of the digits. @param {Answer} answer */
export const remarks = ({ conditions, notes }) =>
  html`<ul class="conditions">${conditions.map((each) => html`<li>${each}</li>`)}</ul>
    ${notes.map((note) => html`<small class="note">${note}</small>`)}`;

/** Columns from the attacker's best end to the worst. @param {Section} section */
export function chart({ rows }) {
  const labels = rows.map(({ cells }) => (cells[1].startsWith("any") ? "any" : cells[1]));
  const ticks = labels.map((label) => label.split(/[ -]/)[0]);
  const room = 48 / (Math.max(...ticks.map((tick) => tick.length)) + (rows.length > 16 ? 1 : 0));
  const every = Math.ceil(rows.length / room);
  const likeliest = rows.findIndex((row) => row.bar === 1);
  return html`<ol class="chart" aria-label="Chance of each end"
      @focusin=${moveTabStop} @keydown=${arrowKeys(rows.length)}>
      ${rows.map(({ cells: [end, left, chance], bar: share, good }, index) => {
        const height = Math.max(100 * (share ?? 0), 1);
        return html`<li data-side=${sideOf(good)} ?data-likeliest=${index === likeliest}
          tabindex=${live(index === likeliest ? 0 : -1)}>
          <p class="readout">${end} with ${left} left: <b>${chance}</b></p>
          <svg aria-hidden="true"><rect y="${100 - height}%" width="100%" height="110%" rx="3" /></svg>
          <small aria-hidden="true">${index % every === every >> 1 ? ticks[index] : ""}</small>
        </li>`;
      })}
    </ol>
    <p class="axis">
      <span data-side="attackers">Win: attackers left</span>
      <span data-side="defenders">Fail: defenders left</span>
    </p>`;
}
