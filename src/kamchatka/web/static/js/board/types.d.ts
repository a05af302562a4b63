// What a scene tells the board besides what is drawn.

interface Scene {
  /** Changes whenever a tap on a territory comes to mean something else. */
  meaning?: string;
}
