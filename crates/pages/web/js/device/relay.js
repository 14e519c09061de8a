// `fetch` and `WebSocket` as the pages use them, with the application in a worker in place of a server.

/** @import { Socket } from "../connection.js" */
/** @import { Call, ToTab } from "./messages.js" */
import { remembered } from "../storage.js";
import { SITE } from "./addresses.js";
import { askToPersist } from "./offline.js";
import { Tabs } from "./tabs.js";

/** @typedef {Extract<Call, { type: "fetch" }>} Fetch */

const UNAVAILABLE = 503;

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
/** @param {string} message */
const problem = (message) => ({ code: "storage", message });
/** @param {string} message */
const refusal = (message) =>
  new Response(JSON.stringify(problem(message)), {
    status: UNAVAILABLE,
    headers: { "content-type": "application/json" },
  });

/** A `keepalive` request waits here until it is answered: the worker ends with its page, so the next page sends it. */
const unanswered = remembered("localStorage", `unanswered.${SITE.pathname}`, /** @type {Fetch[]} */ ([]));
/** By what it asks, since a page that is refused asks again. @param {Fetch} call */
const unansweredBut = ({ path, body }) => unanswered.get().filter((call) => call.path !== path || call.body !== body);

export class Relay {
  /** Whether what is stored will be there next time. @type {Promise<boolean>} */
  keeps;
  #tabs;
  /** What earlier pages left unanswered goes first, or this one might show a study without its last edit. */
  #leftovers;
  /** @type {Map<string, { call: Fetch, answer(response: Response): void }>} */
  #requests = new Map();
  /** @type {Map<string, { call: Call, isOpen: boolean, hear(text?: string): void }>} */
  #sockets = new Map();

  constructor() {
    /** @type {(keeps: boolean) => void} */
    let learn;
    this.keeps = new Promise((resolve) => {
      learn = resolve;
    });
    this.#tabs = new Tabs({
      onOwner: (keeps) => {
        learn(keeps);
        this.#startOver();
      },
      onReply: (reply) => this.#take(reply),
      onTrouble: (trouble) => this.#refuseAll(trouble),
      isBusy: () => this.#requests.size > 0,
    });
    this.#leftovers = Promise.all(unanswered.get().map((call) => this.#askUntilAnswered(call)));
    // Or an owner in another tab would go on searching for nobody.
    addEventListener("pagehide", () => {
      for (const id of [...this.#sockets.keys(), ...this.#requests.keys()]) this.#tabs.send({ type: "end", id });
    });
    // From the browser's memory, a page comes back with no socket and perhaps the same owner.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#startOver());
  }

  /**
   * @param {string} path
   * @param {RequestInit} request
   */
  async fetch(path, { method = "GET", body, signal, keepalive } = {}) {
    const bytes = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : `${body ?? ""}`;
    /** @type {Fetch} */
    const call = { type: "fetch", id: newId(), method, path, body: bytes };
    if (method === "POST" && /^\/api\/(library|studies|progress|everything)/.test(path)) askToPersist();
    if (keepalive) unanswered.set([...unansweredBut(call), call]);
    await this.#leftovers;
    return keepalive ? this.#askUntilAnswered(call) : this.#ask(call, signal);
  }

  /**
   * @param {string} path
   * @returns {Socket}
   */
  dial(path) {
    askToPersist();
    const id = newId();
    /** @type {Socket} */
    const socket = {
      onmessage: null,
      onclose: null,
      send: (text) => this.#tabs.send({ type: "say", id, text: `${text}` }),
      close: () => this.#sockets.delete(id) && this.#tabs.send({ type: "end", id }),
    };
    /** @param {string} [text] */
    const hear = (text) => {
      const self = /** @type {WebSocket} */ (socket);
      if (text !== undefined) return self.onmessage?.(new MessageEvent("message", { data: text }));
      if (this.#sockets.delete(id)) self.onclose?.(new CloseEvent("close"));
    };
    /** @type {Call} */
    const call = { type: "dial", id, path };
    this.#sockets.set(id, { call, hear, isOpen: this.#tabs.send(call) });
    const { trouble } = this.#tabs;
    if (trouble) setTimeout(() => this.#refuseAll(trouble));
    return socket;
  }

  /**
   * @param {Fetch} call
   * @param {AbortSignal | null} [signal]
   * @returns {Promise<Response>}
   */
  #ask(call, signal) {
    return new Promise((answer, reject) => {
      if (signal?.aborted && signal.reason?.name !== "TimeoutError") return reject(signal.reason);
      if (this.#tabs.trouble) return answer(refusal(this.#tabs.trouble));
      this.#requests.set(call.id, { call, answer });
      this.#tabs.send(call);
      signal?.addEventListener("abort", () => {
        // A download, or a time out of view, may take any time: the request goes on afterwards.
        if (signal.reason?.name === "TimeoutError" && !this.#tabs.hasOwner) return;
        if (!this.#requests.delete(call.id)) return;
        this.#tabs.send({ type: "end", id: call.id });
        reject(signal.reason);
      });
    });
  }

  /** @param {Fetch} call */
  async #askUntilAnswered(call) {
    // With an id of its own, in case the tab that first sent it is still waiting too.
    const response = await this.#ask({ ...call, id: newId() });
    if (response.status !== UNAVAILABLE) unanswered.set(unansweredBut(call));
    return response;
  }

  /** @param {Extract<ToTab, { type: "answer" | "heard" | "failed" }>} reply */
  #take(reply) {
    if (reply.type === "heard") return this.#sockets.get(reply.id)?.hear(reply.text);
    const request = this.#requests.get(reply.id ?? "");
    if (!request) return;
    this.#requests.delete(request.call.id);
    if (reply.type === "failed") return request.answer(refusal(reply.message));
    const { status, kind = "", disposition = "", body } = reply;
    const headers = { "content-type": kind, "content-disposition": disposition };
    request.answer(new Response(status === 204 ? null : body, { status, headers }));
  }

  /** Open sockets close, and their pages dial again. Whatever else has had no answer is sent again. */
  #startOver() {
    for (const { call } of this.#requests.values()) this.#tabs.send(call);
    for (const socket of [...this.#sockets.values()]) {
      if (socket.isOpen) socket.hear();
      else socket.isOpen = this.#tabs.send(socket.call);
    }
  }

  /** @param {string} trouble */
  #refuseAll(trouble) {
    for (const { answer } of this.#requests.values()) answer(refusal(trouble));
    this.#requests.clear();
    for (const { hear } of [...this.#sockets.values()]) {
      hear(JSON.stringify({ type: "refused", id: null, problem: problem(trouble) }));
      hear();
    }
  }
}
