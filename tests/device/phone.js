// A browser with a profile on disk, as a person's has, and a file host of its own.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";
import { chromiumOptions, PHONE } from "../browser/harness.js";
import { FileHost } from "../browser/site.js";

/** A browser under test has every tab in view. */
function fakeVisibility() {
  let hidden = location.hash === "#hidden";
  Object.defineProperty(document, "hidden", { get: () => hidden });
  Object.defineProperty(document, "visibilityState", { get: () => (hidden ? "hidden" : "visible") });
  globalThis.setHidden = (is) => {
    hidden = is;
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  };
}

export const hide = (page) => page.evaluate(() => globalThis.setHidden(true));
export const show = (page) => page.evaluate(() => globalThis.setHidden(false));

export class Phone {
  host = new FileHost();
  profile = mkdtempSync(join(tmpdir(), "kingme-profile-"));
  args = [];
  timezoneId;
  #errors = [];

  /** It is not started yet. Any uncaught error in a page fails the test. */
  static async for(t) {
    const phone = new Phone();
    t.after(async () => {
      await phone.context?.close();
      await phone.host.kill();
      rmSync(phone.profile, { recursive: true, force: true, maxRetries: 5 });
      assert.deepEqual(phone.#errors, []);
    });
    phone.url = (await phone.host.start()).url;
    return phone;
  }

  /** A new tab, at a path in the site. It starts the browser if need be. */
  async open(path = "/") {
    if (!this.context) await this.start();
    const page = await this.context.newPage();
    await page.goto(this.url + path);
    return page;
  }

  async start() {
    const context = await chromium.launchPersistentContext(this.profile, {
      ...PHONE,
      reducedMotion: "reduce",
      timezoneId: this.timezoneId,
      ...chromiumOptions(...this.args),
    });
    context.on("weberror", (error) => this.#errors.push(error.error().stack));
    await context.addInitScript(fakeVisibility);
    this.context = context;
  }

  async quit() {
    await this.context.close();
    this.context = undefined;
  }

  /** Gives a function that ends all the browser's processes at once, as a phone does when it wants the memory. */
  async killer() {
    const { context } = this;
    const session = await context.browser().newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const leader = processInfo.find(({ type }) => type === "browser").id;
    return async () => {
      const closed = context.waitForEvent("close");
      process.kill(-leader, "SIGKILL");
      await closed;
      this.context = undefined;
    };
  }
}

/** Waits until something is true, and gives it. */
export async function until(check) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await pause(50)) {
    const found = await check();
    if (found) return found;
  }
  assert.fail(`it never came true: ${check}`);
}

/** The addresses in the site's caches. */
export function cached(page) {
  return page.evaluate(async () => {
    const each = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(each)).flat().map(({ url }) => url);
  });
}

/** Waits until a first visit has stored all that it is going to. */
export async function awaitKept(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await until(async () => (await cached(page)).filter((url) => url.endsWith(".bin")).length >= 2);
}

/** Calls a method of the pages' `api`. */
export function api(page, method, ...args) {
  const call = async ([method, args]) => {
    const { src } = document.querySelector("script[src$='device/main.js']");
    const { api } = await import(new URL("../api.js", src));
    return api[method](...args);
  };
  return page.evaluate(call, [method, args]);
}

/** From any page, opens a new game at one screen. Gives its path in the site. */
export async function newGame(page, options) {
  const { game } = await api(page, "create", { opponent: { type: "here" }, ...options });
  const path = `/game/?id=${game.id}`;
  await page.goto(page.url().replace(/(?<=\/kingme)\/.*/, path));
  await page.locator("#board .piece").first().waitFor();
  return path;
}

export async function paste(page, text) {
  await page.getByRole("link", { name: "Study", exact: true }).click();
  await page.waitForURL(/study\/$/);
  await page.getByLabel("Paste a score sheet").fill(text);
  await page.getByText("Rules and encoding").click();
  await page.getByLabel("Rules").selectOption("pool");
  await page.getByRole("button", { name: "Open", exact: true }).click();
}

/** From any page, by the home page's button. */
export async function saveEverything(page) {
  const loaded = page.waitForEvent("load");
  await page.getByRole("link", { name: "kingme home" }).click();
  await loaded;
  const save = page.getByRole("button", { name: "Save everything" });
  const [download] = await Promise.all([page.waitForEvent("download"), save.click()]);
  return readFileSync(await download.path());
}
