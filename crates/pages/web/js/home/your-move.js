// The games that wait for this person, which lead the page.

/** @import { YourMove } from "../protocol.js" */
import { find, settle } from "../dom.js";
import { platform } from "../platform.js";
import { countedTitle, watchYourMove } from "../your-move.js";
import { entry } from "./entry.js";

/** More would push the two games off a phone's first screen. */
const FEW = 3;

const shelf = find("#your-move", HTMLElement);
const more = find(":scope > button", HTMLButtonElement, shelf);
const title = document.title;
let showsAll = false;

/** @param {YourMove} waiting */
function show(waiting) {
  const { count, games } = waiting;
  document.title = countedTitle(count, title);
  shelf.hidden = !count;
  find("h2", HTMLElement, shelf).textContent = count > 1 ? `Your move in ${count} games` : "Your move";
  find("ul", HTMLElement, shelf).replaceChildren(
    ...games.slice(0, showsAll ? undefined : FEW).map((listed) => entry(listed)),
  );
  more.hidden = showsAll || games.length <= FEW;
  more.textContent = `Show ${games.length - FEW} more`;
  more.onclick = () => {
    showsAll = true;
    show(waiting);
    settle(shelf);
  };
}

export const showYourMove = platform.isDevice ? () => {} : watchYourMove(show);
