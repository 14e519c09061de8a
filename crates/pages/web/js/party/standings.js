/** @import { PartyState } from "../protocol.js" */
import { html } from "../dom.js";
import { nameOf } from "./words.js";

/**
 * @param {PartyState} party
 * @param {number} [most]
 */
export function standings(party, most) {
  const headings = ["#", "Guest", "Won", "Drew", "Lost"].map((title) => html("th", { scope: "col" }, title));
  const rows = party.standings
    .slice(0, most)
    .map(({ rank, guest, wins, draws, losses }) =>
      html(
        "tr",
        {},
        html("td", {}, `${rank}`),
        html("th", { scope: "row" }, nameOf(party, guest)),
        ...[wins, draws, losses].map((count) => html("td", {}, `${count}`)),
      ),
    );
  return html(
    "table",
    { class: "standings" },
    html("thead", {}, html("tr", {}, ...headings)),
    html("tbody", {}, ...rows),
  );
}
