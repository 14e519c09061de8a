import assert from "node:assert/strict";
import { test } from "node:test";
import { cellOf, neighbour, SQUARES, squareAt } from "../../crates/pages/web/js/board/geometry.js";

test("each player has a dark corner at their left", () => {
  assert.deepEqual(cellOf(29, "white"), { row: 7, column: 0 });
  assert.deepEqual(cellOf(4, "black"), { row: 7, column: 0 });
});

test("a point finds its square, and a light square or the table finds none", () => {
  for (const near of ["black", "white"]) {
    for (const square of SQUARES) {
      const { row, column } = cellOf(square, near);
      assert.equal(squareAt({ x: column + 0.9, y: row + 0.1 }, near), square);
    }
  }
  assert.equal(squareAt({ x: 0.5, y: 0.5 }, "white"), undefined);
  assert.equal(squareAt({ x: -0.5, y: 1.5 }, "white"), undefined);
});

test("arrow keys follow the screen and stop at its edges", () => {
  const keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "a"];
  assert.deepEqual(
    keys.map((key) => neighbour(10, key, "white")),
    [9, 11, 6, 14, undefined],
  );
  assert.deepEqual(
    keys.map((key) => neighbour(4, key, "black")),
    [4, 3, 8, 4, undefined],
  );
});
