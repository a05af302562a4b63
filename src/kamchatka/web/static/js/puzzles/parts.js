// Small pieces of the day's puzzle and the run.
import { icon } from "../icons.js";
import { html } from "../lit.js";
import { t } from "../words.js";

/** A row of marks, of which the first `count` are filled. @type {(label: string, count: number, most: number, kind: string) => unknown} */
export const pips = (label, count, most, kind) =>
  html`<span class="pips" data-kind=${kind} role="img" aria-label=${label} title=${label}>
    ${Array.from({ length: most }, (_, index) => html`<i ?data-on=${index < count}></i>`)}
  </span>`;

/** @param {Puzzle} puzzle */
export const gradeOf = ({ grade = 1 }) => html`<span>${t("puzzles-grade", { grade })}</span>`;

/** @type {(name: import("../icons.js").IconName, text: string) => unknown} */
export const figure = (name, text) => html`<b class="figure">${icon(name)} ${text}</b>`;
