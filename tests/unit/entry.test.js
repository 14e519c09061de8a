import assert from "node:assert/strict";
import { test } from "node:test";
import { drop, marks, pick } from "../../crates/pages/web/js/board/entry.js";

const route = (squares, taken) => ({ text: squares.join("x"), squares, taken, crowns: false });
const TWO_WAYS = [route([2, 9, 18], [6, 14]), route([2, 11, 18], [7, 15]), route([12, 19], [16])];
const RING = [route([22, 13, 6, 15, 22], [17, 9, 10, 18]), route([22, 15, 6, 13, 22], [18, 10, 9, 17])];

test("a piece is picked, changed and put down", () => {
  assert.deepEqual(pick(TWO_WAYS, [], 2), { kind: "path", path: [2] });
  assert.deepEqual(pick(TWO_WAYS, [2], 12), { kind: "path", path: [12] });
  assert.deepEqual(pick(TWO_WAYS, [2], 2), { kind: "path", path: [] });
  assert.deepEqual(pick(TWO_WAYS, [], 19), { kind: "miss" });
});

test("an end square plays only the one capture that it fits", () => {
  assert.deepEqual(pick(TWO_WAYS, [2], 18), { kind: "ambiguous", routes: TWO_WAYS.slice(0, 2) });
  assert.deepEqual(pick(TWO_WAYS.slice(1), [2], 18), { kind: "play", route: TWO_WAYS[1] });
  assert.deepEqual(marks(TWO_WAYS, [2]).finishes, new Set());
  assert.deepEqual(marks(TWO_WAYS.slice(1), [2]).finishes, new Set([18]));
});

test("a complete route wins over the end of a longer one", () => {
  const legal = [route([3, 12, 19, 10, 17], [8, 16, 15, 14]), route([3, 17], [14])];
  assert.equal(pick(legal, [3], 17).route, legal[1]);
  assert.equal(pick(legal, [3, 12], 17).route, legal[0]);
});

test("a round trip keeps the way that it was begun", () => {
  assert.deepEqual(pick(RING, [22], 22), { kind: "path", path: [] });
  assert.equal(pick(RING, [22, 15], 22).route, RING[1]);
  assert.deepEqual(marks(RING, [22, 15, 6]), {
    movable: new Set(),
    landings: new Set([13]),
    finishes: new Set([22]),
    jumped: new Set([18, 10]),
  });
});

test("a jump is abandoned by picking its piece or its start again", () => {
  for (const square of [2, 9]) assert.deepEqual(pick(TWO_WAYS, [2, 9], square), { kind: "path", path: [] });
});

test("a drag plays the route that it traces, and is no guess where it traces none", () => {
  const [long, short] = [route([30, 21, 10, 19, 12], [25, 17, 15, 16]), route([30, 12], [16])];
  const dropped = (passed, square) => drop([long, short], [30], passed, square);
  assert.equal(dropped([30, 25, 21, 17, 14, 10, 15, 19, 16, 12], 12).route, long);
  assert.equal(dropped([26, 23, 18, 19, 16], 12).route, short);
  assert.deepEqual(dropped([25, 21, 17, 14, 15, 19, 16], 12), { kind: "ambiguous", routes: [long, short] });
  assert.deepEqual(dropped([25, 21, 17, 14], 10), { kind: "path", path: [30, 21, 10] });
  assert.deepEqual(dropped([25], 30), { kind: "path", path: [30] });
  assert.equal(drop(RING, [22], [18, 15, 10, 6, 9, 13, 17], 22).route, RING[1]);
});
