// The way from a game to its review, and to the next game.

import { api } from "../api.js";
import { html } from "../dom.js";
/** @import { Scene } from "./scene.js" */
import { goTo } from "../navigation.js";
import { openSheet } from "../sheet.js";

/** @param {Scene} scene */
export const canReview = ({ game, you }) => you.can_study && game.moves.length > 0;

/** @param {Scene} scene */
export function openReview({ game, near }) {
  openStudy(game.id, (id) => `/study/${id}?near=${near}#review`);
}

/** @param {Scene} scene */
export function openMistakes(scene) {
  const { game, you } = scene;
  const side = you.sides.length === 1 ? `&side=${you.sides[0]}` : "";
  openStudy(game.id, (id) => `/practice/mistakes?study=${id}${side}&next=${encodeURIComponent(nextGame(scene))}`);
}

/** The query that opens the home page's sheet on the game that fits next. @param {Scene} scene */
export function nextGame({ game, you: { suggested } }) {
  return `new=${game.bar ? "shot" : game.rules}${suggested ? `&level=${suggested.level}&odds=${suggested.odds}` : ""}`;
}

/**
 * @param {string} game
 * @param {(study: string) => string} path
 */
function openStudy(game, path) {
  api.createStudy({ game }).then(
    ({ id }) => goTo(path(`${id}`)),
    (problem) => openSheet("No review yet", html("p", {}, problem.message)),
  );
}
