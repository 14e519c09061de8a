// What can be done to the move on the board: its comment, its mark, its promotion and its removal.

/** @import { Scene } from "./scene.js" */
/** @import { Path } from "./tree.js" */
import { find } from "../dom.js";
import { confirmFirst } from "../sheet.js";
import { lineThrough } from "./tree.js";
import { numbered } from "./words.js";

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

  constructor() {
    this.#comment.addEventListener("input", () => this.#type());
    this.#comment.addEventListener("blur", () => this.flush());
    this.#mark.addEventListener("change", () => this.#scene?.edit({ type: "mark", mark: this.#mark.value }));
    find("#promote", HTMLElement).addEventListener("click", () => this.#scene?.edit({ type: "promote" }));
    find("#remove", HTMLElement).addEventListener("click", () => this.#scene && askToRemove(this.#scene));
  }

  /** @param {Scene} scene */
  show(scene) {
    const { study, at, node, path } = scene;
    const hasMoved = `${path}` !== `${this.#scene?.path}`;
    this.#scene = scene;
    // The saved text has its spaces tidied, which would trip somebody who is still typing.
    if (hasMoved || document.activeElement !== this.#comment) {
      this.#comment.value = this.#drafts.get(`${path}`) ?? node.comment;
    }
    this.#comment.placeholder = at ? `Comment on ${numbered(node)}` : "Comment on the game";
    this.#mark.value = node.mark;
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
    });
  }

  #type() {
    const path = this.#scene?.path ?? [];
    this.#drafts.set(`${path}`, this.#comment.value);
    if (`${this.#typing?.path}` !== `${path}`) this.flush();
    clearTimeout(this.#typing?.timer);
    this.#typing = { path, timer: setTimeout(() => this.flush(), TYPING_MS) };
  }
}

/** A last move with nothing said of it is as quickly played again. @param {Scene} scene */
function askToRemove({ node, path, edit }) {
  const remove = () => edit({ type: "remove" }, path);
  if (!node.children.length && !node.comment) return remove();
  confirmFirst(`Delete ${numbered(node)}?`, "All that follows it goes too.", [["Delete", remove]]);
}
