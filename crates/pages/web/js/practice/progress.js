// What this browser has solved.

import { remembered } from "../storage.js";

/** @param {string} name */
const tally = (name) => remembered("localStorage", `drill.${name}`, { solved: 0, unaided: 0 });

/**
 * @param {string} name
 * @param {boolean} unaided With no hint, and no move taken back.
 */
export function countDrill(name, unaided) {
  const before = tally(name).get();
  tally(name).set({ solved: before.solved + 1, unaided: before.unaided + Number(unaided) });
}

/** @param {string} name */
export function drillProgress(name) {
  const { solved, unaided } = tally(name).get();
  if (!solved) return "Not solved yet";
  const times = solved === 1 ? "Solved once" : `Solved ${solved} times`;
  if (unaided === solved) return `${times}, without help`;
  return unaided ? `${times}, ${unaided} without help` : `${times}, with help`;
}

/** Exercises that are each solved once: the lesson's steps, or a set of puzzles. */
export class Series {
  #names;
  /** Whether each that has been solved ever was without help. */
  #solved;

  /**
   * @param {"lesson" | "puzzles"} kind
   * @param {string[]} names
   */
  constructor(kind, names) {
    this.#names = names;
    this.#solved = remembered("localStorage", kind, /** @type {Record<string, boolean>} */ ({}));
  }

  /** @param {string} name */
  isSolved(name) {
    return this.#solved.get()[name] !== undefined;
  }

  /**
   * @param {string} name
   * @param {boolean} unaided
   */
  countSolved(name, unaided) {
    const solved = this.#solved.get();
    this.#solved.set({ ...solved, [name]: solved[name] || unaided });
  }

  /** The next that is still to be solved, going round from the last to the first. @param {string} [name] */
  unsolvedAfter(name) {
    const [place, solved] = [this.#names.indexOf(name ?? ""), this.#solved.get()];
    const others = [...this.#names.slice(place + 1), ...this.#names.slice(0, Math.max(place, 0))];
    return others.find((other) => solved[other] === undefined);
  }

  progress() {
    const solved = this.#solved.get();
    const results = this.#names.flatMap((name) => solved[name] ?? []);
    const aided = results.filter((unaided) => !unaided).length;
    return `${results.length} of ${this.#names.length} solved${aided ? `, ${aided} with help` : ""}`;
  }
}
