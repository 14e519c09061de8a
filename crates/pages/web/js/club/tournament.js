// A tournament's screens, for members and for the public: a round, the standings, and both for a TV.

/** @import { Child } from "../dom.js" */
/** @import { DivisionView, TournamentState } from "../protocol.js" */
/** @import { Choice } from "./parts.js" */
/** @import { GameButton } from "./round.js" */
import { stayAwake } from "../awake.js";
import { html } from "../dom.js";
import { counted } from "../words.js";
import { offerPrinting, openPrinting } from "./paper.js";
import { field, heading, openMenu, route, select, turnTo } from "./parts.js";
import { pairingsTable, roundScreen } from "./round.js";
import { crosstable, standings, tableNotes } from "./tables.js";
import { dayText, scoringText } from "./words.js";

/** @typedef {{ gameButton: GameButton, choices: Choice[], own: number }} Extras What a member has beyond the public. */

const TV_TURN_MS = 15_000;
let divisionsOnTv = 0;

setInterval(
  () => divisionsOnTv > 1 && turnTo({ division: (Number(route().division ?? 0) + 1) % divisionsOnTv }),
  TV_TURN_MS,
);

export function leaveTournament() {
  divisionsOnTv = 0;
  document.body.classList.remove("on-tv");
  stayAwake(false);
  offerPrinting();
}

/**
 * @param {TournamentState} tournament
 * @param {Extras} [extras]
 * @returns {Child[]}
 */
export function tournamentScreen(tournament, extras) {
  const { divisions, games_left } = tournament;
  const own = divisions.findIndex(({ table }) => table.some(({ member }) => member === extras?.own));
  const { view = games_left ? "round" : "table", division: chosen = Math.max(own, 0), round } = route();
  const index = divisions[Number(chosen)] ? Number(chosen) : 0;
  const division = divisions[index];
  if (!division) return [];
  const shown = Math.min(
    Number(round ?? division.current ?? Number.POSITIVE_INFINITY) || 0,
    division.rounds.length - 1,
  );

  divisionsOnTv = view === "tv" ? divisions.length : 0;
  document.body.classList.toggle("on-tv", view === "tv");
  stayAwake(view === "tv");
  offerPrinting(tournament);
  if (view === "tv") return [tv(tournament, division)];

  const menu = () =>
    openMenu(
      tournament.name,
      ["Show on a TV", () => turnTo({ view: "tv" })],
      ["Print…", () => openPrinting(tournament, division, shown)],
      ...(extras?.choices ?? []),
    );
  /** @type {(name: string, label: string) => HTMLElement} */
  const tab = (name, label) =>
    html("button", { type: "button", "aria-pressed": `${view === name}`, click: () => turnTo({ view: name }) }, label);
  const picker = select(
    divisions.map(({ name }, number) => [number, name ?? ""]),
    index,
  );
  picker.addEventListener("change", () => turnTo({ division: picker.value, round: undefined }));
  const progress = games_left ? `${counted(games_left, "game")} left` : "Finished";
  return [
    heading(tournament.name, {
      back: extras && [tournament.club, "#"],
      note: [!extras && tournament.club, dayText(tournament.began), tournament.title, progress]
        .filter(Boolean)
        .join(" · "),
      menu,
    }),
    html("div", { class: "tabs" }, tab("round", "Rounds"), tab("table", "Standings")),
    divisions.length > 1 && field("Division", picker),
    ...(view === "round"
      ? roundScreen(division, shown, extras)
      : [
          standings(division, extras?.own),
          html(
            "div",
            { class: "scroll", tabindex: 0, role: "region", "aria-label": "Points against each player" },
            crosstable(division, "Crosstable"),
          ),
          ...tableNotes(tournament, division),
        ]),
  ];
}

/** @type {(tournament: TournamentState, division: DivisionView) => HTMLElement} */
function tv(tournament, division) {
  const title = [tournament.name, division.name].filter(Boolean).join(": ");
  const { current, table } = division;
  const screen = html(
    "div",
    { class: "tv" },
    html(
      "header",
      {},
      html("h1", { tabindex: -1 }, title),
      html(
        "button",
        { type: "button", class: "plain link", click: () => turnTo({ view: undefined }) },
        "Leave the TV view",
      ),
    ),
    crosstable(division, current === null ? "Final standings" : "Standings"),
    current !== null && pairingsTable(division, current),
    html("p", { class: "fine" }, scoringText(tournament)),
  );
  screen.style.setProperty("--rows", `${table.length}`);
  return screen;
}
