// The engine's view of the position on the board, which deepens for as long as the board stands still.

/** @import { AnalysisView, Play } from "../protocol.js" */
import { api } from "../api.js";
import { pause, RETRY_MS } from "../timing.js";

/** It goes this far by itself, and one further on request. */
const USUAL_EFFORT = 3;
const MOST_REMEMBERED = 500;
/** Stepping quickly through a game asks for nothing. */
const SETTLING_MS = 120;

export class Engine {
  /** @type {Map<string, { effort: number, analysis: AnalysisView }>} */
  #known = new Map();
  /** @type {Play | undefined} */
  #play;
  /** @type {AbortController | undefined} */
  #running;
  #onChange;
  /** @type {string | undefined} */
  trouble;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get analysis() {
    return this.#found?.analysis;
  }

  get isThinking() {
    return this.#running !== undefined;
  }

  get canGoDeeper() {
    return !this.isThinking && this.#found?.effort === USUAL_EFFORT && !this.analysis?.verdict;
  }

  get #found() {
    return this.#known.get(JSON.stringify(this.#play ?? null));
  }

  /** @param {Play | undefined} play Nothing, to rest. */
  follow(play) {
    if (JSON.stringify(play) === JSON.stringify(this.#play)) return;
    this.#play = play;
    this.#think(USUAL_EFFORT);
  }

  goDeeper() {
    this.#think(USUAL_EFFORT + 1);
    this.#onChange();
  }

  /** @param {number} most */
  async #think(most) {
    const play = this.#play;
    // An answer that was given without the endgame tables is asked for again, until they are there.
    const isDone = () => (this.#found?.effort ?? 0) >= most && !this.analysis?.preparing;
    this.#running?.abort();
    this.#running = play && !isDone() ? new AbortController() : undefined;
    this.trouble = undefined;
    const signal = this.#running?.signal;
    if (!signal) return;
    await pause(SETTLING_MS);
    while (!signal.aborted) {
      const effort = Math.min((this.#found?.effort ?? 0) + 1, most);
      /** @type {AnalysisView | Error} */
      const answer = await api.analyse({ play, effort }, signal).catch((problem) => problem);
      if (signal.aborted) return;
      this.trouble = answer instanceof Error ? answer.message : undefined;
      if (this.#known.size > MOST_REMEMBERED) this.#known.clear();
      if (!(answer instanceof Error)) this.#known.set(JSON.stringify(play), { effort, analysis: answer });
      if (isDone()) this.#running = undefined;
      this.#onChange();
      if (isDone()) return;
      if (this.trouble || effort === most) await pause(RETRY_MS);
    }
  }
}
