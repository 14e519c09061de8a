// A new version arrives on the host.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { awaitPlies, awaitStatus, button, play } from "../browser/player.js";
import { SITE } from "../browser/site.js";
import { awaitKept, cached, hide, newGame, Phone, show, until } from "./phone.js";

const readVersion = (site) => JSON.parse(readFileSync(join(site, "service-worker.js"), "utf8").match(/\{.*\}/)[0]);
const OLD = readVersion(SITE);
const NEW = { name: "kingme-000000000002", tablesName: "tables-000000000002" };
const NEXT_SITE = mkdtempSync(join(tmpdir(), "kingme-site-"));
after(() => rmSync(NEXT_SITE, { recursive: true }));

// The next version, as `scripts/build-site` would write it.
cpSync(SITE, NEXT_SITE, { recursive: true });
for (const key in NEW) renameSync(join(NEXT_SITE, OLD[key]), join(NEXT_SITE, NEW[key]));
const TABLES = "device/tables.js";
for (const file of ["service-worker.js", `${NEW.name}/${TABLES}`, ...OLD.pages.map((page) => `${page}index.html`)]) {
  const text = readFileSync(join(NEXT_SITE, file), "utf8");
  writeFileSync(join(NEXT_SITE, file), text.replaceAll(OLD.name, NEW.name).replaceAll(OLD.tablesName, NEW.tablesName));
}
const checksum = createHash("sha256").update(readFileSync(join(NEXT_SITE, NEW.name, TABLES)));
const script = readFileSync(join(NEXT_SITE, "service-worker.js"), "utf8");
writeFileSync(
  join(NEXT_SITE, "service-worker.js"),
  script.replace(OLD.assets[`${OLD.name}/${TABLES}`], `sha256-${checksum.digest("base64")}`),
);

/** Every version that the page has loaded a file of. */
function versions(page) {
  return page.evaluate(() => {
    const addresses = performance.getEntriesByType("resource").map(({ name }) => name);
    return [...new Set(`${addresses}`.match(/kingme-[\da-f]{12}/g))];
  });
}

/** Has the browser look for a new version now, and gives how that ends: `installed` or `redundant`. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing ?? registration.waiting;
    while (next?.state === "installing") await new Promise((changed) => next.addEventListener("statechange", changed));
    return next?.state ?? "redundant";
  });
}

async function playing(t) {
  const phone = await Phone.for(t);
  const page = await phone.open();
  await awaitKept(page);
  const game = await newGame(page);
  await play(page, 11, 15);
  return { phone, page, game };
}

test("a game goes on through an update, which takes over once the tabs have closed", async (t) => {
  const { phone, page, game } = await playing(t);
  await page.evaluate(() => Object.assign(globalThis, { isSamePage: true }).isSamePage);
  phone.host.folder = NEXT_SITE;
  assert.equal(await update(page), "installed");
  const home = await phone.open();
  await home.getByRole("link", { name: "Go on with your game" }).waitFor();
  await home.close();

  // Workers start anew, from files that the host no longer has.
  await hide(page);
  await show(page);
  await play(page, 23, 19);
  await button(page, "Hint").click();
  await awaitStatus(page, "Hint: try");
  assert.equal(await page.evaluate(() => globalThis.isSamePage), true);
  await page.reload();
  await awaitPlies(page, 2);
  assert.deepEqual(await versions(page), [OLD.name]);

  await phone.quit();
  await phone.host.kill();
  const next = await phone.open(game);
  await awaitPlies(next, 2);
  assert.deepEqual(await versions(next), [NEW.name]);
  await until(async () => !(await cached(next)).some((url) => url.includes(OLD.name) || url.includes(OLD.tablesName)));
  await next.goto(`${phone.url}/practice/drills/?id=three-kings`);
  await awaitStatus(next, /Win in \d+/);
});

test("an update takes over as the only tab comes to the home page", async (t) => {
  const { phone, page } = await playing(t);
  phone.host.folder = NEXT_SITE;
  assert.equal(await update(page), "installed");
  await page.getByRole("link", { name: "kingme home" }).click();
  await page.getByRole("link", { name: "Go on with your game" }).click();
  await play(page, 23, 19);
  assert.deepEqual(await versions(page), [NEW.name]);
});

test("an update that fails leaves the old version working with no network", async (t) => {
  const { phone, page, game } = await playing(t);
  const before = (await cached(page)).sort();
  const [wasm, style] = ["device/kingme_bg.wasm", "css/base.css"].map((file) => `${NEW.name}/${file}`);
  const bytes = (file) => readFileSync(join(NEXT_SITE, file));
  const faults = {
    "a missing file": [style, (response) => response.writeHead(404).end()],
    "a cut file": [wasm, (response) => response.end(bytes(wasm).subarray(0, 99_999))],
    "wrong bytes": [style, (response) => response.end(bytes(style).reverse())],
    "a dropped connection": [wasm, (response) => response.destroy()],
    "an old page": ["rules/", (response) => response.end(readFileSync(join(SITE, "rules/index.html")))],
    "a cut page": ["rules/", (response) => response.end(bytes("rules/index.html").subarray(0, -99))],
  };
  for (const [fault, [path, answer]] of Object.entries(faults)) {
    phone.host.intercept = ({ url }, response) => url === `/kingme/${path}` && Boolean(answer(response));
    phone.host.folder = NEXT_SITE;
    assert.equal(await update(page), "redundant", fault);
    assert.deepEqual((await cached(page)).filter((url) => !url.includes(NEW.tablesName)).sort(), before, fault);
  }

  await phone.quit();
  await phone.host.kill();
  const again = await phone.open(game);
  await play(again, 23, 19);
  assert.deepEqual(await versions(again), [OLD.name]);
});

test("a change to the service worker alone cannot cost the files that are in use", async (t) => {
  const { phone, page, game } = await playing(t);
  phone.host.folder = mkdtempSync(join(NEXT_SITE, "bare-"));
  cpSync(join(SITE, "service-worker.js"), join(phone.host.folder, "service-worker.js"));
  appendFileSync(join(phone.host.folder, "service-worker.js"), "\n");
  await update(page);
  await phone.quit();
  await phone.host.kill();
  await awaitPlies(await phone.open(game), 1);
});

test("a tab of the new version says that an old one is in its way, and goes on when that closes", async (t) => {
  const { phone, page, game } = await playing(t);
  const newer = await phone.open(game);
  phone.host.folder = NEXT_SITE;
  // As a forced reload does.
  const session = await phone.context.newCDPSession(newer);
  await session.send("Network.enable");
  await session.send("Network.setBypassServiceWorker", { bypass: true });
  await newer.reload();
  await awaitStatus(newer, "kingme is busy in another tab or window");
  assert.deepEqual(await versions(newer), [NEW.name]);
  await play(page, 23, 19);
  await page.close();
  await awaitPlies(newer, 2);
});
