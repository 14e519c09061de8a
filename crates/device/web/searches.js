// The workers that search, so that the engine holds up neither a page nor a move. There is one for short
// searches and one for long. A host without headers allows no shared memory, and so no stop flag: a search
// is stopped by ending its worker.

/** A search that ends by itself within this is left to, which is cheaper than a new worker. */
const GRACE_MS = 150;

/** @typedef {{ order: string, tables?: string, answer: (found?: string) => void }} Search */

class Lane {
  #module;
  /** @type {Worker | undefined} */
  #worker;
  /** The first is running. @type {Search[]} */
  #queue = [];

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** @param {Search} search */
  add(search) {
    if (this.#queue.push(search) === 1) this.#run();
  }

  /** @param {Search} search */
  remove(search) {
    const place = this.#queue.indexOf(search);
    if (place > 0) this.#queue.splice(place, 1)[0]?.answer();
    if (place === 0) setTimeout(() => this.#queue[0] === search && this.#giveUp(), GRACE_MS);
  }

  #run() {
    const [search] = this.#queue;
    if (!search) return;
    if (!this.#worker) {
      this.#worker = new Worker(new URL("searcher.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#finish(data);
      this.#worker.onerror = (event) => {
        // Unhandled, it would end the application's worker too.
        event.preventDefault();
        console.error(event.message);
        this.#giveUp();
      };
    }
    this.#worker.postMessage({ module: this.#module, order: search.order, tables: search.tables });
  }

  /** @param {string} [found] */
  #finish(found) {
    this.#queue.shift()?.answer(found);
    this.#run();
  }

  #giveUp() {
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = undefined;
    this.#finish();
  }
}

export class Searches {
  #short;
  #long;
  /** @type {WeakMap<Promise<unknown>, () => void>} */
  #stoppers = new WeakMap();

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#short = new Lane(module);
    this.#long = new Lane(module);
  }

  /**
   * @param {string} order
   * @param {boolean} isLong
   * @param {string} [tables] The rule set whose endgame tables it would use.
   * @returns {Promise<string | undefined>} Nothing, if it failed or was stopped.
   */
  start(order, isLong, tables) {
    const lane = isLong ? this.#long : this.#short;
    /** @type {Search} */
    const search = { order, tables, answer() {} };
    const found = new Promise((answer) => lane.add(Object.assign(search, { answer })));
    this.#stoppers.set(found, () => lane.remove(search));
    return found;
  }

  /** @param {Promise<unknown>} search */
  stop(search) {
    this.#stoppers.get(search)?.();
  }
}
