// What the player has solved.

/** @import { Progress } from "../protocol.js" */
/** @import { SeriesKind } from "./outbox.js" */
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

/** Exercises that are each solved once: the lesson's steps, or a set of puzzles. */
export class Series {
  #kind;
  #names;

  /**
   * @param {SeriesKind} kind
   * @param {string[]} names
   */
  constructor(kind, names) {
    this.#kind = kind;
    this.#names = names;
  }

  get #solves() {
    return withWaiting(stored)[this.#kind];
  }

  /** @param {string} name */
  isSolved(name) {
    return Boolean(this.#solves[name]?.solved);
  }

  /** The next that is still to be solved, going round from the last to the first. @param {string} [name] */
  unsolvedAfter(name) {
    const [place, solves] = [this.#names.indexOf(name ?? ""), this.#solves];
    const others = [...this.#names.slice(place + 1), ...this.#names.slice(0, Math.max(place, 0))];
    return others.find((other) => !solves[other]?.solved);
  }

  progress() {
    const solves = this.#solves;
    const results = this.#names.flatMap((name) => solves[name] ?? []).filter(({ solved }) => solved);
    const aided = results.filter(({ unaided }) => !unaided).length;
    return `${results.length} of ${this.#names.length} solved${aided ? `, ${aided} with help` : ""}`;
  }
}
