import type { ClubAction, ClubSnapshot } from "../protocol.js";

/** All that the club's screens and sheets are given. */
export interface ClubScene extends ClubSnapshot {
  /** Gives the refusal, or nothing once it is stored. */
  act(action: ClubAction): Promise<string | undefined>;
  /** The same where no form waits for the answer: the page shows any refusal. */
  send(action: ClubAction): void;
  /** What has been sent, and has had no answer. */
  waiting: ClubAction[];
  name(member: number): string;
}
