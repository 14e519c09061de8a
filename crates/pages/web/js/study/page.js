// The analysis board. It holds where the player is in the study, and has each part draw that.

/** @import { Edit, MistakeView, MoveView, PositionView, RouteView, Side, StudyState } from "../protocol.js" */
/** @import { Choice, Status } from "../status.js" */
/** @import { Target } from "../steps.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Path } from "./tree.js" */
import { api } from "../api.js";
import { Board } from "../board/board.js";
import { dress } from "../board/figures.js";
import { asSeen, checkersLook, other, sideLabel } from "../board/look.js";
import { find } from "../dom.js";
import { drawStatus } from "../status.js";
import { listenForSteps, showSteps, stepped } from "../steps.js";
import { prefer, preferences } from "../storage.js";
import { pause, RETRY_MS } from "../timing.js";
import { spokenMove } from "../words.js";
import { Engine } from "./engine.js";
import { Explorer } from "./explorer.js";
import { showHeading } from "./heading.js";
import { showLines } from "./lines.js";
import { Moves } from "./moves.js";
import { Notes } from "./notes.js";
import { Review } from "./review.js";
import { Saving } from "./saving.js";
import { listenToTabs } from "./tabs.js";
import { follow, lineThrough, nodeAt, pathTo, playTo } from "./tree.js";
import { numbered } from "./words.js";

/** Long enough to follow a shot. */
const DEMONSTRATION_PAUSE_MS = 450;

export class StudyPage {
  #saving;
  #near;
  /** The node on the board, and the end of the line that the steps run along. @type {Path} */
  #path = [];
  /** @type {Path} */
  #lineEnd = [];
  /** What the rules say of a play, by its JSON. @type {{ key: string, view?: PositionView }} */
  #position = { key: "" };
  /** Each step away from the board counts, so that an answer to an earlier one can be passed over. */
  #visit = 0;
  /** @type {Status | undefined} */
  #status;
  /** The mistake that the player is trying to improve on. @type {{ played: string, path: Path, mistake: MistakeView } | undefined} */
  #trial;
  /** A board that is shown in place of the node's. @type {Pick<MoveView, "board"> & Partial<MoveView> | undefined} */
  #shown;
  #animation = Promise.resolve();
  #isAnimating = false;

  #board = new Board(find("#board", HTMLElement), {
    play: (route) => this.#play(route),
    attempt: (from, to) => this.#askWhyNot(from, to),
    tell: (text) => this.#tell(text ? { text, tone: "urgent" } : undefined),
  });
  #engine = new Engine(() => this.#draw());
  #explorer = new Explorer((route) => this.#play(route));
  #moves = new Moves((index) => this.go(index));
  #notes = new Notes(() => this.#draw());
  review = new Review({
    redraw: () => this.#draw(),
    demonstrate: (from, moves, caption) => this.#demonstrate(from, moves, caption),
    tryAgain: (index, mistake) => this.#tryAgain(index, mistake),
  });

  /**
   * @param {StudyState} study
   * @param {Side} near
   */
  constructor(study, near) {
    this.#saving = new Saving(study, () => this.#draw());
    this.#near = near;
    listenForSteps((target) => this.#step(target));
    listenToTabs(() => {
      this.#draw();
      this.#moves.reveal();
    });
    find("#flip", HTMLElement).addEventListener("click", () => {
      this.#near = other(this.#near);
      this.#draw();
    });
    find("#deeper", HTMLElement).addEventListener("click", () => this.#engine.goDeeper());
    const toggle = find("[name=engine]", HTMLInputElement);
    toggle.checked = preferences.engine;
    toggle.addEventListener("change", () => {
      prefer({ engine: toggle.checked });
      this.#draw();
    });
    document.addEventListener("visibilitychange", () => this.#notes.flush());
    addEventListener("beforeunload", (event) => {
      this.#notes.flush();
      const wasRefused = this.#notes.hasDrafts && !this.#saving.waiting;
      if (this.#saving.isAtRisk || wasRefused) event.preventDefault();
    });
  }

  /** @returns {Scene} */
  get scene() {
    const { study } = this.#saving;
    const at = follow(study, this.#path).index;
    return {
      study,
      at,
      node: nodeAt(study, at),
      path: pathTo(study, at),
      position: this.#position.key === JSON.stringify(playTo(study, at)) ? this.#position.view : undefined,
      look: checkersLook(study.rules, preferences.set),
      near: this.#near,
      go: (index) => this.go(index),
      edit: (edit, path) => this.#edit(edit, path),
    };
  }

  /**
   * @param {number} index
   * @param {Status} [status]
   */
  go(index, status) {
    const { study, at, look } = this.scene;
    const { route, parent, turn } = nodeAt(study, index);
    if (route && parent === at && !this.#shown && !this.#isAnimating) this.#animate(route);
    this.#visit++;
    this.#path = pathTo(study, index);
    if (!this.#line.includes(index)) this.#lineEnd = this.#path;
    [this.#trial, this.#shown, this.#status] = [undefined, undefined, status];
    const spoken = route && spokenMove(route, study.labels, (verb) => `${sideLabel(look, other(turn))} ${verb}s`);
    find("#announcer", HTMLElement).textContent = spoken ?? "";
    if (!this.#isAnimating) this.#board.withdraw();
    this.#draw();
  }

  /** Going back out of a variation and on again leads into it again. */
  get #line() {
    const { study } = this.#saving;
    return lineThrough(study, follow(study, this.#lineEnd).index);
  }

  /** @param {Target} target */
  #step(target) {
    const line = this.#line;
    const ply = stepped(target, line.indexOf(this.scene.at), line.length - 1);
    // From the start, the way on is the game itself.
    if (ply === 0) this.#lineEnd = [];
    this.go(line[ply] ?? 0);
  }

  /** The board catches up with the page once the piece has landed. @param {RouteView} route */
  #animate(route) {
    this.#isAnimating = true;
    this.#animation = this.#board.animate(route).then(() => {
      this.#isAnimating = false;
      this.#draw();
    });
    return this.#animation;
  }

  /** @param {RouteView} route */
  async #play(route) {
    const { study, node } = this.scene;
    if (this.#trial) return this.#judge(route);
    const known = node.children.find((child) => nodeAt(study, child).route?.text === route.text);
    if (known !== undefined) return this.go(known);
    const isPastTheGame =
      study.imported && study.heading.result === "*" && node.route && lineThrough(study, 0).at(-1) === this.scene.at;
    if (!isPastTheGame) return void (await this.#edit({ type: "play", move: route.text }));
    /** @param {boolean} variation */
    const play = (variation) => this.#edit({ type: "play", move: route.text, variation });
    this.#board.withdraw();
    this.#tell({
      text: `The game ends here, with no result. What is ${route.text}?`,
      choices: [
        ["A variation", () => play(true)],
        ["The game’s next move", () => play(false)],
      ],
    });
  }

  /**
   * @param {Edit} edit
   * @param {Path} path
   * @param {Status} [status] What to say once it is saved.
   */
  async #edit(edit, path = this.#path, status) {
    const [visit, before] = [this.#visit, this.#saving.study];
    try {
      const { focus } = await this.#saving.edit(path, edit);
      const copied = before.id && !before.yours ? { text: "Your changes are in a copy, in your library" } : undefined;
      if (visit === this.#visit && ["play", "promote", "remove", "set_rules"].includes(edit.type))
        this.go(focus, status ?? copied);
      else if (copied) this.#tell(copied);
      return true;
    } catch (problem) {
      this.#refused(problem);
      return false;
    }
  }

  /**
   * The page knows no rules, so the server's refusal is the explanation.
   * @param {number} from
   * @param {number} to
   */
  #askWhyNot(from, to) {
    const { study, at } = this.scene;
    const play = playTo(study, at);
    play.moves.push([from, to].map((square) => study.labels[square - 1]).join("-"));
    api.position(play).catch((problem) => this.#refused(problem));
  }

  /** @param {unknown} problem */
  #refused(problem) {
    this.#board.withdraw();
    const text = problem instanceof Error ? problem.message : "That did not work";
    this.#tell({ text: asSeen(this.scene.look, text), tone: "urgent" });
  }

  /**
   * Plays some moves out on the board, and saves none of them.
   * @param {number} from
   * @param {MoveView[]} moves
   * @param {string} caption
   */
  async #demonstrate(from, moves, caption) {
    const [visit, back] = [++this.#visit, this.scene.at];
    const detail = moves.map(({ route }) => route.text).join(" ");
    [this.#trial, this.#shown] = [undefined, { board: nodeAt(this.#saving.study, from).board }];
    this.#tell({ text: caption, detail, choices: [["Back to the game", () => this.go(back)]] });
    scrollTo(0, 0);
    for (const move of moves) {
      await this.#animation;
      await pause(DEMONSTRATION_PAUSE_MS);
      if (visit !== this.#visit) return;
      this.#shown = move;
      this.#animate(move.route);
    }
  }

  /**
   * @param {number} index
   * @param {MistakeView} mistake
   */
  #tryAgain(index, mistake) {
    const node = nodeAt(this.#saving.study, index);
    this.go(node.parent ?? 0);
    this.#trial = { played: numbered(node), path: pathTo(this.#saving.study, index), mistake };
    this.#draw();
    scrollTo(0, 0);
  }

  /** Only a good try joins the study. @param {RouteView} route */
  async #judge(route) {
    const [visit, play] = [this.#visit, playTo(this.#saving.study, this.scene.at)];
    this.#tell({ text: `Judging ${route.text}…` });
    try {
      const { mistake } = await api.judge({ ...play, moves: [...play.moves, route.text] });
      if (visit !== this.#visit) return;
      if (mistake) return this.#refused(new Error(`${route.text} ${mistake.reason}`));
      const solved = { text: `${route.text} is a good move`, detail: `Better than ${this.#trial?.played}` };
      const played = this.#trial?.path ?? [];
      /** @type {Choice} */
      const back = ["Back to the game", () => this.go(follow(this.#saving.study, played).index)];
      await this.#edit({ type: "play", move: route.text }, this.#path, { ...solved, tone: "solved", choices: [back] });
    } catch (problem) {
      this.#refused(problem);
    }
  }

  /** @param {Status | undefined} status */
  #tell(status) {
    this.#status = status;
    this.#draw();
  }

  /** @param {Scene} scene @returns {Status | undefined} */
  #statusOf({ at, node, look }) {
    const { trouble } = this.#saving;
    if (trouble) return { text: "Not saved yet. Trying again…", detail: trouble, tone: "urgent" };
    if (this.#board.isMidJump) {
      return { text: "Keep jumping", ...this.#status, choices: [["Cancel jump", () => this.#board.abandon()]] };
    }
    if (!this.#trial) return this.#status;
    const { played, mistake } = this.#trial;
    const task = `Find ${sideLabel(look, node.turn)} a better move than ${played}`;
    const asked = this.#status ? { ...this.#status, detail: task } : { text: task };
    return { ...asked, choices: [["Show me", () => this.#demonstrate(at, mistake.better, "Better was")]] };
  }

  /** @param {Scene} scene */
  #learnPosition({ study, at }) {
    const play = playTo(study, at);
    /** @type {{ key: string, view?: PositionView }} */
    const position = { key: JSON.stringify(play) };
    if (position.key === this.#position.key) return;
    this.#position = position;
    const ask = async () => {
      if (this.#position !== position) return;
      position.view = await api.position(play).catch(() => undefined);
      if (position.view) this.#draw();
      else setTimeout(ask, RETRY_MS);
    };
    ask();
  }

  #draw() {
    const { scene } = this;
    const { study, at, node, position, look, near } = scene;
    const { labels } = study;
    const isOwnBoard = !this.#shown && !this.#trial;
    this.#learnPosition(scene);
    this.#engine.follow(preferences.engine && isOwnBoard ? playTo(study, at) : undefined);
    dress(find("#study", HTMLElement), look);
    if (!this.#isAnimating) {
      const { board, route } = this.#shown ?? node;
      const legal = this.#shown ? [] : (position?.legal ?? []);
      const marked = isOwnBoard ? this.review.markedAt(at) : [];
      this.#board.show({ board, layout: { look, near, labels }, labels, last: route?.squares ?? [], marked, legal });
      this.#board.advise(this.#engine.analysis?.lines.map((line) => line.route) ?? []);
    }
    const status = this.#statusOf(scene);
    find("#status", HTMLElement).hidden = !status;
    drawStatus(status ?? { text: "" });
    showHeading(scene, this.#saving.waiting > 0 || this.#notes.hasDrafts);
    showSteps(this.#line.indexOf(at), this.#line.length - 1);
    showLines(scene, this.#engine, (route) => this.#play(route));
    this.review.show(scene, Boolean(this.#trial));
    this.#explorer.show(scene);
    this.#moves.show(scene, this.review.marks);
    this.#notes.show(scene);
  }
}
