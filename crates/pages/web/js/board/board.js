// The board that is played on. It is told its legal routes, and says which one the player made.

/** @import { RouteView } from "../protocol.js" */
/** @import { Layout } from "./view.js" */
/** @import { Pick } from "./entry.js" */
import { drop, marks, pick } from "./entry.js";
import { listen, makeTabStop } from "./gestures.js";
import { pieceName, sideOf } from "./look.js";
import { BoardView } from "./view.js";

/**
 * @typedef {object} Scene
 * @property {string} board
 * @property {Layout} layout
 * @property {string[]} labels
 * @property {number[]} last The squares of the last move.
 * @property {number[]} [marked] Those of the pieces that are spoken of.
 * @property {RouteView[]} legal None while this screen may not move.
 */

/**
 * @typedef {object} Listener
 * @property {(route: RouteView) => void} play
 * @property {(from: number, to: number) => void} attempt A try that is no legal route.
 * @property {(message?: string) => void} tell The entry has changed, perhaps with something to say.
 */

export class Board {
  #view;
  #listener;
  /** @type {Scene | undefined} */
  #scene;
  /** The squares picked so far. @type {number[]} */
  #path = [];
  /** @type {number[][]} */
  #arrows = [];
  /** Shown while there are no others, and no move is under way. @type {number[][]} */
  #advice = [];
  /** A move that has been handed on, and how many of its hops the player's own hand has shown.
   * @type {{ route: RouteView, made: number, isMarked?: boolean } | undefined} */
  #sent;
  #travelling = false;
  /** Whether the screen shows the scene. Drawing it again would drop a piece that is being dragged. */
  #isDrawn = false;

  /**
   * @param {HTMLElement} root
   * @param {Listener} listener
   */
  constructor(root, listener) {
    this.#view = new BoardView(root, "button");
    this.#listener = listener;
    listen(this.#view, {
      tap: (square) => this.#take(pick(this.#legal, this.#path, square), square, false),
      lift: (square) => this.#lift(square),
      drop: (square, passed) =>
        square ? this.#take(drop(this.#legal, this.#path, passed, square), square, true) : this.#draw(),
      cancel: () => this.abandon(),
    });
  }

  get isMidJump() {
    return this.#path.length > 1 && !this.#sent;
  }

  /** A move that is half entered survives any update that leaves the position alone. @param {Scene} scene */
  show(scene) {
    const before = this.#scene;
    if (JSON.stringify(before) === JSON.stringify(scene) && this.#isDrawn) return;
    if (before?.board !== scene.board || before.legal.length !== scene.legal.length) this.#reset();
    this.#scene = scene;
    this.#draw();
  }

  abandon() {
    if (this.#sent) return;
    this.#reset();
    this.#draw();
    this.#listener.tell();
  }

  /** Shows a move as made but not yet sent: its piece is at its end, with a broken arrow. @param {RouteView} route */
  showUnsent(route) {
    if (this.#sent?.isMarked || this.#travelling) return;
    this.#path = route.squares;
    this.#sent = { route, made: route.squares.length - 1, isMarked: true };
    this.#arrows = [route.squares];
    this.#draw();
  }

  /** Puts back a move that the server did not take. */
  withdraw() {
    if (!this.#sent) return;
    this.#reset();
    this.#draw();
  }

  /** @param {RouteView[]} routes */
  pointAt(routes) {
    const firstSpellings = routes.filter((route) => routes.find(({ text }) => text === route.text) === route);
    this.#arrows = firstSpellings.map((route) => route.squares);
    this.#draw();
  }

  /** Arrows that stay for as long as the position does. @param {RouteView[]} routes */
  advise(routes) {
    this.#advice = routes.map((route) => route.squares);
    this.#drawArrows();
  }

  /** Shows a stored move being made. The position after it comes with the next `show`. @param {RouteView} route */
  async animate(route) {
    const own = this.#sent?.route.text === route.text ? this.#sent : undefined;
    this.#arrows = [];
    this.#advice = [];
    if (!own) this.#reset();
    this.#draw();
    this.#travelling = true;
    await this.#view.travel(own?.route ?? route, own?.made ?? 0);
    this.#travelling = false;
    this.#isDrawn = false;
    this.#reset();
  }

  get #legal() {
    return this.#sent || this.#travelling ? [] : (this.#scene?.legal ?? []);
  }

  #reset() {
    this.#path = [];
    this.#arrows = [];
    this.#sent = undefined;
  }

  /** @param {number} square */
  #lift(square) {
    if (square !== this.#path.at(-1) && marks(this.#legal, this.#path).movable.has(square)) {
      this.#path = [square];
      this.#draw();
    }
    return this.#legal.length && square === this.#path.at(-1) ? this.#path[0] : undefined;
  }

  /**
   * @param {Pick} picked
   * @param {number} square
   * @param {boolean} dragged
   */
  #take(picked, square, dragged) {
    if (!this.#legal.length) return this.#draw();
    // Dropping a piece on another of one's own is a failed move, not a change of mind.
    const switched = picked.kind === "path" && picked.path.length === 1 && picked.path[0] !== this.#path[0];
    if (picked.kind === "miss" || (dragged && switched)) return this.#miss(square);
    if (picked.kind === "ambiguous") {
      this.pointAt(picked.routes);
      return this.#listener.tell("More than one capture ends there: pick each landing square in turn");
    }
    if (picked.kind === "play") return this.#send(picked.route, dragged);

    this.#path = picked.path;
    this.#draw();
    const made = this.#path.length - 2;
    if (made >= 0 && !dragged) {
      this.#view.travel({ squares: this.#path, taken: [...marks(this.#legal, this.#path).jumped] }, made);
    }
    this.#listener.tell();
  }

  /**
   * @param {RouteView} route
   * @param {boolean} dragged
   */
  #send(route, dragged) {
    // A piece that was dragged to its end stays there.
    if (dragged) this.#path = route.squares;
    this.#sent = { route, made: this.#path.length - 1 };
    this.#arrows = [];
    this.#draw();
    this.#listener.play(route);
  }

  /** @param {number} square */
  #miss(square) {
    const captures = this.#legal.filter((route) => route.taken.length);
    const [from] = this.#path;
    const occupant = sideOf(this.#scene?.board[square - 1]);
    const own = occupant === sideOf(this.#scene?.board[(this.#legal[0]?.squares[0] ?? 0) - 1]);
    if (this.isMidJump) {
      this.#draw();
      return this.#listener.tell("That jump is not finished: pick a marked square");
    }
    this.#path = [];
    this.pointAt(captures);
    if (from && !occupant) return this.#listener.attempt(from, square);
    if (captures.length) {
      return this.#listener.tell(`You must capture: ${[...new Set(captures.map(({ text }) => text))].join(" or ")}`);
    }
    if (own) return this.#listener.tell("That piece has no move");
    this.#listener.tell(from ? "There is a piece on that square" : "Pick one of the marked pieces");
  }

  #drawArrows() {
    this.#view.showArrows(this.#arrows.length || this.#sent || this.isMidJump ? this.#arrows : this.#advice);
  }

  #draw() {
    if (!this.#scene || this.#travelling) return;
    this.#isDrawn = true;
    const { board, layout, labels, last, marked } = this.#scene;
    const path = this.#path;
    const { movable, landings, finishes } = marks(this.#legal, path);
    this.#view.show(board, layout);
    this.#view.root.classList.toggle("unsent", Boolean(this.#sent?.isMarked));
    this.#view.showBegun(path, marks(this.#scene.legal, path).jumped);
    this.#drawArrows();
    for (const [square, element] of this.#view.squares) {
      const states = {
        last: last.includes(square),
        marked: Boolean(marked?.includes(square)),
        movable: movable.has(square),
        chosen: square === path.at(-1),
        trail: path.slice(0, -1).includes(square) && !landings.has(square) && !finishes.has(square),
        landing: landings.has(square),
        finish: finishes.has(square),
      };
      for (const [state, on] of Object.entries(states)) element.classList.toggle(state, on);
      const what = pieceName(layout.look, board[square - 1]);
      const cue = states.chosen
        ? this.#sent?.isMarked
          ? ", moved here but not sent"
          : ", picked"
        : states.landing || states.finish
          ? ", can land here"
          : states.movable
            ? ", can move"
            : "";
      element.setAttribute("aria-label", `${labels[square - 1]}, ${what}${states.marked ? ", marked" : ""}${cue}`);
    }
    if (!this.#view.root.contains(document.activeElement)) makeTabStop(this.#view, [...movable][0] ?? last.at(-1) ?? 1);
  }
}
