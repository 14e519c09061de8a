// What this browser remembers. Storage can be switched off or full, and the pages work without it.

/** @import { StandardName } from "./protocol.js" */

/**
 * @template T
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} key
 * @param {T} otherwise
 */
export function remembered(area, key, otherwise) {
  return {
    /** @returns {T} */
    get() {
      try {
        return JSON.parse(window[area].getItem(`kingme.${key}`) ?? "null") ?? otherwise;
      } catch {
        return otherwise;
      }
    },
    /** @param {T} value */
    set(value) {
      try {
        window[area].setItem(`kingme.${key}`, JSON.stringify(value));
      } catch {
        // It then lasts as long as the page.
      }
    },
  };
}

const DEFAULTS = {
  set: "classic",
  numbers: false,
  faceToFace: false,
  sound: false,
  engine: true,
  level: "",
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
