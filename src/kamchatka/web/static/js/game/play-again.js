// Starting the same game again, at one screen.
import { complain, post } from "../api.js";
import { randomHex } from "../friends/credentials.js";
import { t } from "../words.js";
import { button } from "./panels/buttons.js";

// However often this page asks, the server deals one game for it.
const request = randomHex();

/** @type {(id: string, primary?: boolean) => unknown} */
export function playAgainButton(id, primary = true) {
  const start = () =>
    post(`/api/games/${id}/again`, { request }).then(
      (next) => location.assign(`/games/${next.id}`),
      complain,
    );
  return button(t("game-play-again"), start, { primary });
}
