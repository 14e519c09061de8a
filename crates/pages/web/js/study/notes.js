// What can be done to the move on the board: its comment, its mark, its promotion and its removal.

/** @import { Scene } from "./scene.js" */
/** @import { Path } from "./tree.js" */
import { find } from "../dom.js";
import { confirmFirst } from "../sheet.js";
import { lineThrough } from "./tree.js";
import { numbered, ownComment } from "./words.js";

const TYPING_MS = 600;

export class Notes {
  #comment = find("#comment", HTMLTextAreaElement);
  #mark = find("#mark", HTMLSelectElement);
  /** @type {Scene | undefined} */
  #scene;
  /** Comments that have been typed and are not saved yet, by their path. @type {Map<string, string>} */
  #drafts = new Map();
  /** The one that waits for a pause in the typing. @type {{ path: Path, timer: number } | undefined} */
  #typing;

  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#comment.addEventListener("input", () => this.#type());
    this.#comment.addEventListener("blur", () => this.flush());
    this.#mark.addEventListener("change", () => this.#scene?.edit({ type: "mark", mark: this.#mark.value }));
    find("#promote", HTMLElement).addEventListener("click", () => this.#scene && askToPromote(this.#scene));
    find("#remove", HTMLElement).addEventListener("click", () => this.#scene && askToRemove(this.#scene));
  }

  get hasDrafts() {
    return this.#drafts.size > 0;
  }

  /** @param {Scene} scene */
  show(scene) {
    const { study, at, node, path } = scene;
    const hasMoved = `${path}` !== `${this.#scene?.path}`;
    this.#scene = scene;
    // The saved text has its spaces tidied, which would trip somebody who is still typing.
    if (hasMoved || document.activeElement !== this.#comment) {
      this.#comment.value = this.#drafts.get(`${path}`) ?? ownComment(node);
    }
    this.#comment.placeholder = at ? `Comment on ${numbered(node)}` : "Comment on the game";
    this.#mark.value = node.mark.split(" ")[0] ?? "";
    this.#mark.disabled = !node.route;
    find("#promote", HTMLButtonElement).disabled = lineThrough(study, 0).includes(at);
    find("#remove", HTMLButtonElement).disabled = at === 0;
  }

  /** Saves at once what has been typed. */
  flush() {
    if (!this.#typing) return;
    const { path, timer } = this.#typing;
    const text = this.#drafts.get(`${path}`) ?? "";
    clearTimeout(timer);
    this.#typing = undefined;
    this.#scene?.edit({ type: "comment", text }, path).then((isSaved) => {
      if (isSaved && this.#drafts.get(`${path}`) === text) this.#drafts.delete(`${path}`);
      this.#onChange();
    });
  }

  #type() {
    const path = this.#scene?.path ?? [];
    this.#drafts.set(`${path}`, this.#comment.value);
    if (`${this.#typing?.path}` !== `${path}`) this.flush();
    clearTimeout(this.#typing?.timer);
    this.#typing = { path, timer: setTimeout(() => this.flush(), TYPING_MS) };
    this.#onChange();
  }
}

/** Whether the main line is a game that was played to its end. @param {Scene} scene */
const isFinished = ({ study }) => study.heading.result !== "*";

/** @param {Scene} scene */
function askToPromote(scene) {
  const promote = () => scene.edit({ type: "promote" }, scene.path);
  if (!isFinished(scene)) return promote();
  confirmFirst("Change the game itself?", "The moves that were played become a variation.", [["Change it", promote]]);
}

/** A last move of analysis, with nothing said of it, is as quickly played again. @param {Scene} scene */
function askToRemove(scene) {
  const { study, at, node, path, edit } = scene;
  const remove = () => edit({ type: "remove" }, path);
  const wasPlayed = isFinished(scene) && lineThrough(study, 0).includes(at);
  if (!node.children.length && !node.comment && !wasPlayed) return remove();
  const warning = wasPlayed ? " This changes the game itself, and a variation may take the move’s place." : "";
  confirmFirst(`Delete ${numbered(node)}?`, `All that follows it goes too.${warning}`, [["Delete", remove]]);
}
