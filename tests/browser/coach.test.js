// From a first lesson to one's own mistakes, cards and openings.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE } from "./harness.js";
import { callApi, visit } from "./platform.js";
import { awaitPlies, awaitStatus, button, card, followHint, marked, moves, openGame, pieceOn, tap } from "./player.js";
import { suite } from "./suite.js";

const { open } = suite();
const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 720 } };
const computer = (level) => ({ type: "computer", level });
const awaitTurn = (page) => page.locator("#board .movable").first().waitFor({ timeout: 120_000 });

async function assertFits(page) {
  assert.ok((await page.evaluate(() => document.documentElement.scrollHeight)) <= 720, "the page scrolls");
}

test("the lesson from zero leads to a first game of Shot Glass at level 1", async (t) => {
  const page = await open(t, PHONE);
  await page.getByRole("link", { name: "Learn checkers from zero" }).click();
  for (let step = 1; step <= 5; step++) {
    await page.getByText(`step ${step} of 5`).waitFor();
    await awaitTurn(page);
    await followHint(page);
    await button(page, step < 5 ? "Next" : "Play Shot Glass").click();
  }
  await page.getByRole("dialog", { name: "Shot Glass Checkers" }).getByText("1: Beginner").waitFor();
});

test("a move that gives a man away is asked about, unless that is switched off", async (t) => {
  const page = await open(t, PHONE);
  await openGame(page, { opponent: computer(1), fen: "B:W19,32:B1,12" });
  await tap(page, 12, 16);
  await awaitStatus(page, "This gives away a man.");
  assert.deepEqual(await marked(page, "marked"), [16]);
  await assertAccessible(page);
  await button(page, "Take it back").click();
  assert.deepEqual([await moves(page), await marked(page, "marked")], [[], []]);

  await button(page, "More").click();
  await page.getByRole("switch", { name: "Warn me" }).click();
  await page.keyboard.press("Escape");
  await tap(page, 12, 16);
  await awaitPlies(page, 2);
});

test("a loss leads through its mistake, which becomes a card, to an easier game", async (t) => {
  const page = await open(t, SMALL_PHONE);
  await openGame(page, { opponent: computer(5), side: "white", fen: "W:W14,19,23,28:B2,6,12,16" });
  await tap(page, 19, 15);
  await awaitPlies(page, 2);
  await button(page, "Resign").click();
  await page.getByRole("dialog", { name: "Resign?" }).getByRole("button", { name: "Resign" }).click();
  await card(page, "result").getByRole("button", { name: "Next: level 4" }).waitFor();
  await button(page, "Go through my mistakes").click();
  await awaitTurn(page);
  await awaitStatus(page, "You played 19-15. Find a better move");
  await assertFits(page);

  await tap(page, 19, 15);
  await awaitStatus(page, "This lets your opponent give one and take three.");
  assert.deepEqual(await marked(page, "marked"), [14, 15, 23]);
  await page.locator('#board [data-on="27"]').waitFor();
  await assertFits(page);
  await assertAccessible(page);
  await button(page, "Try again").click();
  assert.equal(await pieceOn(page, 19), "w");
  await button(page, "Hint").click();
  assert.equal((await marked(page, "marked")).length, 1);
  await button(page, "Answer").click();
  await awaitStatus(page, "is a good move");
  await assertFits(page);
  await button(page, "Next").click();
  await awaitStatus(page, "That was the last one");
  await button(page, "Play a game").click();
  await page.getByText("4: Steady").waitFor();

  await visit(page, "/practice/cards");
  await page.getByText("Comes back tomorrow").waitFor();
  await assertAccessible(page);
  await button(page, "Remove: Your move 19-15").click();
  await button(page, "Remove").click();
  await page.getByText("No cards yet").waitFor();
});

test("Today begins with what is due, survives a reload, and ends", async (t) => {
  const page = await open(t, SMALL_PHONE);
  const fen = "B:W14,15,23,28:B2,6,12,16";
  await visit(page, "/practice");
  const question = { type: "mistake", rules: "pool", fen, played: "16-20", better: "6-10" };
  await page.evaluate((note) => localStorage.setItem("kingme.cards", JSON.stringify([note])), { question });
  await page.reload();
  await page.getByText("1 card and 7 new shots").waitFor();
  await page.getByRole("link", { name: "Start" }).click();
  await awaitTurn(page);
  await tap(page, 6, 10);
  await awaitStatus(page, "This begins a three-for-one shot.");
  await button(page, "Next").click();
  await page.getByText("2 of 8: a new shot").waitFor();
  await awaitTurn(page);
  await button(page, "Answer").click();
  await awaitStatus(page, "Solved");
  await button(page, "Next").click();
  await page.reload();
  for (let number = 3; number <= 8; number++) {
    await page.getByText(`${number} of 8`).waitFor();
    await awaitTurn(page);
    await page.waitForTimeout(600);
    await button(page, "Skip").click();
  }
  await awaitStatus(page, "That is all for today");
  await button(page, "More practice").click();
  await page.getByText("Done. There is more tomorrow.").waitFor();
  assert.equal((await callApi(page, "/cards")).total, 2);
});

test("the explorer names an opening, whose drill makes a card of a miss", async (t) => {
  const page = await open(t, PHONE);
  await visit(page, "/analysis?rules=english");
  await awaitTurn(page);
  await page.getByRole("radio", { name: "Openings" }).check();
  await page
    .locator("#openings")
    .getByRole("button", { name: /^11-15/ })
    .click();
  await page
    .locator("#openings")
    .getByRole("button", { name: /^22-18.*Single Corner/ })
    .click();
  await page.getByRole("link", { name: "Drill it" }).waitFor();
  await assertAccessible(page);
  await page.getByRole("link", { name: "Drill it" }).click();
  await awaitTurn(page);
  await tap(page, 9, 13);
  await awaitStatus(page, "9-13 is not this opening");
  await button(page, "Undo it").click();
  await tap(page, 11, 15);
  await awaitStatus(page, "find the book’s move");
  await assertAccessible(page);
  await visit(page, "/practice/cards");
  await page.getByText("A move in Single Corner").waitFor();
});

test("the mistakes of both sides lead to a review that names neither", async (t) => {
  const page = await open(t, PHONE);
  await openGame(page, { fen: "B:W14:B9" });
  await tap(page, 9, 18);
  await button(page, "Go through our mistakes").click();
  const review = page.waitForRequest(
    (request) => request.isNavigationRequest() && /study\/|analysis/.test(request.url()),
  );
  await button(page, "See the whole review").click();
  assert.doesNotMatch((await review).url(), /near/);
});
