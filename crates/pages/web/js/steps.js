// Stepping through a game, by its four buttons and their keys.

import { find } from "./dom.js";

/** @typedef {number | ((ply: number) => number)} Target */

/** @type {[id: string, key: string, target: Target][]} */
const STEPS = [
  ["first", "Home", 0],
  ["back", "ArrowLeft", (ply) => ply - 1],
  ["next", "ArrowRight", (ply) => ply + 1],
  ["last", "End", Number.POSITIVE_INFINITY],
];

/** @param {(target: Target) => void} stepTo */
export function listenForSteps(stepTo) {
  for (const [id, , target] of STEPS) find(`#${id}`, HTMLElement).addEventListener("click", () => stepTo(target));
  addEventListener("keydown", (event) => {
    const step = STEPS.find(([, key]) => key === event.key);
    const taken = "input:not([type=checkbox]), textarea, select, dialog, #board";
    const elsewhere = event.target instanceof Element && event.target.closest(taken);
    if (!step || elsewhere || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    stepTo(step[2]);
  });
}

/**
 * Where a step leads, in a line of so many plies.
 * @param {Target} target
 * @param {number} ply
 * @param {number} plies
 */
export const stepped = (target, ply, plies) =>
  Math.min(Math.max(typeof target === "number" ? target : target(ply), 0), plies);

/**
 * @param {number} ply
 * @param {number} plies
 */
export function showSteps(ply, plies) {
  for (const [id, , target] of STEPS) find(`#${id}`, HTMLButtonElement).disabled = stepped(target, ply, plies) === ply;
}
