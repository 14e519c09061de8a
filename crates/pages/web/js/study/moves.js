// A study's moves, set as a book sets them: the game in a run, and each variation indented under its move.

/** @import { Child } from "../dom.js" */
/** @import { StudyState } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */
import { find, html, refill } from "../dom.js";
import { nodeAt } from "./tree.js";
import { numbered, ownComment } from "./words.js";

export class Moves {
  #root = find("#moves", HTMLElement);
  /** @type {Element | null} */
  #current = null;

  /** @param {(index: number) => void} go */
  constructor(go) {
    this.#root.addEventListener("click", ({ target }) => {
      const index = target instanceof Element ? target.closest("button")?.dataset.node : undefined;
      if (index) go(Number(index));
    });
  }

  /**
   * @param {Scene} scene
   * @param {Map<number, string>} marks A review's, by node.
   */
  show({ study, at, node }, marks) {
    const hadFocus = this.#root.contains(document.activeElement);
    refill(this.#root, [study.id, study.version, marks.size], () => notation(study, marks));
    // One stop for the Tab key, however long the game. The arrow keys do the rest.
    const current = this.#root.querySelector(`[data-node="${at || node.children[0]}"]`);
    const hasMoved = current !== this.#current;
    this.#current?.setAttribute("tabindex", "-1");
    this.#current?.removeAttribute("aria-current");
    this.#current = current;
    if (!(current instanceof HTMLElement)) return;
    current.tabIndex = 0;
    current.setAttribute("aria-current", `${at > 0}`);
    if (hadFocus) current.focus({ preventScroll: true });
    if (hasMoved) this.reveal();
  }

  /** Not `scrollIntoView`, which would scroll the board off a phone's screen. */
  reveal() {
    const top = this.#current instanceof HTMLElement ? this.#current.offsetTop : 0;
    this.#root.scrollTop = top - this.#root.clientHeight / 3;
  }
}

/** @typedef {(index: number) => Child} Inset Gives what goes after a node's move and notes. */

/**
 * @param {StudyState} study
 * @param {Map<number, string>} marks
 * @param {Inset} inset
 */
export function notation(study, marks, inset = () => undefined) {
  const { comment, children } = nodeAt(study, 0);
  return [inset(0), remark(comment), ...line(study, children[0], marks, inset)];
}

/** @param {string} text */
const remark = (text) => text && html("i", {}, text);

/**
 * @param {StudyState} study
 * @param {number | undefined} first
 * @param {Map<number, string>} marks
 * @param {Inset} inset
 * @returns {Child[]}
 */
function line(study, first, marks, inset) {
  /** @type {Child[]} */
  const parts = [];
  let isInterrupted = true;
  for (let index = first; index !== undefined; [index] = nodeAt(study, index).children) {
    const node = nodeAt(study, index);
    const mark = node.mark || (marks.get(index) ?? "");
    const isBare = node.route && node.number.endsWith("...") && !isInterrupted && !node.intro;
    const attributes = { type: "button", class: mark[0] === "?" ? "plain faulty" : "plain", tabindex: -1 };
    const text = `${isBare ? node.route?.text : numbered(node)}${mark}`;
    const [main, ...others] = nodeAt(study, node.parent ?? 0).children;
    const variations = main === index ? others : [];
    const figure = inset(index);
    parts.push(
      remark(node.intro),
      html("button", { ...attributes, "data-node": index }, text),
      remark(ownComment(node)),
      node.review && html("i", { class: "reviewed" }, `Review: ${node.review}`),
      figure,
      ...variations.map((other) => html("div", { class: "variation" }, ...line(study, other, marks, inset))),
    );
    isInterrupted = variations.length > 0 || node.comment !== "" || Boolean(figure);
  }
  return parts;
}
