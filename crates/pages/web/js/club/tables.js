// A division's standings and its crosstable.

/** @import { DivisionView, TableRow, TournamentState } from "../protocol.js" */
import { html } from "../dom.js";
import { scoringText, TIE_BREAKS, WITHDRAWAL } from "./words.js";

/** @param {TableRow} row */
const placeText = ({ place, tied }) => (place === null ? "–" : `${tied ? "T" : ""}${place}`);

/** Why a player has their place. @param {TableRow} row */
function reason({ withdrawal, tied, decided_by, sonneborn_berger, wins, games }) {
  const figure = { own_match: "", sonneborn_berger: `: ${sonneborn_berger}`, wins: `: ${wins}` };
  const notes = [
    withdrawal && (withdrawal === "struck" ? "withdrew, games struck" : "withdrew"),
    tied && games > 0 && "tied",
    decided_by && `by ${TIE_BREAKS[decided_by]}${figure[decided_by]}`,
  ];
  return notes.filter(Boolean).join(", ");
}

/** The same in a narrow column. @param {TableRow} row */
function note({ withdrawal, tied, decided_by, sonneborn_berger, wins }) {
  const short = { own_match: "own match", sonneborn_berger: `SB ${sonneborn_berger}`, wins: `${wins} won` };
  return withdrawal ? "withdrew" : decided_by && !tied ? short[decided_by] : "";
}

/** @param {TableRow} row */
const player = (row) =>
  html("th", { scope: "row" }, html("span", {}, row.name), reason(row) && html("small", {}, ` ${reason(row)}`));

/** @type {(heads: string[]) => HTMLElement} */
const head = (heads) => html("thead", {}, html("tr", {}, ...heads.map((each) => html("th", { scope: "col" }, each))));

/** @type {(division: DivisionView, own?: number) => HTMLElement} */
export function standings({ table }, own) {
  /** @param {TableRow} row */
  const line = (row) =>
    html(
      "tr",
      { class: row.member === own ? "own" : undefined },
      html("td", {}, placeText(row)),
      player(row),
      html("td", {}, `${row.games}`),
      html("td", { class: "points" }, `${row.points}`),
    );
  return html(
    "table",
    { class: "standings", "aria-label": "Standings" },
    head(["#", "Player", "Games", "Points"]),
    html("tbody", {}, ...table.map(line)),
  );
}

/** Its columns go by letters, since places can be shared. @type {(division: DivisionView, caption: string) => HTMLElement} */
export function crosstable({ table }, caption) {
  const hasNotes = table.some(note);
  const letter = (/** @type {number} */ index) => String.fromCharCode(65 + index);
  /** @type {(row: TableRow, index: number) => HTMLElement} */
  const line = (row, index) => {
    const name = html("th", { scope: "row" }, html("b", {}, `${letter(index)} `), row.name);
    const cells = row.against.map((points, other) =>
      html("td", { class: other === index ? "self" : undefined }, `${points ?? ""}`),
    );
    return html(
      "tr",
      {},
      html("td", {}, placeText(row)),
      name,
      html("td", { class: "points" }, `${row.points}`),
      ...cells,
      hasNotes && html("td", { class: "note" }, note(row)),
    );
  };
  return html(
    "table",
    { class: "crosstable" },
    html("caption", {}, caption),
    head(["#", "Player", "Points", ...table.map((_, index) => letter(index)), ...(hasNotes ? ["Note"] : [])]),
    html("tbody", {}, ...table.map(line)),
  );
}

/** @type {(tournament: TournamentState, division: DivisionView) => HTMLElement[]} */
export function tableNotes(tournament, { table }) {
  const notes = [
    scoringText(tournament),
    table.some(({ decided_by }) => decided_by === "sonneborn_berger") &&
      "Sonneborn-Berger adds up the opponent’s points for each win, and half of them for each draw.",
    table.some(({ withdrawal }) => withdrawal) && WITHDRAWAL,
  ];
  return notes.flatMap((note) => (note ? [html("p", { class: "fine" }, note)] : []));
}
