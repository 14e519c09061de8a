// The review of the main line: getting it, and its pane.

import { api } from "../api.js";
import { SIDES, sideLabel } from "../board/look.js";
import { button, find, html, refill } from "../dom.js";
/** @import { MistakeView, MoveView, ReviewState, Side, StudyState } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */
import { platform } from "../platform.js";
import { capitalised } from "../words.js";
import { graph } from "./graph.js";
import { lineThrough, nodeAt } from "./tree.js";
import { numbered } from "./words.js";

/**
 * @typedef {object} Page
 * @property {() => void} redraw
 * @property {(from: number, moves: MoveView[], caption: string) => void} demonstrate
 * @property {(index: number, mistake: MistakeView) => void} tryAgain
 */

/** A review holds for as long as this stays the same. @param {StudyState} study */
const mainLineOf = (study) => `${lineThrough(study, 0).map((index) => nodeAt(study, index).fen)}`;

/** @param {number} chances */
const percent = (chances) => `${Math.round(chances * 100)}%`;

/** The board shows them. @param {string} reason */
const withoutMoves = (reason) => reason.split(":")[0];

export class Review {
  #page;
  /** @type {Scene | undefined} */
  #scene;
  #mainLine = "";
  /** @type {ReviewState | undefined} */
  #state;
  /** @type {AbortController | undefined} */
  #running;
  #isKept = false;
  /** @type {string | undefined} */
  #trouble;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    const drawing = find("#graph", HTMLElement);
    drawing.addEventListener("click", ({ clientX }) => {
      const { left, width } = drawing.getBoundingClientRect();
      const { start_node: start = 0, total = 0 } = this.#state ?? {};
      this.#scene?.go(start + Math.round(Math.min(Math.max((clientX - left) / width, 0), 1) * total));
    });
  }

  /** Each mistake, with the index of its node. */
  get #mistakes() {
    const { moves = [], start_node: start = 0, losing_move } = this.#state ?? {};
    return moves.flatMap(({ side, mistake }, ply) =>
      mistake ? [{ index: start + ply + 1, side, mistake, lost: ply === losing_move }] : [],
    );
  }

  get #isComplete() {
    return this.#state !== undefined && this.#state.moves.length === this.#state.total;
  }

  get marks() {
    return new Map(this.#mistakes.map(({ index, mistake }) => [index, mistake.mark]));
  }

  /** The pieces that a move's reason is about. @param {number} at */
  markedAt(at) {
    return this.#mistakes.find(({ index }) => index === at)?.mistake.marks;
  }

  /** Shows what has been judged already. */
  async recall() {
    await this.#ask(api.review).catch(() => {});
  }

  /** Reviews to the end, and then shows the worst move, unless the player has gone elsewhere meanwhile. */
  async run() {
    const from = this.#scene?.at;
    await this.#complete();
    /** @param {{ mistake: MistakeView, lost: boolean }} it */
    const weight = ({ mistake, lost }) => Number(lost) + mistake.chances_before - mistake.chances_after;
    const [worst] = this.#mistakes.sort((a, b) => weight(b) - weight(a));
    if (worst && this.#isComplete && this.#scene?.at === from) this.#scene?.go(worst.index);
  }

  async #complete() {
    if (this.#running) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.#trouble = undefined;
    this.#page.redraw();
    try {
      while ((await this.#ask((id) => api.advanceReview(id, signal))) && !this.#isComplete && !signal.aborted);
    } catch (problem) {
      this.#trouble = problem instanceof Error && !signal.aborted ? problem.message : undefined;
    }
    this.#running = undefined;
    this.#page.redraw();
  }

  /** Says whether the answer was still of the main line. @param {(id: string) => Promise<ReviewState>} ask */
  async #ask(ask) {
    const [id, asked] = [this.#scene?.study.id, this.#mainLine];
    const state = id ? await ask(id) : undefined;
    if (!state || asked !== this.#mainLine) return false;
    // Another tab may have changed the game.
    const end = this.#scene?.study.nodes[state.start_node + state.total];
    if (end?.fen !== state.fen || end.children.length) {
      throw new Error("This game has been changed elsewhere: load the page again");
    }
    this.#state = state;
    this.#page.redraw();
    return true;
  }

  /**
   * @param {Scene} scene
   * @param {boolean} isTrying The better move is then not to be given away.
   */
  show(scene, isTrying) {
    const { study, at, near } = scene;
    if (study !== this.#scene?.study && mainLineOf(study) !== this.#mainLine) {
      [this.#mainLine, this.#state, this.#isKept] = [mainLineOf(study), undefined, false];
    }
    this.#scene = scene;
    const state = this.#state?.moves.length ? this.#state : undefined;
    const key = [this.#mainLine, state?.moves.length];
    const ply =
      state && at >= state.start_node && at <= state.start_node + state.total ? at - state.start_node : undefined;
    const drawing = find("#graph", HTMLElement);
    drawing.hidden = !state;
    refill(drawing, [key, near, ply], () => (state ? graph(state, near, ply) : []));
    this.#showProgress(scene);
    refill(find("#remark", HTMLElement), [key, at], () => this.#remark(scene));
    const findings = find("#findings", HTMLElement);
    findings.hidden = isTrying;
    refill(
      findings,
      [this.#mainLine, this.#mistakes.length, this.#isComplete, study.heading, this.#isKept, near, state?.moves.length],
      () => (state ? this.#findings(scene) : []),
    );
    for (const entry of findings.querySelectorAll("li button")) {
      entry.setAttribute("aria-current", `${entry.getAttribute("data-node") === `${at}`}`);
    }
  }

  /** The figure changes in place: a Stop button that was replaced under a thumb would lose its tap.
   * @param {Scene} scene */
  #showProgress({ study }) {
    const root = find("#progress", HTMLElement);
    const { moves = [], total } = this.#state ?? {};
    const isEmpty = study.nodes.length === 1 || total === 0;
    const share = moves.length / (total || 1);
    const hadFocus = root.contains(document.activeElement);
    const key = [isEmpty, this.#isComplete, this.#running ? "running" : share, this.#trouble];
    const changed = refill(root, key, () =>
      isEmpty
        ? [html("p", {}, "There are no moves to review. Play some on the board, or open a game under More.")]
        : this.#progress(share),
    );
    if (changed && hadFocus) root.querySelector("button")?.focus({ preventScroll: true });
    const bar = root.querySelector("progress");
    if (!bar || !total) return;
    bar.value = share;
    find("p", HTMLElement, root).textContent = `Reviewing: ${percent(share)}`;
  }

  /** @param {number} share How much has been judged. */
  #progress(share) {
    if (this.#isComplete) return [];
    if (this.#running) {
      const stop = button("Stop", () => this.#running?.abort());
      return [
        html(
          "div",
          { class: "running" },
          html("p", {}, "Reviewing…"),
          html("progress", { "aria-label": "Review" }),
          stop,
        ),
      ];
    }
    return [
      this.#trouble && html("p", { class: "alert", role: "alert" }, this.#trouble),
      html(
        "p",
        {},
        share
          ? `Stopped at ${percent(share)}.`
          : "The engine goes through every move, marks the mistakes and says why.",
      ),
      button(share ? "Go on with the review" : "Review the game", () => this.run(), "primary"),
    ];
  }

  /** @param {Scene} scene */
  #remark({ at, node }) {
    const { mistake, lost } = this.#mistakes.find(({ index }) => index === at) ?? {};
    const { praise } = this.#state?.moves[at - this.#state.start_node - 1] ?? {};
    if (!mistake) return praise ? [html("p", {}, html("strong", {}, `${numbered(node)}!`), ` ${praise}.`)] : [];
    const { severity, mark, reason, better, refutation, chances_before, chances_after } = mistake;
    const [move, instead] = [numbered(node), better[0]?.route.text];
    const chances = `chances fall from ${percent(chances_before)} to ${percent(chances_after)}`;
    return [
      html(
        "p",
        {},
        html("strong", {}, `${move}${mark}`),
        ` ${withoutMoves(reason)}. `,
        html("strong", {}, instead),
        " was better.",
      ),
      html("p", { class: "fine" }, `${lost ? "The losing move" : capitalised(severity)}: ${chances}.`),
      html(
        "div",
        { class: "choices" },
        button("Try again from here", () => this.#page.tryAgain(at, mistake), "primary"),
        refutation.length > 0 && button("Show why", () => this.#page.demonstrate(at, refutation, `After ${move}`)),
        button("Show better", () => this.#page.demonstrate(node.parent ?? 0, better, "Better was")),
      ),
    ];
  }

  /** @param {Scene} scene */
  #findings({ study, look, near }) {
    const mistakes = this.#mistakes;
    /** @param {Side} side */
    const name = (side) => study.heading[side] || sideLabel(look, side);
    const tallies = SIDES.map((side) => `${mistakes.filter((it) => it.side === side).length} by ${name(side)}`);
    const entries = this.#remarks(name).map(({ index, mark, words, who }) =>
      html(
        "button",
        { type: "button", class: "plain", "data-node": index, click: () => this.#scene?.go(index) },
        html("strong", {}, `${numbered(nodeAt(study, index))}${mark}`),
        ` ${words} `,
        html("span", { class: "fine" }, `(${who})`),
      ),
    );
    const list = html("ol", {}, ...entries.map((entry) => html("li", {}, entry)));
    // A phone takes a while over a game, so each mistake can be looked at as soon as it is found.
    if (!this.#isComplete) return entries.length ? [list] : [];
    return [
      html(
        "p",
        { class: "fine" },
        mistakes.length ? `Moves marked: ${tallies.join(", ")}` : "The engine finds no mistake.",
      ),
      list,
      mistakes.some(({ side }) => side === near) &&
        html(
          "a",
          { class: "button", href: platform.address(`/practice/mistakes?study=${study.id}&side=${near}`) },
          `Go through the mistakes of ${name(near)}`,
        ),
      mistakes.some(({ mistake }) => ["shot", "missed_shot"].includes(mistake.cause)) &&
        html("a", { class: "button", href: platform.address("/practice#shots") }, "Practice shots"),
      this.#isKept
        ? html("p", { class: "fine" }, "The review is now in the study’s moves, and in its PDN.")
        : button("Write the review into the moves", () => this.#keep()),
    ];
  }

  /** What there is to say, move by move. @param {(side: Side) => string} name */
  #remarks(name) {
    const { moves = [], start_node: start = 0, losing_move, left_book } = this.#state ?? {};
    return moves.flatMap(({ side, mistake, praise }, ply) => {
      const book = left_book?.instead ? `leaves the book, which plays ${left_book.instead}` : "is past the book’s end";
      const words = [mistake ? withoutMoves(mistake.reason) : praise, ply === left_book?.index && book].filter(Boolean);
      const who = `${name(side)}${ply === losing_move ? ", the losing move" : ""}`;
      const mark = mistake?.mark ?? (praise ? "!" : "");
      return words.length ? [{ index: start + ply + 1, mark, words: words.join(", and "), who }] : [];
    });
  }

  async #keep() {
    this.#isKept = (await this.#scene?.edit({ type: "keep_review" })) ?? false;
    this.#page.redraw();
  }
}
