// The shapes of a review.

interface Frame {
  /** How many moves have been played. */
  move: number;
}

interface Review {
  turns: ReviewedTurn[];
  turning_points: { turn: number; player: string; change: number; text_words: Words }[];
  luck: Luck[];
  battles: ReviewedBattle[];
  unusual_battles: ReviewedBattle[];
  notes_words?: Words[];
  /** Whose turns are searched for mistakes. */
  judged: string[];
}

/** Number 0 is the start of play. `move` and `chances` are as the turn ended. */
interface ReviewedTurn {
  number: number;
  round: number;
  player: string | null;
  move: number;
  /** Null while they would give away a mission. */
  chances: Record<string, number> | null;
}

interface Luck {
  player: string;
  rolls: number;
  armies: number;
  chance: number;
  faces: number[];
  text_words: Words;
}

interface ReviewedBattle {
  turn: number;
  move: number;
  player: string;
  defender: string;
  armies: number;
  chance: number;
  text_words: Words;
}

interface Mistake {
  turn: number;
  round: number;
  player: string;
  move: number;
  loss: number;
  noise: number;
  text_words: Words;
  territories: Holdings;
  coach: Plan;
  played: { steps: PlanStep[] };
}
