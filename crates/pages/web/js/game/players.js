// The strips above and below the board: who plays, what they have lost or taken, and their clocks.

import { piece, poured } from "../board/figures.js";
import { other, sideLabel, sideOf } from "../board/look.js";
import { find, html, refill } from "../dom.js";
/** @import { ClockView, Side } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */
import { platform } from "../platform.js";
import { clockText, daysText, minutesAndSeconds } from "../words.js";
import { remarkOf } from "./talk.js";

const LOW_TIME_MS = 20_000;
const LOW_DAYS_MS = 3 * 3_600_000;

/** @param {Scene} scene */
export function showPlayers(scene) {
  showPlayer(find("#near-player", HTMLElement), scene.near, scene);
  showPlayer(find("#far-player", HTMLElement), other(scene.near), scene);
  const note = document.querySelector("#pause");
  const pause = (scene.game.clock?.pause_ms ?? 0) - (Date.now() - scene.received);
  const text =
    pause > 0 ? `The clock waits ${minutesAndSeconds(Math.ceil(pause / 1000))} more` : "The clock is running again";
  if (note) refill(note, text, () => [text]);
}

/**
 * @param {HTMLElement} strip
 * @param {Side} side
 * @param {Scene} scene
 */
function showPlayer(strip, side, scene) {
  const { game, look, words, board } = scene;
  // A player keeps their own empty glasses, but the opponent's checkers.
  const glasses = look.set === "glasses";
  const owner = glasses ? side : other(side);
  /** @param {string} letters */
  const count = (letters) => [...letters].filter((letter) => sideOf(letter) === owner).length;
  const captured = count(game.start) - count(board);
  const name = words.name(side);

  refill(strip, [side, look, name, captured, Boolean(game.clock)], () => [
    piece(look, side),
    html("span", { class: "who" }, html("strong", {}, name), html("small")),
    html(
      "span",
      { class: "captured", role: "img", "aria-label": `${captured} ${glasses ? "empty" : "captured"}` },
      ...Array.from({ length: captured }, () =>
        html("span", {}, glasses ? poured(look.drinks[owner], "empty") : piece(look, owner)),
      ),
    ),
    game.clock && html("span", { class: "clock", role: "timer" }),
  ]);
  strip.classList.toggle("active", game.turn === side && !game.ending && !game.free_seat);
  const [remark, detail] = [remarkOf(scene, side), detailOf(side, scene)];
  refill(find("small", HTMLElement, strip), [remark, detail], () => [remark && html("q", {}, remark.text), detail]);
  if (game.clock) showClock(find(".clock", HTMLElement, strip), side, game.clock, Date.now() - scene.received);
}

/**
 * @param {Side} side
 * @param {Scene} scene
 */
function detailOf(side, { game, you, look, words, received }) {
  const { computer, away_claim_ms: wait } = game.players[side];
  const label = sideLabel(look, side);
  const isElsewhere =
    game.apart && !you.sides.includes(side) && !game.abandoned && !platform.isDevice && !game.clock?.days;
  if (isElsewhere && wait !== null) {
    const left = received + wait - Date.now();
    return you.can.includes("claim_absence") && left > 0
      ? `Away · claim in ${minutesAndSeconds(Math.ceil(left / 1000))}`
      : "Away";
  }
  const presence = isElsewhere && !game.free_seat && "Online";
  const details = [presence, label !== words.name(side) && label, computer && `level ${computer.level}`];
  return details.filter(Boolean).join(" · ");
}

/**
 * The server keeps the time. This only counts down from what it last said.
 * @param {HTMLElement} face
 * @param {Side} side
 * @param {ClockView} clock
 * @param {number} elapsed
 */
function showClock(face, side, { left_ms, running, pause_ms, days }, elapsed) {
  const ticking = running === side && elapsed >= pause_ms;
  const left = left_ms[side] - (ticking ? elapsed - pause_ms : 0);
  face.classList.toggle("running", ticking);
  face.classList.toggle("low", left < (days ? LOW_DAYS_MS : LOW_TIME_MS));
  const text = days ? daysText(left) : clockText(left);
  refill(face, text, () => [text]);
}
