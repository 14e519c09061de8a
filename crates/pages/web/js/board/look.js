// Which pieces a game is played with, and what they are called.

/** @import { DrinkView, GameState, Side, Sides } from "../protocol.js" */

/**
 * @typedef {{ set: "classic" | "club" | "ivory" }
 *   | { set: "glasses", drinks: Sides<DrinkView>, kingsAreFull: boolean }} Look
 */

/** @type {readonly Side[]} */
export const SIDES = ["black", "white"];

const COLORS = {
  classic: { black: "Black", white: "Red" },
  club: { black: "Red", white: "White" },
  ivory: { black: "Black", white: "White" },
};

/** @type {(side: Side) => Side} */
export const other = (side) => (side === "black" ? "white" : "black");

/** The side of a board's letter, or nothing for an empty square. @param {string | undefined} letter */
export const sideOf = (letter) => SIDES.find((side) => side[0] === letter?.toLowerCase());

/** @param {string | undefined} letter */
export const isKing = (letter) => letter === "B" || letter === "W";

/**
 * Russian and Brazilian players speak of White, who starts, so their pieces are not red.
 * @param {string} rules
 * @param {string} preferred
 * @returns {Look}
 */
export function checkersLook(rules, preferred) {
  if (preferred === "club") return { set: "club" };
  return { set: rules === "russian" || rules === "brazilian" ? "ivory" : "classic" };
}

/**
 * @param {Sides<DrinkView>} drinks
 * @returns {Look}
 */
export function glassesLook(drinks, kingsAreFull = true) {
  return { set: "glasses", drinks, kingsAreFull };
}

/**
 * @param {GameState} game
 * @param {string} preferred
 */
export function lookOf({ bar, rules, apart }, preferred) {
  return bar
    ? glassesLook((!apart && bar.stand_ins) || bar.drinks, bar.kings_are_full)
    : checkersLook(rules, preferred);
}

/**
 * What a side's pieces are called: "Red", "Dark beer".
 * @param {Look} look
 * @param {Side} side
 */
export function sideLabel(look, side) {
  if (look.set !== "glasses") return COLORS[look.set][side];
  const { name, coloured_glass } = look.drinks[side];
  const opposite = look.drinks[other(side)];
  if (name === opposite.name && coloured_glass !== opposite.coloured_glass)
    return coloured_glass ? "Colored glass" : "Clear glass";
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** Says what FEN and PDN call the sides, if the screen calls them something else. @param {Look} look */
export function recordNames(look) {
  const renamed = SIDES.filter((side) => sideLabel(look, side) !== COLORS.ivory[side]);
  const clauses = renamed.map((side) => `${sideLabel(look, side)} is called ${COLORS.ivory[side]}`);
  return clauses.length ? `In FEN and PDN, ${clauses.join(" and ")}.` : "";
}

/**
 * A refusal from the rules, with the record's Black and White called as on the screen.
 * @param {Look} look
 * @param {string} text
 */
export const asSeen = (look, text) =>
  text.replace(/\b(Black|White)(?='s| has)/g, (name) => sideLabel(look, name === "Black" ? "black" : "white"));

/**
 * What is on a square: "Red king", or "empty".
 * @param {Look} look
 * @param {string | undefined} letter
 */
export function pieceName(look, letter) {
  const side = sideOf(letter);
  return side ? `${sideLabel(look, side)} ${isKing(letter) ? "king" : "man"}` : "empty";
}
