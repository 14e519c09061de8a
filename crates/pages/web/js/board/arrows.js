/** @import { Side } from "../protocol.js" */
import { svg } from "../dom.js";
import { cellOf } from "./geometry.js";

/** @typedef {{ x: number, y: number }} Point */

/** In squares. An arrow starts at its piece's edge, so that the piece stays plain to see. */
const CLEARANCE = 0.3;
const BARB = 0.26;

/**
 * An arrow through squares, for a drawing of 8 by 8 units.
 * @param {number[]} squares
 * @param {Side} near
 */
export function arrow(squares, near) {
  const points = squares
    .map((square) => cellOf(square, near))
    .map(({ row, column }) => ({ x: column + 0.5, y: row + 0.5 }));
  const [start, second] = points;
  const [before, end] = points.slice(-2);
  if (!start || !second || !before || !end) return [];
  /** @type {(from: Point, toward: Point, by: number) => Point} */
  const nudged = (from, toward, by) => ({
    x: from.x + Math.sign(toward.x - from.x) * by,
    y: from.y + Math.sign(toward.y - from.y) * by,
  });
  const tip = nudged(end, before, squares[0] === squares.at(-1) ? CLEARANCE : CLEARANCE / 2);
  const barb = nudged(tip, before, BARB);
  const shaft = [nudged(start, second, CLEARANCE), ...points.slice(1, -1), tip].map(({ x, y }) => `${x} ${y}`);
  const d = `M${shaft.join("L")}M${barb.x} ${tip.y}H${tip.x}V${barb.y}`;
  return ["casing", "shaft"].map((layer) => svg("path", { class: layer, d }));
}
