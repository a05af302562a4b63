// What /api/odds answers. Every figure to be shown is text already.
// A list that holds no words has no `_words` beside it.

interface Row {
  cells: string[];
  cells_words?: (string | Words)[];
  bar: number | null;
  good: boolean;
  indented: boolean;
}
export interface Listing {
  header_words: (string | Words)[];
  rows: Row[];
}
export interface Chart {
  rows: (Row & { cells_words: [end: Words, left: Words, chance: string] })[];
}
export interface Answer {
  dice: Record<string, number | string>;
  conditions_words?: Words[];
  notes_words?: Words[];
}
export interface Armies {
  attackers: number;
  defenders: number[];
}
export interface RollResult extends Armies {
  attacker_losses: number;
  defender_losses: number;
  chance: string;
}
export interface OpenBattle extends Answer, Armies {
  state: "open";
  probability: number;
  win: string;
  survivors: number;
  win_with?: string;
  fraction?: string;
  attacker_losses: string;
  attacker_losses_given_win?: string;
  defender_losses: string;
  rolls: { attacker_dice: number; defender_dice: number; results: RollResult[] };
  legs?: Listing;
  spread: Listing;
  chart: Chart;
  outcomes?: Listing & { count: number; page: number; pages: number };
}
export interface EndedBattle extends Answer, Armies {
  state: "won" | "stopped";
}
export type Battle = OpenBattle | EndedBattle;
export interface Need extends Answer, Armies {
  chance: string;
  title_words: Words;
  tries: Listing;
}
export interface Table extends Answer {
  title_words: Words;
  attackers: number[];
  defenders: number[];
  cells: [text: string, band: string][][];
  legend: { band: string; text_words: Words }[];
}
export interface Answers {
  battle?: Battle;
  needed?: Need;
  table?: Table;
}
export interface Refusal {
  error: string;
  /** Missing where the request failed: `error` is then the page's own. */
  error_words?: Words;
  field: string | null;
}
