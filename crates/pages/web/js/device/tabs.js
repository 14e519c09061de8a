// This tab's worker, and the way to whichever tab's worker owns the database just now.
//
// Only a tab in view has a worker. A phone freezes the others, and a frozen owner would hold up everybody.

/** @import { Call, ToTab, ToWorker } from "./messages.js" */
import { carriedImage, carry } from "./image.js";

const ASSETS = new URL("../../", import.meta.url);
/** A tab that is hidden finishes what it has just asked for, if that takes no longer. */
const LONGEST_FAREWELL_MS = 500;
const OWNER_WITHIN_MS = 8000;

/**
 * @typedef {object} Listener
 * @property {(keeps: boolean) => void} onOwner There is a new one, which knows of nothing that was asked before.
 * @property {(message: Extract<ToTab, { type: "answer" | "heard" | "failed" }>) => void} onReply
 * @property {(trouble: string) => void} onTrouble Nothing that has been asked will be answered.
 * @property {() => boolean} isBusy
 */

export class Tabs {
  /** Why there is no owner, if none is to be expected. @type {string | undefined} */
  trouble;
  #listener;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {BroadcastChannel | undefined} */
  #channel;
  /** @type {{ id: string, way: Worker | BroadcastChannel } | undefined} */
  #owner;
  #timer = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    try {
      const channel = new BroadcastChannel(ASSETS.href);
      channel.onmessage = ({ data }) => this.#hear(data, channel);
      this.#channel = channel;
    } catch {
      // A browser that blocks all storage: this tab is on its own.
    }
    for (const type of ["pageshow", "visibilitychange"]) addEventListener(type, () => this.#followView());
    addEventListener("pagehide", () => this.#retire());
    this.#followView();
  }

  /** Says whether there is an owner to send it to. @param {Call} call */
  send(call) {
    this.#owner?.way.postMessage({ ...call, to: this.#owner.id });
    return Boolean(this.#owner);
  }

  #followView() {
    clearTimeout(this.#timer);
    if (document.hidden && this.#listener.isBusy()) {
      this.#timer = setTimeout(() => this.#retire(), LONGEST_FAREWELL_MS);
    } else if (document.hidden) {
      this.#retire();
    } else if (!this.#worker) {
      this.#employ();
    }
  }

  #employ() {
    const worker = new Worker(new URL("device/worker.js", ASSETS), { type: "module" });
    worker.onmessage = ({ data }) => this.#hear(data, worker);
    worker.onerror = (event) => {
      const hadStarted = this.#owner?.way === worker;
      this.#fail(event.message || "its files could not be loaded. Connect to the internet, and reload the page");
      // What was stored is safe, and another worker goes on from there.
      if (hadStarted) this.#followView();
    };
    [this.#worker, this.trouble] = [worker, undefined];
    /** @type {ToWorker} */
    const hello = { type: "hello", image: carriedImage() };
    for (const way of [worker, this.#channel]) way?.postMessage(hello);
  }

  #retire() {
    if (!this.#worker) return;
    if (this.#owner?.way === this.#worker) this.#owner = undefined;
    Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = undefined;
  }

  /** @param {string} cause */
  #fail(cause) {
    this.#retire();
    if (!this.#owner) this.#report(`kingme cannot run on this device just now: ${cause}`);
  }

  /** @param {string} trouble */
  #report(trouble) {
    this.trouble = trouble;
    this.#listener.onTrouble(trouble);
  }

  /**
   * @param {ToTab | ToWorker} message
   * @param {Worker | BroadcastChannel} way
   */
  #hear(message, way) {
    if ((message.type === "ready" || message.type === "image") && message.image) {
      carry(message.image);
      if (way !== this.#worker) this.#worker?.postMessage({ type: "image", image: message.image });
    }
    if (message.type === "ready") this.#follow(message, way);
    if (message.type === "waiting") this.#awaitOwner();
    if (message.type === "image wanted" && carriedImage()) way.postMessage({ type: "image", image: carriedImage() });
    if (message.type === "failed" && !message.id) this.#fail(message.message);
    else if (message.type === "answer" || message.type === "heard" || message.type === "failed") {
      this.#listener.onReply(message);
    }
  }

  /**
   * @param {Extract<ToTab, { type: "ready" }>} ready
   * @param {Worker | BroadcastChannel} way
   */
  #follow({ owner, keeps }, way) {
    const isNew = owner !== this.#owner?.id;
    if (isNew || way === this.#worker) this.#owner = { id: owner, way };
    this.trouble = undefined;
    if (isNew) this.#listener.onOwner(keeps);
  }

  #awaitOwner() {
    const elsewhere = "kingme is busy in another tab or window, perhaps in an older version. Close that one";
    if (!document.hidden) this.#timer = setTimeout(() => this.#owner || this.#report(elsewhere), OWNER_WITHIN_MS);
  }
}
