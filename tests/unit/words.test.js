import assert from "node:assert/strict";
import { test } from "node:test";
import { clockText } from "../../crates/pages/web/js/words.js";

test("a clock shows tenths in its last ten seconds, and stops at zero", () => {
  const times = [600_000, 59_999, 10_000, 9_999, 50, 0, -300];
  assert.deepEqual(times.map(clockText), ["10:00", "0:59", "0:10", "0:09.9", "0:00.0", "0:00", "0:00"]);
});
