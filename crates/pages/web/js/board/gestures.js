// Turns taps, drags, keys and a screen reader's clicks on a board into picked squares.

/** @import { BoardView } from "./view.js" */
import { neighbour, squareAt, squaresPassed } from "./geometry.js";

/**
 * @typedef {object} Hands
 * @property {(square: number) => void} tap
 * @property {(square: number) => number | undefined} lift Takes up the piece shown there, if it can
 *   move, and gives the square on which its move starts.
 * @property {(square: number | undefined, passed: number[]) => void} drop With the squares on the way there.
 * @property {() => void} cancel
 */

/** In squares. A finger that wanders less than this is tapping. */
const DRAG_DISTANCE = 0.25;
/** A pointer's click comes within this time of its release, if it comes at all. */
const ECHO_MS = 700;

/**
 * @param {BoardView} view
 * @param {Hands} hands
 */
export function listen(view, hands) {
  listenToPointer(view, hands, listenToClicks(view, hands));
  listenToKeys(view, hands);
}

/** @type {(view: BoardView, event: Event) => number | undefined} */
const targetOf = ({ squares }, { target }) => [...squares].find(([, element]) => element === target)?.[0];

/**
 * A click is a tap, unless it is the echo of a pointer that has been heard already. Nothing in the click
 * itself tells the two apart: screen readers send theirs with any `detail`, with or without a pointer.
 * @param {BoardView} view
 * @param {Hands} hands
 * @returns {(release: Event) => void} To be told of each pointer that has been heard.
 */
function listenToClicks(view, hands) {
  /** When the pointers whose clicks have not come were released. @type {number[]} */
  let releases = [];
  view.root.addEventListener("click", (event) => {
    releases = releases.filter((time) => event.timeStamp - time < ECHO_MS);
    const square = targetOf(view, event);
    if (releases.shift() === undefined && square) hands.tap(square);
  });
  // Enter and Space click too.
  view.root.addEventListener("keydown", () => releases.splice(0));
  return ({ timeStamp }) => releases.push(timeStamp);
}

/**
 * @param {BoardView} view
 * @param {Hands} hands
 * @param {(release: Event) => void} expectClick
 */
function listenToPointer(view, hands, expectClick) {
  const { root } = view;
  /** @type {{ id: number, square: number, x: number, y: number, dragged?: boolean, lifted?: number } | undefined} */
  let press;
  /** Where the pointer last was, and the squares that it has passed since it went down. */
  let trail = { at: { x: 0, y: 0 }, passed: /** @type {number[]} */ ([]) };
  /** @param {PointerEvent} event */
  const pointOf = ({ clientX, clientY }) => {
    const { left, top, width } = root.getBoundingClientRect();
    return { x: ((clientX - left) / width) * 8, y: ((clientY - top) / width) * 8 };
  };

  root.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const point = pointOf(event);
    // A screen reader's pointer is on the right element, but may be anywhere on the screen.
    const square = targetOf(view, event) ?? squareAt(point, view.near);
    press = square ? { id: event.pointerId, square, ...point } : undefined;
    trail = { at: point, passed: [] };
    try {
      if (press) root.setPointerCapture(press.id);
    } catch {
      // Nor can such a pointer be captured.
    }
  });
  root.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const point = pointOf(event);
    // A quick stroke has corners between two events.
    for (const at of [...(event.getCoalescedEvents?.() ?? []).map(pointOf), point]) {
      trail.passed.push(...squaresPassed(trail.at, at, view.near));
      trail.at = at;
    }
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
    expectClick(event);
    if (lifted) hands.drop(squareAt(pointOf(event), view.near), trail.passed);
    else hands.tap(square);
  });
  root.addEventListener("pointercancel", () => {
    if (press?.lifted) hands.drop(undefined, []);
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
