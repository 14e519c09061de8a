// Entering a move: narrows the routes that the server sent as squares are picked. It knows no rule.

/** @import { RouteView } from "../protocol.js" */

/**
 * @typedef {{ kind: "path", path: number[] }
 *   | { kind: "play", route: RouteView }
 *   | { kind: "ambiguous", routes: RouteView[] }
 *   | { kind: "miss" }} Pick
 */

/**
 * @param {RouteView[]} legal
 * @param {number[]} path
 */
const following = (legal, path) => legal.filter(({ squares }) => path.every((square, at) => squares[at] === square));

/** Routes to one square are the same move if they take the same pieces and crown alike. @param {RouteView} route */
const effect = ({ taken, crowns }) => `${[...taken].sort()} ${crowns}`;

/**
 * What picking a square does, after those in `path`.
 * @param {RouteView[]} legal
 * @param {number[]} path
 * @param {number} square
 * @returns {Pick}
 */
export function pick(legal, path, square) {
  const longer = [...path, square];
  const onward = following(legal, longer);
  const complete = onward.find(({ squares }) => squares.length === longer.length);
  if (complete) return { kind: "play", route: complete };
  if (onward.length) return { kind: "path", path: longer };
  if (square === path.at(-1)) return { kind: "path", path: [] };

  const routes = path.length ? following(legal, path).filter(({ squares }) => squares.at(-1) === square) : [];
  const [route] = routes;
  if (route) {
    return routes.every((each) => effect(each) === effect(route))
      ? { kind: "play", route }
      : { kind: "ambiguous", routes };
  }
  if (square === path[0]) return { kind: "path", path: [] };
  return following(legal, [square]).length ? { kind: "path", path: [square] } : { kind: "miss" };
}

/**
 * What to mark: the pieces that can move, the next landing squares, the ends further on that can be
 * picked at once, and the pieces jumped so far.
 * @param {RouteView[]} legal
 * @param {number[]} path
 */
export function marks(legal, path) {
  const routes = path.length ? following(legal, path) : [];
  /** @type {(list: RouteView[], at: number) => Set<number>} */
  const squaresAt = (list, at) => new Set(list.flatMap(({ squares }) => squares.at(at) ?? []));
  const landings = squaresAt(routes, path.length);
  const ends = [...squaresAt(routes, -1)];
  return {
    movable: squaresAt(path.length > 1 ? [] : legal, 0),
    landings,
    finishes: new Set(ends.filter((end) => !landings.has(end) && pick(legal, path, end).kind === "play")),
    jumped: new Set(routes[0]?.taken.slice(0, path.length - 1)),
  };
}
