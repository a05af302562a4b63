// What the page reads in a review.

/** What the parts of a review share. `seek` shows the board after so many moves. */
interface ReviewPage {
  loader: import("./review-loader.js").ReviewLoader;
  replay: Replay;
  geometry: Geometry;
  seek: (move: number) => void;
  redraw: () => void;
  /** Offers a game from that move, for that seat. Only the host may start one. */
  playFrom?: (move: number, player?: string) => void;
}

interface Frame {
  /** How many moves have been played. */
  move: number;
  blizzards?: string[];
  portals?: string[];
  taken?: string[];
  truces?: { from: string; to: string; turns: number }[];
  last_seen?: Record<string, Sighting>;
}

interface Replay {
  rules: Rules;
  teams: string[][];
}

interface Review {
  turns: ReviewedTurn[];
  turning_points: { turn: number; text_words: Words }[];
  luck: Luck[];
  battles: ReviewedBattle[];
  unusual_battles: ReviewedBattle[];
  notes_words?: Words[];
  /** Whose turns are searched for mistakes. */
  judged: string[];
  /** The seats of whoever is looking. */
  own: string[];
}

/** Number 0 is the start of play. `move` and `chances` are as the turn ended. */
interface ReviewedTurn {
  number: number;
  round: number;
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
  armies: number;
  text_words: Words;
}

interface Mistake {
  turn: number;
  round: number;
  player: string;
  move: number;
  loss: number;
  text_words: Words;
  territories: Holdings;
  faults: { kind: string; text_words: Words }[];
  coach: Plan;
  played: { steps: PlanStep[] };
}
