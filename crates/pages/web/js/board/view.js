// A board on the screen: squares, pieces, arrows and the movement between positions.

/** @import { RouteView, Side } from "../protocol.js" */
/** @import { Look } from "./look.js" */
import { html, svg } from "../dom.js";
import { pause } from "../timing.js";
import { arrow } from "./arrows.js";
import { dress, piece } from "./figures.js";
import { cellOf, inReadingOrder, SQUARES } from "./geometry.js";
import { isKing, sideOf } from "./look.js";

/** @typedef {{ look: Look, near: Side, labels?: string[] }} Layout Squares are numbered if it has labels. */

const STEP_MS = 190;
const JUMP_MS = 280;

/** @type {(row: number, column: number) => string} */
const translation = (row, column) => `translate(${column * 100}%, ${row * 100}%)`;

export class BoardView {
  /** @type {Map<number, HTMLElement>} */
  #pieces = new Map();
  #arrows = svg("svg", { class: "arrows", viewBox: "0 0 8 8", "aria-hidden": "true" });
  #drawn = "";
  /** @type {Map<number, HTMLElement>} */
  squares = new Map();
  /** @type {Side} */
  near = "black";

  /**
   * @param {HTMLElement} root
   * @param {"button" | "span"} tag What its squares are.
   */
  constructor(root, tag) {
    this.root = root;
    for (const square of SQUARES) this.squares.set(square, html(tag, { class: "square", "data-square": square }));
    root.classList.add("board");
    root.append(...this.squares.values(), this.#arrows);
  }

  /**
   * Shows a position, with every piece at rest on its square.
   * @param {string} board
   * @param {Layout} layout
   */
  show(board, layout) {
    const drawn = JSON.stringify([board, layout]);
    if (drawn !== this.#drawn) this.#draw(board, layout);
    this.#drawn = drawn;
    for (const [square, element] of this.#pieces) {
      element.style.transform = this.#place(square);
      element.classList.remove("moving", "held", "jumped");
    }
  }

  /**
   * Shows a move that has been begun: its piece on the last square of `path`.
   * @param {number[]} path
   * @param {Iterable<number>} jumped
   */
  showBegun(path, jumped) {
    const mover = this.#pieces.get(path[0] ?? 0);
    if (mover) mover.style.transform = this.#place(path.at(-1) ?? 0);
    for (const square of jumped) this.#pieces.get(square)?.classList.add("jumped");
  }

  /**
   * Holds a piece under the pointer, which is given in squares from the top left.
   * @param {number} square Where the piece's move starts.
   * @param {{ x: number, y: number }} point
   */
  hold(square, { x, y }) {
    const element = this.#pieces.get(square);
    if (!element) return;
    const [row, column] = [y, x].map((along) => Math.min(Math.max(along, 0), 8) - 0.5);
    element.classList.add("moving", "held");
    element.style.transform = translation(row ?? 0, column ?? 0);
  }

  /** @param {number[][]} routes */
  showArrows(routes) {
    this.#arrows.replaceChildren(...routes.flatMap((squares) => arrow(squares, this.near)));
  }

  /**
   * Moves a piece along its route, hop by hop.
   * @param {Pick<RouteView, "squares" | "taken">} route
   * @param {number} made How many hops are on the screen already.
   */
  async travel({ squares, taken }, made) {
    const mover = this.#pieces.get(squares[0] ?? 0);
    if (!mover || document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    mover.classList.add("moving");
    for (let hop = made; hop < squares.length - 1; hop++) {
      const transform = squares.slice(hop, hop + 2).map((square) => this.#place(square));
      const duration = taken.length ? JUMP_MS : STEP_MS;
      mover.style.transform = transform[1] ?? "";
      mover.animate({ transform }, { duration, easing: "ease-in-out" });
      mover.firstElementChild?.animate({ scale: [1, taken.length ? 1.3 : 1.06, 1] }, duration);
      // A timer, because an animation in a tab that has just been hidden may never finish.
      await pause(duration);
      this.#pieces.get(taken[hop] ?? 0)?.classList.add("jumped");
    }
    if (taken.length && made < squares.length - 1) await pause(STEP_MS / 2);
  }

  /**
   * @param {string} board
   * @param {Layout} layout
   */
  #draw(board, { look, near, labels }) {
    if (near !== this.near || !this.#drawn) {
      this.root.prepend(...SQUARES.flatMap((place) => this.squares.get(inReadingOrder(place, near)) ?? []));
    }
    this.near = near;
    dress(this.root, look);
    this.root.classList.toggle("numbered", Boolean(labels));
    for (const element of this.#pieces.values()) element.remove();
    this.#pieces.clear();
    for (const [square, element] of this.squares) {
      const { row, column } = cellOf(square, near);
      Object.assign(element.style, { top: `${row * 12.5}%`, left: `${column * 12.5}%` });
      element.dataset.label = labels?.[square - 1] ?? "";
      const letter = board[square - 1];
      const side = sideOf(letter);
      if (!side) continue;
      const attributes = { class: side === near ? "piece" : "piece far", "data-piece": letter, "data-on": square };
      this.#pieces.set(square, html("span", attributes, piece(look, side, isKing(letter))));
    }
    this.root.append(...this.#pieces.values());
  }

  /** @param {number} square */
  #place(square) {
    const { row, column } = cellOf(square, this.near);
    return translation(row, column);
  }
}
