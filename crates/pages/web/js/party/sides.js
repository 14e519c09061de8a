// The two sides of a party's game, as its page and its TV both show them.

/** @import { BoutView, Side } from "../protocol.js" */
import { poured } from "../board/figures.js";
import { html } from "../dom.js";

const GLASSES = 12;

/**
 * @param {string} name
 * @param {string | false} [caption]
 */
export function nameplate(name, caption) {
  return html("header", {}, html("p", { class: "name" }, name), caption && html("p", { class: "fine" }, caption));
}

/**
 * A side's twelve glasses: kings, men, and the ghosts of those that are gone.
 * @param {BoutView} bout
 * @param {Side} side
 * @param {boolean} [isShared] Whether others look at this screen.
 */
export function rack({ left, bar }, side, isShared) {
  const { men, kings } = left[side];
  const glasses = Array.from({ length: GLASSES }, (_, at) => {
    const king = at < kings;
    const fill = at >= kings + men ? "empty" : king && bar.kings_are_full ? "full" : "half";
    const glass = poured(((isShared && bar.stand_ins) || bar.drinks)[side], fill, king);
    glass.classList.toggle("gone", fill === "empty");
    return glass;
  });
  const label = `${men + kings} left, of them ${kings} crowned`;
  return html("div", { class: "rack", role: "img", "aria-label": label }, ...glasses);
}
