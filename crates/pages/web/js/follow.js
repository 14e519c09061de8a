// Ties a connection to this browser: its sockets, its storage, and its waking up.

import { Connection } from "./connection.js";
import { outboxOf } from "./outbox.js";
/** @import { Surroundings } from "./connection.js" */
/** @import { MoveView, Snapshot } from "./protocol.js" */
import { platform } from "./platform.js";

/**
 * @param {string} path Such as `games/ID`.
 * @param {Pick<Surroundings, "onState" | "onRefusal" | "onChange">} listener
 * @param {boolean} [watch] For a screen that others look at: it is sent only what anybody may see.
 */
export function follow(path, listener, watch) {
  const connection = new Connection({
    dial: () => platform.dial(`/api/${path}/socket${watch ? "?watch=true" : ""}`),
    startsSlowly: platform.isDevice,
    outbox: watch ? { get: () => [], set() {} } : outboxOf(path),
    ...listener,
  });
  for (const event of ["online", "offline", "pageshow", "visibilitychange"]) {
    addEventListener(event, () => document.hidden || connection.check());
  }
  return connection;
}

/**
 * Follows a game. A socket's later states leave out the earlier moves, which this puts back.
 * @param {string} id
 * @param {Pick<Surroundings, "onRefusal" | "onChange"> & { onState(snapshot: Snapshot): void }} listener
 * @param {boolean} [watch]
 */
export function followGame(id, listener, watch) {
  /** @type {MoveView[]} */
  let moves = [];
  return follow(
    `games/${id}`,
    {
      ...listener,
      onState(message) {
        if (message.type !== "state") return;
        moves = [...moves.slice(0, message.game.moves_from), ...message.game.moves];
        listener.onState({ you: message.you, game: { ...message.game, moves, moves_from: 0 } });
      },
    },
    watch,
  );
}

/** Reads the key of a link that moves a seat here, and takes it out of the address, which people copy. */
export function takeSeatKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("seat") ?? undefined;
  if (key) history.replaceState(null, "", location.href.replace(/#.*/, ""));
  return key;
}
