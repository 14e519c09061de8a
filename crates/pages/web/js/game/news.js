/** @import { Snapshot } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */
import { other } from "../board/look.js";
import { remarkOf } from "./talk.js";

const OFFERS = { draw: "the draw", takeback: "the takeback", rematch: "the rematch" };

/**
 * What has happened since `before`: a notice for the status line, and a sentence for screen readers.
 * @param {Snapshot} before
 * @param {Scene} scene
 * @returns {{ notice?: string, spoken: string }}
 */
export function news(before, scene) {
  const { game, you, words } = scene;
  const change = game.moves.length - before.game.moves.length;
  const move = game.moves.at(-1);
  if (change < 0) return { spoken: `${change === -1 ? "One move" : `${-change} moves`} taken back.` };
  if (change > 0 && move) {
    const drink = !game.bar?.stand_ins && game.bar?.drinks[move.side];
    const topUp = move.route.crowns && game.bar?.kings_are_full && !game.ending;
    const had = game.bar?.tally[other(move.side)].had_before && "That drink was answered before the undo";
    const notice = topUp ? `A king! Fill it to the brim${drink ? ` with ${drink.name}` : ""}` : had || undefined;
    return { notice, spoken: words.spoken(game.moves.length - 1) };
  }
  if (you.declined && !before.you.declined) {
    return { notice: `${words.subject(other(you.declined.by))} declined ${OFFERS[you.declined.proposal]}`, spoken: "" };
  }
  const remark = remarkOf(scene, other(you.sides[0] ?? game.host));
  return {
    spoken: remark && remark.version > before.game.version ? `${words.subject(remark.by, "say")}: ${remark.text}` : "",
  };
}
