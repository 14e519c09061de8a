// The games that wait for this person: their count goes on the installed icon, and in the tab's title.

/** @import { YourMove } from "./protocol.js" */
import { api } from "./api.js";

const ASK_EVERY_MS = 60_000;

/** @type {(count: number, title: string) => string} */
export const countedTitle = (count, title) => (count ? `(${count}) ${title}` : title);

/**
 * Asks now and then, and whenever the tab comes into view. Gives a way to ask at once.
 * @param {(waiting: YourMove) => void} show
 */
export function watchYourMove(show) {
  let asked = 0;
  async function ask() {
    const turn = ++asked;
    const waiting = await api.yourMove().catch(() => undefined);
    if (!waiting || turn !== asked) return;
    navigator.setAppBadge?.(waiting.count).catch(() => {});
    show(waiting);
  }
  setInterval(ask, ASK_EVERY_MS);
  addEventListener("visibilitychange", () => document.hidden || ask());
  return ask;
}
