// Commands that have had no answer. They outlast their tab, so every tab sees them.

/** @import { Sent } from "./connection.js" */
import { api } from "./api.js";
import { remembered, rememberedKeys } from "./storage.js";

const GAMES = "outbox.games/";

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
 * Sends what closed tabs have left behind, or a move could miss its deadline. A command that is refused stays,
 * so that its game's page says why.
 */
export async function sendLeftovers() {
  for (const id of rememberedKeys("localStorage").flatMap((key) =>
    key.startsWith(GAMES) ? key.slice(GAMES.length) : [],
  )) {
    const outbox = outboxOf(`games/${id}`);
    const waiting = [...outbox.get()];
    for (let [first] = waiting; first?.type === "command"; [first] = waiting) {
      const { type: _, ...command } = first;
      const isOver = await api.command(id, command).then(
        () => true,
        ({ cause }) => cause === "not_found",
      );
      if (!isOver) break;
      waiting.shift();
      outbox.set([...waiting]);
    }
  }
}
