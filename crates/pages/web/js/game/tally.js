/** @import { BarView } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */
import { other } from "../board/look.js";
import { find, html, refill } from "../dom.js";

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
    refill(section, [bar, scene.near, scene.you.sides, scene.game.free_seat], () => [
      reckoning(bar, scene),
      bar.forecast && html("p", { class: "fine" }, bar.forecast),
    ]);
}

/**
 * @param {BarView} bar
 * @param {Scene} scene
 */
export function reckoning({ tally }, { near, words }) {
  const headings = ["Tally", ...COLUMNS.map(([title]) => title)].map((title) => html("th", { scope: "col" }, title));
  const rows = [near, other(near)].map((side) => {
    const amounts = COLUMNS.map(([, key]) => tally[side][key]);
    const cells = amounts.map(({ halves, sips, text }) => html("td", {}, halves + sips ? text : "0"));
    return html("tr", {}, html("th", { scope: "row" }, words.name(side)), ...cells);
  });
  return html(
    "table",
    { class: "reckoning" },
    html("thead", {}, html("tr", {}, ...headings)),
    html("tbody", {}, ...rows),
  );
}
