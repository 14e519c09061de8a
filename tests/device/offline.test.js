// One visit, and then no network.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { awaitPlies, awaitStatus, button, followHint, play } from "../browser/player.js";
import { SITE } from "../browser/site.js";
import { awaitKept, cached, Phone, until } from "./phone.js";

const PUZZLE = "pool-56944551";

async function goOffline(phone) {
  await phone.quit();
  await phone.host.kill();
}

test("after one visit to the rules, everything works in a restarted browser with no network", async (t) => {
  const phone = await Phone.for(t);
  await awaitKept(await phone.open("/rules/"));
  await goOffline(phone);
  const page = await phone.open();

  await t.test("every page has all its files", async () => {
    const failed = [];
    const note = (request) => request.failure().errorText === "net::ERR_ABORTED" || failed.push(request.url());
    page.on("requestfailed", note);
    const files = readdirSync(SITE, { recursive: true }).filter((file) => file.endsWith("index.html"));
    assert.ok(files.length > 15);
    for (const file of files) {
      const response = await page.goto(`${phone.url}/${dirname(file)}/`);
      assert.equal(await response.text(), readFileSync(`${SITE}/${file}`, "utf8"));
    }
    page.off("requestfailed", note);
    assert.deepEqual(failed, []);
  });

  await t.test("a game is played, reloaded, and found by a server's address for it", async () => {
    await page.goto(`${phone.url}/index.html`);
    await button(page, "Play Pool Checkers").click();
    await button(page, "Start game").click();
    await play(page, 11, 15);
    await awaitPlies(page, 2);
    await page.reload();
    await awaitPlies(page, 2);
    const id = new URL(page.url()).searchParams.get("id");
    for (const path of [`/game/${id}`, `/game/${id}/`, `/game?id=${id}`]) {
      await page.goto(phone.url + path, { waitUntil: "commit" });
      await awaitPlies(page, 2);
    }
  });

  await t.test("an unknown address leads home", async () => {
    for (const path of ["/no/such/page", "/constructor", "/game/100%", "/game/unknown"]) {
      await page.goto(phone.url + path, { waitUntil: "commit" });
      await page.getByRole("link", { name: "Choose a game" }).click();
      await button(page, "Play Pool Checkers").waitFor();
    }
  });

  await t.test("the drills of both rule sets have their tables", async () => {
    for (const drill of ["three-kings", "two-kings"]) {
      await page.goto(`${phone.url}/practice/drills/?id=${drill}`);
      await awaitStatus(page, /Win in \d+/);
      await followHint(page);
    }
  });

  await t.test("a board is printed", async () => {
    await page.goto(`${phone.url}/print`);
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download the PDF").click()]);
    assert.match(readFileSync(await download.path(), "latin1"), /^%PDF.*%%EOF\s*$/s);
  });
});

test("a visit to a puzzle is enough to install the site, which mends its own cache", async (t) => {
  const phone = await Phone.for(t);
  const page = await phone.open(`/practice/puzzles/?id=${PUZZLE}`);
  await awaitKept(page);
  const session = await phone.context.newCDPSession(page);
  assert.deepEqual(await session.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
  const { manifest } = await session.send("Page.getAppManifest");
  assert.deepEqual([manifest.startUrl, manifest.scope], [`${phone.url}/`, `${phone.url}/`]);

  // As another site of the same origin does, when it clears out all but its own.
  const { length } = await cached(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await until(async () => (await cached(page)).length === length);

  await goOffline(phone);
  await awaitStatus(await phone.open(`/practice/puzzles/${PUZZLE}`), "Find the shot");
});
