// The way from a game to its review.

import { api } from "../api.js";
import { html } from "../dom.js";
/** @import { Scene } from "./scene.js" */
import { goTo } from "../navigation.js";
import { openSheet } from "../sheet.js";

/** @param {Scene} scene */
export const canReview = ({ game, you }) => you.can_study && game.moves.length > 0;

/** @param {Scene} scene */
export function openReview({ game, near }) {
  api.createStudy({ game: game.id }).then(
    ({ id }) => goTo(`/study/${id}?near=${near}#review`),
    (problem) => openSheet("No review yet", html("p", {}, problem.message)),
  );
}
