/** @import { GameState } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */
import { other } from "../board/look.js";

/**
 * What has happened since `before`: a notice for the status line, and a sentence for screen readers.
 * @param {GameState} before
 * @param {Scene} scene
 * @returns {{ notice?: string, spoken: string }}
 */
export function news(before, { game, words }) {
  const change = game.moves.length - before.moves.length;
  const move = game.moves.at(-1);
  if (change < 0) return { spoken: `${change === -1 ? "One move" : `${-change} moves`} taken back.` };
  if (change > 0 && move) {
    const drink = !game.bar?.stand_ins && game.bar?.own[move.side] && game.bar.drinks[move.side];
    const topUp = move.route.crowns && game.bar?.kings_are_full && !game.ending;
    const had = game.bar?.tally[other(move.side)].had_before && "That drink was answered before the undo";
    const notice = topUp ? `A king! Fill it to the brim${drink ? ` with ${drink.name}` : ""}` : had || undefined;
    return { notice, spoken: words.spoken(game.moves.length - 1) };
  }
  const { offer } = before;
  if (offer && !game.offer && Boolean(game.ending) === Boolean(before.ending)) {
    return { notice: `${words.subject(other(offer.by))} declined the ${offer.proposal}`, spoken: "" };
  }
  return { spoken: "" };
}
