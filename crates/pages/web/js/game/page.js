// The game page. States are shown one after another, each move with its animation.

import { api } from "../api.js";
import { stayAwake } from "../awake.js";
import { Board } from "../board/board.js";
import { dress } from "../board/figures.js";
import { lookOf, other } from "../board/look.js";
import { find } from "../dom.js";
import { followGame } from "../follow.js";
/** @import { Command, Problem, RouteView, SlipView, Snapshot, YourMove } from "../protocol.js" */
/** @import { Sent } from "../connection.js" */
/** @import { Target } from "../steps.js" */
/** @import { Tone } from "../status.js" */
/** @import { Notice } from "./status.js" */
/** @import { Scene } from "./scene.js" */
import { goTo, showMissing } from "../navigation.js";
import { deedOf } from "../outbox.js";
import { sound, soundOf } from "../sound.js";
import { stepped } from "../steps.js";
import { preferences, remembered } from "../storage.js";
import { SLOW_ANSWER_MS } from "../timing.js";
import { Words } from "../words.js";
import { watchYourMove } from "../your-move.js";
import { news } from "./news.js";
import { awaitRecap } from "./party-end.js";
import { showPlayers } from "./players.js";
import { Record } from "./record.js";
import { Stage } from "./stage.js";
import { showStatus } from "./status.js";
import { nudger } from "./talk.js";
import { showTally } from "./tally.js";
import { Tools } from "./tools.js";

const TICK_MS = 100;
/** An offer that was on the screen for less has not been read. */
const TIME_TO_READ_MS = 2000;

export class GamePage {
  #root = find("#game", HTMLElement);
  #stage = new Stage(() => this.#draw());
  #record = new Record((ply) => this.#stepTo(ply));
  #board;
  #tools;
  #connection;
  /** @type {Snapshot & { received: number } | undefined} */
  #shown;
  #newestVersion = 0;
  #queue = Promise.resolve();
  /** The ply that the player has stepped back to. @type {number | undefined} */
  #reviewing;
  /** @type {Notice | undefined} */
  #notice;
  #flipped;
  #sentAt = 0;
  /** The move that waits to be confirmed, with the version that it was made on. @type {{ route: RouteView, version: number, slip?: SlipView } | undefined} */
  #unconfirmed;
  /** @type {YourMove} */
  #yourMove = { count: 0, games: [] };
  /** Made once the game is known to be between two devices. @type {{ askYourMove(): void, nudge(scene: Scene): void } | undefined} */
  #apart;

  /** @param {string} id */
  constructor(id) {
    const flipped = remembered("sessionStorage", `flipped.${id}`, false);
    this.#flipped = flipped.get();
    this.#board = new Board(find("#board", HTMLElement), {
      play: (route) => this.#play(route),
      attempt: (from, to) => this.#askWhyNot(from, to),
      tell: (message) => this.#tell(message),
    });
    this.#tools = new Tools(id, {
      hint: () => this.#hint(id),
      flip: () => {
        this.#flipped = !this.#flipped;
        flipped.set(this.#flipped);
        this.#draw();
      },
      redraw: () => this.#draw(),
    });
    this.#connection = followGame(id, {
      onState: (snapshot) => {
        const state = { ...snapshot, received: Date.now() };
        this.#newestVersion = snapshot.game.version;
        this.#inTurn(() => this.#present(state));
      },
      // In its turn, or the state that came before it would wipe it off the screen.
      onRefusal: (problem, sent) => this.#inTurn(async () => this.#refused(problem, sent)),
      onChange: () => this.#drawPassing(),
    });
    setInterval(() => this.#shown?.game.apart && this.#drawPassing(), TICK_MS);
  }

  /** @param {() => Promise<void>} task */
  #inTurn(task) {
    this.#queue = this.#queue.then(task).catch(reportError);
  }

  /** @param {Snapshot & { received: number }} state */
  async #present(state) {
    const [earlier, before, { game }] = [this.#shown, this.#shown?.game, state];
    if (before && !before.rematch && game.rematch) return goTo(`/game/${game.rematch}`);
    const { next_game } = state.you;
    if (before && next_game && next_game !== this.#shown?.you.next_game) return goTo(`/game/${next_game}`);

    const move = before && game.moves.length === before.moves.length + 1 ? game.moves.at(-1) : undefined;
    // A spectator may go on looking at an earlier position. A player must see the new one.
    const jolted = before?.moves.length !== game.moves.length && (state.you.sides.length > 0 || !move);
    if (jolted && this.#reviewing !== undefined) {
      this.#reviewing = undefined;
      this.#draw();
    }
    if (move && this.#reviewing === undefined) await this.#board.animate(move.route);

    if (this.#shown?.you.sides.length && !state.you.sides.length) {
      document.querySelector("dialog[open]")?.querySelector("button")?.click();
      this.#notice = { text: "This device no longer has your seat", tone: "urgent" };
    }
    this.#shown = state;
    awaitRecap(state);
    const scene = this.#scene(state);
    if (before?.fen !== game.fen || !state.you.can.includes("move")) this.#cancel();
    if (before?.fen !== game.fen || before?.ending?.reason !== game.ending?.reason) this.#askYourMove(state);
    if (earlier && before && before.version !== game.version) {
      const { notice, spoken } = news(earlier, scene);
      const isUnread =
        before.offer && earlier.you.can.includes("accept") && state.received - earlier.received < TIME_TO_READ_MS;
      const text = move && isUnread ? "Your move crossed an offer from your opponent, which has lapsed" : notice;
      this.#notice = text ? { text, tone: "hint" } : undefined;
      find("#announcer", HTMLElement).textContent = spoken;
      if (game.ending && !before.ending) sound("end");
      else if (move) sound(soundOf(move.route));
    }
    this.#draw();
    await this.#stage.tossOnce(scene);
  }

  /**
   * @param {Snapshot & { received: number }} state
   * @returns {Scene}
   */
  #scene(state) {
    const { game, you } = state;
    const look = lookOf(game, preferences.set);
    const own = you.sides.length === 1 ? you.sides[0] : undefined;
    const near = own ?? (you.sides.length ? game.host : (game.free_seat ?? game.host));
    const ply = this.#reviewing ?? game.moves.length;
    return {
      ...state,
      look,
      words: new Words(state, look),
      near: this.#flipped ? other(near) : near,
      ply,
      board: game.moves[ply - 1]?.board ?? game.start,
      act: (action, side, details) => this.#act(action, side, details),
    };
  }

  #draw() {
    if (!this.#shown) return;
    const scene = this.#scene(this.#shown);
    const { game, you, look, near, ply, board } = scene;
    dress(this.#root, look);
    this.#root.classList.toggle("face-to-face", preferences.faceToFace && you.sides.length === 2);
    this.#board.show({
      board,
      layout: { look, near, labels: preferences.numbers ? game.labels : undefined },
      labels: game.labels,
      last: game.moves[ply - 1]?.route.squares ?? [],
      marked: this.#unconfirmed?.slip?.marks,
      legal: you.can.includes("move") && this.#reviewing === undefined ? game.legal : [],
    });
    this.#stage.show(scene);
    this.#tools.show(scene);
    this.#record.show(scene);
    showTally(scene);
    this.#drawPassing();
  }

  /** The parts that change with time and with the connection, and not only with the game. */
  #drawPassing() {
    const { link, isCutOff, refusal } = this.#connection;
    const scene = this.#shown && this.#scene(this.#shown);
    stayAwake(
      link !== "gone" && scene !== undefined && !scene.game.ending && !scene.game.abandoned && !scene.game.clock?.days,
    );
    if (link === "gone") return showMissing("game", scene !== undefined);
    if (scene) showPlayers(scene);
    const { waiting } = this.#connection;
    const slow = Date.now() - this.#sentAt > SLOW_ANSWER_MS;
    const late = scene?.game.legal.find(({ text }) =>
      waiting.some((sent) => "move" in sent && sent.move === text && sent.version <= scene.game.version),
    );
    if (late && scene?.you.can.includes("move") && (slow || link !== "live")) this.#board.showUnsent(late);
    showStatus(scene, {
      isCutOff,
      refusal,
      unsent: waiting[0] && deedOf(waiting[0]),
      slow,
      unconfirmed: this.#unconfirmed && {
        text: this.#unconfirmed.route.text,
        warning: this.#unconfirmed.slip?.why,
        send: () => this.#confirm(),
        cancel: () => this.#cancel(),
      },
      count: this.#yourMove.count,
      others: this.#yourMove.games.filter(({ game }) => game.id !== scene?.game.id),
      nudge: (scene) => this.#apart?.nudge(scene),
      notice: this.#notice,
      cancelJump: this.#board.isMidJump ? () => this.#board.abandon() : undefined,
      resume: () => this.#stepTo(Number.POSITIVE_INFINITY),
      resultHidden: this.#stage.isResultHidden,
    });
  }

  /** @param {Snapshot} state */
  #askYourMove({ game, you }) {
    if (!game.apart || !you.sides.length || you.party || game.abandoned) return;
    const show = (/** @type {YourMove} */ waiting) => {
      this.#yourMove = waiting;
      this.#drawPassing();
    };
    this.#apart ??= { askYourMove: watchYourMove(show), nudge: nudger(game.id) };
    this.#apart.askYourMove();
  }

  /** @param {RouteView} route */
  #play(route) {
    const game = this.#shown?.game;
    const confirms = game?.apart && (game.clock?.days ? preferences.confirmOverDays : preferences.confirmLive);
    const slip = this.#shown?.you.slips?.find(({ text }) => preferences.warnings && text === route.text);
    if (!game || !(confirms || slip)) return void this.#send({ action: "move", move: route.text });
    this.#unconfirmed = { route, version: game.version, slip };
    this.#draw();
    this.#board.showUnsent(route);
    if (slip) this.#board.pointAt([slip.reply]);
    this.#tell();
  }

  #confirm() {
    const move = this.#unconfirmed;
    this.#unconfirmed = undefined;
    if (move) this.#send({ action: "move", move: move.route.text }, move.version);
  }

  #cancel() {
    if (!this.#unconfirmed) return;
    this.#unconfirmed = undefined;
    this.#board.withdraw();
    this.#draw();
  }

  /**
   * @param {string} [text]
   * @param {Tone} [tone]
   */
  #tell(text, tone = "urgent") {
    this.#notice = text ? { text, tone } : undefined;
    this.#drawPassing();
  }

  /** @param {Omit<Command, "id" | "version">} command */
  #send(command, version = this.#shown?.game.version ?? 0) {
    this.#notice = undefined;
    this.#sentAt = Date.now();
    setTimeout(() => this.#drawPassing(), SLOW_ANSWER_MS + TICK_MS);
    return this.#connection.send({ type: "command", ...command, version });
  }

  /** @type {Scene["act"]} */
  async #act(action, side, { version, ...details } = {}) {
    // A second tap before the answer is a slip of the thumb.
    if (this.#connection.waiting.some((command) => command.action === action)) return undefined;
    // These mean the same even if a move is still being animated.
    const timeless = ["undo", "resign", "offer_draw"].includes(action);
    return this.#send({ action, side, ...details }, version ?? (timeless ? this.#newestVersion : undefined));
  }

  /**
   * The page knows no rules, so the refusal is the explanation.
   * @param {number} from
   * @param {number} to
   */
  #askWhyNot(from, to) {
    const move = [from, to].map((square) => this.#shown?.game.labels[square - 1]).join("-");
    if (this.#connection.link === "live") this.#send({ action: "move", move });
  }

  /**
   * @param {Problem} problem
   * @param {Sent} [sent]
   */
  #refused(problem, sent) {
    if (!this.#connection.waiting.length && !this.#unconfirmed) this.#board.withdraw();
    const isLate = sent && (problem.code === "stale" || Date.now() - this.#sentAt > SLOW_ANSWER_MS);
    const cause = problem.code === "stale" ? "The game had moved on" : problem.message;
    this.#tell(isLate ? `${deedOf(sent)} did not count. ${cause}` : problem.message);
  }

  /** @param {string} id */
  async #hint(id) {
    const asked = this.#newestVersion;
    this.#stepTo(Number.POSITIVE_INFINITY);
    this.#tell("Looking for a good move…", "hint");
    /** @type {RouteView | Error} */
    const answer = await api.hint(id).catch((problem) => problem);
    if (asked !== this.#newestVersion) return;
    if (answer instanceof Error) return this.#tell(answer.message);
    this.#board.pointAt([answer]);
    this.#tell(`Hint: try ${answer.text}`, "hint");
  }

  /** @param {Target} target */
  #stepTo(target) {
    this.#inTurn(async () => {
      const moves = this.#shown?.game.moves ?? [];
      const from = this.#reviewing ?? moves.length;
      const ply = stepped(target, from, moves.length);
      const move = moves[from];
      if (ply === from) return;
      this.#cancel();
      if (move && ply === from + 1) await this.#board.animate(move.route);
      this.#reviewing = ply < moves.length ? ply : undefined;
      this.#notice = undefined;
      this.#draw();
    });
  }
}
