// Icons that only the editor uses, and that other screens should not have to load.
import { iconOf } from "../icons.js";

const ICONS = {
  place: "M12 21c-9-9-7-17 0-17s9 8 0 17zM12 8.5a2 2 0 100 4 2 2 0 000-4z",
  draw: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  select: "M6 3l13 9-6 1.5L10 20z",
  merge: "M3 6h4l6 6h8M3 18h4l6-6M17 8l4 4-4 4",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9v.1",
  brush: "M20 4l-9 7 2 2zM10 13c-4 0-2 5-6 6 5 2 9 0 8-4z",
  tick: "M5 13l4 4L19 7",
  alert: "M12 4l9 16H3zM12 10v4M12 17v.1",
};

/** @param {keyof typeof ICONS} name */
export const ownIcon = (name) => iconOf(ICONS[name]);
