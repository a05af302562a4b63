/** A puzzle as the server asks it. The player has seat 0. To survive, `stacks` are the rival's. */
interface Puzzle {
  id: string;
  kind: string;
  grade?: number;
  goal_words?: Words;
  territories: Record<string, [seat: number, armies: number]>;
  to_place: number;
  stacks: string[];
  field: string[];
  targets: string[];
  rival?: { seat: number; to_place: number };
  /** In a lesson: the chance of taking each territory of the field from the first stack. */
  odds?: Record<string, number>;
}

interface PuzzlePlan {
  place: Record<string, number>;
  attacks: [source: string, target: string][];
  fortify: [source: string, target: string, armies: number] | null;
}

type PuzzleVerdict = "best" | "solved" | "missed";

/** A step as the board draws it. `is_reply` marks the rival's. */
type PuzzleStep = Omit<PlanStep, "text_words"> & { text_words?: Words; is_reply?: true };

interface Mark {
  verdict: PuzzleVerdict;
  yours: { chance: number; steps: PuzzleStep[] };
  best: { chance: number; steps: PuzzleStep[] };
  obvious: { chance: number };
  why_words?: Words;
}

/** What the stage shows of a position. */
interface PuzzleScene {
  puzzle: Puzzle;
  steps?: PuzzleStep[];
  choosable?: string[];
  selected?: string[];
  badges?: Record<string, Badge>;
  arrow?: Arrow;
  meaning?: string;
}

interface PuzzleDay {
  tries: PuzzleVerdict[];
  gaveUp?: boolean;
}

interface PuzzleRun {
  id: string;
  verdicts: PuzzleVerdict[];
  /** The answer to the puzzle `id`, once it is given. */
  plan?: PuzzlePlan;
}

interface PuzzleProgress {
  /** By date. */
  days: Record<string, PuzzleDay>;
  /** The latest answer to a day's puzzle. */
  answer: { day: string; plan: PuzzlePlan } | null;
  run: PuzzleRun | null;
  bestRun: number;
  /** The puzzles that runs have shown, oldest first. */
  seen: string[];
  /** The lessons finished, counted from 1. */
  lessons: number[];
}

/** One thing to do in a lesson. It has one of the fields after `position`, or none for a puzzle. */
interface LessonTask {
  key: string;
  position: string;
  tap?: (id: string, puzzle: Puzzle) => boolean;
  choose?: { among: number[]; right: number };
  place?: (ids: string[]) => boolean;
  fortify?: (move: [string, string, number]) => boolean;
  moveIn?: [source: string, target: string];
  roll?: Roll & { before: [number, number]; after: [number, number] };
  hand?: string[];
  /** A tap is an attack from the first stack, and the odds are shown. */
  isAttack?: boolean;
}
