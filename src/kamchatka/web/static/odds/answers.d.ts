// What /api/odds answers. Every figure to be shown is text already.

export interface Section {
  header: string[];
  rows: { cells: string[]; bar: number | null; good: boolean }[];
}
export interface Answer {
  dice: Record<string, number | string>;
  conditions: string[];
  notes: string[];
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
  legs?: Section;
  spread: Section;
  chart: Section;
  outcomes?: Section & { count: number; page: number; pages: number };
}
export interface EndedBattle extends Answer, Armies {
  state: "won" | "stopped";
}
export type Battle = OpenBattle | EndedBattle;
export interface Need extends Answer, Armies {
  chance: string;
  title: string;
  tries: Section;
}
export interface Table extends Answer {
  title: string;
  attackers: number[];
  defenders: number[];
  cells: [text: string, band: string][][];
  legend: Record<string, string>;
}
export interface Answers {
  battle?: Battle;
  needed?: Need;
  table?: Table;
}
export interface Refusal {
  error: string;
  field: string | null;
}
