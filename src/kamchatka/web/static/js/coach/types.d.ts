// The shapes of the coach's questions and answers.

/** Only the fields that go with its kind are present. */
interface PlanStep {
  kind:
    | "trade"
    | "place"
    | "attack"
    | "occupy"
    | "fortify"
    | "claim"
    | "capital"
    | "defend"
    | "end";
  text: string;
  source?: string;
  target?: string;
  armies?: number;
  chance?: number;
  stop?: number;
  cards?: string[];
  /** In place of `chance`, for an attack that was played. */
  conquered?: boolean;
}

interface Plan {
  player: string;
  reason: string;
  chance: number;
  moves: string[];
  steps: PlanStep[];
  notes: string[];
  cut_short: boolean;
}

interface Threat {
  player: string;
  continent: string | null;
  territory: string;
  chance: number;
  without_set: number;
  with_set: number;
  set_chance: number;
  text: string;
  steps: PlanStep[];
}

interface CoachQuestion {
  question: "advice" | "reach" | "continent" | "eliminate" | "threats";
  target?: string;
  source?: string;
  continent?: string;
  player?: string;
}

interface CoachAnswer {
  plan?: Plan;
  threats?: Threat[];
}

/** What the questions are about: who asks, the players, and the board. */
interface Situation {
  me: string;
  players: Seated[];
  holdings: Holdings;
}

interface Scene {
  /** Drawn as numbered arrows and tags, in place of `badges`. */
  plan?: PlanStep[] | null;
  /** The one of them that stands out. */
  planStep?: PlanStep | null;
}

/** A position file, as the server tidies it. */
interface Position {
  format: string;
  board: string | object;
  rules: Rules;
  players: (Seated & {
    cards?: string[];
    card_count?: number;
    mission?: string | null;
    capital?: string;
    eliminated_by?: string;
    resigned?: boolean;
    defence?: string;
  })[];
  territories: Holdings;
  to_move: string | null;
  first: string;
  phase: string;
  to_place?: number;
  sets_traded: number;
  round: number;
  captured?: boolean;
  fortified?: boolean;
  bonus_taken?: boolean;
  trading_down?: boolean;
  placed_in_go?: number;
  battle?: object;
}

/** A position in the making. Players are known by colour, so that names can be anything meanwhile. */
interface Draft {
  board: string | object;
  rules: Rules;
  players: DraftPlayer[];
  holdings: Holdings;
  mover: string;
  first: string;
  phase: string;
  toPlace: number;
  setsTraded: number;
  round: number;
  captured: boolean;
  fortified: boolean;
  /** What an opened position says of its moment, and no control shows. */
  moment: Pick<Position, "bonus_taken" | "trading_down" | "placed_in_go" | "battle">;
}

interface DraftPlayer extends Seated {
  hand: DraftCard[];
  mission?: string;
  capital?: string;
  eliminatedBy?: string;
  resigned?: boolean;
  defence?: string;
}

/** A territory's card or `wild`; one of which only the symbol is known; or, with neither, unknown. */
interface DraftCard {
  id?: string;
  symbol?: string;
}

/** A board, ready for analysis. `board` is what a position calls it. */
/** The place in a game that a draft was taken from, as it is written in an address. */
interface GameMove {
  game: string;
  move: string;
}

interface ReplacedDraft {
  draft: Draft;
  time: number;
}

interface LoadedBoard {
  board: string | object;
  facts: BoardFacts;
  art: Art;
  missions: Record<string, string>;
  extra_missions: Record<string, string>;
}

interface Frame {
  /** How many moves have been played. */
  move: number;
}

interface Review {
  turns: ReviewedTurn[];
  turning_points: { turn: number; player: string; change: number; text: string }[];
  luck: Luck[];
  battles: ReviewedBattle[];
  unusual_battles: ReviewedBattle[];
  notes: string[];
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
  text: string;
}

interface ReviewedBattle {
  turn: number;
  move: number;
  player: string;
  defender: string;
  armies: number;
  chance: number;
  text: string;
}

interface Mistake {
  turn: number;
  round: number;
  player: string;
  move: number;
  loss: number;
  noise: number;
  text: string;
  territories: Holdings;
  coach: Plan;
  played: { steps: PlanStep[] };
}
