// Edits, saved one after another. None is lost to a lost connection or to another tab's edit.

/** @import { Edit, StudyState } from "../protocol.js" */
/** @import { Path } from "./tree.js" */
import { api } from "../api.js";
import { follow, playTo } from "./tree.js";

const RETRY_MS = 2000;
/** The refusals that pass by themselves. With no code, the server was not reached. */
const PASSING = [undefined, "storage", "interrupted", "too_many"];

export class Saving {
  /** Why the edits are held up, while they are. @type {string | undefined} */
  trouble;
  /** How many have not been answered yet. */
  waiting = 0;
  #queue = Promise.resolve();
  #onChange;

  /**
   * @param {StudyState} study
   * @param {() => void} onChange
   */
  constructor(study, onChange) {
    this.study = study;
    this.#onChange = onChange;
  }

  /** Whether closing the page would lose an edit. One that is on its way arrives all the same. */
  get isAtRisk() {
    return Boolean(this.trouble) || this.waiting > (this.study.yours ? 1 : 0);
  }

  /**
   * Gives the study after the edit, or rejects with the server's refusal.
   * @param {Path} path
   * @param {Edit} edit
   */
  edit(path, edit) {
    this.waiting++;
    this.#onChange();
    const saved = this.#queue
      .then(() => this.#persist(path, edit))
      .finally(() => {
        this.waiting--;
        this.trouble = undefined;
        this.#onChange();
      });
    this.#queue = saved.then(
      () => {},
      () => {},
    );
    return saved;
  }

  /**
   * Every edit means the same when it is made twice, so one whose answer was lost is just sent again.
   * @param {Path} path
   * @param {Edit} edit
   */
  async #persist(path, edit) {
    for (let isStale = false; ; ) {
      try {
        if (isStale) this.study = await api.study(this.study.id ?? "");
        return await this.#send(path, edit);
      } catch (problem) {
        if (!(problem instanceof Error)) throw problem;
        isStale = problem.cause === "stale";
        if (isStale) continue;
        if (!PASSING.some((code) => code === problem.cause)) throw problem;
        this.trouble = problem.message;
        this.#onChange();
        await new Promise((done) => setTimeout(done, RETRY_MS));
      }
    }
  }

  /**
   * @param {Path} path
   * @param {Edit} edit
   */
  async #send(path, edit) {
    // A bare board, or somebody else's study, becomes the visitor's own at the first edit.
    const { id, yours } = this.study;
    if (!yours) this.study = await api.createStudy(id ? { study: id } : { play: playTo(this.study, 0) });
    const { index, arrived } = follow(this.study, path);
    if (!arrived && edit.type === "remove") return { ...this.study, focus: index };
    if (!arrived) throw new Error("That move has been deleted from the study meanwhile", { cause: "refused" });
    this.study = await api.editStudy(this.study.id ?? "", { version: this.study.version, node: index, edit });
    return this.study;
  }
}
