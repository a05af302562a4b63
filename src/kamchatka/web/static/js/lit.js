// Every page is drawn with lit-html, which puts values in as text and never as markup.

export { live } from "../vendor/directives/live.js";
export { html, noChange, nothing, render, svg } from "../vendor/lit-html.js";
