import assert from "node:assert/strict";
import { test } from "node:test";
import { follow, lineThrough, pathTo, playTo } from "../../crates/pages/web/js/study/tree.js";

/** Each node is its parent's index and a name, which serves as its position and its move. */
function study(...rows) {
  const nodes = [[null, "start"], ...rows].map(([parent, fen], index, all) => ({
    parent,
    fen,
    route: parent === null || fen === "set-up" ? null : { text: fen },
    children: all.flatMap(([other], child) => (other === index ? [child] : [])),
  }));
  return { nodes, rules: "pool", club_rules: true };
}

test("a line runs from the start, through a variation, to its end", () => {
  assert.deepEqual(lineThrough(study([0, "a"], [1, "b"], [1, "c"], [3, "d"]), 3), [0, 1, 3, 4]);
});

test("a path finds its node after a promotion, and what is left after a removal", () => {
  const path = pathTo(study([0, "a"], [0, "b"], [2, "c"]), 3);
  assert.deepEqual(follow(study([0, "b"], [1, "c"], [0, "a"]), path), { index: 2, arrived: true });
  assert.deepEqual(follow(study([0, "a"], [0, "b"]), path), { index: 2, arrived: false });
});

test("a repeated last move has a path of its own", () => {
  const twins = study([0, "a"], [0, "a"]);
  assert.equal(follow(twins, pathTo(twins, 2)).index, 2);
});

test("the play to a node begins where the pieces were last set up", () => {
  const { fen, moves } = playTo(study([0, "a"], [1, "set-up"], [2, "b"], [3, "c"]), 4);
  assert.deepEqual([fen, moves], ["set-up", ["b", "c"]]);
});
