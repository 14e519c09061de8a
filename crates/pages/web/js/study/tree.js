// Finding one's way in a study's nodes. An edit may renumber them, but a node keeps its path.

/** @import { NodeView, Play, StudyState } from "../protocol.js" */

/** @typedef {Pick<StudyState, "nodes">} Tree */
/** @typedef {string[]} Path The name of each node on the way from the start. */

/** No draw count looks further back than this, and a request's size is limited. */
const HISTORY = 200;

/**
 * @param {Tree} tree
 * @param {number} index
 */
export function nodeAt({ nodes }, index) {
  const node = nodes[index];
  if (!node) throw new Error(`The study has no node ${index}`);
  return node;
}

/**
 * The nodes from the start to this one.
 * @param {Tree} tree
 * @param {number} index
 */
function wayTo(tree, index) {
  const way = [index];
  for (let at = nodeAt(tree, index).parent; at !== null; at = nodeAt(tree, at).parent) way.push(at);
  return way.reverse();
}

/**
 * The nodes from the start, through this one, to the end of its line.
 * @param {Tree} tree
 * @param {number} index
 */
export function lineThrough(tree, index) {
  const line = wayTo(tree, index);
  for (let [at] = nodeAt(tree, index).children; at !== undefined; [at] = nodeAt(tree, at).children) line.push(at);
  return line;
}

/**
 * Where a node leads, and which it is of its siblings that lead there.
 * @param {Tree} tree
 * @param {number} index
 */
function nameOf(tree, index) {
  const { fen, parent } = nodeAt(tree, index);
  const twins = nodeAt(tree, parent ?? index).children.filter((other) => nodeAt(tree, other).fen === fen);
  return `${fen} ${twins.indexOf(index)}`;
}

/**
 * @param {Tree} tree
 * @param {number} index
 * @returns {Path}
 */
export function pathTo(tree, index) {
  return wayTo(tree, index)
    .slice(1)
    .map((at) => nameOf(tree, at));
}

/**
 * Follows a path as far as it still goes.
 * @param {Tree} tree
 * @param {Path} path
 */
export function follow(tree, path) {
  let index = 0;
  for (const name of path) {
    const next = nodeAt(tree, index).children.find((child) => nameOf(tree, child) === name);
    if (next === undefined) return { index, arrived: false };
    index = next;
  }
  return { index, arrived: true };
}

/**
 * A node's position with the moves that led to it.
 * @param {Pick<StudyState, "nodes" | "rules" | "club_rules">} study
 * @param {number} index
 * @returns {Play & { moves: string[] }}
 */
export function playTo(study, index) {
  /** @type {string[]} */
  const moves = [];
  /** @type {NodeView} */
  let node = nodeAt(study, index);
  for (; node.route && node.parent !== null && moves.length < HISTORY; node = nodeAt(study, node.parent)) {
    moves.unshift(node.route.text);
  }
  return { rules: study.rules, club_rules: study.club_rules, fen: node.fen, moves };
}
