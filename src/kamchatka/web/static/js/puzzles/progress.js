// What this browser has solved and learnt. Each change starts from what is stored, as another tab
// may have added to it.
import { readFromBrowser, writeToBrowser } from "../browser-storage.js";

export const KEY = "kamchatka-puzzles";
export const TRIES = 3;
export const LIVES = 3;
export const LESSON_COUNT = 6;
const GRADES = 5;
const SOLVED_PER_GRADE = 2;

/** Stands in where the browser refuses to store. @type {PuzzleProgress | null} */
let unsaved = null;

const listIn = (/** @type {unknown} */ value) => (Array.isArray(value) ? value : []);

/** What is stored, without whatever makes no sense. @returns {PuzzleProgress} */
export function progress() {
  const { days, answer, run, bestRun, seen, lessons } = unsaved ?? readFromBrowser(KEY) ?? {};
  const sound = Object.entries(days ?? {}).filter(([, day]) => Array.isArray(day?.tries));
  return {
    days: Object.fromEntries(sound),
    answer: answer?.plan ? answer : null,
    run: typeof run?.id === "string" && Array.isArray(run.verdicts) ? run : null,
    bestRun: Number(bestRun) || 0,
    seen: listIn(seen),
    lessons: listIn(lessons),
  };
}

/** @param {(stored: PuzzleProgress) => Partial<PuzzleProgress>} change */
export function update(change) {
  const stored = progress();
  const changed = { ...stored, ...change(stored) };
  unsaved = writeToBrowser(KEY, changed) ? null : changed;
}

/** The date on this device's calendar, like 2027-01-31. */
export const today = (now = new Date()) =>
  new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);

/** @type {(day: string, days: number) => string} */
export const dayAfter = (day, days) =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

export const solvedIn = (/** @type {PuzzleVerdict[]} */ verdicts) =>
  verdicts.filter((verdict) => verdict !== "missed").length;

/** @type {(day: PuzzleDay | undefined) => "open" | "solved" | "missed"} */
export function outcomeOf(day) {
  if (day && solvedIn(day.tries)) return "solved";
  return day && (day.gaveUp || day.tries.length >= TRIES) ? "missed" : "open";
}

/** The days solved in a row, up to this one or, while that is open, the one before. @type {(days: PuzzleProgress["days"], day: string) => number} */
export function streakOn(days, day) {
  const last = outcomeOf(days[day]) === "open" ? dayAfter(day, -1) : day;
  let streak = 0;
  while (outcomeOf(days[dayAfter(last, -streak)]) === "solved") streak++;
  return streak;
}

/** Count a try, unless the day is settled. @type {(day: string, plan: PuzzlePlan, verdict: PuzzleVerdict) => void} */
export const recordTry = (day, plan, verdict) =>
  update(({ days }) => {
    if (outcomeOf(days[day]) !== "open") return {};
    const tries = [...(days[day]?.tries ?? []), verdict];
    return { days: { ...days, [day]: { tries } }, answer: { day, plan } };
  });

export const giveUp = (/** @type {string} */ day) =>
  update(({ days }) => ({
    days: { ...days, [day]: { tries: days[day]?.tries ?? [], gaveUp: true } },
  }));

export const livesIn = (/** @type {PuzzleVerdict[]} */ verdicts) =>
  LIVES - verdicts.length + solvedIn(verdicts);

/** Count the first answer to the run's puzzle. @type {(id: string, plan: PuzzlePlan, verdict: PuzzleVerdict) => void} */
export const recordInRun = (id, plan, verdict) =>
  update(({ run, bestRun }) => {
    if (run?.id !== id || run.plan) return {};
    const verdicts = [...run.verdicts, verdict];
    return { run: { id, verdicts, plan }, bestRun: Math.max(bestRun, solvedIn(verdicts)) };
  });

/**
 * Move the run on to a puzzle of its grade, or start another if it is over. It takes a puzzle that
 * has not been seen, or else the one seen longest ago.
 * @param {{id: string, grade: number}[]} puzzles
 */
export const advanceRun = (puzzles) =>
  update(({ run, seen }) => {
    if (run && !run.plan && puzzles.some(({ id }) => id === run.id)) return {};
    const verdicts = run && livesIn(run.verdicts) > 0 ? run.verdicts : [];
    const grade = Math.min(GRADES, 1 + Math.floor(solvedIn(verdicts) / SOLVED_PER_GRADE));
    const ids = puzzles.filter((each) => each.grade === grade).map(({ id }) => id);
    const fresh = ids.filter((id) => !seen.includes(id));
    const oldest = seen.filter((id) => ids.includes(id))[0];
    const id = fresh[Math.floor(Math.random() * fresh.length)] ?? oldest;
    return { run: { id, verdicts }, seen: [...seen.filter((each) => each !== id), id] };
  });

/** The first lesson that is not finished; 0 if all are. @param {number[]} finished */
export const nextLesson = (finished) =>
  Array.from({ length: LESSON_COUNT }, (_, index) => finished.includes(index + 1)).indexOf(false) +
  1;
