// One database, and several tabs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { arrive, startParty } from "../browser/guests.js";
import { awaitPlies, button, moves, play } from "../browser/player.js";
import { api, hide, newGame, Phone, paste, show, until } from "./phone.js";

const awaitNoWorker = (page) => until(() => page.workers().length === 0);

test("two tabs agree on a game, and either may close or crash", async (t) => {
  const phone = await Phone.for(t);
  const owner = await phone.open();
  const game = await newGame(owner);
  const [second, third] = [await phone.open(game), await phone.open(game)];
  await play(owner, 11, 15);
  await awaitPlies(second, 1);
  await play(second, 23, 19);
  await second.close();
  await awaitPlies(owner, 2);
  await play(owner, 8, 11);
  await owner.close();
  await awaitPlies(third, 3);
  await play(third, 22, 17);

  const fourth = await phone.open(game);
  await awaitPlies(fourth, 4);
  const session = await phone.context.newCDPSession(third);
  session.send("Page.crash").catch(() => {});
  await third.waitForEvent("crash");
  await play(fourth, 9, 13);
  assert.deepEqual(await moves(fourth), ["11-15", "23-19", "8-11", "22-17", "9-13"]);
});

test("three tabs that open at once on a first visit share one database", async (t) => {
  const phone = await Phone.for(t);
  await phone.start();
  const tabs = await Promise.all([phone.open(), phone.open(), phone.open()]);
  await Promise.all(tabs.map((tab) => api(tab, "create", { opponent: { type: "here" } })));
  for (const tab of tabs) {
    assert.equal((await api(tab, "list", false, 0)).games.length, 3);
    assert.equal(await tab.locator("#unkept").isVisible(), false);
  }
});

test("a hidden tab gives up the database, and comes back to what was done meanwhile", async (t) => {
  const phone = await Phone.for(t);
  const page = await phone.open();
  const game = await newGame(page);
  await play(page, 11, 15);
  await hide(page);
  await awaitNoWorker(page);
  const other = await phone.open(game);
  await play(other, 23, 19);
  await other.close();
  await show(page);
  await awaitPlies(page, 2);

  // Each move is on its way as the tab is hidden.
  for (const [index, squares] of [
    [8, 11],
    [22, 17],
    [9, 13],
  ].entries()) {
    await page.locator(`#board .movable[data-square="${squares[0]}"]`).waitFor();
    await page.evaluate((squares) => {
      for (const number of squares) document.querySelector(`#board [data-square="${number}"]`).click();
      for (const is of [true, false, true, false]) globalThis.setHidden(is);
    }, squares);
    await awaitPlies(page, 3 + index);
  }
});

test("a tab that is opened in the background is served by one in view, or waits for as long as it takes", async (t) => {
  const phone = await Phone.for(t);
  const page = await phone.open();
  await newGame(page);
  const behind = await phone.open("/#hidden");
  const resume = behind.getByRole("link", { name: "Go on with your game" });
  await resume.waitFor();
  assert.deepEqual(behind.workers(), []);

  await page.close();
  await behind.clock.install();
  await behind.reload();
  await behind.clock.runFor("10:00");
  await show(behind);
  await resume.waitFor();
});

test("a party's TV in a second tab follows its host from page to page", async (t) => {
  const phone = await Phone.for(t);
  const host = await phone.open();
  await startParty(host);
  const tv = await phone.open(`/party/tv/${new URL(host.url()).search}`);
  for (const name of ["Ann", "Bo"]) await arrive(host, name, "Water");
  await tv.locator("#up-next", { hasText: "Ann v Bo" }).waitFor();
  await button(host, "On this screen").click();
  await play(host, 11, 15);
  await tv.locator('#live [data-on="15"]').waitFor();
  await tv.reload();
  await play(host, 23, 19);
  await host.reload();
  await tv.locator('#live [data-on="19"]').waitFor();
});

test("a comment that is typed just before leaving is kept, even past a page that cannot start", async (t) => {
  const phone = await Phone.for(t);
  // With no service worker, so that the host can withhold a file.
  const withhold =
    (pattern) =>
    ({ url }, response) =>
      pattern.test(url) && response.writeHead(404).end();
  phone.host.intercept = withhold(/service-worker/);
  const page = await phone.open();
  await paste(page, "11-15 23-19");
  await page.locator("#board .piece").first().waitFor();
  const study = page.url();
  const comment = page.getByLabel("Comment");
  const write = async (page, text) => {
    await page.getByRole("radio", { name: "Moves" }).check();
    await page.getByLabel("Comment").fill(text);
  };

  await write(page, "Before a reload");
  await page.reload();
  await until(async () => (await comment.inputValue()) === "Before a reload");

  await write(page, "Before closing");
  await hide(page);
  await page.close();
  const next = await phone.open(study.slice(phone.url.length));
  await until(async () => (await next.getByLabel("Comment").inputValue()) === "Before closing");

  await hide(next);
  await write(next, "Before trouble");
  phone.host.intercept = withhold(/service-worker|\.wasm/);
  await next.goto(`${phone.url}/`);
  await next.getByText("kingme cannot run on this device just now").first().waitFor();
  phone.host.intercept = withhold(/service-worker/);
  await next.goto(study);
  await until(async () => (await next.getByLabel("Comment").inputValue()) === "Before trouble");
});
