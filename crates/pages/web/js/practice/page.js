// An exercise's page. It keeps the state after each turn, so going back needs no server.

import { Board } from "../board/board.js";
import { dress } from "../board/figures.js";
import { SQUARES } from "../board/geometry.js";
import { checkersLook } from "../board/look.js";
import { find } from "../dom.js";
/** @import { DrillPlay, ExerciseState, RouteView } from "../protocol.js" */
/** @import { Choice } from "../status.js" */
import { goTo } from "../navigation.js";
import { sound, soundOf } from "../sound.js";
import { preferences, remembered } from "../storage.js";
import { pause, SLOW_ANSWER_MS } from "../timing.js";
import { spokenMove } from "../words.js";
import { lastTurn, showStatus, showTurns } from "./panel.js";
import { syncProgress } from "./progress.js";

/**
 * What tells a drill, a puzzle and a step of the lesson apart.
 * @typedef {object} Course
 * @property {string} name
 * @property {(play: DrillPlay) => Promise<ExerciseState>} ask
 * @property {(unaided: boolean) => void} countSolved Unaided is with no hint, and no move taken back.
 * @property {() => string} progress
 * @property {() => [label: string, path: string]} [onward] Without it, another position is dealt.
 */

/** @typedef {{ states: ExerciseState[], aided: boolean, counted: boolean }} Sitting */
/** @typedef {Pick<ExerciseState, "board" | "legal" | "labels" | "rules" | "side">} Shown */

/** The board until a position has been dealt. @type {Shown} */
const BARE = { board: "", legal: [], labels: SQUARES.map(String), rules: "", side: "black" };

/** Long enough to see one's own move land before the reply comes. */
const PAUSE_MS = 250;

const root = find("#exercise", HTMLElement);

/** The exercise on this page, and those that it is one of. */
export const exercise = { name: root.dataset.name ?? "", series: root.dataset.series?.split(" ") ?? [] };

export class ExercisePage {
  #course;
  #saved;
  /** @type {Sitting} */
  #sitting;
  /** Whatever keeps the progress away keeps the exercise away too, and is told then. */
  #synced = syncProgress().catch(() => {});
  #busy = false;
  #isByKeyboard = false;
  /** @type {string | undefined} */
  #notice;
  #board = new Board(find("#board", HTMLElement), {
    play: (route) => this.#play(route.text),
    // The page knows no rules, so the server's refusal is the explanation.
    attempt: (from, to) => this.#play(`${from}-${to}`),
    tell: (message) => this.#tell(message),
  });

  /** @param {Course} course */
  constructor(course) {
    this.#course = course;
    this.#saved = remembered(
      "sessionStorage",
      `sitting.${course.name}`,
      /** @type {Sitting | undefined} */ (undefined),
    );
    this.#sitting = this.#saved.get() ?? { states: [], aided: false, counted: false };
  }

  open() {
    const tools = {
      undo: () => this.#undo(),
      hint: () => this.#hint(),
      first: () => this.#goBackTo(1),
      next: () => this.#onward()[1](),
    };
    for (const [id, action] of Object.entries(tools)) {
      find(`#${id}`, HTMLElement).addEventListener("click", () => this.#busy || action());
    }
    for (const type of ["keydown", "pointerdown"]) {
      addEventListener(type, () => {
        this.#isByKeyboard = type === "keydown";
      });
    }
    this.#draw();
    if (!this.#state || this.#state.stage === "solved") this.#deal();
  }

  get #state() {
    return this.#sitting.states.at(-1);
  }

  async #deal() {
    await this.#ask({}, "Setting up the board. The first time takes a few seconds…", async (state) => {
      this.#sitting = { states: [state], aided: false, counted: false };
    });
  }

  /** @param {string} move */
  async #play(move) {
    const { start, moves = [] } = this.#state ?? {};
    const play = { start, moves: [...moves.map(({ route }) => route.text), move] };
    await this.#ask(play, "Judging…", async (state) => {
      const turn = lastTurn(state);
      for (const [index, { route, board }] of turn.entries()) {
        if (index) await pause(PAUSE_MS);
        await this.#board.animate(route);
        sound(state.stage === "solved" ? "end" : soundOf(route));
        this.#showBoard({ ...state, board, legal: [] }, route);
      }
      find("#announcer", HTMLElement).textContent = turn[1]
        ? spokenMove(turn[1].route, state.labels, (verb) => `The computer ${verb}s`)
        : "";
      this.#sitting.states.push(state);
      if (state.stage !== "solved" || this.#sitting.counted) return;
      this.#course.countSolved(!this.#sitting.aided);
      this.#sitting.counted = true;
    });
  }

  /**
   * @param {DrillPlay} play
   * @param {string} waiting What to say if the answer is slow.
   * @param {(state: ExerciseState) => Promise<void>} take
   */
  async #ask(play, waiting, take) {
    if (this.#busy) return this.#board.withdraw();
    this.#busy = true;
    const slow = setTimeout(() => this.#tell(waiting), SLOW_ANSWER_MS);
    /** @type {() => Promise<ExerciseState | Error>} */
    const ask = () => this.#course.ask(play).catch((problem) => problem);
    let answer = await ask();
    while (answer instanceof Error && answer.cause === "preparing") answer = await pause(PAUSE_MS).then(ask);
    clearTimeout(slow);
    this.#notice = answer instanceof Error ? answer.message : undefined;
    if (answer instanceof Error) this.#board.withdraw();
    else await take(answer);
    this.#busy = false;
    this.#draw();
  }

  /** @returns {Choice} */
  #onward() {
    const [label, path] = this.#course.onward?.() ?? [];
    return label && path ? [label, () => goTo(path)] : ["Another", () => this.#deal()];
  }

  #undo() {
    this.#goBackTo(this.#sitting.states.length - 1);
  }

  /** @param {number} states How many to keep. */
  #goBackTo(states) {
    this.#sitting.states.splice(states);
    this.#sitting.aided = true;
    this.#notice = undefined;
    this.#board.abandon();
    this.#draw();
  }

  #hint() {
    const hint = this.#state?.hint;
    if (!hint) return;
    this.#sitting.aided = true;
    this.#saved.set(this.#sitting);
    this.#board.pointAt([hint]);
    this.#tell(`Hint: try ${hint.text}`);
  }

  /** @param {string} [notice] */
  #tell(notice) {
    this.#notice = notice;
    showStatus(this.#state, notice, this.#choice());
  }

  /** @returns {Choice | undefined} */
  #choice() {
    if (this.#busy) return undefined;
    if (!this.#state) return ["Try again", () => this.#deal()];
    if (this.#state.stage === "solved") return this.#onward();
    if (this.#state.stage === "failed") return ["Undo it", () => this.#undo()];
    return this.#board.isMidJump ? ["Cancel jump", () => this.#board.abandon()] : undefined;
  }

  async #drawProgress() {
    await this.#synced;
    find("#progress", HTMLElement).textContent = this.#course.progress();
  }

  #draw() {
    const { states } = this.#sitting;
    const state = this.#state;
    this.#saved.set(this.#sitting);
    this.#drawProgress();
    this.#showBoard(state ?? BARE, state?.moves.at(-1)?.route);
    if (!state && !this.#notice) return;
    this.#tell(this.#notice);
    showTurns(states);
    const usable = { undo: states.length > 1, hint: state?.hint, first: states.length > 1, next: state };
    for (const [id, can] of Object.entries(usable)) find(`#${id}`, HTMLButtonElement).disabled = !can;
    if (this.#course.onward)
      find("#next span", HTMLElement).textContent = state?.stage === "solved" ? "Onward" : "Skip";
    // The button that was pressed may have gone, or been switched off.
    if (this.#isByKeyboard && document.activeElement?.matches("body, :disabled")) {
      find('#board [tabindex="0"]', HTMLElement).focus({ preventScroll: true });
    }
  }

  /**
   * @param {Shown} state
   * @param {RouteView | undefined} last
   */
  #showBoard({ board, legal, labels, rules, side }, last) {
    const look = checkersLook(rules, preferences.set);
    dress(root, look);
    // Moves are judged by name, so the squares always show theirs.
    this.#board.show({ board, layout: { look, near: side, labels }, labels, last: last?.squares ?? [], legal });
  }
}
