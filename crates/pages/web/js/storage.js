// What this browser remembers. Storage can be switched off or full, and the pages work without it.

/** @import { StandardName } from "./protocol.js" */

/** @typedef {"localStorage" | "sessionStorage"} Area */

const PREFIX = "kingme.";

/** What storage would not take. It lasts as long as the page. @type {Record<Area, Map<string, string>>} */
const unstored = { localStorage: new Map(), sessionStorage: new Map() };

/**
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * @template T
 * @param {Area} area
 * @param {string} key
 * @param {T} otherwise
 */
export function remembered(area, key, otherwise) {
  return {
    /** @returns {T} */
    get() {
      return (
        attempt(() => JSON.parse(unstored[area].get(key) ?? window[area].getItem(PREFIX + key) ?? "null")) ?? otherwise
      );
    },
    /** @param {T} value */
    set(value) {
      const text = JSON.stringify(value);
      try {
        window[area].setItem(PREFIX + key, text);
        unstored[area].delete(key);
      } catch {
        unstored[area].set(key, text);
      }
    },
    forget() {
      unstored[area].delete(key);
      attempt(() => window[area].removeItem(PREFIX + key));
    },
  };
}

/** @param {Area} area */
export function rememberedKeys(area) {
  const ours = attempt(() => Object.keys(window[area]).filter((key) => key.startsWith(PREFIX))) ?? [];
  return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...unstored[area].keys()])];
}

const DEFAULTS = {
  set: "classic",
  numbers: false,
  faceToFace: false,
  sound: false,
  confirmLive: false,
  confirmOverDays: true,
  muted: false,
  warnings: true,
  phraseOffered: false,
  engine: true,
  showsFen: false,
  level: "",
  odds: "",
  name: "",
  standard: /** @type {StandardName} */ ("us"),
};
const stored = remembered("localStorage", "preferences", {});

export const preferences = { ...DEFAULTS, ...stored.get() };

/** @param {Partial<typeof DEFAULTS>} change */
export function prefer(change) {
  Object.assign(preferences, change);
  stored.set({ ...stored.get(), ...change });
}
