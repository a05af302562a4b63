// Making a table for friends: the choice of a clock, and the request.
import { post } from "../api.js";
import { t } from "../words.js";
import { keep, randomHex } from "./credentials.js";
import { allowance } from "./parts.js";

/** @type {Record<string, Clock | null>} */
export const CLOCKS = {
  none: null,
  brisk: { turn: 60, bank: 180 },
  steady: { turn: 120, bank: 600 },
  slow: { turn: 300, bank: 1200 },
};

/** @param {Clock | null} clock */
export const describeClock = (clock) =>
  clock ? t("friends-clock-help", { allowance: allowance(clock) }) : t("friends-no-clock-help");

/** @type {(plan: object, clock: Clock | null) => Promise<void>} */
export async function openTable(plan, clock) {
  const token = randomHex();
  const { id } = await post("/api/tables", { plan, token, clock });
  keep(id, { token });
  location.assign(`/games/${id}`);
}
