// Pieces and glasses as elements, put together from the page's art.

/** @import { DrinkView, Side } from "../protocol.js" */
/** @import { Look } from "./look.js" */
import { svg } from "../dom.js";
import { SIDES } from "./look.js";

const TINT = "#e0249a";

/**
 * Gives the figures inside an element their colors.
 * @param {HTMLElement} element
 * @param {Look} look
 */
export function dress(element, look) {
  element.dataset.set = look.set;
  if (look.set !== "glasses") return;
  for (const side of SIDES) fillWith(element, look.drinks[side], `${side}-`);
}

/**
 * @param {ElementCSSInlineStyle} element
 * @param {DrinkView} drink
 */
function fillWith({ style }, { color, coloured_glass }, prefix = "") {
  style.setProperty(`--${prefix}drink`, color);
  style.setProperty(`--${prefix}tint`, coloured_glass ? TINT : "none");
}

/**
 * @param {Side | undefined} side
 * @param {string[]} parts The ids of its drawings, the lowest first.
 */
function figure(side, ...parts) {
  const attributes = { class: "figure", viewBox: "0 0 100 100", "data-side": side, "aria-hidden": "true" };
  return svg("svg", attributes, ...parts.map((part) => svg("use", { href: `#${part}` })));
}

/**
 * A glass on its own, off any board.
 * @param {DrinkView} drink
 * @param {"empty" | "half" | "full"} fill
 */
export function poured(drink, fill, crowned = false) {
  const glass = figure(undefined, `glass-${fill}`, ...(crowned ? ["glass-crown"] : []));
  fillWith(glass, drink);
  return glass;
}

/**
 * @param {Look} look
 * @param {Side} side
 */
export function piece(look, side, king = false) {
  if (look.set !== "glasses") return figure(side, `${king ? "king" : "man"}-${side}`);
  const fill = king && look.kingsAreFull ? "glass-full" : "glass-half";
  return figure(side, `mat-${side}`, fill, ...(king ? ["glass-crown"] : []));
}
