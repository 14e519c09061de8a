// The visitor's unfinished and past games.

import { api } from "../api.js";
import { lookOf, other } from "../board/look.js";
import { BoardView } from "../board/view.js";
import { find, html, icon, report } from "../dom.js";
/** @import { Listed } from "../protocol.js" */
import { platform } from "../platform.js";
import { confirmFirst } from "../sheet.js";
import { preferences } from "../storage.js";
import { shortDate, Words } from "../words.js";

/** @param {unknown} [problem] */
export const complain = (problem) => report(find("#history-problem", HTMLElement), problem);

export function showHistory() {
  complain();
  return Promise.all([
    fillShelf(find("#unfinished", HTMLElement), false, []),
    fillShelf(find("#finished", HTMLElement), true, []),
  ]);
}

/**
 * @param {HTMLElement} shelf
 * @param {boolean} finished
 * @param {HTMLElement[]} earlier The entries that are on it already.
 */
async function fillShelf(shelf, finished, earlier) {
  try {
    const { games, more } = await api.list(finished, earlier.length);
    const entries = [...earlier, ...games.map(entry)];
    find("ul", HTMLElement, shelf).replaceChildren(...entries);
    shelf.hidden = !entries.length;
    if (!finished && !earlier.length) offerToResume(games.find(({ game }) => !game.abandoned));
    const showMore = find(":scope > button", HTMLButtonElement, shelf);
    showMore.hidden = !more;
    showMore.onclick = () => fillShelf(shelf, finished, entries);
  } catch (problem) {
    complain(problem);
  }
}

/** The shelves are far down a phone's screen. @param {Listed} [latest] */
function offerToResume(latest) {
  const link = find("#resume", HTMLAnchorElement);
  link.hidden = !latest;
  link.href = platform.address(`/game/${latest?.game.id}`);
}

/** @param {Listed} listed */
function entry(listed) {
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
  const summary = html(
    "span",
    { class: "summary" },
    html("strong", {}, title),
    html("span", {}, words.state()),
    html("span", { class: "fine" }, `${game.title} · ${when}`),
  );
  const remove = () =>
    confirmFirst("Delete this game?", `${title}, ${when}. It cannot be brought back.`, [
      ["Delete", () => api.delete(game.id).then(showHistory, complain)],
    ]);
  return html(
    "li",
    {},
    html("a", { href: platform.address(`/game/${game.id}`) }, thumbnail, summary),
    you.can_delete &&
      html(
        "button",
        { type: "button", class: "plain", "aria-label": `Delete ${title}, ${when}`, click: remove },
        icon("delete"),
      ),
  );
}
