// What people call a board.
import { capitalised, hasMessage, isolated, t } from "../words.js";

/** A bundled board's title, or any other's own name. @param {string} name */
export const boardTitle = (name) =>
  hasMessage(`bundled-title-${name}`) ? t(`bundled-title-${name}`) : isolated(capitalised(name));
