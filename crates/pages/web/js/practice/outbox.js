// Solves that the database may not have yet. They wait in the browser's storage, which outlasts the page.
// Earlier releases kept all progress there, under the same keys, so it moves over by the same road.

/** @import { Progress, Solves } from "../protocol.js" */
import { remembered, rememberedKeys } from "../storage.js";

/** @typedef {"lesson" | "puzzles"} SeriesKind */
/** @typedef {{ kind: keyof Progress, name: string, solves: Solves }} Entry */

const DRILL = "drill.";

/** Whether each that has been solved ever was without help. @param {SeriesKind} kind */
const series = (kind) => remembered("localStorage", kind, /** @type {Record<string, boolean>} */ ({}));
/** All of a drill's solves so far. @param {string} name */
const total = (name) => remembered("localStorage", DRILL + name, { solved: 0, unaided: 0 });
/** Solves of drills that are in no total yet. */
const fresh = remembered("localStorage", "solves", /** @type {{ name: string, unaided: boolean }[]} */ ([]));

/**
 * @param {keyof Progress} kind
 * @param {string} name
 * @param {boolean} unaided
 */
export function addSolve(kind, name, unaided) {
  if (kind === "drills") return fresh.set([...fresh.get(), { name, unaided }]);
  const solved = series(kind).get();
  series(kind).set({ ...solved, [name]: solved[name] || unaided });
}

/**
 * The database's progress with all that waits here.
 * @param {Progress} stored
 * @returns {Progress}
 */
export function withWaiting(stored) {
  const progress = { lesson: { ...stored.lesson }, puzzles: { ...stored.puzzles }, drills: { ...stored.drills } };
  for (const { kind, name, solves } of waiting()) {
    const { solved = 0, unaided = 0 } = progress[kind][name] ?? {};
    progress[kind][name] = { solved: Math.max(solved, solves.solved), unaided: Math.max(unaided, solves.unaided) };
  }
  for (const solve of fresh.get()) {
    const { solved = 0, unaided = 0 } = progress.drills[solve.name] ?? {};
    progress.drills[solve.name] = { solved: solved + 1, unaided: unaided + Number(solve.unaided) };
  }
  return progress;
}

/**
 * The database keeps the larger of two totals, so a new solve must be added to its latest one.
 * @param {Progress} stored
 */
export function totalUp(stored) {
  const names = fresh.get().map(({ name }) => name);
  for (const [name, solves] of Object.entries(withWaiting(stored).drills)) {
    if (names.includes(name)) total(name).set(solves);
  }
  fresh.forget();
}

/** What can be sent, and sent again without harm. @returns {Entry[]} */
export function waiting() {
  const drills = rememberedKeys("localStorage").flatMap((key) =>
    key.startsWith(DRILL) ? key.slice(DRILL.length) : [],
  );
  /** @type {(kind: SeriesKind) => Entry[]} */
  const ofSeries = (kind) =>
    Object.entries(series(kind).get()).map(([name, unaided]) => ({
      kind,
      name,
      solves: { solved: 1, unaided: Number(unaided) },
    }));
  /** @type {(name: string) => Entry} */
  const ofDrill = (name) => ({ kind: "drills", name, solves: total(name).get() });
  // One that has been damaged would have the others refused with it.
  return [...ofSeries("lesson"), ...ofSeries("puzzles"), ...drills.map(ofDrill)].filter(({ solves }) =>
    [solves.solved, solves.unaided].every((count) => Number.isInteger(count) && count >= 0),
  );
}

/** Takes out what has been stored, unless it has been bettered meanwhile. @param {Entry[]} stored */
export function remove(stored) {
  for (const { kind, name, solves } of stored) {
    if (kind === "drills") {
      if (total(name).get().solved === solves.solved) total(name).forget();
      continue;
    }
    const { [name]: unaided, ...others } = series(kind).get();
    if (Number(unaided) !== solves.unaided) continue;
    if (Object.keys(others).length) series(kind).set(others);
    else series(kind).forget();
  }
}
