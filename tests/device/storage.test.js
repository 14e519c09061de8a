// Storage that is full, and none at all.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { awaitPlies, awaitStatus, button, moves, play, tap } from "../browser/player.js";
import { api, awaitKept, newGame, Phone, paste, saveEverything } from "./phone.js";

const FULL = "The storage is full";

/** Leaves the site so many bytes more than it has used. With none given, there is no limit again. */
async function quota(page, room) {
  const { origin } = new URL(page.url());
  page.session ??= await page.context().newCDPSession(page);
  const { usage } = await page.session.send("Storage.getUsageAndQuota", { origin });
  await page.session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: room && usage + room });
}

/** A file of games that are all different, of about a kilobyte each. */
function importGames(page, name, count) {
  const games = Array.from(
    { length: count },
    (_, n) => `[Black "${name} ${n}"][GameType "23"] 11-15 {${"words ".repeat(150)}} 1-0`,
  );
  const file = { name: "club.pdn", mimeType: "text/plain", buffer: Buffer.from(games.join("\n")) };
  return page.getByLabel("Choose files").setInputFiles(file);
}

test("with no room at all, the site opens and saves its file, and a move waits for room", async (t) => {
  const phone = await Phone.for(t);
  const page = await phone.open();
  await awaitKept(page);
  const game = await newGame(page);
  await play(page, 11, 15);
  // A worker that has written holds some room in reserve.
  await page.goto(`${phone.url}/missing/`);
  await quota(page, -1);

  await page.goto(phone.url + game);
  await awaitPlies(page, 1);
  await tap(page, 23, 19);
  await awaitStatus(page, FULL);
  assert.deepEqual(await moves(page), ["11-15"]);
  await paste(page, "9-14 22-18");
  await page.getByText(FULL).waitFor();
  assert.ok((await saveEverything(page)).length > 100);
  await page.getByRole("button", { name: /^Delete/ }).click();
  await button(page, "Delete").click();
  await page.getByText(FULL).waitFor();

  await page.getByRole("link", { name: "Go on with your game" }).click();
  await awaitPlies(page, 1);
  await tap(page, 22, 18);
  await awaitStatus(page, FULL);
  await quota(page);
  await play(page, 22, 18);
  await page.reload();
  await awaitPlies(page, 2);
  assert.deepEqual(await moves(page), ["11-15", "22-18"]);
});

test("an import that does not fit says how much it added, and deleting makes room", async (t) => {
  const phone = await Phone.for(t);
  const page = await phone.open("/study/");
  await awaitKept(page);
  await importGames(page, "Ann", 400);
  await page.getByText("400 games added").waitFor();
  // Chromium gives a file room by the megabyte. After the reload, that leaves one for the journal, and no more.
  await quota(page, 300_000);
  await importGames(page, "Bo", 600);
  // How many fit depends on what was left of the last megabyte.
  const added = Number((await page.getByText(FULL).textContent()).match(/^Only (\d+)/)?.[1] ?? 0);

  await page.reload();
  await button(page, `Delete ${400 + added} studies`).click();
  await button(page, "Delete").click();
  await page.getByText("Nothing yet").waitFor();
  await importGames(page, "Bo", 300);
  await page.getByText("300 games added").waitFor();
});

test("a first visit with no room says so", async (t) => {
  const phone = await Phone.for(t);
  phone.host.intercept = ({ url }, response) => url === "/" && response.end("Another page");
  const page = await phone.open("/../");
  await quota(page, 1);
  await page.goto(`${phone.url}/`);
  await page
    .getByText(/storage is full/)
    .first()
    .waitFor();
  await quota(page);
  await page.reload();
  await newGame(page);
});

test("the browser is asked to keep the storage, once there is something in it", async (t) => {
  const phone = await Phone.for(t);
  const page = await phone.open();
  let asked = 0;
  await page.exposeFunction("persist", () => ++asked);
  await page.addInitScript(() => Object.assign(navigator.storage, { persist: globalThis.persist }));
  await page.reload();
  await api(page, "list", false, 0);
  assert.equal(asked, 0);
  await newGame(page);
  await play(page, 11, 15);
  assert.equal(asked, 1);
});

const WITHOUT_STORAGE = {
  "site data blocked"(phone) {
    mkdirSync(join(phone.profile, "Default"));
    const preferences = { profile: { default_content_setting_values: { cookies: 2 } } };
    writeFileSync(join(phone.profile, "Default", "Preferences"), JSON.stringify(preferences));
  },
  "plain HTTP"(phone) {
    phone.args = ["--host-resolver-rules=MAP plain.test 127.0.0.1"];
    phone.url = phone.url.replace("127.0.0.1", "plain.test");
  },
};

for (const [reason, arrange] of Object.entries(WITHOUT_STORAGE)) {
  test(`with ${reason}, a game plays from page to page, and is said not to be kept`, async (t) => {
    const phone = await Phone.for(t);
    arrange(phone);
    const page = await phone.open();
    const warning = page.getByText("This browser cannot keep games");
    await warning.waitFor();
    await button(page, "Play Pool Checkers").click();
    await button(page, "Start game").click();
    await play(page, 11, 15);
    await awaitPlies(page, 2);
    await warning.waitFor();
    await page.reload();
    await awaitPlies(page, 2);

    await page.getByRole("link", { name: "kingme home" }).click();
    await page.getByRole("link", { name: "read the rules" }).click();
    await page.waitForURL(/rules\/$/);
    assert.ok((await saveEverything(page)).length > 100);
    await page.getByRole("link", { name: "Go on with your game" }).click();
    await awaitPlies(page, 2);
  });
}
