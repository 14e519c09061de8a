import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { assertAccessible, PHONE, TABLET } from "./harness.js";
import { callApi, idOf, visit } from "./platform.js";
import { awaitStatus, button, card, chooser, moves, openGame, playToTheEnd } from "./player.js";
import { suite } from "./suite.js";

const { open } = suite();

test("each game starts in two taps", async (t) => {
  const page = await open(t, PHONE);
  await button(page, "Play Pool Checkers").tap();
  await button(page, "Start game").tap();
  await awaitStatus(page, "Your move");
  assert.equal(await page.locator("#board .piece").count(), 24);

  await visit(page, "/");
  await button(page, "Play Shot Glass Checkers").tap();
  await button(page, "Start game").tap();
  assert.match(await card(page, "toss").innerText(), /(You start|The computer starts), with dark beer/);
  await awaitStatus(page, "Your move");
  assert.equal(await page.locator('#board [href="#glass-half"]').count(), 24);
  assert.match(await page.locator("#tally").innerText(), /A loser drinks about 11½ glasses/);
});

test("a whole game of pool against the computer, its record and a rematch", async (t) => {
  const page = await open(t, { ...PHONE, reducedMotion: "no-preference" });
  const id = await openGame(page, { opponent: { type: "computer", level: 5 }, seed: 1 });
  await playToTheEnd(page, chooser(1));
  assert.match(await card(page, "result").innerText(), /The computer wins\s+You had no (pieces left|legal move)/);

  const played = await moves(page);
  await button(page, "More").click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download the game").click()]);
  const pdn = await readFile(await download.path(), "utf8");
  assert.match(pdn, /\[Result "0-1"\]/);
  assert.deepEqual(pdn.replace(/\[.*\]|\{[^}]*\}/g, "").match(/\d+([-x]\d+)+/g), [...played, "0-1"]);
  await button(page, "Close").click();

  await button(page, "Rematch").click();
  await page.waitForURL((url) => !url.href.endsWith(id));
  await page.locator("#near-player", { hasText: "Red" }).waitFor();
  assert.match(await page.locator("#notes").innerText(), /Match: You 0, Computer 1/);
});

test("a whole game of Shot Glass between friends, in which every half is accounted for", async (t) => {
  const page = await open(t, TABLET);
  await button(page, "Play Shot Glass Checkers").click();
  await page.getByLabel("Friend here").check();
  await page.getByLabel("Near player").first().fill("<b>Ann</b>");
  await page.getByLabel("Alcohol-free").check();
  await page.getByText("Variations and draws").click();
  await page.getByLabel("Split the rest").check();
  await button(page, "Start game").click();
  await card(page, "toss").click();

  const seen = { Done: 0, Pass: 0 };
  const choose = chooser(7);
  await playToTheEnd(page, choose, async (drink) => {
    const answer = choose(["Done", "Done", "Pass"]);
    const items = [...(await drink.innerText()).matchAll(/(\d+) (half|full) glass(?:es)? of (?:cola|apple spritzer)/g)];
    for (const [, count, fill] of items) seen[answer] += count * (fill === "full" ? 2 : 1);
    return answer;
  });
  await assertAccessible(page);
  assert.match(await card(page, "result").innerText(), /<b>Ann<\/b>/);

  const { game } = await callApi(page, `/games/${idOf(page)}`);
  const total = (key) => game.bar.tally.black[key].halves + game.bar.tally.white[key].halves;
  const kings = game.moves.filter((move) => move.route.crowns).length;
  assert.deepEqual([total("due"), total("drunk"), total("passed")], [24 + kings, seen.Done, seen.Pass]);
  assert.equal(seen.Done + seen.Pass, 24 + kings);
});
