// What the pages ask of a browser, and what they do without it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { arrive, startParty } from "./guests.js";
import { assertAccessible, PHONE } from "./harness.js";
import { button, card, openGame, play, square } from "./player.js";
import { suite } from "./suite.js";

const { open } = suite();

test("a browser that lacks a feature is told which ones will do, with or without the styles", async (t) => {
  const page = await open(t, PHONE);
  const message = page.getByText("kingme needs Safari 16.4, Chrome 109, Edge 109 or Firefox 115");
  assert.equal(await message.isVisible(), false);
  page.expectedErrors.push(/HTMLDialogElement/);
  await page.addInitScript(() => delete globalThis.HTMLDialogElement);
  await page.reload();
  await message.waitFor();
  assert.equal(await button(page, "Play Pool Checkers").count(), 0);

  await page.evaluate(() => {
    for (const sheet of document.styleSheets) sheet.disabled = true;
  });
  assert.ok((await message.boundingBox()).y < 200);
});

test("a game needs no AbortSignal.timeout, no wake lock, and no alternative text for its numbers", async (t) => {
  const page = await open(t, PHONE);
  await page.addInitScript(() => {
    delete AbortSignal.timeout;
    delete Navigator.prototype.wakeLock;
  });
  await page.reload();
  await button(page, "Play Pool Checkers").click();
  await button(page, "Start game").click();
  await play(page, 11, 15);
  await button(page, "More").click();
  await page.getByLabel("Square numbers").check();
  assert.equal(await square(page, 11).evaluate((it) => getComputedStyle(it, "::before").content), '"11"');
});

/** Stands in for the wake lock, which a browser with no screen refuses. */
function fakeWakeLock() {
  navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
    globalThis.lock = lock;
    return lock;
  };
}

const awaitAwake = (page, awake) => page.waitForFunction((is) => (globalThis.lock?.released === false) === is, awake);

test("the screen stays awake until a game ends, and again after the page was hidden", async (t) => {
  const page = await open(t, PHONE);
  await page.addInitScript(fakeWakeLock);
  await openGame(page, { rules: "english", fen: "B:W14:B9" });
  await awaitAwake(page, true);
  await page.evaluate(() => {
    globalThis.lock.release();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await awaitAwake(page, true);
  await play(page, 9, 18);
  await card(page, "result").waitFor();
  await awaitAwake(page, false);
});

test("the screen stays awake during a party's game and on the TV, which has a way back", async (t) => {
  const page = await open(t, PHONE);
  await page.addInitScript(fakeWakeLock);
  await startParty(page);
  for (const name of ["Ann", "Bo"]) await arrive(page, name, "Water");
  await awaitAwake(page, false);
  await button(page, "Play on the real board").click();
  await awaitAwake(page, true);
  await button(page, "End the game…").click();
  await button(page, "Abandon it").click();
  await awaitAwake(page, false);

  await page.goto(await page.locator("#tv").evaluate((link) => link.href));
  await awaitAwake(page, true);
  await assertAccessible(page);
  await page.getByRole("link", { name: "The party’s page" }).click();
  await page.getByText("Add a guest").waitFor();
});

test("the manifest opens the home page, and its icons are the sizes that it says", async (t) => {
  const page = await open(t);
  const { url, data, errors } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { start_url, icons } = JSON.parse(data);
  assert.equal(new URL(start_url, url).href, page.url());
  const apple = await page.locator("[rel=apple-touch-icon]").evaluate((link) => link.href);
  for (const { src, sizes } of [...icons, { src: apple, sizes: "180x180" }]) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});
