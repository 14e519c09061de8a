// The lesson, the puzzles and the drills, where there are no tables until the first drill is opened.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, DESKTOP, PHONE } from "./harness.js";
import { callApi, visit } from "./platform.js";
import { awaitStatus, button, followHint, pieceOn, tap } from "./player.js";
import { suite } from "./suite.js";

const { open } = suite();
const turns = (page) => page.locator("#moves li");

/** Opens a drill as if it had dealt this position. */
async function openAt(page, name, start) {
  page.expectedErrors.push(/503/);
  let state;
  do state = await callApi(page, `/drills/${name}`, { start });
  while (state.code === "preparing");
  const sitting = JSON.stringify({ states: [state], aided: false, counted: false });
  await page.evaluate((entry) => sessionStorage.setItem(...entry), [`kingme.sitting.${name}`, sitting]);
  await visit(page, `/practice/drills/${name}`);
  await page.locator("#board .movable").first().waitFor();
}

test("three kings beat one in the moves promised, and the list remembers it", async (t) => {
  const page = await open(t, PHONE);
  page.expectedErrors.push(/503/);
  await page.getByRole("link", { name: "Practice" }).click();
  await assertAccessible(page);
  await page.getByRole("link", { name: "Three kings against one" }).click();
  await page.locator("#board .movable").first().waitFor({ timeout: 120_000 });
  await page.getByText("13 count: the lone king has made 0 of 13 moves").waitFor();
  const promised = Number((await page.locator("#status p").textContent()).match(/Win in (\d+)/)[1]);
  await followHint(page);
  await awaitStatus(page, `wins in ${promised}`);
  await assertAccessible(page);

  await page.reload();
  await awaitStatus(page, `Win in ${promised - 1}`);
  for (let move = 1; move < promised; move++) await followHint(page);
  await awaitStatus(page, "Solved: you won");
  assert.equal(await page.locator("#board [data-piece=W]").count(), 0);
  await page.locator("#status button").click();
  await page.locator("#board [data-piece=W]").waitFor();
  assert.equal(await turns(page).count(), 0);

  await page.getByRole("link", { name: "All exercises" }).click();
  await page.getByRole("link", { name: "Three kings against one Play to win Solved once, with help" }).waitFor();
});

test("a move that lets the win slip is shown up, and can be taken back", async (t) => {
  const page = await open(t, { ...DESKTOP, colorScheme: "dark" });
  page.expectedErrors.push(/409/);
  await openAt(page, "two-kings", "B:WK19:BK10,K11");
  await tap(page, 10, 17);
  await page.locator("#status.urgent").waitFor();
  assert.equal(await turns(page).count(), 0);

  await tap(page, 11, 16);
  await awaitStatus(page, "11-16 lets the win slip");
  assert.equal(await pieceOn(page, 12), "W");
  assert.equal(await page.locator("#board .movable").count(), 0);
  await assertAccessible(page);
  await button(page, "Undo it").press("Enter");
  await page.locator("#board :focus").waitFor();
  assert.equal(await pieceOn(page, 11), "B");
  await tap(page, 11, 8);
  await awaitStatus(page, /11-8 wins in 15, though there was a win in 13/);
});

test("the lone king holds the long diagonal for the whole count", async (t) => {
  const page = await open(t, PHONE);
  await openAt(page, "long-diagonal", "B:WK1,K12,K30:BK15");
  await awaitStatus(page, "Hold out for 13 moves");
  for (let move = 0; move < 13; move++) await followHint(page);
  await awaitStatus(page, "Solved: you held the draw");
});

test("a puzzle is missed, taken back and solved, and the next is of the chosen kind", async (t) => {
  const page = await open(t, PHONE);
  await visit(page, "/practice/puzzles/pool-56944551");
  await awaitStatus(page, "Find the shot");
  await assertAccessible(page);
  await tap(page, 20, 16);
  await awaitStatus(page, "20-16 misses the shot");
  await button(page, "Undo it").click();
  await tap(page, 24, 19);
  await awaitStatus(page, "24-19 is right");
  await tap(page, 20, 11, 2, 9, 18);
  await awaitStatus(page, "Solved: a four-for-one shot");

  await visit(page, "/practice");
  await page.getByRole("link", { name: /Pool shots.* 1 of 1,503 tried/ }).click();
  await awaitStatus(page, "Find the shot");
  await page.getByLabel("Which shots").selectOption("Hard");
  await page.getByText("of 501 tried").waitFor();
});

test("the lesson leads from the home page through every step to a game", async (t) => {
  const page = await open(t, PHONE);
  await page.getByRole("link", { name: "learn pool in five minutes" }).click();
  await assertAccessible(page);
  for (let step = 1; step <= 8; step++) {
    await page.getByText(`step ${step} of 8`).waitFor();
    await page.locator("#board .movable").first().waitFor();
    await followHint(page);
    if (step === 8) await followHint(page);
    await button(page, step < 8 ? "Next" : "Play a game").click();
  }
  await button(page, "Start game").waitFor();
});

test("a puzzle that does not exist says so", async (t) => {
  const page = await open(t, PHONE);
  page.expectedErrors.push(/404/);
  await visit(page, "/practice/puzzles/pool-nothing");
  await page.getByText(/There is no such (puzzle|exercise)/).waitFor();
  await page.getByRole("link", { name: "Choose a game" }).waitFor();
});
