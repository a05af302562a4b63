// Small pieces of English.

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

export const armies = (/** @type {number} */ count) => counted(count, "army", "armies");

export const capitalised = (/** @type {string} */ text) =>
  text.charAt(0).toUpperCase() + text.slice(1);

// The blocks of the scripts that run from right to left, and the marks that set a direction.
const DIRECTED =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A user's text, made unable to reorder the words around it. Most needs no change. @param {string} text */
export const isolated = (text) =>
  DIRECTED.test(text) ? `\u2068${text.replace(/[\u2066-\u2069]/g, "")}\u2069` : text;

/** A sentence of the server's, with these names in it isolated. @type {(sentence: string, names: string[]) => string} */
export function withIsolated(sentence, names) {
  const directed = names.filter((name) => DIRECTED.test(name)).sort((a, b) => b.length - a.length);
  const literals = directed.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return directed.length ? sentence.replace(RegExp(literals.join("|"), "g"), isolated) : sentence;
}

export const listed = (/** @type {string[]} */ names) =>
  new Intl.ListFormat("en-GB").format(names.map(isolated));

/** How a chance is coloured. @param {number} chance */
export const toneOf = (chance) => (chance >= 0.7 ? "good" : chance >= 0.45 ? "even" : "poor");

/** @param {string[]} winners */
export const victory = (winners) =>
  `${listed(winners)} ${winners.length > 1 ? "share the win" : "wins"}`;

/** @type {Record<string, string>} */
export const GOALS = { world: "World domination", mission: "Secret mission", capital: "Capitals" };
