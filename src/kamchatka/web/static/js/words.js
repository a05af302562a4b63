// Small pieces of English.

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

export const armies = (/** @type {number} */ count) => counted(count, "army", "armies");

export const capitalised = (/** @type {string} */ text) =>
  text.charAt(0).toUpperCase() + text.slice(1);

export const listed = (/** @type {string[]} */ names) => new Intl.ListFormat("en-GB").format(names);

/** How a chance is coloured. @param {number} chance */
export const toneOf = (chance) => (chance >= 0.7 ? "good" : chance >= 0.45 ? "even" : "poor");

/** @param {string[]} winners */
export const victory = (winners) =>
  `${listed(winners)} ${winners.length > 1 ? "share the win" : "wins"}`;

/** @type {Record<string, string>} */
export const GOALS = { world: "World domination", mission: "Secret mission", capital: "Capitals" };
