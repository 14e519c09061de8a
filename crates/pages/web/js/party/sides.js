// The two sides of a party's game, as its page and its TV both show them.

/** @import { Child } from "../dom.js" */
/** @import { BoutView, DrinkView, PartyState, Side } from "../protocol.js" */
import { poured } from "../board/figures.js";
import { html } from "../dom.js";
import { nameOf } from "./words.js";

const GLASSES = 12;

/**
 * @param {string} name
 * @param {DrinkView} drink
 */
export function nameplate(name, drink) {
  const which = drink.coloured_glass ? " (coloured)" : "";
  return html("header", {}, html("p", { class: "name" }, name), html("p", { class: "fine" }, drink.name + which));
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

/**
 * What a side is to drink now, if anything. What is in the glasses would tell the room of a guest's
 * limit, so only those at the table are shown it.
 * @param {PartyState} party
 * @param {BoutView} bout
 * @param {Side} side
 * @param {{ atTheTable: boolean, answers?: Child[] }} viewer
 */
export function serving(party, bout, side, { atTheTable, answers = [] }) {
  const waiting = bout.bar.waiting.find((each) => each.side === side);
  if (!waiting) return undefined;
  // One who drinks no alcohol has no limit to give away.
  const swaps = atTheTable || !bout.bar.drinks[side].strength ? waiting.swaps : [];
  const items = atTheTable ? waiting.items : [waiting.amount.text];
  return html(
    "div",
    { class: "serving" },
    html("strong", {}, `${nameOf(party, bout.players[side])} drinks`),
    html("ul", {}, ...items.map((item) => html("li", {}, item))),
    ...swaps.map((swap) => html("p", { class: "swap" }, swap)),
    ...answers,
  );
}

/**
 * A guest who is about to play.
 * @param {PartyState} party
 * @param {number} guest
 * @param {Child[]} more
 */
export function contender(party, guest, ...more) {
  const drink = party.guests[guest]?.drink;
  if (!drink) return undefined;
  const glass = html("div", { class: "served pour" }, poured(drink, "half"));
  return html("div", { class: "side" }, nameplate(nameOf(party, guest), drink), glass, ...more);
}
