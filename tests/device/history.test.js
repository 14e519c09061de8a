// Back and forward, to pages that the browser has kept alive. Playwright cannot follow those, and Puppeteer can.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { chromiumOptions } from "../browser/harness.js";
import { FileHost } from "../browser/site.js";

const awaitPlies = (page, plies) =>
  page.waitForFunction((count) => document.querySelectorAll("#moves button").length === count, {}, plies);

async function play(page, from, to) {
  await page.locator(`#board .movable[data-square="${from}"]`).click();
  await page.locator(`#board [data-square="${to}"]`).click();
  await page.waitForSelector(`#board [data-on="${to}"]`);
}

for (const [storage, name] of [
  ["files", "127.0.0.1"],
  ["memory", "plain.test"],
]) {
  test(`back and forward lose nothing, with the database in ${storage}`, async (t) => {
    const host = await new FileHost().start();
    host.intercept = ({ url }, response) =>
      url === "/elsewhere" && response.writeHead(200, { "content-type": "text/html" }).end("<p>Elsewhere");
    const browser = await puppeteer.launch(
      chromiumOptions("--no-sandbox", "--host-resolver-rules=MAP plain.test 127.0.0.1"),
    );
    t.after(() => Promise.all([browser.close(), host.kill()]));
    const page = await browser.newPage();
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    await page.evaluateOnNewDocument(() =>
      addEventListener("pageshow", ({ persisted }) => Object.assign(globalThis, { wasKeptAlive: persisted })),
    );
    await page.goto(`http://${name}:${host.port}/kingme/`);
    await page.locator("::-p-aria(Play Pool Checkers)").click();
    await page.locator('#new-game:not(.settling) [value="here"]').click();
    await page.locator("#new-game .primary").click();
    await play(page, 11, 15);
    await awaitPlies(page, 1);
    if (storage === "files") await page.waitForFunction(() => navigator.serviceWorker.controller);

    await page.goto(`http://${name}:${host.port}/elsewhere`);
    await page.goBack();
    assert.equal(await page.evaluate(() => globalThis.wasKeptAlive), true);
    await play(page, 23, 19);
    await awaitPlies(page, 2);

    await page.goBack();
    await page.waitForSelector('#unfinished [data-on="19"]');
    await page.goForward();
    await play(page, 8, 11);
    await awaitPlies(page, 3);

    // The same game on a later page, and then back to the one that has not seen its move.
    await page.goto(`${page.url()}&again`);
    await play(page, 22, 17);
    await awaitPlies(page, 4);
    await page.goBack();
    await awaitPlies(page, 4);
  });
}
