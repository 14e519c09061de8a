import type { PartyAction, PartySnapshot } from "../protocol.js";

/** All that the parts of the party page draw from. */
export interface PartyScene extends PartySnapshot {
  /** Resolves with the refusal's message, or with nothing once the action is stored. */
  act(action: PartyAction, version?: number): Promise<string | undefined>;
  /** Says something for a moment. */
  tell(text: string): void;
  openGuest(guest: number): void;
  /** The scene as it is by now, for a button that was made earlier. */
  latest(): PartyScene;
  redraw(): void;
}
