import type { Look } from "../board/look.js";
import type { ActionName, Command, Problem, Side, Snapshot } from "../protocol.js";
import type { Words } from "../words.js";

/** All that the parts of the game page draw from. */
export interface Scene extends Snapshot {
  look: Look;
  words: Words;
  /** The side at the bottom of the screen. */
  near: Side;
  /** How many moves of the game are on the board: fewer than all while the player steps back. */
  ply: number;
  /** The board after those moves. */
  board: string;
  /** When this state came, by `Date.now()`. Clocks and waits count from then. */
  received: number;
  /** Resolves with the refusal, or with nothing once the action is stored. */
  act(action: ActionName, side?: Side, details?: Partial<Omit<Command, "id">>): Promise<Problem | undefined>;
}
