// Which pane is shown beside the board.

import { find } from "../dom.js";

const root = find("#study", HTMLElement);
const tabs = find("#tabs", HTMLElement);

/** @param {string} name */
const radio = (name) => find(`[value=${name}]`, HTMLInputElement, tabs);

/** A wide screen shows the engine all the time, and has no tab for it. @param {string} name */
export function showTab(name) {
  const shown = radio(name).offsetParent ? name : "moves";
  radio(shown).checked = true;
  root.dataset.tab = shown;
}

/** @param {() => void} onChange */
export function listenToTabs(onChange) {
  const update = () => showTab(find(":checked", HTMLInputElement, tabs).value);
  addEventListener("resize", update);
  tabs.addEventListener("change", () => {
    update();
    onChange();
  });
  // Or the arrow keys would go on changing the tab, where a player expects them to step through the game.
  tabs.addEventListener("click", ({ detail, target }) => detail > 0 && target instanceof HTMLElement && target.blur());
}
