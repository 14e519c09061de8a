// The one seam between the pages and what runs the application: a server, or this device's own worker.
// Every path given to it is as the server has it, such as `/api/games` or `/party/ID/tv`.

/** @import { Socket } from "./connection.js" */
import { siteAddress } from "./device/addresses.js";
import { Relay } from "./device/relay.js";

/**
 * @typedef {object} Platform
 * @property {boolean} isDevice Whether everything is on this device, where no other device can reach it.
 * @property {(path: string, request?: RequestInit) => Promise<Response>} fetch A body is text or a `Blob`.
 * @property {(path: string) => Socket} dial
 * @property {(path: string) => string} address Where a page is. The path may have a query and a fragment.
 * @property {() => string} pageId The game, party, club, study or exercise that this page's address names, or "".
 * @property {() => Promise<boolean>} keeps Whether what is stored will be there next time.
 */

/** @returns {Platform} */
function server() {
  return {
    isDevice: false,
    fetch: (path, request) => fetch(path, request),
    dial: (path) => new WebSocket(location.origin.replace("http", "ws") + path),
    address: (path) => path,
    pageId: () => location.pathname.match(/^\/(?:game|party|club|results|study|practice\/[a-z]+)\/([^/]+)/)?.[1] ?? "",
    keeps: async () => true,
  };
}

/** @returns {Platform} */
function device() {
  const relay = new Relay();
  return {
    isDevice: true,
    fetch: (path, request) => relay.fetch(path, request),
    dial: (path) => relay.dial(path),
    address: siteAddress,
    pageId: () => encodeURIComponent(new URLSearchParams(location.search).get("id") ?? ""),
    keeps: () => relay.keeps,
  };
}

export const platform = document.documentElement.dataset.platform === "device" ? device() : server();
