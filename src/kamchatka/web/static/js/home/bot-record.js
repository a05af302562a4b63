// One's record against each level of bot, and the level to try next.
import { call } from "../api.js";
import { html, nothing } from "../lit.js";
import { t } from "../words.js";

/** @typedef {{level: string, games: number, wins: number}} Tally */

export class BotRecord {
  /** @type {Tally[]} */
  levels = [];
  next = "";

  async load() {
    Object.assign(this, await call("/api/me/record"));
  }

  /** Nothing until a game has been played. @param {(level: string) => void} [play] */
  section(play) {
    if (!this.levels.some(({ games }) => games)) return nothing;
    const { next: bot } = this;
    const { games = 0, wins = 0 } = this.levels.find(({ level }) => level === bot) ?? {};
    const standing = wins ? "top" : games ? "tried" : "new";
    return html`<section class="record panel">
      <h2>${t("home-record")}</h2>
      <ol>${this.levels.map((tally) => step(tally, tally.level === bot))}</ol>
      <p>${t("home-record-next", { bot, standing })}</p>
      ${play ? html`<button type="button" @click=${() => play(bot)}>${t("home-record-play", { bot })}</button>` : nothing}
    </section>`;
  }
}

/** @type {(tally: Tally, isNext: boolean) => unknown} */
const step = ({ level, games, wins }, isNext) =>
  html`<li ?data-beaten=${wins} aria-current=${isNext ? "step" : nothing}>
    <b>${t("home-record-level", { bot: level })}</b> <small>${t("home-record-tally", { games, wins })}</small>
  </li>`;
