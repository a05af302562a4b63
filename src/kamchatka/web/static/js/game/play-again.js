// Starting the same game again, at one screen.
import { complain, post } from "../api.js";
import { randomHex } from "../friends/credentials.js";
import { t } from "../words.js";
import { button } from "./panels/buttons.js";

// If an answer is lost and this page asks again, the server gives the game that it has dealt.
const request = randomHex();
let isStarting = false;

/** @param {string} id */
async function playAgain(id) {
  if (isStarting) return;
  isStarting = true;
  try {
    location.assign(`/games/${(await post(`/api/games/${id}/again`, { request })).id}`);
  } catch (error) {
    isStarting = false;
    complain(error);
  }
}

/** @type {(id: string, primary?: boolean) => unknown} */
export const playAgainButton = (id, primary = true) =>
  button(t("game-play-again"), () => playAgain(id), { primary });
