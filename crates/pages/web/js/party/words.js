// What the party's pages say.

/** @import { BoutView, MeasureView, PartyState, StandardName } from "../protocol.js" */
import { UNITS } from "../drinks/words.js";

/** @type {(party: PartyState, guest: number | undefined) => string} */
export const nameOf = (party, guest) => party.guests[guest ?? -1]?.name ?? "";

/** @param {PartyState} party */
export function terms({ house, bout }) {
  const chosen = [
    house.alcohol_free && "Alcohol-free",
    house.costly_crown && "Costly crown",
    house.flying_kings && "Flying kings",
    house.split_the_rest && "Split the rest",
    bout?.house_has_changed && !bout.result && "this game keeps the rules that it began with",
  ];
  return [house.winner_stays ? "Winner stays" : "Everyone in turn", `${house.glass_ml} ml glasses`, ...chosen]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {PartyState} party
 * @param {BoutView} bout
 */
export function headline(party, { number, players, result }) {
  const [black, white] = [nameOf(party, players.black), nameOf(party, players.white)];
  const endings = {
    black_won: `${black} wins game ${number}`,
    white_won: `${white} wins game ${number}`,
    drawn: `Game ${number} is a draw`,
    abandoned: `Game ${number} was abandoned`,
  };
  return result ? endings[result] : `Game ${number}: ${black} v ${white}`;
}

/**
 * The last thing that happened in a game on the real board, or who starts it.
 * @param {PartyState} party
 * @param {BoutView} bout
 */
export function latest(party, { game, last, players, tossed, bar, endings }) {
  const place = game ? "" : ", from squares 1 to 12";
  if (!last) return `${nameOf(party, players.black)} ${tossed ? "wins the toss and starts" : "starts"}${place}`;
  const name = nameOf(party, players[last.side]);
  if (!endings.includes("drawn")) return `${name} has no glass left, which ends the game`;
  const had =
    bar.tally.black.had_before || bar.tally.white.had_before ? ". That drink was answered before the undo" : "";
  return (
    {
      glass_taken: `${name} lost a glass`,
      king_taken: `${name} lost a king`,
      crowned: bar.kings_are_full ? `${name} has a king: fill it up` : `${name} has a king`,
    }[last.what] + had
  );
}

/** "530 ml", "2.4 liters". @param {number} ml */
export const volume = (ml) => (ml < 1000 ? `${Math.round(ml)} ml` : `${(Math.ceil(ml / 100) / 10).toFixed(1)} liters`);

/**
 * "11½ glasses (1.4 US drinks)".
 * @param {MeasureView} measure
 * @param {StandardName} standard
 */
export const measured = (measure, standard) =>
  measure[standard] > 0 ? `${measure.text} (${measure[standard].toFixed(1)} ${UNITS[standard]})` : measure.text;
