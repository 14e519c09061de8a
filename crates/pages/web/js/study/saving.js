// Edits, saved one after another. A lost connection loses none, and none overwrites another tab's.

import { api } from "../api.js";
/** @import { Edit, StudyState } from "../protocol.js" */
/** @import { Path } from "./tree.js" */
import { platform } from "../platform.js";
import { pause, RETRY_MS } from "../timing.js";
import { follow, nodeAt, playTo } from "./tree.js";
import { ownComment } from "./words.js";

/** The refusals that pass by themselves. */
const PASSING = ["unreachable", "storage", "interrupted", "too_many"];
/** Whether an edit that is on its way arrives all the same. Firefox before 133 drops it with the page. */
const OUTLASTS_THE_PAGE = platform.isDevice || "keepalive" in Request.prototype;

/** @param {string} message */
const refusal = (message) => new Error(message, { cause: "refused" });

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

  /** Whether closing the page would lose an edit. */
  get isAtRisk() {
    return Boolean(this.trouble) || this.waiting > (this.study.yours && OUTLASTS_THE_PAGE ? 1 : 0);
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
   * An edit whose answer was lost is sent again. If it had arrived, the second is refused as stale.
   * @param {Path} path
   * @param {Edit} edit
   */
  async #persist(path, edit) {
    for (let isStale = false; ; ) {
      try {
        if (isStale) await this.#catchUp(path, edit);
        return await this.#send(path, edit);
      } catch (problem) {
        if (!(problem instanceof Error)) throw problem;
        isStale = problem.cause === "stale";
        if (isStale) continue;
        if (!PASSING.some((code) => code === problem.cause)) throw problem;
        this.trouble = problem.message;
        this.#onChange();
        await pause(RETRY_MS);
      }
    }
  }

  /**
   * Fetches the study as it now is, and refuses an edit that would no longer do what was meant.
   * @param {Path} path
   * @param {Edit} edit
   */
  async #catchUp(path, edit) {
    const comment = () => ownComment(nodeAt(this.study, follow(this.study, path).index));
    const before = comment();
    this.study = await api.study(this.study.id ?? "");
    if (edit.type === "remove" || edit.type === "promote")
      throw refusal("The study has changed: this is how it stands");
    if (edit.type === "comment" && ![before, edit.text.trim().replace(/\s+/g, " ")].includes(comment())) {
      throw refusal(`This comment has become “${comment()}” meanwhile. Type on to replace it`);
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
    if (!arrived) throw refusal("That move has been deleted from the study meanwhile");
    this.study = await api.editStudy(this.study.id ?? "", { version: this.study.version, node: index, edit });
    return this.study;
  }
}
