// What a tournament prints. `#paper` is all that a printer is shown, while a tournament is on the screen.

/** @import { DivisionView, TournamentState } from "../protocol.js" */
import { find, html } from "../dom.js";
import { capitalised } from "../words.js";
import { openMenu } from "./parts.js";
import { namesOf, pairingsTable } from "./round.js";
import { crosstable, tableNotes } from "./tables.js";
import { dayText } from "./words.js";

const MOVES_IN_A_COLUMN = 25;

const paper = find("#paper", HTMLElement);
/** What the next print has. A phone's preview reads the page long after `print` has returned. @type {(() => Element[]) | undefined} */
let pages;
/** @type {TournamentState | undefined} */
let offered;

addEventListener("beforeprint", () =>
  paper.replaceChildren(...(offered ? (pages?.() ?? standingsPages(offered)) : [])),
);

/** Has the browser's own Print give this tournament's standings. @param {TournamentState} [tournament] */
export function offerPrinting(tournament) {
  if (tournament?.id !== offered?.id) pages = undefined;
  offered = tournament;
  document.body.classList.toggle("has-paper", Boolean(tournament));
  if (!tournament) paper.replaceChildren();
}

/** @type {(tournament: TournamentState, division: DivisionView, round: number) => void} */
export function openPrinting(tournament, division, round) {
  /** @param {() => Element[]} chosen */
  const printing = (chosen) => () => {
    pages = chosen;
    paper.replaceChildren(...chosen());
    // Once the sheet has closed.
    setTimeout(print);
  };
  const games = (division.rounds[round] ?? []).flatMap(({ games }, board) =>
    games.flatMap(({ players, result }, index) =>
      result ? [] : [[...namesOf(division, players), `${round + 1}, board ${board + 1}, game ${index + 1}`]],
    ),
  );
  openMenu(
    "Print",
    ["Standings and crosstable", printing(() => standingsPages(offered ?? tournament))],
    ["Pairings for every round", printing(() => pairingPages(offered ?? tournament))],
    games.length > 0 && [
      `Score sheets for round ${round + 1}`,
      printing(() => games.map((game) => scoreSheet(tournament, game))),
    ],
    ["A blank score sheet", printing(() => [scoreSheet(tournament, [])])],
  );
}

/** @type {(tournament: TournamentState, division: DivisionView | undefined, ...children: Element[]) => Element} */
const page = ({ name, club, began, title }, division, ...children) =>
  html(
    "section",
    {},
    html("h1", {}, [name, division?.name].filter(Boolean).join(": ")),
    html("p", {}, `${club} · ${dayText(began)} · ${title}`),
    ...children,
  );

/** @param {TournamentState} tournament */
const standingsPages = (tournament) =>
  tournament.divisions.map((division) =>
    page(
      tournament,
      division,
      crosstable(division, division.current === null ? "Final standings" : "Standings"),
      ...tableNotes(tournament, division),
    ),
  );

/** @param {TournamentState} tournament */
const pairingPages = (tournament) =>
  tournament.divisions.map((division) =>
    page(
      tournament,
      division,
      html("p", {}, tournament.games > 1 ? "The colors change after each game of a match." : ""),
      html("div", { class: "rounds" }, ...division.rounds.map((_, round) => pairingsTable(division, round))),
    ),
  );

/** @type {(tournament: TournamentState, filled: string[]) => Element} */
function scoreSheet(tournament, filled) {
  const sides = (tournament.first_mover === "black" ? ["black", "white"] : ["white", "black"]).map(capitalised);
  const blanks = [`${sides[0]} (moves first)`, sides[1], "Round", "Result"].map((label, index) =>
    html("p", {}, html("b", {}, `${label}: `), filled[index]),
  );
  /** @param {number} column */
  const moves = (column) => {
    const number = (/** @type {number} */ row) => html("th", {}, `${column * MOVES_IN_A_COLUMN + row + 1}`);
    const lines = Array.from({ length: MOVES_IN_A_COLUMN }, (_, row) =>
      html("tr", {}, number(row), html("td"), html("td")),
    );
    return html("table", {}, html("tr", {}, html("td"), ...sides.map((side) => html("th", {}, side))), ...lines);
  };
  return page(
    tournament,
    undefined,
    html("div", { class: "blanks" }, ...blanks),
    html("div", { class: "moves" }, ...[0, 1, 2].map(moves)),
  );
}
