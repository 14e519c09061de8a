// What a person keeps: one file of everything, and the progress that earlier releases left in the browser.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { startParty } from "./guests.js";
import { assertAccessible, PHONE } from "./harness.js";
import { callApi, NEEDS_SERVER, visit } from "./platform.js";
import { awaitStatus, button, followHint, openGame, play } from "./player.js";
import { suite } from "./suite.js";

// The file goes to a place that has never seen any of it.
const [{ open }, elsewhere] = [suite(), suite()];
const served = suite({ isDevice: false });

const leftInBrowser = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => /^kingme\.(drill|lesson|puzzles|solves)/.test(key)));
const awaitLink = (page, name) => page.getByRole("link", { name }).waitFor();

function leaveInBrowser(page, values) {
  return page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(`kingme.${key}`, JSON.stringify(value));
  }, Object.entries(values));
}

async function saveEverything(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save everything").click()]);
  assert.match(download.suggestedFilename(), /\.kingme$/);
  return readFile(await download.path());
}

async function load(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Load a file").click()]);
  await chooser.setFiles({ name: "mine.kingme", mimeType: "application/octet-stream", buffer });
}

test("everything is saved, loaded elsewhere once, and refused when it is cut", async (t) => {
  const page = await open(t, PHONE);
  await openGame(page, {});
  await play(page, 11, 15);
  await visit(page, "/");
  await startParty(page);
  await visit(page, "/");
  await leaveInBrowser(page, { "drill.trap": { solved: 2, unaided: 2 } });
  const file = await saveEverything(page);

  const other = await elsewhere.open(t, { ...PHONE, viewport: { width: 320, height: 640 } });
  other.expectedErrors.push(/400/);
  await load(other, file.subarray(0, -9));
  await other.locator("#everything .alert").waitFor();
  await load(other, file);
  await other.getByText("Added 1 game, 1 party, and 1 solved exercise.").waitFor();
  await awaitLink(other, "You are the host");
  await assertAccessible(other);
  await load(other, file);
  await other.getByText("Nothing new: all of it was here already").waitFor();
  await other.getByRole("link", { name: "Go on with your game" }).click();
  await play(other, 22, 18);
  await visit(other, "/practice");
  await awaitLink(other, "Solved 2 times, without help");
});

test("a game between two devices is only a copy where it is loaded", async (t) => {
  const page = await served.open(t, PHONE);
  const id = await openGame(page, { side: "black", opponent: { type: "invited" } });
  const friend = await served.open(t, PHONE);
  await visit(friend, `/game/${id}`);
  await button(friend, "Accept").click();
  await play(page, 11, 15);
  await visit(page, "/");

  const other = await elsewhere.open(t, PHONE);
  await load(other, await saveEverything(page));
  await other.getByRole("link", { name: "This is a copy" }).click();
  await awaitStatus(other, "This is a copy: the game goes on only where it was begun");
  assert.doesNotMatch(await other.locator("#far-player").innerText(), /Online|Away/);
});

test("progress as it was released moves out of the browser, and none of it is lost", async (t) => {
  const page = await open(t, PHONE);
  await visit(page, "/practice");
  await awaitLink(page, "0 of 8 solved");
  const ids = (await callApi(page, "/puzzles")).puzzles.slice(0, 250).map(({ id }) => id);
  await leaveInBrowser(page, {
    "drill.three-kings": { solved: 3, unaided: 1 },
    "drill.withdrawn": { solved: 1, unaided: 1 },
    lesson: { "backward-jump": true, "there-and-back": false },
    puzzles: Object.fromEntries(ids.map((id) => [id, id !== ids[0]])),
  });
  for (const _ of ["moved", "read back"]) {
    await page.reload();
    await awaitLink(page, /Three kings against one.*Solved 3 times, 1 without help/);
    await awaitLink(page, "2 of 8 solved, 1 with help");
    await awaitLink(page, /Pool shots.* 250 of/);
    const { puzzles } = await callApi(page, "/progress");
    assert.deepEqual([puzzles[ids[0]].unaided, puzzles[ids[1]].unaided], [0, 1]);
    assert.deepEqual(await leftInBrowser(page), []);
  }
});

test("a solve that could not be sent is added later to those that were", NEEDS_SERVER, async (t) => {
  const page = await open(t, PHONE);
  await leaveInBrowser(page, { "drill.trap": { solved: 5, unaided: 5 } });
  await visit(page, "/practice");
  await awaitLink(page, "Solved 5 times, without help");

  page.expectedErrors.push(/503|ERR_FAILED/);
  await page.route("**/api/progress", (route) => route.abort());
  for (const exercise of ["lesson/backward-jump", "drills/trap"]) {
    await visit(page, `/practice/${exercise}`);
    await page.locator("#board .movable").first().waitFor({ timeout: 120_000 });
    while (!(await page.locator("#status.solved").count())) await followHint(page);
  }
  await page.unroute("**/api/progress");
  await visit(page, "/practice");
  await awaitLink(page, "Solved 6 times, 5 without help");
  await awaitLink(page, "1 of 8 solved, 1 with help");
  assert.deepEqual(await leftInBrowser(page), []);
});
