// The sheet on which pieces are set up. The server says whether they make a position.

import { api } from "../api.js";
import { dress, piece } from "../board/figures.js";
import { SQUARES } from "../board/geometry.js";
import { listen, makeTabStop } from "../board/gestures.js";
import { checkersLook, isKing, pieceName, recordNames, sideOf } from "../board/look.js";
import { BoardView } from "../board/view.js";
import { find } from "../dom.js";
/** @import { Side } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */
import { goTo } from "../navigation.js";
import { prefer, preferences, remembered } from "../storage.js";
import { FormSheet } from "./forms.js";
import { nodeAt } from "./tree.js";

const EMPTY = ".".repeat(SQUARES.length);

/** What has been set up and not yet opened. */
const draft = remembered(
  "localStorage",
  "set-up",
  /** @type {{ board: string, turn: string, rules: string } | null} */ (null),
);

export class Editor {
  #sheet = new FormSheet("editor", () => this.#analyze());
  #view = new BoardView(find("#editor-board", HTMLElement), "button");
  #board = EMPTY;
  /** @type {string[]} */
  #labels = [];
  /** @type {Side} */
  #near = "black";

  constructor() {
    const { form, dialog } = this.#sheet;
    for (const square of this.#view.squares.values()) square.setAttribute("type", "button");
    listen(this.#view, { tap: (square) => this.#place(square), lift: () => undefined, drop() {}, cancel() {} });
    makeTabStop(this.#view, 1);
    const fold = find("details", HTMLDetailsElement, form);
    fold.open = preferences.showsFen;
    fold.addEventListener("toggle", () => prefer({ showsFen: fold.open }));
    find("#clear", HTMLElement, dialog).addEventListener("click", () => this.#set(EMPTY));
    find("#reset", HTMLElement, dialog).addEventListener("click", () => this.#read(undefined));
    form.addEventListener("change", ({ target }) => {
      const name = target instanceof Element && target.getAttribute("name");
      if (name === "fen") this.#read(this.#sheet.field("fen").value);
      if (name === "turn") this.#set(this.#board);
      if (name === "rules") this.#relabel();
    });
  }

  /** @param {Scene} scene */
  open({ study, node, near, look }) {
    [this.#near, this.#labels] = [near, study.labels];
    const { board, turn, rules } = draft.get() ?? { ...node, rules: study.rules };
    this.#sheet.field("rules").value = rules;
    this.#sheet.field("turn").value = turn;
    this.#show(board);
    this.#sheet.open(look);
    if (rules !== study.rules) this.#relabel();
    const restart = find("#from-the-board", HTMLElement, this.#sheet.dialog);
    restart.hidden = board === node.board;
    restart.onclick = () => {
      this.#sheet.field("turn").value = node.turn;
      this.#show(node.board);
      draft.forget();
      restart.hidden = true;
    };
  }

  get #rules() {
    return this.#sheet.field("rules").value;
  }

  /** The same piece again takes it off. @param {number} square */
  #place(square) {
    const letter = this.#sheet.field("piece").value;
    const placed = this.#board[square - 1] === letter ? "." : letter;
    this.#set(this.#board.slice(0, square - 1) + placed + this.#board.slice(square));
  }

  /** @param {string | undefined} fen Nothing, for the start. */
  async #read(fen) {
    try {
      const { board, turn } = await api.position({ rules: this.#rules, fen });
      this.#sheet.field("turn").value = turn;
      this.#set(board);
    } catch (problem) {
      this.#sheet.complain(problem);
    }
  }

  async #relabel() {
    const start = await api.draftStudy({ rules: this.#rules }).catch((problem) => this.#sheet.complain(problem));
    if (!start) return;
    const { board, turn } = nodeAt(start, 0);
    if (board === this.#board) this.#sheet.field("turn").value = turn;
    this.#labels = start.labels;
    this.#set(this.#board);
  }

  /** @param {string} board */
  #set(board) {
    draft.set({ board, turn: this.#sheet.field("turn").value, rules: this.#rules });
    this.#show(board);
  }

  /** @param {string} board */
  #show(board) {
    const look = checkersLook(this.#rules, preferences.set);
    this.#board = board;
    this.#sheet.field("fen").value = fenOf(board, this.#sheet.field("turn").value);
    this.#sheet.complain();
    this.#sheet.nameSides(look);
    find("#record-names", HTMLElement).textContent = recordNames(look);
    dress(this.#sheet.dialog, look);
    this.#view.show(board, { look, near: this.#near, labels: this.#labels });
    for (const [square, element] of this.#view.squares) {
      element.setAttribute("aria-label", `${this.#labels[square - 1]}, ${pieceName(look, board[square - 1])}`);
    }
    for (const choice of find("#palette", HTMLElement).querySelectorAll("input")) {
      const side = sideOf(choice.value);
      if (!side) continue;
      choice.setAttribute("aria-label", pieceName(look, choice.value));
      choice.nextElementSibling?.replaceChildren(piece(look, side, isKing(choice.value)));
    }
  }

  async #analyze() {
    const { fen, rules } = await api.position({ rules: this.#rules, fen: this.#sheet.field("fen").value });
    draft.forget();
    goTo(`/analysis?fen=${fen}&rules=${rules}&near=${this.#near}`);
  }
}

/**
 * @param {string} board
 * @param {string} turn
 */
function fenOf(board, turn) {
  /** @param {Side} side */
  const list = (side) =>
    SQUARES.filter((square) => sideOf(board[square - 1]) === side).map(
      (square) => `${isKing(board[square - 1]) ? "K" : ""}${square}`,
    );
  return `${turn === "white" ? "W" : "B"}:W${list("white")}:B${list("black")}`;
}
