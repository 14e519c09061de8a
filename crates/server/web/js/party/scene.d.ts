import type { PartyAction, PartySnapshot } from "../protocol.js";

/** All that the parts of the party page draw from. */
export interface PartyScene extends PartySnapshot {
  /** Resolves with the refusal's message, or with nothing once the action is stored. */
  act(action: PartyAction): Promise<string | undefined>;
  openGuest(guest: number): void;
  redraw(): void;
}
