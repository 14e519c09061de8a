// What the player has solved.

/** @import { Progress, Shots } from "../protocol.js" */
import { api } from "../api.js";
import { platform } from "../platform.js";
import { addSolve, remove, totalUp, waiting, withWaiting } from "./outbox.js";

/** So many fit in one request. */
const SLICE = 100;

/** @returns {Progress} */
const nothing = () => ({ lesson: {}, puzzles: {}, drills: {} });

let stored = nothing();
let queue = Promise.resolve();

/** Fetches the database's progress, and sends it whatever waits in the outbox. */
export function syncProgress() {
  queue = queue.then(exchange, exchange);
  return queue;
}

async function exchange() {
  stored = await api.progress();
  totalUp(stored);
  for (const entries = waiting(); entries.length; ) {
    const [slice, progress] = [entries.splice(0, SLICE), nothing()];
    for (const { kind, name, solves } of slice) progress[kind][name] = solves;
    stored = await api.addProgress(progress);
    if (await platform.keeps()) remove(slice);
  }
}

/**
 * If it cannot be stored now, the next page that shows progress sends it.
 * @param {keyof Progress} kind
 * @param {string} name
 * @param {boolean} unaided With no hint, and no move taken back.
 */
export function countSolved(kind, name, unaided) {
  addSolve(kind, name, unaided);
  syncProgress().catch(() => {});
}

/** @param {string} name */
export function drillProgress(name) {
  const { solved = 0, unaided = 0 } = withWaiting(stored).drills[name] ?? {};
  if (!solved) return "Not solved yet";
  const times = solved === 1 ? "Solved once" : `Solved ${solved} times`;
  if (unaided === solved) return `${times}, without help`;
  return unaided ? `${times}, ${unaided} without help` : `${times}, with help`;
}

/** The first of a lesson's steps that is still to be solved, and how far it has got. @param {string[]} names */
export function lessonProgress(names) {
  const { lesson } = withWaiting(stored);
  const open = names.filter((name) => !lesson[name]?.solved);
  const aided = names.filter((name) => lesson[name]?.solved && !lesson[name].unaided).length;
  const text = `${names.length - open.length} of ${names.length} solved${aided ? `, ${aided} with help` : ""}`;
  return { next: open[0] ?? names[0], text };
}

/** @param {Shots} shots */
export const shotsProgress = ({ tried, total }) =>
  `${tried.toLocaleString("en")} of ${total.toLocaleString("en")} tried`;
