// What a study and its evaluations are called.

/** @import { Look } from "../board/look.js" */
/** @import { EvaluationView, Heading, NodeView, Side } from "../protocol.js" */
import { checkersLook, other, sideLabel } from "../board/look.js";
import { preferences, remembered } from "../storage.js";

/** @typedef {{ heading: Heading, first_mover: Side, rules: string, title: string }} Headed */

/** Less than this many men is no lead. */
const EVEN = 0.05;

/** What the next study that is opened has to say first. */
export const greeting = remembered("sessionStorage", "greeting", "");

/** So that the second player still shows. @param {string} name */
const shortened = (name) => name.replace(/^(.{39})..+/u, "$1…");

/** The players, with the first mover first, as the result has them. @param {Headed} study */
export function titleOf({ heading, first_mover, rules }) {
  if (!heading.black && !heading.white) return heading.event || "Untitled study";
  return [first_mover, other(first_mover)]
    .map((side) => shortened(heading[side]) || sideLabel(checkersLook(rules, preferences.set), side))
    .join(" v ");
}

/** The result, event and date, as far as they are known and not said elsewhere. @param {Headed} study */
export function occasionOf({ heading: { black, white, event, date, result }, title }) {
  const score = result === "*" ? "" : result.replaceAll("1/2", "½");
  return [score, (black || white) && event !== title ? event : "", date.replace(/(\.\?+)+$/, "")].filter(Boolean);
}

/** @param {NodeView} node */
export const numbered = ({ number, route }) =>
  route ? `${number.replace("...", "…")}\u00a0${route.text}` : "New position";

/**
 * Who is ahead, and by how much: "Red +0.4".
 * @param {EvaluationView} evaluation
 * @param {Look} look
 */
export function standing({ men, moves_to_win }, look) {
  const leader = sideLabel(look, men > 0 ? "black" : "white");
  if (moves_to_win !== null) return `${leader} wins in ${moves_to_win}`;
  return Math.abs(men) < EVEN ? "Even" : `${leader} +${Math.abs(men).toFixed(1)}`;
}

/**
 * What a move is worth to the side that makes it: "+0.25".
 * @param {EvaluationView} evaluation
 * @param {Side} side
 */
export function worth({ men, moves_to_win }, side) {
  const own = side === "black" ? men : -men;
  if (moves_to_win !== null) return `${own > 0 ? "Wins" : "Loses"} in ${moves_to_win}`;
  return `${own < 0 ? "−" : "+"}${Math.abs(own).toFixed(2)}`;
}

/** What a person has said of a move. @param {NodeView} node */
export const ownComment = ({ comment, review }) => (comment === review ? "" : comment);
