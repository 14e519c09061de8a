// One game in a list.

/** @import { Child } from "../dom.js" */
/** @import { Listed } from "../protocol.js" */
import { lookOf, other } from "../board/look.js";
import { BoardView } from "../board/view.js";
import { html } from "../dom.js";
import { platform } from "../platform.js";
import { preferences } from "../storage.js";
import { daysText, shortDate, Words } from "../words.js";

/**
 * @param {Listed} listed
 * @param {(name: string) => Child} [tool] Is given what the game is called.
 */
export function entry(listed, tool) {
  const { game, you, updated } = listed;
  const look = lookOf(game, preferences.set);
  const words = new Words(listed, look);
  const near = you.sides.length === 1 ? (you.sides[0] ?? game.host) : game.host;
  const thumbnail = html("span", { "aria-hidden": "true" });
  new BoardView(thumbnail, "span").show(game.moves.at(-1)?.board ?? game.start, { look, near });

  const level = game.players[other(near)].computer?.level;
  const players = game.free_seat ? "Your invitation" : `${words.name(near)} v ${words.name(other(near))}`;
  const title = level ? `${players}, level ${level}` : players;
  const when = shortDate(updated);
  const left = game.clock?.days && game.clock.running && `${daysText(game.clock.left_ms[game.clock.running])} left`;
  const summary = html(
    "span",
    { class: "summary" },
    html("strong", {}, title),
    html("span", {}, words.state()),
    html("span", { class: "fine" }, `${game.title} · ${left || when}`),
  );
  return html(
    "li",
    {},
    html("a", { href: platform.address(`/game/${game.id}`) }, thumbnail, summary),
    tool?.(`${title}, ${when}`),
  );
}
