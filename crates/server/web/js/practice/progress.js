// How often this browser has solved each drill.

import { remembered } from "../storage.js";

/** @param {string} name */
const tally = (name) => remembered("localStorage", `drill.${name}`, { solved: 0, unaided: 0 });

/**
 * @param {string} name
 * @param {boolean} unaided With no hint, and no move taken back.
 */
export function countSolved(name, unaided) {
  const before = tally(name).get();
  tally(name).set({ solved: before.solved + 1, unaided: before.unaided + Number(unaided) });
}

/** @param {string} name */
export function progressText(name) {
  const { solved, unaided } = tally(name).get();
  if (!solved) return "Not solved yet";
  const times = solved === 1 ? "Solved once" : `Solved ${solved} times`;
  if (unaided === solved) return `${times}, without help`;
  return unaided ? `${times}, ${unaided} without help` : `${times}, with help`;
}
