// Entering a move: narrows the routes that the server sent as squares are picked. It knows no rule.

/** @import { RouteView } from "../protocol.js" */
import { crossed } from "./geometry.js";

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
 * What dropping the piece on a square does. A drag that traces a route plays that route. One that traces none
 * is a tap on its end, unless that would be a guess between captures.
 * @param {RouteView[]} legal
 * @param {number[]} path
 * @param {number[]} passed The squares on the way, in order.
 * @param {number} square
 * @returns {Pick}
 */
export function drop(legal, path, passed, square) {
  const trail = [...passed, square];
  const ways = following(legal, path).flatMap((route) =>
    route.squares.flatMap((stop, at) => {
      const squares = route.squares.slice(0, at + 1);
      return at >= path.length && stop === square ? { route, squares, isWhole: at === route.squares.length - 1 } : [];
    }),
  );
  const traced = ways.filter(({ squares }) => traces(trail, squares.slice(path.length - 1)));
  const whole = (traced.length ? traced : ways).flatMap(({ route, isWhole }) => (isWhole ? route : []));
  if (new Set(whole.map(effect)).size > 1) return { kind: "ambiguous", routes: whole };
  const [first] = traced;
  if (first && whole[0]) return { kind: "play", route: whole[0] };
  if (first && traced.every(({ squares }) => `${squares}` === `${first.squares}`))
    return { kind: "path", path: first.squares };
  // A piece that is put back where it was stays in hand.
  return square === path.at(-1) ? { kind: "path", path } : pick(legal, path, square);
}

/**
 * Whether a drag touches each of some hops in turn, and strays from their line by one square at most.
 * @param {number[]} trail
 * @param {number[]} hops
 */
function traces(trail, hops) {
  const line = crossed(hops);
  const reached = trail.reduce((next, square) => (square === hops[next] ? next + 1 : next), 1);
  return reached >= hops.length && new Set(trail.filter((square) => !line.includes(square))).size <= 1;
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
