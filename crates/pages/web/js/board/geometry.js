// Where squares lie on the screen. `near` is the side whose men start at the bottom.

/** @import { Side } from "../protocol.js" */

export const SQUARES = Array.from({ length: 32 }, (_, index) => index + 1);

/**
 * A square's place in reading order, from 1 to 32. It is its own inverse.
 * @param {number} square
 * @param {Side} near
 */
export const inReadingOrder = (square, near) => (near === "white" ? square : 33 - square);

/**
 * @param {number} square
 * @param {Side} near
 */
export function cellOf(square, near) {
  const index = inReadingOrder(square, near) - 1;
  const row = Math.floor(index / 4);
  return { row, column: (index % 4) * 2 + (row % 2 === 0 ? 1 : 0) };
}

/**
 * The dark square under a point, which is given in squares from the top left.
 * @param {{ x: number, y: number }} point
 * @param {Side} near
 */
export function squareAt({ x, y }, near) {
  return SQUARES.find((square) => {
    const { row, column } = cellOf(square, near);
    return row === Math.floor(y) && column === Math.floor(x);
  });
}

/**
 * The squares that a piece passes over or lands on, along a row of hops.
 * @param {number[]} hops
 */
export function crossed(hops) {
  const cells = hops.map((square) => cellOf(square, "white"));
  return SQUARES.filter((square) => {
    const { row, column } = cellOf(square, "white");
    return cells.slice(1).some((to, index) => {
      const from = cells[index] ?? to;
      const isBetween = (row - from.row) * (row - to.row) <= 0 && (column - from.column) * (column - to.column) <= 0;
      return isBetween && Math.abs(row - from.row) === Math.abs(column - from.column);
    });
  });
}

/**
 * The dark squares whose middles a pointer passes on its way between two points, in order. Cutting a corner does not count.
 * @param {{ x: number, y: number }} from
 * @param {{ x: number, y: number }} to
 * @param {Side} near
 */
export function squaresPassed(from, to, near) {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * 5);
  return Array.from({ length: steps }, (_, step) => (step + 1) / steps).flatMap((part) => {
    const [x, y] = [from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part];
    return Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < 0.5 ? (squareAt({ x, y }, near) ?? []) : [];
  });
}

/**
 * Where an arrow key leads. Up and down zigzag, since dark squares do not lie above each other.
 * @param {number} square
 * @param {string} key
 * @param {Side} near
 * @returns {number | undefined} Nothing for any other key.
 */
export function neighbour(square, key, near) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -4, ArrowDown: 4 }[key];
  if (!step) return undefined;
  const place = inReadingOrder(square, near) + step;
  const leavesRow = Math.abs(step) === 1 && Math.ceil(place / 4) !== Math.ceil((place - step) / 4);
  return place < 1 || place > 32 || leavesRow ? square : inReadingOrder(place, near);
}
