// What a player does on the game page, and what they see there.

import { callApi, visit } from "./platform.js";

/** Starts a game through the API, which can set up a position, and opens it. */
export async function openGame(page, options) {
  const { id } = (await callApi(page, "/games", { opponent: { type: "here" }, ...options })).game;
  await visit(page, `/game/${id}`);
  await page.locator("#board .piece").first().waitFor();
  return id;
}

export const square = (page, number) => page.locator(`#board [data-square="${number}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const card = (page, name) => page.locator(`[data-card="${name}"]`);
export const moves = (page) => page.locator("#moves button").allTextContents();
export const pieceOn = (page, number) => page.locator(`#board [data-on="${number}"]`).getAttribute("data-piece");
export const awaitStatus = (page, text) => page.locator("#status p", { hasText: text }).waitFor();
export const awaitPlies = (page, plies) =>
  page.waitForFunction((count) => document.querySelectorAll("#moves button").length === count, plies);

export function marked(page, mark) {
  const numbers = (all) => all.map((each) => Number(each.dataset.square)).sort((a, b) => a - b);
  return page.locator(`#board .${mark}`).evaluateAll(numbers);
}

export async function tap(page, ...squares) {
  for (const number of squares) await square(page, number).click();
}

/** Taps out a move once its piece is marked, and waits until it is on record. */
export async function play(page, ...squares) {
  await square(page, squares[0]).and(page.locator(".movable")).waitFor();
  const before = (await moves(page)).length;
  await tap(page, ...squares);
  await page.locator("#moves button").nth(before).waitFor();
}

export async function drag(page, from, to) {
  await square(page, from).hover();
  await page.mouse.down();
  const { x, y, width } = await square(page, to).boundingBox();
  await page.mouse.move(x + width / 2, y + width / 2, { steps: 4 });
  await page.mouse.up();
}

/** Makes an exercise's next move as its hint says. */
export async function followHint(page) {
  const turns = page.locator("#moves li");
  const before = await turns.count();
  await button(page, "Hint").click();
  const squares = (await page.locator("#status p").textContent()).match(/try ([\dx-]+)/)[1].split(/[x-]/);
  await tap(page, ...squares);
  await turns.nth(before).waitFor();
}

/** A repeatable stream of choices from lists. */
export function chooser(seed) {
  let state = seed;
  return (list) => {
    state = (state * 48271) % 2147483647;
    return list[state % list.length];
  };
}

/** Makes some legal move by following the marks alone, as a newcomer would. */
export async function followMarks(page, choose) {
  const before = (await moves(page)).length;
  await tap(page, choose(await marked(page, "movable")));
  for (let next = await marked(page, "landing"); next.length; next = await marked(page, "landing")) {
    await tap(page, choose(next));
  }
  const [made, warning] = [page.locator("#moves button").nth(before), button(page, "Play it anyway")];
  await made.or(warning).waitFor();
  if (await warning.count()) await warning.click();
  await made.waitFor();
}

/** Plays every turn that this page is given, answering drinks with `answer`, until the result shows. */
export async function playToTheEnd(page, choose, answer = () => "Done") {
  const drink = card(page, "drink").filter({ has: button(page, "Done") });
  for (;;) {
    await page.locator("#board .movable").or(drink).or(card(page, "result")).first().waitFor();
    if (await card(page, "result").count()) return;
    if (await drink.count()) {
      const shown = await drink.elementHandle();
      await button(page, await answer(drink)).click();
      await shown.waitForElementState("hidden");
    } else if (await page.locator("#board .movable").count()) {
      await followMarks(page, choose);
    }
  }
}
