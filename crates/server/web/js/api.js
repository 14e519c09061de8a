/** @import { DrillPlay, DrillState, GameList, Link, NewGame, PartyList, PartySnapshot, RouteView, Snapshot, TakeSeat } from "./protocol.js" */

const LONGEST_WAIT = 20_000;

/**
 * Rejects with an error whose message is fit to show, and whose cause is the refusal's code.
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<T>}
 */
async function call(method, path, body) {
  const response = await fetch(`/api${path}`, {
    method,
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(LONGEST_WAIT),
  }).catch(() => {
    throw new Error("The server cannot be reached. Is kingme still running?");
  });
  const answer = await response.json().catch(() => undefined);
  if (response.ok) return answer;
  throw new Error(answer?.message ?? `The server answered with status ${response.status}`, { cause: answer?.code });
}

export const api = {
  /** @type {(game: NewGame) => Promise<Snapshot>} */
  create: (game) => call("POST", "/games", game),
  /** @type {(finished: boolean, skip: number) => Promise<GameList>} */
  list: (finished, skip) => call("GET", `/games?finished=${finished}&skip=${skip}`),
  /** @type {(id: string) => Promise<void>} */
  delete: (id) => call("DELETE", `/games/${id}`),
  /** @type {(id: string, seat: TakeSeat) => Promise<Snapshot>} */
  sit: (id, seat) => call("POST", `/games/${id}/seat`, seat),
  /** @type {(id: string) => Promise<Link>} */
  invitation: (id) => call("GET", `/games/${id}/invitation`),
  /** @type {(id: string) => Promise<Link>} */
  transfer: (id) => call("POST", `/games/${id}/transfer`),
  /** @type {(id: string) => Promise<RouteView>} */
  hint: (id) => call("POST", `/games/${id}/hint`),

  /** @type {(name: string, play: DrillPlay) => Promise<DrillState>} */
  drill: (name, play) => call("POST", `/drills/${name}`, play),

  /** @type {() => Promise<PartySnapshot>} */
  createParty: () => call("POST", "/parties"),
  /** @type {() => Promise<PartyList>} */
  listParties: () => call("GET", "/parties"),
  /** @type {(id: string) => Promise<void>} */
  wipeParty: (id) => call("DELETE", `/parties/${id}`),
  /** @type {(id: string) => Promise<Link>} */
  partyInvitation: (id) => call("GET", `/parties/${id}/invitation`),
  /** @type {(id: string, guest?: number) => Promise<Link>} */
  linkDevice: (id, guest) => call("POST", `/parties/${id}/transfer`, { guest }),
  /** @type {(id: string, key: string) => Promise<PartySnapshot>} */
  useDeviceLink: (id, key) => call("POST", `/parties/${id}/seat`, { key }),
};
