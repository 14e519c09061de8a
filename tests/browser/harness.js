// A real server process and a real Chromium, on loopback.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { roots, visit } from "./platform.js";

const TARGET = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../target", import.meta.url));
const KINGME = process.env.KINGME ?? join(TARGET, "debug", "kingme");
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

export class Server {
  dataDir = mkdtempSync(join(tmpdir(), "kingme-"));
  port = 0;

  /** A second start keeps the port and the data, as a restart does. */
  async start(...flags) {
    const address = ["--listen", `127.0.0.1:${this.port}`, "--data-dir", this.dataDir, "--no-open"];
    this.process = spawn(KINGME, ["serve", ...address, ...flags], { stdio: ["ignore", "pipe", "ignore"] });
    this.exited = once(this.process, "exit");
    const failed = this.exited.then(() => assert.fail("the server did not start"));
    const [line] = await Promise.race([once(createInterface(this.process.stdout), "line"), failed]);
    this.url = line.match(/http:\/\/[\d.:]+/)[0];
    this.port = new URL(this.url).port;
    return this;
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exited;
  }

  /** Ages the data, as if it had been served for so long. The server must not be running. */
  passHours(hours) {
    execFileSync(join(TARGET, "debug", "examples", "pass_time"), [this.dataDir, `${hours * 3600}`]);
  }

  async remove() {
    await this.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}

export function chromiumOptions(...args) {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "install Chromium, or name it in CHROMIUM");
  return { executablePath, args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", ...args] };
}

export const launchChromium = (...args) => chromium.launch(chromiumOptions(...args));

/**
 * A device of its own, on the home page. Any console error fails the test, unless the test has put a
 * pattern for it in `page.expectedErrors`.
 */
export async function device(t, browser, root, options = {}) {
  const context = await browser.newContext({ ...DESKTOP, reducedMotion: "reduce", ...options });
  roots.set(context, root);
  const page = await context.newPage();
  const errors = [];
  page.expectedErrors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(
      errors.filter((error) => !page.expectedErrors.some((pattern) => pattern.test(error))),
      [],
    );
  });
  await visit(page, "/");
  return page;
}

export async function assertAccessible(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 120))}`);
  assert.deepEqual(found, []);
  // Not against `innerWidth`, which on a phone grows to fit whatever overflows.
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, "the page scrolls sideways");
}
