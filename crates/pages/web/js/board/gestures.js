// Turns taps, drags and keys on a board into picked squares.

/** @import { BoardView } from "./view.js" */
import { neighbour, squareAt } from "./geometry.js";

/**
 * @typedef {object} Hands
 * @property {(square: number) => void} tap
 * @property {(square: number) => number | undefined} lift Takes up the piece shown there, if it can
 *   move, and gives the square on which its move starts.
 * @property {(square: number | undefined) => void} drop
 * @property {() => void} cancel
 */

/** In squares. A finger that wanders less than this is tapping. */
const DRAG_DISTANCE = 0.25;

/**
 * @param {BoardView} view
 * @param {Hands} hands
 */
export function listen(view, hands) {
  listenToPointer(view, hands);
  listenToKeys(view, hands);
}

/**
 * @param {BoardView} view
 * @param {Hands} hands
 */
function listenToPointer(view, hands) {
  const { root } = view;
  /** @type {{ id: number, square: number, x: number, y: number, dragged?: boolean, lifted?: number } | undefined} */
  let press;
  /** @param {PointerEvent} event */
  const pointOf = ({ clientX, clientY }) => {
    const { left, top, width } = root.getBoundingClientRect();
    return { x: ((clientX - left) / width) * 8, y: ((clientY - top) / width) * 8 };
  };

  root.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const point = pointOf(event);
    const square = squareAt(point, view.near);
    press = square ? { id: event.pointerId, square, ...point } : undefined;
    if (press) root.setPointerCapture(press.id);
  });
  root.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const point = pointOf(event);
    if (!press.dragged && Math.hypot(point.x - press.x, point.y - press.y) > DRAG_DISTANCE) {
      press.dragged = true;
      press.lifted = hands.lift(press.square);
    }
    if (press.lifted) view.hold(press.lifted, point);
  });
  root.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { square, lifted } = press;
    press = undefined;
    if (lifted) hands.drop(squareAt(pointOf(event), view.near));
    else hands.tap(square);
  });
  root.addEventListener("pointercancel", () => {
    if (press?.lifted) hands.drop(undefined);
    press = undefined;
  });
}

/**
 * The board is one stop for the Tab key, and the arrows move within it.
 * @param {BoardView} view
 * @param {Hands} hands
 */
function listenToKeys(view, hands) {
  for (const [square, element] of view.squares) {
    // A click with no pointer behind it comes from Enter, Space or a screen reader.
    element.addEventListener("click", ({ detail }) => detail === 0 && hands.tap(square));
    element.addEventListener("focus", () => makeTabStop(view, square));
    element.addEventListener("keydown", (event) => {
      const next = neighbour(square, event.key, view.near);
      if (!next) return;
      event.preventDefault();
      view.squares.get(next)?.focus();
    });
  }
  view.root.addEventListener("keydown", ({ key }) => key === "Escape" && hands.cancel());
}

/**
 * @param {BoardView} view
 * @param {number} stop
 */
export function makeTabStop(view, stop) {
  for (const [square, element] of view.squares) element.tabIndex = square === stop ? 0 : -1;
}
