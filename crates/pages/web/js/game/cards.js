// The cards of a game in play: the toss, a drink, the result.

import { piece } from "../board/figures.js";
import { other, SIDES, sideLabel } from "../board/look.js";
import { button, html } from "../dom.js";
import { answers, glasses, instructions } from "../drinks/serving.js";
/** @import { ServingView, Side } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */
import { goTo } from "../navigation.js";
import { platform } from "../platform.js";
import { counted } from "../words.js";
import { canReview, nextGame, openMistakes, openReview } from "./review.js";
import { reckoning } from "./tally.js";

/** @param {string} text */
export const cardTitle = (text) => html("h2", { id: "card-title" }, text);

/**
 * @param {Scene} scene
 * @param {Side} side
 */
export const portrait = ({ look }, side, king = false) => html("div", { class: "portrait" }, piece(look, side, king));

/** @param {Scene} scene */
export function tossCard(scene) {
  const { game, words, look } = scene;
  const first = game.moves[0]?.side ?? game.turn;
  const coin = portrait(scene, first);
  coin.classList.add("coin");
  const pieces = sideLabel(look, first).toLowerCase();
  return [
    cardTitle("The toss"),
    coin,
    html("p", { role: "alert" }, `${words.subject(first, "start")}, with ${pieces}.`),
  ];
}

/**
 * @param {Scene} scene
 * @param {ServingView} serving
 */
export function drinkCard({ game, you, words, act }, serving) {
  const { side } = serving;
  const drinker = {
    name: words.name(side),
    isShared: you.sides.length > 1,
    isGuest: Boolean(you.party),
    isKnown: Boolean(game.bar?.own[side]),
  };
  const result = words.result();
  const answer = {
    drink: (/** @type {number[] | undefined} */ pass) => act("drink", side, { pass, version: game.version }),
    pass: () => act("pass", side),
  };
  return [
    result && html("p", { class: "fine" }, `${result.headline}. ${result.reason}`),
    glasses(serving, drinker),
    cardTitle(words.subject(side, "drink")),
    ...instructions(serving, drinker),
    ...(you.sides.includes(side) ? answers(serving, drinker, answer) : []),
    game.clock?.running && html("p", { class: "fine", id: "pause", role: "timer" }),
  ];
}

/**
 * @param {Scene} scene
 * @param {() => void} hide
 */
export function resultCard(scene, hide) {
  const { game, you, words, act } = scene;
  const loser = game.ending?.loser;
  const score = words.score();
  /** @type {[path: string, label: string] | "" | null} */
  const onward = you.next_game
    ? [`/game/${you.next_game}`, "Go to your new game"]
    : you.party
      ? [`/party/${you.party}`, "Back to the party"]
      : you.club && you.tournament !== null
        ? [`/club/${you.club}#tournament=${you.tournament}`, "Back to the tournament"]
        : game.rematch && [`/game/${game.rematch}`, "Next game"];
  const next = onward && html("a", { class: "button primary", href: platform.address(onward[0]) }, onward[1]);
  const isReviewable = canReview(scene) && !you.party;
  // Somebody who waits for an answer comes first.
  const coach =
    isReviewable &&
    you.sides.length > 0 &&
    !next &&
    !game.offer &&
    button(`Go through ${you.sides.length > 1 ? "our" : "my"} mistakes`, () => openMistakes(scene), "primary");
  const rematch =
    you.can.includes("rematch") &&
    button(game.offer ? "Accept rematch" : "Rematch", () => act("rematch"), coach ? undefined : "primary");
  const { level, odds } = (!you.party && you.suggested) || {};
  const suggestion = `Next: level ${level}${odds ? `, odds of ${counted(odds, "man", "men")}` : ""}`;
  const asked =
    game.offer &&
    you.sides.includes(game.offer.by) &&
    `Waiting for ${words.name(other(game.offer.by))} to accept a rematch…`;
  return [
    loser
      ? portrait(scene, other(loser), true)
      : html("div", { class: "pair-portrait" }, ...SIDES.map((side) => portrait(scene, side))),
    cardTitle(words.result()?.headline ?? ""),
    html("p", {}, words.result()?.reason),
    game.bar && reckoning(game.bar, scene),
    score && html("p", { class: "fine" }, score),
    asked && html("p", { class: "fine" }, asked),
    coach,
    html("div", { class: "choices" }, next || rematch, button("See the board", hide)),
    isReviewable &&
      html(
        "div",
        { class: "links" },
        level !== undefined && button(suggestion, () => goTo(`/?${nextGame(scene)}`), "plain link"),
        button("Review the game", () => openReview(scene), "plain link"),
        you.club &&
          you.tournament === null &&
          button("Back to the club", () => goTo(`/club/${you.club}`), "plain link"),
      ),
  ];
}
