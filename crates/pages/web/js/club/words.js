// What the club's screens call things.

/** @import { ClubResult, MemberView, TieBreakName, TournamentState } from "../protocol.js" */

/** @type {Record<TieBreakName, string>} */
export const TIE_BREAKS = { own_match: "own match", sonneborn_berger: "Sonneborn-Berger", wins: "wins" };

/** What a club calls a founder who has given no name. */
export const NAMELESS = "The director";

export const WITHDRAWAL =
  "If a player withdraws after half of their games or more, those stand and the rest are forfeits. " +
  "With fewer, none of their games counts in the table. Games that were played are rated either way.";

/** @type {(result: ClubResult, names: string[]) => string} */
export const resultText = (result, [first, second]) =>
  ({
    first_won: `${first} won`,
    draw: "Draw",
    second_won: `${second} won`,
    first_forfeited: `${first} forfeited`,
    second_forfeited: `${second} forfeited`,
    both_forfeited: "Both forfeited",
  })[result];

/** @param {MemberView} member */
export const ratingText = ({ rating, provisional }) => (rating === null ? "" : `${rating}${provisional ? "?" : ""}`);

/** @param {string} moment In RFC 3339. */
export const dayText = (moment) => new Date(moment).toLocaleDateString(undefined, { dateStyle: "medium" });

/** @param {TournamentState} tournament */
export function scoringText({ win_points, ties }) {
  const order = ties.length
    ? `Ties go by ${ties.map((tie) => (tie === "sonneborn_berger" ? "Sonneborn-Berger (SB)" : TIE_BREAKS[tie])).join(", then ")}.`
    : "Ties stay ties.";
  return `A win scores ${win_points}, and a draw ${win_points / 2}. ${order}`;
}
