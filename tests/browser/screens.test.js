// Every screen passes axe and fits its width, in both color schemes, and is light to load.

import assert from "node:assert/strict";
import { test } from "node:test";
import { arrive, startParty, unfold } from "./guests.js";
import { assertAccessible, DESKTOP, PHONE } from "./harness.js";
import { NEEDS_SERVER, ON_DEVICE, visit } from "./platform.js";
import { awaitStatus, button, card, openGame, play, tap } from "./player.js";
import { suite } from "./suite.js";

const { open } = suite();

for (const [colorScheme, size] of [
  ["light", { ...PHONE, viewport: { width: 320, height: 640 } }],
  ["dark", DESKTOP],
]) {
  test(`the screens are accessible when ${colorScheme}`, async (t) => {
    const page = await open(t, { ...size, colorScheme });
    await button(page, "Play Shot Glass Checkers").click();
    await assertAccessible(page);
    if (ON_DEVICE) {
      assert.equal(await page.getByRole("radio", { name: "Invite a friend" }).count(), 0);
      await button(page, "Start game").click();
      await page.locator("#board .piece").first().waitFor();
    } else {
      await page.getByLabel("Invite a friend").check();
      await page.getByLabel("Play with clocks").check();
      await assertAccessible(page);
      await button(page, "Get the invitation").click();
      await page.getByLabel("Link", { exact: true }).waitFor();
    }
    await assertAccessible(page);

    await openGame(page, { shot_glass: {}, side: "black", name: "W".repeat(40), fen: "B:W14,K23:B9" });
    await tap(page, 9);
    await assertAccessible(page);
    await play(page, 9, 9, 27);
    await assertAccessible(page);
    await button(page, "Done").click();
    await card(page, "result").waitFor();
    await assertAccessible(page);
    await button(page, "More").click();
    await assertAccessible(page);

    await visit(page, "/");
    await page.locator("#finished li").waitFor();
    await page.getByRole("link", { name: "Go on with your game" }).waitFor();
    await assertAccessible(page);
    await visit(page, "/rules");
    await assertAccessible(page);
    page.expectedErrors.push(/404/);
    await visit(page, "/game/nothing");
    await page.getByRole("link", { name: "Choose a game" }).waitFor();
    await assertAccessible(page);
  });
}

/** What reaches past the screen's edge, and the words that are broken in two. */
function misfits() {
  const texts = document.createTreeWalker(
    document.querySelector("dialog[open]") ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  const [found, range] = [[], document.createRange()];
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.parentElement.closest(".unseen, .who, #lines, select, noscript")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = [...range.getClientRects()];
      if (lines.length > 1 || lines[0]?.right > screen.width) found.push(word);
    }
  }
  return document.documentElement.scrollWidth > screen.width ? ["the page", ...found] : found;
}

test("the screens fit a phone at twice the size of text", async (t) => {
  const page = await open(t, PHONE);
  await page.addInitScript(() =>
    addEventListener("readystatechange", () => document.documentElement.style.setProperty("font-size", "32px"), true),
  );
  const fits = async (selector) => {
    await page.locator(selector).first().waitFor();
    assert.deepEqual(await page.evaluate(misfits), [], selector);
  };
  await visit(page, "/");
  await fits(".poster .piece");
  await button(page, "Play Shot Glass Checkers").click();
  await page.getByText("Variations and draws").click();
  await fits("#new-game");

  await openGame(page, { shot_glass: {}, side: "black", fen: "B:W14,K23:B9" });
  await play(page, 9, 27);
  await fits("[data-card=drink]");
  await button(page, "Done").click();
  await fits("[data-card=result]");

  for (const path of ["/analysis", "/practice/today", "/study", "/practice", "/rules", "/print"]) {
    await visit(page, path);
    await fits(".board .piece");
  }

  await visit(page, "/");
  await startParty(page);
  await arrive(page, "Maggie", "Cola");
  await arrive(page, "Walter", "Light beer");
  for (const part of ["#house", "#forecast", "#closing"]) await unfold(page, part);
  await fits("#next .sides");
  await button(page, "Options for Walter").click();
  await fits("#guest .reckoning");
});

test("unusual rules are remembered, and then not folded away", async (t) => {
  const page = await open(t, PHONE);
  const claims = page.getByLabel("Draws must be claimed");
  await button(page, "Play Pool Checkers").click();
  await page.getByText("Other rule sets").click();
  await claims.check();
  await button(page, "Start game").click();
  await page.locator("#board .movable").first().waitFor();
  await button(page, "Hint").click();
  await awaitStatus(page, "Hint: try");
  assert.equal(await page.locator("#status").getAttribute("class"), "status hint");

  await visit(page, "/");
  await button(page, "Play Shot Glass Checkers").click();
  assert.deepEqual([await claims.isVisible(), await claims.isChecked()], [false, false]);
  await page.keyboard.press("Escape");
  await button(page, "Play Pool Checkers").click();
  assert.deepEqual([await claims.isVisible(), await claims.isChecked()], [true, true]);
});

test("a first visit to any page loads under 200 KB", NEEDS_SERVER, async (t) => {
  const host = await open(t, PHONE);
  const game = await openGame(host, {});
  await visit(host, "/");
  await button(host, "Start a party").click();
  await host.waitForURL(/party\//);
  const party = new URL(host.url()).pathname;
  const exercise = "/practice/lesson/backward-jump";
  for (const path of ["/", `/game/${game}`, party, "/study", "/analysis", "/practice", exercise, "/rules", "/print"]) {
    const page = await host.context().browser().newPage();
    await page.goto(new URL(path, host.url()).href);
    const bytes = await page.evaluate(() =>
      performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0),
    );
    await page.close();
    t.diagnostic(`${path}: ${bytes} bytes`);
    assert.ok(bytes > 5_000 && bytes < 200_000, `${path}: ${bytes} bytes`);
  }
});
