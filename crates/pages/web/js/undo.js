// The bar that says what has just been removed, and offers it back.

import { button, find, html, settle } from "./dom.js";

let timer = 0;

/**
 * @param {string} text
 * @param {() => void} undo
 * @param {number} ms How long it stays, unless it has the focus.
 */
export function offerUndo(text, undo, ms) {
  const bar = find("#removed", HTMLElement);
  const click = () => {
    bar.replaceChildren();
    settle(find("main", HTMLElement));
    undo();
  };
  bar.replaceChildren(html("p", {}, text), button("Undo", click));
  settle(bar);
  clearTimeout(timer);
  timer = setTimeout(() => bar.contains(document.activeElement) || bar.replaceChildren(), ms);
}
