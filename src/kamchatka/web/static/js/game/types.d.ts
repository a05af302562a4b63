// What the game's page gives to its panels.

type GameState = import("./state/game-state.js").GameState;
type Choice = import("./state/choice.js").Choice;

/** All that a panel can do. Each draws the page again. */
interface Actions {
  /** Make a move, in notation. By default it is the actor's. */
  play(move: string, player?: string | null): void;
  /** Send a request about the position on show, such as `undo`. */
  request(type: string, player: string | null): void;
  /** Tap a territory, or (null) the sea. */
  pick(id: string | null): void;
  /** Move armies into a conquest, and then do more, unless cards must be traded first. */
  occupy(armies: number, next: () => void): void;
  /** Take a step back in the move in the making, or break off a route. */
  back(): void;
  /** Change the move in the making. */
  choose(changes: Partial<Choice>): void;
  /** Say why something cannot be done. */
  explain(whyNot: string): void;
  /** Open a dialog, or (null) close it. */
  open(dialog: string | null): void;
  askForCard(player: string): void;
  toggleHint(): Promise<void>;
  verifyDice(): Promise<void>;
  change(action: () => unknown): void;
  redraw(): void;
}

/** For a panel in which a move is made. */
interface MoveProps {
  game: GameState;
  choice: Choice;
  route: import("./state/route.js").Route;
  forecasts: import("./state/forecasts.js").Forecasts;
  board: import("../board/board.js").Board;
  actions: Actions;
}

/** What the player is asked to do now. */
interface TurnStep {
  name: string;
  title: string;
  help: unknown;
  controls: unknown;
  /** What a screen reader says after the title. */
  spoken?: string;
  /** What tells it from a step with the same name and buttons, so that a double tap answers one. */
  meaning?: string;
}
