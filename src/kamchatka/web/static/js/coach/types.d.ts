// The shapes of the coach's questions, and of what the pages read in its answers.

/** Only the fields that go with its kind are present. */
interface PlanStep {
  /** A verb of the notation, with `attack` for a blitz too. */
  kind: string;
  text_words: Words;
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
  reason_words: Words;
  moves: string[];
  steps: PlanStep[];
  notes_words?: Words[];
}

interface Threat {
  player: string;
  chance: number;
  text_words: Words;
  /** Its text, without the chance. */
  summary_words: Words;
  steps: PlanStep[];
}

type QuestionKind = "advice" | "reach" | "continent" | "eliminate" | "threats";

interface CoachQuestion {
  question: QuestionKind;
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
  plan?: PlanStep[];
  /** The one of them that stands out. */
  planStep?: PlanStep | null;
}

type MenuItem = [value: string, text: string];
