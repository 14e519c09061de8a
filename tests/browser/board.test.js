import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./harness.js";
import { visit } from "./platform.js";
import {
  awaitPlies,
  awaitStatus,
  button,
  drag,
  marked,
  moves,
  openGame,
  pieceOn,
  play,
  square,
  tap,
} from "./player.js";
import { suite } from "./suite.js";

const { open } = suite();
const TWO_WAYS = { rules: "english", fen: "B:W6,7,14,15,32:B2,12" };
const arrows = (page) => page.locator("#board .shaft").count();

test("a move is made by taps, by dragging and by keys, and is announced", async (t) => {
  const page = await open(t);
  await openGame(page, {});
  assert.deepEqual(await marked(page, "movable"), [9, 10, 11, 12]);
  await tap(page, 11);
  assert.deepEqual(await marked(page, "landing"), [15, 16]);
  await tap(page, 15);
  await awaitPlies(page, 1);
  assert.deepEqual(await marked(page, "last"), [11, 15]);

  await drag(page, 22, 18);
  await awaitPlies(page, 2);

  await square(page, 15).focus();
  for (const key of ["Enter", "ArrowUp", "ArrowUp", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await awaitPlies(page, 3);
  assert.deepEqual(await moves(page), ["11-15", "22-18", "15x22"]);
  assert.equal(await page.locator("#announcer").textContent(), "Black jumps 15 to 22, taking 18.");
});

test("a finger taps and drags", async (t) => {
  const page = await open(t, PHONE);
  await openGame(page, {});
  await square(page, 11).tap();
  await square(page, 15).tap();
  await awaitPlies(page, 1);

  const touch = await page.context().newCDPSession(page);
  const centre = async (number) =>
    square(page, number)
      .boundingBox()
      .then(({ x, y }) => [{ x: x + 20, y: y + 20 }]);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: await centre(24) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: await centre(20) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await awaitPlies(page, 2);
  assert.deepEqual(await moves(page), ["11-15", "24-20"]);
});

test("two captures that end alike are never guessed between, and a jump can be abandoned", async (t) => {
  const page = await open(t);
  await openGame(page, TWO_WAYS);
  await tap(page, 2, 18);
  await awaitStatus(page, "More than one capture ends there");
  assert.equal(await arrows(page), 2);

  await tap(page, 9);
  assert.equal(await page.locator("#board .jumped").getAttribute("data-on"), "6");
  await tap(page, 13);
  await awaitStatus(page, "That jump is not finished");
  await button(page, "Cancel jump").click();
  assert.equal(await page.locator("#board .jumped").count(), 0);
  assert.deepEqual(await moves(page), []);

  await play(page, 2, 11, 18);
  assert.deepEqual(await moves(page), ["2x11x18"]);
});

test("a multi-jump is entered by its end, and is animated hop by hop", async (t) => {
  const page = await open(t, { reducedMotion: "no-preference" });
  await openGame(page, { fen: "W:WK29:B19,22,4" });
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    globalThis.hops = [];
    Element.prototype.animate = function (frames, timing) {
      if (frames.transform) globalThis.hops.push(frames.transform.at(-1));
      return animate.call(this, frames, timing);
    };
  });
  await play(page, 29, 28);
  assert.deepEqual(await moves(page), ["29x15x28"]);
  assert.deepEqual(await page.evaluate(() => globalThis.hops), ["translate(300%, 400%)", "translate(0%, 100%)"]);
  assert.equal(await page.locator("#board .piece").count(), 2);
});

test("a flying king may touch down anywhere between two pieces on its line", async (t) => {
  const page = await open(t);
  await openGame(page, { fen: "W:WK29:B8,25,1" });
  await play(page, 29, 15, 4);
  assert.deepEqual(await moves(page), ["29x22x4"]);
});

test("a refused move says why, and a due capture is pointed at", async (t) => {
  const page = await open(t);
  await openGame(page, { fen: "W:W15,30:B19,1" });
  await tap(page, 30);
  await awaitStatus(page, "You must capture: 15x24");
  assert.equal(await arrows(page), 1);

  await openGame(page, { fen: "W:W15:B1" });
  await tap(page, 15, 19);
  await awaitStatus(page, "Men step forward only");
  await play(page, 15, 11);
  assert.equal(await pieceOn(page, 11), "w");
});

test("the move list steps back without changing the game", async (t) => {
  const page = await open(t);
  await openGame(page, {});
  await play(page, 11, 15);
  await play(page, 24, 20);
  await button(page, "Go to the start").click();
  await awaitStatus(page, "Looking back at the start");
  assert.deepEqual([await pieceOn(page, 11), await marked(page, "movable")], ["b", []]);
  await button(page, "One move on").click();
  await awaitStatus(page, "Looking back at 11-15");
  await button(page, "Back to the game").click();
  await play(page, 8, 11);
  assert.equal((await moves(page)).length, 3);
});

/** What screen readers send for one press. The last has a pointer, but not where the square is. */
const PRESSES = [
  [["click", 0]],
  [["click", 1]],
  ["mousedown", "mouseup", "click"].map((type) => [type, 1]),
  ["pointerdown", "mousedown", "pointerup", "mouseup", "click"].map((type) => [type, 0]),
];

async function press(target, events) {
  for (const [type, detail] of events) await target.dispatchEvent(type, { detail, isPrimary: true, pointerId: 77 });
}

test("a screen reader's click picks and moves a piece, between a finger's taps", async (t) => {
  const page = await open(t, PHONE);
  for (const events of PRESSES) {
    await openGame(page, {});
    await square(page, 9).tap();
    assert.deepEqual(await marked(page, "chosen"), [9]);
    await press(square(page, 11), events);
    assert.deepEqual(await marked(page, "chosen"), [11]);
    await press(square(page, 15), events);
    await awaitPlies(page, 1);
  }
});

test("a screen reader's click, a finger and the mouse each set up one piece", async (t) => {
  const page = await open(t, PHONE);
  await visit(page, "/analysis#set-up");
  await button(page, "Clear").click();
  const place = (number) => page.locator(`#editor-board [data-square="${number}"]`);
  await place(9).tap();
  await place(10).click();
  for (const [index, events] of PRESSES.entries()) await press(place(index + 1), events);
  assert.equal(await page.getByLabel("FEN", { exact: true }).inputValue(), "B:W:B1,2,3,4,9,10");
});
