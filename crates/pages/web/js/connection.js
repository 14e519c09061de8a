// A game's or a party's socket, kept alive. A command waits in the outbox until the server has
// answered it, and is sent again after every reconnection: the server carries it out once.

/** @import { ClientMessage, Command, PartyCommand, Problem, ServerMessage } from "./protocol.js" */

/** @typedef {Exclude<ClientMessage, { type: "ping" }>} Sent */
/** @typedef {({ type: "command" } & Omit<Command, "id">) | ({ type: "party_command" } & Omit<PartyCommand, "id">)} Unsent */

/**
 * @typedef {object} Surroundings
 * @property {() => Pick<WebSocket, "send" | "close" | "onmessage" | "onclose">} dial
 * @property {{ get(): Sent[], set(commands: Sent[]): void }} outbox Outlasts a reload.
 * @property {(message: Extract<ServerMessage, { type: "state" | "party" }>) => void} onState
 * @property {(problem: Problem) => void} onRefusal
 * @property {() => void} onChange `link` or `waiting` has changed.
 */

const PING_AFTER = 10_000;
const ANSWER_WITHIN = 6000;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 4000;

export class Connection {
  /** @type {"connecting" | "live" | "lost" | "gone"} */
  link = "connecting";
  /** The commands that have had no answer. */
  waiting;
  #around;
  /** @type {ReturnType<Surroundings["dial"]> | undefined} */
  #socket;
  /** @type {Map<string, (problem?: Problem) => void>} */
  #senders = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #failures = 0;

  /** @param {Surroundings} around */
  constructor(around) {
    this.#around = around;
    this.waiting = around.outbox.get();
    this.#dial();
  }

  /**
   * @param {Unsent} command
   * @returns {Promise<Problem | undefined>} Its refusal, or nothing once it is stored.
   */
  send(command) {
    // `randomUUID` is missing on plain HTTP.
    const sent = { ...command, id: crypto.getRandomValues(new Uint32Array(2)).join("-") };
    this.#keep([...this.waiting, sent]);
    if (this.link === "live") this.#ask(sent);
    return new Promise((answer) => this.#senders.set(sent.id, answer));
  }

  close() {
    this.#hangUp();
    this.#become("gone");
  }

  /** The device is awake or online again, and its socket may have died unnoticed. */
  check() {
    if (this.link === "live") this.#ask({ type: "ping" });
    else if (this.link === "lost") this.#dial();
  }

  #dial() {
    this.#hangUp();
    const socket = this.#around.dial();
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#after(ANSWER_WITHIN, () => this.#lose());
  }

  /** @param {ServerMessage} message */
  #hear(message) {
    if (this.waiting.length) this.#after(ANSWER_WITHIN, () => this.#lose());
    else this.#after(PING_AFTER, () => this.#ask({ type: "ping" }));

    if (message.type === "state" || message.type === "party") {
      this.#around.onState(message);
      if (this.link === "live") return;
      this.#failures = 0;
      this.#become("live");
      for (const command of this.waiting) this.#ask(command);
    } else if (message.type === "done") {
      this.#settle(message.id);
    } else if (message.type === "refused") {
      // Messages are answered in order, so one that the server could not read is the oldest.
      const unread = ["bad_request", "too_large"].includes(message.problem.code) ? this.waiting[0]?.id : undefined;
      const id = message.id ?? unread;
      if (id !== undefined) this.#settle(id, message.problem);
      this.#around.onRefusal(message.problem);
      if (message.problem.code === "not_found") this.close();
    }
  }

  /**
   * @param {string} id
   * @param {Problem} [problem]
   */
  #settle(id, problem) {
    this.#senders.get(id)?.(problem);
    this.#senders.delete(id);
    this.#keep(this.waiting.filter((command) => command.id !== id));
    if (!this.waiting.length) this.#after(PING_AFTER, () => this.#ask({ type: "ping" }));
  }

  /** @param {ClientMessage} message */
  #ask(message) {
    this.#socket?.send(JSON.stringify(message));
    this.#after(ANSWER_WITHIN, () => this.#lose());
  }

  #lose() {
    this.#hangUp();
    // Spread out, so that a whole club does not call a restarted server at the same instant.
    const wait = Math.min(FIRST_RETRY * 2 ** this.#failures++, LONGEST_RETRY) * (0.5 + Math.random() / 2);
    this.#after(wait, () => this.#dial());
    this.#become("lost");
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /** @param {Sent[]} commands */
  #keep(commands) {
    this.waiting = commands;
    this.#around.outbox.set(commands);
    this.#around.onChange();
  }

  /** @param {Connection["link"]} link */
  #become(link) {
    this.link = link;
    this.#around.onChange();
  }

  /**
   * There is one timer: whatever happens replaces the wait for it.
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
