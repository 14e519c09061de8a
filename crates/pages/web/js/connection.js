// The socket of a game, a party or a club, kept alive. A command waits in the outbox until it has been
// answered, and is sent again after every reconnection: the application carries it out once.

/** @import { ClientMessage, ClubCommand, Command, PartyCommand, Problem, ServerMessage } from "./protocol.js" */

/** @typedef {Pick<WebSocket, "send" | "close" | "onmessage" | "onclose">} Socket */
/** @typedef {Exclude<ClientMessage, { type: "ping" }>} Sent */
/** @typedef {({ type: "command" } & Omit<Command, "id">) | ({ type: "party_command" } & Omit<PartyCommand, "id">) | ({ type: "club_command" } & Omit<ClubCommand, "id">)} Unsent */

/**
 * @typedef {object} Surroundings
 * @property {() => Socket} dial
 * @property {boolean} [startsSlowly] Whether a long wait for the first answer is no sign of trouble.
 * @property {{ get(): Sent[], set(commands: Sent[]): void }} outbox Outlasts the tab.
 * @property {(message: Extract<ServerMessage, { type: "state" | "party" | "club" | "tournament" }>) => void} onState
 * @property {(problem: Problem, command?: Sent) => void} onRefusal
 * @property {() => void} onChange One of the public fields has changed.
 */

const PING_AFTER = 10_000;
const ANSWER_WITHIN = 6000;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 4000;
/** A device drops its sockets for a moment whenever another of its tabs takes over. */
const UNNOTICED_LOSS = 1500;

export class Connection {
  /** @type {"connecting" | "live" | "lost" | "gone"} */
  link = "connecting";
  /** Whether the link has been lost for long enough to say so. */
  isCutOff = false;
  /** Why the last socket was turned away, if it was. @type {string | undefined} */
  refusal;
  /** The commands that have had no answer. */
  waiting;
  #around;
  /** @type {ReturnType<Surroundings["dial"]> | undefined} */
  #socket;
  /** @type {Map<string, (problem?: Problem) => void>} */
  #senders = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #lossTimer;
  /** The reason that the present socket has been given. @type {string | undefined} */
  #turnedAway;
  #failures = 0;
  #wasLive = false;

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
    if (this.link !== "lost") return;
    this.#dial();
    this.#become("lost");
  }

  #dial() {
    this.#hangUp();
    const socket = this.#around.dial();
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#turnedAway = undefined;
    this.#after(ANSWER_WITHIN, () => this.#lose());
  }

  /** @param {ServerMessage} message */
  #hear(message) {
    if (this.waiting.length) this.#after(ANSWER_WITHIN, () => this.#lose());
    else this.#after(PING_AFTER, () => this.#ask({ type: "ping" }));

    if (
      message.type === "state" ||
      message.type === "party" ||
      message.type === "club" ||
      message.type === "tournament"
    ) {
      this.#around.onState(message);
      if (this.link === "live") return;
      [this.#failures, this.#wasLive, this.refusal] = [0, true, undefined];
      this.#become("live");
      for (const command of this.waiting) this.#ask(command);
    } else if (message.type === "done") {
      this.#settle(message.id);
    } else if (message.type === "refused") {
      // Messages are answered in order, so one that the server could not read is the oldest.
      const unread = ["bad_request", "too_large"].includes(message.problem.code) ? this.waiting[0]?.id : undefined;
      const id = message.id ?? unread;
      const command = this.waiting.find((each) => each.id === id);
      if (id !== undefined) this.#settle(id, message.problem);
      if (this.link === "live") this.#around.onRefusal(message.problem, command);
      else this.#turnedAway = message.problem.message;
      const isShutOut = message.problem.code === "forbidden" && this.link !== "live";
      if (message.problem.code !== "not_found" && !isShutOut) return;
      this.refusal = message.problem.message;
      this.close();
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
    this.refusal = this.#turnedAway;
    if (this.link === "lost") this.#around.onChange();
    else this.#become("lost");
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
    this.isCutOff = false;
    clearTimeout(this.#lossTimer);
    if (link === "lost" && (this.#wasLive || !this.#around.startsSlowly)) {
      this.#lossTimer = setTimeout(() => {
        this.isCutOff = true;
        this.#around.onChange();
      }, UNNOTICED_LOSS);
    }
    this.#around.onChange();
  }

  /**
   * The socket has one timer: whatever happens replaces the wait for it.
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
