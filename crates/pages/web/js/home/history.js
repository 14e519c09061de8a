// The visitor's unfinished and past games. The lists keep their place, as games go and after a visit to one.

import { api } from "../api.js";
import { find, html, icon, report, settle } from "../dom.js";
/** @import { Listed } from "../protocol.js" */
import { platform } from "../platform.js";
import { confirmFirst } from "../sheet.js";
import { offerUndo } from "../undo.js";
import { entry } from "./entry.js";

const UNDO_MS = 12_000;

/** How many games each shelf is to show at least, and how far down the page was. It is kept with this step of the browser's history.
 * @type {{ unfinished: number, finished: number, scroll: number }} */
const place = { unfinished: 0, finished: 0, scroll: 0, ...history.state };

addEventListener("click", () => history.replaceState({ ...place, scroll: scrollY }, ""), { capture: true });

/** @param {unknown} [problem] */
export const complain = (problem) => report(find("#history-problem", HTMLElement), problem);

export function showHistory() {
  complain();
  return Promise.all([fillShelf("unfinished"), fillShelf("finished")]).catch(complain);
}

/** The browser's own try comes before the lists are there. */
export function returnToPlace() {
  const scroll = history.state?.scroll;
  if (scroll) scrollTo(0, scroll);
}

/**
 * @param {"unfinished" | "finished"} name
 * @param {Listed[]} [earlier] Those that are on it already.
 */
async function fillShelf(name, earlier = []) {
  const page = await api.list(name === "finished", earlier.length);
  const games = [...earlier, ...page.games];
  if (page.more && games.length < place[name]) return fillShelf(name, games);

  const shelf = find(`#${name}`, HTMLElement);
  place[name] = games.length;
  find("ul", HTMLElement, shelf).replaceChildren(
    ...games.map((listed) => entry(listed, (title) => remover(listed, title))),
  );
  shelf.hidden = !games.length;
  if (name === "unfinished") offerToResume(games.find(({ game }) => !game.abandoned));
  const showMore = find(":scope > button", HTMLButtonElement, shelf);
  showMore.hidden = !page.more;
  showMore.onclick = () => {
    settle(shelf);
    fillShelf(name, games).catch(complain);
  };
}

/** The shelves are far down a phone's screen. @param {Listed} [latest] */
function offerToResume(latest) {
  const link = find("#resume", HTMLAnchorElement);
  link.hidden = !latest;
  link.href = platform.address(`/game/${latest?.game.id}`);
}

/**
 * A game that is the visitor's alone is deleted. One against a person only leaves their own list.
 * @param {Listed} listed
 * @param {string} title
 */
function remover({ game, you }, title) {
  const remove = () =>
    confirmFirst("Delete this game?", `${title}. It cannot be brought back.`, [
      ["Delete", () => api.delete(game.id).then(changed, complain)],
    ]);
  const unlist = () => {
    // The next game comes up under the finger.
    settle(find("main", HTMLElement));
    api
      .setListed(game.id, false)
      .then(() => offerToRelist(game), complain)
      .then(changed);
  };
  const label = you.can_delete ? `Delete ${title}` : `Remove from my list: ${title}`;
  return html(
    "button",
    { type: "button", class: "plain", "aria-label": label, click: you.can_delete ? remove : unlist },
    icon("delete"),
  );
}

const changed = () => dispatchEvent(new Event("shelves"));

/** @param {Listed["game"]} game */
function offerToRelist({ id, ending, clock }) {
  const goesOn = clock?.running ? " The game goes on, and so does its clock." : " The game goes on.";
  const undo = () => api.setListed(id, true).then(changed, complain);
  offerUndo(`Removed from your list.${ending ? "" : goesOn}`, undo, UNDO_MS);
}
