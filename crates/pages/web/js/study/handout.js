// A study on paper. It is in black and white, as a book is, so its sides have the record's names.

/** @import { Look } from "../board/look.js" */
/** @import { Scene } from "./scene.js" */
import { other, sideLabel } from "../board/look.js";
import { BoardView } from "../board/view.js";
import { find, html } from "../dom.js";
import { notation } from "./moves.js";
import { lineThrough, nodeAt } from "./tree.js";
import { numbered, occasionOf } from "./words.js";

/** @type {Look} */
const LOOK = { set: "ivory" };
/** Where every move has a note, not every move needs a diagram. */
const PLIES_APART = 6;

/**
 * @param {Scene} scene
 * @param {Map<number, string>} marks A review's, by node.
 */
export function drawHandout(scene, marks) {
  const { study } = scene;
  const { heading, first_mover } = study;
  const players = [first_mover, other(first_mover)]
    .filter((side) => heading[side])
    .map((side) => `${heading[side]} (${sideLabel(LOOK, side)})`);
  const pictured = picturedNodes(scene, marks);
  const body = notation(study, marks, (index) => pictured.has(index) && diagram(scene, index));
  find("#handout", HTMLElement).replaceChildren(
    html("h1", {}, players.join(" v ") || heading.event || "Study"),
    html("p", {}, [study.title, ...occasionOf(study)].join(" · ")),
    html("div", {}, ...body),
  );
}

/**
 * The position on the board, the end, any that was set up, and the game's moves that have a note or a mark.
 * @param {Scene} scene
 * @param {Map<number, string>} marks
 */
function picturedNodes({ study, at }, marks) {
  const game = lineThrough(study, 0);
  const pictured = new Set([at, game.at(-1)]);
  let last = -PLIES_APART;
  for (const [ply, index] of game.entries()) {
    const { route, comment, mark } = nodeAt(study, index);
    const isNoted = (comment || mark || marks.has(index)) && ply - last >= PLIES_APART;
    if (isNoted || !route) pictured.add(index);
    if (route && pictured.has(index)) last = ply;
  }
  // Everybody knows how a game begins.
  if (game.length > 1 && /^b{12}\.{8}w{12}$/.test(nodeAt(study, 0).board)) pictured.delete(0);
  return pictured;
}

/**
 * @param {Scene} scene
 * @param {number} index
 */
function diagram({ study, near }, index) {
  const node = nodeAt(study, index);
  const board = html("div");
  new BoardView(board, "span").show(node.board, { look: LOOK, near, labels: study.labels });
  const caption = `${node.route ? `After ${numbered(node)}. ` : ""}${sideLabel(LOOK, node.turn)} to move`;
  return html("figure", {}, board, html("figcaption", {}, caption));
}
