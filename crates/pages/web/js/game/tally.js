/** @import { BarView, Side } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */
import { other, SIDES } from "../board/look.js";
import { button, find, html, refill } from "../dom.js";
import { openOwnDrink, ownDrinkTitle } from "./own-drink.js";

const COLUMNS = /** @type {const} */ ([
  ["Due", "due"],
  ["Drunk", "drunk"],
  ["Passed", "passed"],
]);

/** @param {Scene} scene */
export function showTally(scene) {
  const { bar } = scene.game;
  const section = find("#tally", HTMLElement);
  section.hidden = !bar;
  if (bar)
    refill(
      section,
      [bar, scene.near, scene.you.sides, scene.you.can_choose, scene.game.players, scene.game.free_seat],
      () => [
        reckoning(bar, scene),
        bar.forecast && html("p", { class: "fine" }, bar.forecast),
        scene.you.can_choose &&
          html(
            "div",
            { class: "own" },
            ...scene.you.sides.map((side) =>
              button(ownDrinkTitle(scene, side), () => openOwnDrink(scene, side), "plain link"),
            ),
          ),
      ],
    );
}

/**
 * @param {BarView} bar
 * @param {Scene} scene
 */
export function reckoning({ tally, own }, { near, words, you }) {
  // At a party, a shared screen is everybody's business, and a player's passes are not.
  const isOpen = (/** @type {Side} */ side) => own[side] && !(you.party && you.sides.length > 1);
  const columns = SIDES.some(isOpen) ? COLUMNS : COLUMNS.slice(0, 1);
  const headings = ["Tally", ...columns.map(([title]) => title)].map((title) => html("th", { scope: "col" }, title));
  const rows = [near, other(near)].map((side) => {
    const cells = columns.map(([title, key]) => {
      const { halves, sips, text } = tally[side][key];
      return html(
        "td",
        { "data-label": title },
        key !== "due" && !isOpen(side) ? "private" : halves + sips ? text : "0",
      );
    });
    return html("tr", {}, html("th", { scope: "row" }, words.name(side)), ...cells);
  });
  return html(
    "table",
    { class: "reckoning" },
    html("thead", {}, html("tr", {}, ...headings)),
    html("tbody", {}, ...rows),
  );
}
