// Runs the application. Every tab in view has this worker, but the database allows only one at a time:
// the one with the lock is the owner, and serves all tabs. The page's end is `js/device/relay.js`.

/** @import { Image, ToTab, ToWorker } from "../../pages/web/js/device/messages.js" */
/** @import { Mouthpiece } from "./kingme.js" */
import init, { App, Storage } from "./kingme.js";
import { Searches } from "./searches.js";

const SITE = new URL("../../", import.meta.url);
/** An owner that has just ended may hold the files for a moment longer than the lock. */
const FILES_FREE_WITHIN_MS = 6000;
/** Long enough for another tab to hand over what it has in memory. */
const IMAGE_WITHIN_MS = 150;

const ownId = crypto.getRandomValues(new Uint32Array(2)).join("-");
/** @type {BroadcastChannel | undefined} */
let otherTabs;
/** @type {App | undefined} */
let app;
let keeps = false;
/** Where the browser has no files: the database as it last was. @type {Image | undefined} */
let image;
/** How to end each request and socket that is open. @type {Map<string, () => void>} */
const endings = new Map();
/** @type {Map<string, Mouthpiece>} */
const sockets = new Map();

/** @param {number} ms */
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
/** @param {unknown} problem */
const messageOf = (problem) => (problem instanceof Error ? problem.message : `${problem}`);
/** @param {ToTab} message */
const toOwnTab = (message) => postMessage(message);
/** @param {ToTab} message */
const toOtherTabs = (message) => otherTabs?.postMessage(message);
/** @param {ToTab} message */
const toAll = (message) => [toOwnTab, toOtherTabs].map((send) => send(message));

/**
 * @param {ToWorker | ToTab} message
 * @param {(message: ToTab) => void} reply
 */
function hear(message, reply) {
  if (message.type === "image" && !app && message.image.time > (image?.time ?? 0)) image = message.image;
  if (!app) return;
  if (message.type === "hello") reply({ type: "ready", owner: ownId, keeps, image });
  if (!("to" in message) || message.to !== ownId) return;
  if (message.type === "fetch") answer(app, message, reply);
  if (message.type === "dial") connect(app, message, reply);
  if (message.type === "say") sockets.get(message.id)?.say(message.text);
  if (message.type === "end") endings.get(message.id)?.();
}

/**
 * @param {App} app
 * @param {Extract<ToWorker, { type: "fetch" }>} request
 * @param {(message: ToTab) => void} reply
 */
async function answer(app, { id, method, path, body }, reply) {
  const abandoned = new Promise((abandon) => endings.set(id, () => abandon(undefined)));
  const bytes = typeof body === "string" ? new TextEncoder().encode(body) : body;
  try {
    const found = await app.fetch(method, path, bytes, abandoned);
    if (!found) return;
    reply({
      type: "answer",
      id,
      status: found.status,
      kind: found.kind,
      disposition: found.disposition,
      body: found.body,
    });
    found.free();
  } catch (problem) {
    reply({ type: "failed", id, message: messageOf(problem) });
  } finally {
    endings.delete(id);
  }
}

/**
 * @param {App} app
 * @param {Extract<ToWorker, { type: "dial" }>} request
 * @param {(message: ToTab) => void} reply
 */
function connect(app, { id, path }, reply) {
  const hangUp = () => {
    sockets.get(id)?.free();
    sockets.delete(id);
    endings.delete(id);
  };
  endings.set(id, hangUp);
  sockets.set(
    id,
    app.dial(path, (text) => {
      reply({ type: "heard", id, text });
      if (text === undefined) hangUp();
    }),
  );
}

/** Waits for the lock, and keeps it until this worker ends. A browser that refuses locks shares nothing among tabs. */
function becomeOwner() {
  return new Promise((become) => {
    const hold = () => {
      become(true);
      return new Promise(() => {});
    };
    if ("locks" in navigator) navigator.locks.request(`kingme ${SITE.pathname}`, hold).catch(() => become(false));
    else become(false);
  });
}

async function openFiles() {
  const deadline = Date.now() + FILES_FREE_WITHIN_MS;
  for (;;) {
    try {
      return await Storage.inFiles(`kingme/${SITE.pathname}`);
    } catch (problem) {
      if (!`${problem}`.includes("acquire sync access handle") || Date.now() > deadline) throw problem;
      await pause(25);
    }
  }
}

async function openMemory() {
  if (otherTabs) {
    toOtherTabs({ type: "image wanted" });
    await pause(IMAGE_WITHIN_MS);
  }
  return Storage.inMemory(image?.bytes ?? new Uint8Array(), (bytes) => {
    image = { bytes, time: Math.max(Date.now(), (image?.time ?? 0) + 1) };
    toAll({ type: "image", image });
  });
}

/** Not streamed: that needs the host to know the file's type. @param {RequestCache} cache */
async function compile(cache) {
  const file = await fetch(new URL("kingme_bg.wasm", import.meta.url), { cache });
  return WebAssembly.compile(await file.arrayBuffer());
}

async function start() {
  // The browser's cache may hold a copy that was cut short.
  const module = await compile("default")
    .catch(() => compile("reload"))
    .catch((problem) => {
      console.error(problem);
      throw new Error("it has not been downloaded whole. Connect to the internet, and reload the page");
    });
  await init({ module_or_path: module });
  toOwnTab({ type: "waiting" });

  if (await becomeOwner()) {
    // A channel for each version, so that no page talks to another version's worker.
    otherTabs = new BroadcastChannel(new URL("../", import.meta.url).href);
    otherTabs.onmessage = ({ data }) => hear(data, toOtherTabs);
  }
  const root = "FileSystemSyncAccessHandle" in self && (await navigator.storage.getDirectory().catch(() => undefined));
  keeps = Boolean(root && otherTabs);
  app = await App.start(await (keeps ? openFiles() : openMemory()), new Searches(module), SITE.href);
  toAll({ type: "ready", owner: ownId, keeps, image });
}

self.onmessage = ({ data }) => hear(data, toOwnTab);
start().catch((problem) => {
  const isFull = /QuotaExceeded|is full/.test(`${problem}`);
  const message = isFull ? "the storage is full. Make some room, and reload the page" : messageOf(problem);
  toOwnTab({ type: "failed", message });
});
