// An exercise's page. It keeps the state after each turn, so going back needs no server.

import { Board } from "../board/board.js";
import { dress } from "../board/figures.js";
import { SQUARES } from "../board/geometry.js";
import { checkersLook } from "../board/look.js";
import { find } from "../dom.js";
/** @import { DrillPlay, ExerciseState, RouteView } from "../protocol.js" */
/** @import { Choice, Status, Tone } from "../status.js" */
import { showDeadEnd } from "../navigation.js";
import { platform } from "../platform.js";
import { sound, soundOf } from "../sound.js";
import { drawSettlingStatus } from "../status.js";
import { preferences, remembered } from "../storage.js";
import { pause, SLOW_ANSWER_MS, singly } from "../timing.js";
import { spokenMove } from "../words.js";
import { lastTurn, showStatus, showTurns } from "./panel.js";
import { syncProgress } from "./progress.js";

/**
 * What tells one kind of exercise from another.
 * @typedef {object} Course
 * @property {string} name
 * @property {(play: DrillPlay) => Promise<ExerciseState>} ask
 * @property {(unaided: boolean) => void} countSolved Unaided is with no hint, and no move taken back.
 * @property {() => string} progress
 * @property {(asked: ExerciseState) => void} [countMiss] After a wrong move there, or a hint.
 * @property {() => Choice[]} [onward] Without it, another position is dealt.
 * @property {string} [missing] What to say in the page's place if there is no such exercise.
 * @property {string} [played] The player's move in the game, which can be shown up.
 */

/** @typedef {{ states: ExerciseState[], aided: boolean, counted: boolean }} Sitting */
/** @typedef {Pick<ExerciseState, "board" | "legal" | "labels" | "rules" | "side">} Shown */

/** The board until a position has been dealt. @type {Shown} */
const BARE = { board: "", legal: [], labels: SQUARES.map(String), rules: "", side: "black" };

/** Long enough to see one's own move land before the reply comes. */
const PAUSE_MS = 250;
/** To read a reason and find its pieces, and then to follow each move of its play. */
const READING_MS = 1400;
const FOLLOWING_MS = 650;

/** @returns {Sitting} */
const fresh = (/** @type {ExerciseState[]} */ ...states) => ({ states, aided: false, counted: false });
/** @param {Course} course */
const saved = ({ name }) => remembered("sessionStorage", `sitting.${name}`, fresh());

const root = find("#exercise", HTMLElement);

/** Shows the title and advice of the drill or step that the address names, and gives the data that comes with them. */
export function namedExercise() {
  const advice = [...root.querySelectorAll("p")].find(({ dataset }) => dataset.name === platform.pageId());
  if (!advice) return void showDeadEnd("There is no such exercise");
  advice.hidden = false;
  document.title = `${advice.dataset.title} · kingme`;
  find("h1", HTMLElement).textContent = advice.dataset.title ?? "";
  return advice.dataset;
}

export class ExercisePage {
  /** @type {Course | undefined} */
  #course;
  /** @type {Sitting} */
  #sitting = fresh();
  /** Each new state counts, so that the play of an earlier one stops. */
  #turn = 0;
  #isAnimating = false;
  /** @type {Shown | undefined} */
  #shown;
  /** Whatever keeps the progress away keeps the exercise away too, and is told then. */
  #synced = syncProgress().catch(() => {});
  #busy = false;
  #isByKeyboard = false;
  /** @type {Pick<Status, "text" | "tone"> | undefined} */
  #notice;
  #board = new Board(find("#board", HTMLElement), {
    play: (route) => this.#play(route.text),
    // The page knows no rules, so the server's refusal is the explanation.
    attempt: (from, to) => this.#play(`${from}-${to}`),
    tell: (message) => this.#tell(message),
  });

  constructor() {
    const tools = {
      undo: () => this.#undo(),
      hint: () => this.#hint(),
      answer: () => this.#answer(),
      first: () => this.#goBackTo(1),
      next: () => this.#onward()[0]?.[1](),
    };
    for (const [id, action] of Object.entries(tools)) {
      const once = singly(action);
      root.querySelector(`#${id}`)?.addEventListener("click", () => this.#busy || (id === "next" ? once : action)());
    }
    for (const type of ["keydown", "pointerdown"]) {
      addEventListener(type, () => {
        this.#isByKeyboard = type === "keydown";
      });
    }
    this.#showBoard(BARE);
  }

  /** Takes up an exercise where this tab left it. @param {Course} course */
  begin(course) {
    this.#leave();
    [this.#course, this.#sitting, this.#notice, this.#busy] = [course, saved(course).get(), undefined, false];
    if (this.#state && !this.#sitting.counted) this.#draw();
    else this.#deal();
  }

  /**
   * Has no exercise for now, and says why.
   * @param {Status} status
   * @param {string} progress
   */
  rest(status, progress) {
    this.#leave();
    [this.#course, this.#sitting] = [undefined, fresh()];
    this.#turn++;
    if (this.#shown) this.#showBoard({ ...this.#shown, legal: [] });
    drawSettlingStatus(status);
    find("#progress", HTMLElement).textContent = progress;
    for (const tool of root.querySelectorAll(".tools button")) tool.toggleAttribute("disabled", true);
  }

  /** An exercise that comes up again begins afresh. */
  #leave() {
    if (this.#course) saved(this.#course).forget();
  }

  get #state() {
    return this.#sitting.states.at(-1);
  }

  async #deal() {
    this.#sitting = fresh();
    await this.#ask({}, "Setting up the board. The first time takes a few seconds…", async (state) => {
      this.#sitting = fresh(state);
    });
  }

  /** @param {string} move */
  async #play(move) {
    const [course, asked] = [this.#course, this.#state];
    if (!course || !asked) return;
    const play = { start: asked.start, moves: [...asked.moves.map(({ route }) => route.text), move] };
    await this.#ask(play, "Judging…", async (state) => {
      const turn = lastTurn(state);
      for (const [index, { route, board }] of turn.entries()) {
        if (index) await pause(PAUSE_MS);
        await this.#board.animate(route);
        sound(state.stage === "solved" ? "end" : soundOf(route));
        this.#showBoard({ ...state, board, legal: [] }, route);
      }
      if (course !== this.#course) return;
      find("#announcer", HTMLElement).textContent = turn[1]
        ? spokenMove(turn[1].route, state.labels, (verb) => `The computer ${verb}s`)
        : "";
      this.#sitting.states.push(state);
      if (state.stage === "failed" && !this.#sitting.counted) course.countMiss?.(asked);
      if (state.stage !== "solved" || this.#sitting.counted) return;
      course.countSolved(!this.#sitting.aided);
      this.#sitting.counted = true;
    });
    if (this.#state !== asked) await this.#explain();
  }

  /** Plays out what the last move leads to. The marks stay with their pieces. */
  async #explain() {
    const [state, turn] = [this.#state, this.#turn];
    let { marks = [], play = [] } = state?.explanation ?? {};
    for (const [index, { route, board }] of play.entries()) {
      await pause(index ? FOLLOWING_MS : READING_MS);
      if (!state || turn !== this.#turn) return;
      this.#isAnimating = true;
      await this.#board.animate(route);
      this.#isAnimating = false;
      if (turn !== this.#turn) return this.#draw();
      const [from, to = 0] = [route.squares[0], route.squares.at(-1)];
      marks = marks.filter((square) => !route.taken.includes(square)).map((square) => (square === from ? to : square));
      this.#showBoard({ ...state, board }, route, marks);
    }
  }

  /**
   * @param {DrillPlay} play
   * @param {string} waiting What to say if the answer is slow.
   * @param {(state: ExerciseState) => Promise<void>} take
   */
  async #ask(play, waiting, take) {
    const course = this.#course;
    if (this.#busy || !course) return this.#board.withdraw();
    this.#busy = true;
    this.#turn++;
    const slow = setTimeout(() => course === this.#course && this.#tell(waiting, "hint"), SLOW_ANSWER_MS);
    /** @type {() => Promise<ExerciseState | Error>} */
    const ask = () => course.ask(play).catch((problem) => problem);
    let answer = await ask();
    while (answer instanceof Error && answer.cause === "preparing") answer = await pause(PAUSE_MS).then(ask);
    clearTimeout(slow);
    while (this.#isAnimating) await pause(PAUSE_MS);
    if (course !== this.#course) return;
    if (answer instanceof Error && answer.cause === "not_found" && course.missing) return showDeadEnd(course.missing);
    this.#notice = answer instanceof Error ? { text: answer.message, tone: "urgent" } : undefined;
    if (answer instanceof Error) this.#board.withdraw();
    else await take(answer);
    if (course !== this.#course) return;
    this.#busy = false;
    this.#draw();
  }

  /** @returns {Choice[]} */
  #onward() {
    return this.#course?.onward?.() ?? [["Another", () => this.#deal()]];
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

  /** Gives the best move, and counts that as help. */
  #takeHelp() {
    const asked = this.#state;
    if (!asked?.hint || !this.#course) return undefined;
    this.#sitting.aided = true;
    saved(this.#course).set(this.#sitting);
    if (!this.#sitting.counted) this.#course.countMiss?.(asked);
    return asked.hint;
  }

  /** Where the answer has a button of its own, a hint gives only the piece. */
  #hint() {
    if (this.#state?.stage === "failed") this.#undo();
    const [hint, state] = [this.#takeHelp(), this.#state];
    if (!hint || !state) return;
    const isWhole = !root.querySelector("#answer");
    if (isWhole) this.#board.pointAt([hint]);
    else this.#showBoard(state, state.moves.at(-1)?.route, hint.squares.slice(0, 1));
    this.#tell(isWhole ? `Hint: try ${hint.text}` : "Hint: move the marked piece", "hint");
  }

  async #answer() {
    if (this.#state?.stage === "failed") this.#undo();
    this.#board.abandon();
    const course = this.#course;
    this.#takeHelp();
    for (let asked = this.#state; asked?.hint && course === this.#course; asked = this.#state) {
      await this.#play(asked.hint.text);
      if (this.#state === asked) return;
      await pause(FOLLOWING_MS);
    }
  }

  /** @param {string} move */
  #showUp(move) {
    this.#goBackTo(1);
    this.#play(move);
  }

  /**
   * @param {string} [text]
   * @param {Tone} [tone]
   */
  #tell(text, tone = "urgent") {
    this.#notice = text ? { text, tone } : undefined;
    if (this.#course) showStatus(this.#state, this.#notice, this.#choices());
  }

  /** @returns {Choice[]} */
  #choices() {
    const played = this.#course?.played;
    /** @type {Choice[]} */
    const why = played ? [[`What was wrong with ${played}?`, () => this.#showUp(played)]] : [];
    if (this.#busy) return [];
    if (!this.#state) return [["Try again", () => this.#deal()]];
    if (this.#state.stage === "solved") return [...this.#onward(), ...why];
    if (this.#state.stage === "failed") {
      /** @type {Choice} */
      const again = [played ? "Try again" : "Undo it", () => this.#undo()];
      return this.#sitting.counted && played ? [...this.#onward(), again] : [again];
    }
    return this.#board.isMidJump ? [["Cancel jump", () => this.#board.abandon()]] : [];
  }

  async #drawProgress() {
    await this.#synced;
    if (this.#course) find("#progress", HTMLElement).textContent = this.#course.progress();
  }

  #draw() {
    const [course, state, { states }] = [this.#course, this.#state, this.#sitting];
    if (!course) return;
    this.#turn++;
    saved(course).set(this.#sitting);
    this.#drawProgress();
    this.#showBoard(state ?? BARE, state?.moves.at(-1)?.route, state?.explanation?.marks);
    if (!state && !this.#notice) return;
    showStatus(state, this.#notice, this.#choices());
    showTurns(states);
    const [isBegun, isOpen] = [states.length > 1, state && state.stage !== "solved"];
    const usable = { undo: isBegun, hint: isOpen, answer: isOpen, first: isBegun, next: state || course.onward };
    for (const [id, can] of Object.entries(usable)) root.querySelector(`#${id}`)?.toggleAttribute("disabled", !can);
    if (course.onward) find("#next span", HTMLElement).textContent = state?.stage === "solved" ? "Onward" : "Skip";
    // The button that was pressed may have gone, or been switched off.
    if (this.#isByKeyboard && document.activeElement?.matches("body, :disabled")) {
      find('#board [tabindex="0"]', HTMLElement).focus({ preventScroll: true });
    }
  }

  /**
   * @param {Shown} shown
   * @param {RouteView} [last]
   * @param {number[]} [marked]
   */
  #showBoard(shown, last, marked) {
    const { board, legal, labels, rules, side } = shown;
    const look = checkersLook(rules, preferences.set);
    this.#shown = shown;
    dress(root, look);
    // Moves are judged by name, so the squares always show theirs.
    this.#board.show({ board, layout: { look, near: side, labels }, labels, last: last?.squares ?? [], marked, legal });
  }
}
