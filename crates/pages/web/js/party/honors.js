// The evening's best, in words. No amounts: it is made to be shared.

/** @import { HonorView, PartyState, RecapView } from "../protocol.js" */
import { counted } from "../words.js";
import { nameOf } from "./words.js";

const MOST_NAMES = 3;

/** @typedef {{ title: string, names: string, detail: string }} Honor */

/**
 * @param {PartyState} party
 * @param {RecapView} recap
 * @returns {Honor[]}
 */
export function honors(party, { champion, jump, streak, caller }) {
  /** @type {(title: string, honor: HonorView | null, detail: (count: number) => string) => Honor[]} */
  const line = (title, honor, detail) => {
    if (!honor) return [];
    const all = honor.guests.map((guest) => nameOf(party, guest));
    const names =
      all.length > MOST_NAMES ? [...all.slice(0, MOST_NAMES - 1), `${all.length - MOST_NAMES + 1} others`] : all;
    return [{ title, names: new Intl.ListFormat("en").format(names), detail: detail(honor.count) }];
  };
  return [
    ...line("Champion", champion, (count) => counted(count, "win")),
    ...line("Best jump", jump, (count) => `${count} in one move`),
    ...line("Longest streak", streak, (count) => `${count} wins in a row`),
    ...line("Best caller", caller, (count) => counted(count, "right call")),
  ];
}

/** @type {(party: PartyState, recap: RecapView) => string} */
export const occasion = ({ created }, { games }) =>
  `${new Date(created).toLocaleDateString("en-US", { dateStyle: "long" })} · ${counted(games, "game")}`;
