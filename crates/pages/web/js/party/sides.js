// The two sides of a party's game, as its page and its TV both show them.

/** @import { BoutView, DrinkView, Side } from "../protocol.js" */
import { poured } from "../board/figures.js";
import { html } from "../dom.js";

const GLASSES = 12;

/**
 * @param {string} name
 * @param {DrinkView} [drink]
 */
export function nameplate(name, drink) {
  const holds = drink && html("p", { class: "fine" }, drink.name + (drink.coloured_glass ? " (coloured)" : ""));
  return html("header", {}, html("p", { class: "name" }, name), holds);
}

/**
 * A side's twelve glasses: kings, men, and the ghosts of those that are gone.
 * @param {BoutView} bout
 * @param {Side} side
 */
export function rack({ left, bar }, side) {
  const { men, kings } = left[side];
  const glasses = Array.from({ length: GLASSES }, (_, at) => {
    const king = at < kings;
    const fill = at >= kings + men ? "empty" : king && bar.kings_are_full ? "full" : "half";
    const glass = poured(bar.drinks[side], fill, king);
    glass.classList.toggle("gone", fill === "empty");
    return glass;
  });
  const label = `${men + kings} left, of them ${kings} crowned`;
  return html("div", { class: "rack", role: "img", "aria-label": label }, ...glasses);
}
