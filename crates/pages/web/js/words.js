// What the pages call the players and the state of a game.

/** @import { Look } from "./board/look.js" */
/** @import { RouteView, Side, Snapshot } from "./protocol.js" */
import { other, sideLabel } from "./board/look.js";

/** Names and sentences for one visitor's view of one game. */
export class Words {
  /**
   * @param {Snapshot} snapshot
   * @param {Look} look
   */
  constructor({ game, you }, look) {
    this.game = game;
    this.you = you;
    this.look = look;
  }

  /** At a shared screen nobody is "you". @param {Side} side */
  isYou(side) {
    return this.you.sides.length === 1 && this.you.sides[0] === side;
  }

  /** @param {Side} side */
  name(side) {
    const { computer, name } = this.game.players[side];
    if (this.isYou(side)) return "You";
    if (this.game.free_seat === side) return "Open seat";
    return computer ? "Computer" : (name ?? (this.isYou(other(side)) ? "Your friend" : sideLabel(this.look, side)));
  }

  /**
   * A name with its verb: "You win", "The computer wins".
   * @param {Side} side
   * @param {string} [verb] In its plain form.
   */
  subject(side, verb) {
    const name = this.game.players[side].computer ? "The computer" : this.name(side);
    return verb ? `${name} ${verb}${this.isYou(side) ? "" : "s"}` : name;
  }

  /** The result and its reason, once there is one. */
  result() {
    const { ending } = this.game;
    if (!ending) return undefined;
    const { loser, reason } = ending;
    return loser
      ? { headline: this.subject(other(loser), "win"), reason: `${this.subject(loser)} ${reason}.` }
      : { headline: "Draw", reason: `${capitalised(reason)}.` };
  }

  /** An abandoned game that no party has abandoned came out of a saved file, without its other player. */
  get #isCopy() {
    return this.game.apart && this.you.sides.length > 0 && !this.you.party;
  }

  /** What the game is waiting for. */
  state() {
    const { game } = this;
    const result = this.result();
    const drinker = game.bar?.waiting[0]?.side;
    if (game.abandoned)
      return this.#isCopy ? "This is a copy: the game goes on only where it was begun" : "This game was abandoned";
    if (game.free_seat) return this.you.sides.length ? "Waiting for your friend to join" : "A seat is free";
    if (result) return `${result.headline}. ${result.reason}`;
    if (drinker) return this.subject(drinker, "drink");
    if (game.players[game.turn].computer) return "The computer is thinking…";
    const turn = this.isYou(game.turn) ? "Your move" : `${this.name(game.turn)} to move`;
    return game.legal.some((route) => route.taken.length) ? `${turn}: a capture is due` : turn;
  }

  /** The variations, draw settings and clocks that were chosen. */
  terms() {
    const { notes, clock } = this.game;
    if (clock?.days) return [...notes, `${counted(clock.days, "day")} a move`];
    return clock
      ? [...notes, `${Number((clock.seconds / 60).toFixed(2))} min + ${clock.increment} s`.replaceAll(" ", "\u00a0")]
      : notes;
  }

  /** The match's score, from its second game on. */
  score() {
    const { players, draws, ending, host } = this.game;
    const played = players.black.wins + players.white.wins + draws;
    if (played <= (ending ? 1 : 0)) return undefined;
    const sides = [host, other(host)].map((side) => `${this.name(side)} ${players[side].wins}`);
    return `Match: ${sides.join(", ")}${draws ? `, ${draws} drawn` : ""}`;
  }

  /** @param {number} index */
  spoken(index) {
    const move = this.game.moves[index];
    return move ? spokenMove(move.route, this.game.labels, (verb) => this.subject(move.side, verb)) : "";
  }
}

/**
 * A move for a screen reader, which would stumble over "15x24".
 * @param {RouteView} route
 * @param {string[]} labels
 * @param {(verb: string) => string} subject The mover, with this verb.
 */
export function spokenMove({ squares, taken, crowns }, labels, subject) {
  /** @type {(list: number[]) => string[]} */
  const named = (list) => list.map((square) => labels[square - 1] ?? "");
  const prey = taken.length ? `, taking ${named(taken).join(" and ")}` : "";
  const verb = subject(taken.length ? "jump" : "move");
  return `${verb} ${named(squares).join(" to ")}${prey}${crowns ? ", making a king" : ""}.`;
}

/** @param {number} seconds */
export const minutesAndSeconds = (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

/** Time on a clock: "10:00", and with tenths under ten seconds. @param {number} ms */
export function clockText(ms) {
  const left = Math.max(0, ms);
  const tenths = left > 0 && left < 10_000 ? `.${Math.floor(left / 100) % 10}` : "";
  return minutesAndSeconds(Math.floor(left / 1000)) + tenths;
}

/** The time for a move over days, never rounded up: "2 d 23 h", "5 h 10 min". @param {number} ms */
export function daysText(ms) {
  const minutes = Math.floor(Math.max(0, ms) / 60_000);
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  if (days) return hours ? `${days} d ${hours} h` : `${days} d`;
  return hours ? `${hours} h ${minutes % 60} min` : `${minutes} min`;
}

/** The time if it was today, and otherwise the day. @param {string} moment In RFC 3339. */
export function shortDate(moment) {
  const date = new Date(moment);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(undefined, today ? { timeStyle: "short" } : { dateStyle: "medium" });
}

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
