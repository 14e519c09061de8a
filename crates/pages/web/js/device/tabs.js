// This tab's worker, and the way to whichever tab's worker owns the database just now.
//
// Only a tab in view has a worker. A phone freezes the others, and a frozen owner would hold up everybody.

/** @import { Call, ToTab, ToWorker } from "./messages.js" */
import { carriedImage, carry } from "./image.js";
import { expectLoading } from "./loading.js";

const ASSETS = new URL("../../", import.meta.url);
/** A tab that is hidden finishes what it has just asked for, if that takes no longer. */
const LONGEST_FAREWELL_MS = 500;
const OWNER_WITHIN_MS = 8000;
const ELSEWHERE = "kingme is busy in another tab or window, perhaps in an older version. Close that one";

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
  #farewell = 0;
  #patience = 0;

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
    for (const type of ["pageshow", "visibilitychange", "online"]) addEventListener(type, () => this.#followView());
    addEventListener("pagehide", () => this.#retire());
    this.#channel?.postMessage({ type: "hello" });
    this.#followView();
  }

  get hasOwner() {
    return Boolean(this.#owner);
  }

  get #isOwner() {
    return this.hasOwner && this.#owner?.way === this.#worker;
  }

  /** Says whether there is an owner to send it to. @param {Call} call */
  send(call) {
    this.#owner?.way.postMessage({ ...call, to: this.#owner.id });
    return this.hasOwner;
  }

  #followView() {
    clearTimeout(this.#farewell);
    if (document.hidden && this.#listener.isBusy()) {
      this.#farewell = setTimeout(() => this.#retire(), LONGEST_FAREWELL_MS);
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
      const hadStarted = this.#isOwner;
      this.#fail(event.message || "its files could not be loaded. Connect to the internet, and reload the page");
      // What was stored is safe, and another worker goes on from there.
      if (hadStarted) this.#followView();
    };
    [this.#worker, this.trouble] = [worker, undefined];
    this.#offerImage(worker);
    expectLoading(!this.#owner);
  }

  #retire() {
    if (!this.#worker) return;
    clearTimeout(this.#patience);
    expectLoading(false);
    if (this.#isOwner) {
      this.#channel?.postMessage({ type: "gone", owner: this.#owner?.id });
      this.#owner = undefined;
    }
    Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = undefined;
  }

  /** @param {string} cause */
  #fail(cause) {
    this.#retire();
    const trouble = `kingme cannot run on this device just now: ${cause}`;
    if (this.#owner) this.#seekOwner(trouble);
    else this.#report(trouble);
  }

  /** The owner that this tab knows of may have ended without a word. @param {string} trouble If none answers. */
  #seekOwner(trouble) {
    clearTimeout(this.#patience);
    this.#channel?.postMessage({ type: "hello" });
    this.#patience = setTimeout(() => this.#report(trouble), OWNER_WITHIN_MS);
  }

  /** @param {string} trouble */
  #report(trouble) {
    [this.#owner, this.trouble] = [undefined, trouble];
    this.#listener.onTrouble(trouble);
  }

  /**
   * @param {ToTab | ToWorker} message
   * @param {Worker | BroadcastChannel} way
   */
  #hear(message, way) {
    if ("image" in message && message.image) {
      carry(message.image);
      if (way !== this.#worker) this.#worker?.postMessage({ type: "image", image: message.image });
    }
    if (message.type === "ready") this.#follow(message, way);
    if (message.type === "waiting" || message.type === "ready") expectLoading(false);
    if (message.type === "waiting") this.#seekOwner(ELSEWHERE);
    if (message.type === "gone" && message.owner === this.#owner?.id) this.#lose();
    if (message.type === "image wanted") this.#offerImage(way);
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
    // Any other word is this tab's own worker's again, or a late one from the owner before it.
    if (this.#isOwner) return;
    const isNew = owner !== this.#owner?.id;
    [this.#owner, this.trouble] = [{ id: owner, way }, undefined];
    clearTimeout(this.#patience);
    if (isNew) this.#listener.onOwner(keeps);
  }

  #lose() {
    this.#owner = undefined;
    if (this.#worker) this.#seekOwner(ELSEWHERE);
    else this.#followView();
  }

  /** @param {Worker | BroadcastChannel} way */
  #offerImage(way) {
    const image = carriedImage();
    if (image) way.postMessage({ type: "image", image });
  }
}
