// The league on other screens: choosing a rated table, and what a game did to the ratings.
import { call } from "../api.js";
import { setting, toggle } from "../controls.js";
import { icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { t } from "../words.js";
import { signed } from "./figures.js";

/**
 * Why a table cannot be rated, or "" if it can.
 * @param {{seats: Seat[], hints: boolean, real_dice: boolean}} plan
 * @param {string[]} builtInBots
 */
export function obstacleTo({ seats, hints, real_dice }, builtInBots) {
  if (seats.every(({ bot }) => bot)) return "nobody";
  if (seats.some(({ bot }) => bot && !builtInBots.includes(bot))) return "own-bot";
  return real_dice ? "real-dice" : hints ? "hints" : "";
}

/**
 * The form's switch. Turning it on turns hints and real dice off; other obstacles stand.
 * @param {{isRated: boolean, obstacle: string, isOnline: boolean}} table
 * @param {(changes: {rated: boolean, hints?: boolean, realDice?: boolean}) => void} set
 */
export function ratedSetting({ isRated, obstacle, isOnline }, set) {
  const isFixed = ["nobody", "own-bot"].includes(obstacle);
  const choose = (/** @type {boolean} */ rated) =>
    set(rated ? { rated, hints: false, realDice: false } : { rated });
  const control = isFixed ? t("page-off") : toggle(t("league-rated"), isRated, choose);
  const line = isRated
    ? t("league-rated-line", { isOnline })
    : t("league-unrated-line", { obstacle });
  return setting(t("league-rated"), control, line);
}

/** They add to the end screen, which does without them if it must. @type {(table: {id: string, rated: boolean}) => Promise<RatingChange[]>} */
export async function loadRatingChanges({ id, rated }) {
  const answer = rated ? await call(`/api/games/${id}/ratings`).catch(() => null) : null;
  return answer?.players ?? [];
}

/** @type {(changes: RatingChange[], player: string) => unknown} */
export function ratingChange(changes, player) {
  const found = changes.find(({ name }) => name === player);
  if (!found) return nothing;
  return html`<span class="mission">${t("league-rating-after", { rating: String(found.rating) })} ${found.change ? signed(found.change) : nothing}</span>`;
}

export const leagueLink = () =>
  html`<a class="button" href="/league">${icon("crown")} ${t("league-link")}</a>`;

/** @param {{rated: boolean}} table */
export const ratedOrNot = ({ rated }) => t("league-table-rated", { isRated: rated });
