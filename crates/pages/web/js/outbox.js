// Commands that have had no answer. They outlast their tab, so every tab sees them.

/** @import { Sent } from "./connection.js" */
/** @import { ActionName } from "./protocol.js" */
import { api } from "./api.js";
import { remembered, rememberedKeys } from "./storage.js";

const GAMES = "outbox.games/";
/** The codes after which trying again is of no use. */
const REFUSALS = ["refused", "stale", "forbidden", "bad_request"];
/** @type {{ [action in ActionName]?: string }} */
const DEEDS = {
  move: "Your move",
  resign: "Your resignation",
  offer_draw: "Your offer of a draw",
  say: "Your message",
};

/** What a command is called where it is late or refused. @param {Sent} sent */
export const deedOf = (sent) => (sent.type === "command" && DEEDS[sent.action]) || "Your answer";

/** @param {string} key */
const stored = (key) => remembered("localStorage", key, /** @type {Sent[]} */ ([]));

/** One connection's view of an outbox: it changes only the commands that it has seen. @param {string} path */
export function outboxOf(path) {
  const store = stored(`outbox.${path}`);
  /** @type {Sent[]} */
  let own = [];
  return {
    get() {
      own = store.get();
      return own;
    },
    /** @param {Sent[]} commands */
    set(commands) {
      const seen = new Set([...own, ...commands].map(({ id }) => id));
      const all = [...store.get().filter(({ id }) => !seen.has(id)), ...commands];
      own = commands;
      if (all.length) store.set(all);
      else store.forget();
    },
  };
}

/**
 * Sends what closed tabs have left behind, or a move could miss its deadline. Gives what was refused.
 * @returns {Promise<{ id: string, sent: Sent }[]>}
 */
export async function sendLeftovers() {
  const refused = [];
  for (const key of rememberedKeys("localStorage").filter((key) => key.startsWith(GAMES))) {
    const id = key.slice(GAMES.length);
    const outbox = outboxOf(`games/${id}`);
    const waiting = [...outbox.get()];
    for (let [sent] = waiting; sent?.type === "command"; [sent] = waiting) {
      const { type: _, ...command } = sent;
      const outcome = await api.command(id, command).then(
        () => "done",
        ({ cause }) => cause,
      );
      if (REFUSALS.includes(outcome)) refused.push({ id, sent });
      else if (outcome !== "done" && outcome !== "not_found") break;
      waiting.shift();
      outbox.set([...waiting]);
    }
  }
  return refused;
}
