// WebKitGTK, through plain WebDriver. It has Safari's engine, but not Safari's storage, and is not iOS.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installed, SCREEN, until } from "./browser.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** @returns {Promise<import("./browser.js").Driver>} */
export async function startWebKit() {
  const packages = "webkit2gtk-driver xvfb xauth";
  const [display, driver] = ["xvfb-run", "WebKitWebDriver", "xauth"].map((name) => installed([name], packages));
  const [home, port] = [mkdtempSync(join(tmpdir(), "kingme-webkit-")), await freePort()];
  // In a group of their own, so that the display, the driver and the browser end together.
  const group = spawn(display, ["--auto-servernum", `--auth-file=${home}/auth`, driver, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: home },
  });
  const exited = once(group, "exit");
  async function quit() {
    if (group.exitCode === null) process.kill(-group.pid);
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  let root = `http://127.0.0.1:${port}`;
  async function ask(path, body) {
    const response = await fetch(root + path, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const perform = (type, ...actions) => ask("/actions", { actions: [{ id: type, type, actions }] });

  try {
    await until("WebKitWebDriver", () => ask("/status"));
    root += `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
    await ask("/window/rect", SCREEN);
  } catch (problem) {
    await quit();
    throw problem;
  }
  const press = (kind, fields) => ["Down", "Up"].map((way) => ({ type: kind + way, ...fields }));
  return {
    goTo: (url) => ask("/url", { url }),
    run: (script, ...args) => ask("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: (x, y) => perform("pointer", { type: "pointerMove", x, y }, ...press("pointer", { button: 0 })),
    type: (text) => perform("key", ...[...text].flatMap((value) => press("key", { value }))),
    picture: async () => Buffer.from(await ask("/screenshot"), "base64"),
    quit,
  };
}
