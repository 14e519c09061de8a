// Who plays whom at which board.

/** @import { Child } from "../dom.js" */
/** @import { DivisionView, MatchView, PairedGame } from "../protocol.js" */
import { button, html, icon } from "../dom.js";
import { section, turnTo } from "./parts.js";
import { resultText } from "./words.js";

/** @typedef {(game: PairedGame, match: MatchView) => { open?: () => void, state?: string | false }} GameButton */
/** @typedef {{ match: MatchView, round: number, board: number }} Placed */

/** @type {(division: DivisionView, players: number[]) => string[]} */
export const namesOf = ({ table }, players) =>
  players.map((id) => table.find(({ member }) => member === id)?.name ?? "");

/**
 * @param {DivisionView} division
 * @param {number} shown
 * @param {{ gameButton: GameButton, own: number }} [extras]
 * @returns {Child[]}
 */
export function roundScreen(division, shown, extras) {
  const { rounds, current } = division;
  const all = rounds.flatMap((matches, round) => matches.map((match, index) => ({ match, round, board: index + 1 })));
  const now = all.filter(({ round }) => round === shown);
  const putOff = all.filter(({ round, match }) => round < shown && match.open && shown <= (current ?? shown));
  const isOver = !now.some(({ match }) => match.open);

  const busy = new Set(now.flatMap(({ match }) => (match.open ? match.players : [])));
  const early = all.filter(({ round, match }) => {
    const isFree = round > shown && match.open && !match.players.some((player) => busy.has(player));
    if (isFree) for (const player of match.players) busy.add(player);
    return isFree;
  });

  /** @param {Placed[]} placed */
  const cards = (placed) =>
    html("ul", { class: "matches" }, ...placed.map((each) => card(division, each, shown, extras)));
  /** @type {(name: string, label: string, to: number) => HTMLElement} */
  const step = (name, label, to) =>
    html(
      "button",
      {
        type: "button",
        "aria-label": label,
        "data-key": name,
        disabled: !rounds[to],
        click: () => turnTo({ round: to }),
      },
      icon(name),
    );
  const next = rounds.findIndex((matches, round) => round > shown && matches.some(({ open }) => open));
  const resting = byes(division, shown);
  return [
    html(
      "div",
      { class: "stepper" },
      step("back", "The round before", shown - 1),
      html("h2", {}, `Round ${shown + 1} of ${rounds.length}`),
      step("next", "The round after", shown + 1),
    ),
    cards(now),
    resting && html("p", { class: "aside" }, resting),
    isOver && next >= 0 && button(`On to round ${next + 1}`, () => turnTo({ round: next }), "primary"),
    current === null && button("See the final standings", () => turnTo({ view: "table" }), "primary"),
    putOff.length > 0 && section("Still to play", cards(putOff)),
    !isOver && shown === current && early.length > 0 && section("Free to play early", cards(early)),
  ];
}

/** Who sits a round out, as a sentence. @type {(division: DivisionView, round: number) => string} */
export function byes({ table, rounds }, round) {
  const paired = new Set(rounds[round]?.flatMap(({ players }) => players));
  const names = table.filter(({ member, withdrawal }) => !withdrawal && !paired.has(member)).map(({ name }) => name);
  return names.length ? `${new Intl.ListFormat("en").format(names)} ${names.length > 1 ? "sit" : "sits"} out.` : "";
}

/**
 * @param {DivisionView} division
 * @param {Placed} placed
 * @param {number} shown
 * @param {{ gameButton: GameButton, own: number }} [extras]
 */
function card(division, { match, round, board }, shown, extras) {
  const names = namesOf(division, match.players);
  const isVoid = match.games.every(({ result, entered }) => result && !entered);
  const gone = namesOf(
    division,
    match.players.filter((id) => division.table.some((row) => row.member === id && row.withdrawal)),
  );
  /** @type {(game: PairedGame, index: number) => HTMLElement} */
  const cell = (game, index) => {
    const { open, state } = extras?.gameButton(game, match) ?? {};
    const players = namesOf(division, game.players);
    const text = state || (game.result ? resultText(game.result, players) : `${players[0]} moves first`);
    const parts = [match.games.length > 1 && html("small", {}, `Game ${index + 1} `), html("span", {}, text)];
    const style = `game${game.result ? " done" : ""}`;
    // The round stays on the screen once its last result is in.
    const click = () => {
      turnTo({ round: shown, view: "round" });
      open?.();
    };
    return open
      ? html("button", { type: "button", class: style, "data-key": game.id, click }, ...parts)
      : html("div", { class: style }, ...parts);
  };
  return html(
    "li",
    { class: match.players.includes(extras?.own ?? 0) ? "own" : undefined },
    html("h3", {}, html("small", {}, round === shown ? `Board ${board} ` : `Round ${round + 1} `), names.join(" v ")),
    isVoid
      ? html("p", { class: "aside" }, `${gone.join(" and ")} withdrew.`)
      : html("div", { class: "games-of" }, ...match.games.map(cell)),
  );
}

/** A round for a TV or for paper, where an empty cell is for a pen. @type {(division: DivisionView, round: number) => HTMLElement} */
export function pairingsTable(division, round) {
  /** @type {(match: MatchView, index: number) => HTMLElement} */
  const row = ({ players, points }, index) => {
    const cells = [`${index + 1}`, ...namesOf(division, players), points?.join("–") ?? ""];
    return html("tr", {}, ...cells.map((cell) => html("td", {}, cell)));
  };
  const heads = ["Board", "Moves first", "Against", "Points"].map((head) => html("th", { scope: "col" }, head));
  const resting = byes(division, round);
  return html(
    "table",
    { class: "pairings" },
    html("caption", {}, `Round ${round + 1}`),
    html("thead", {}, html("tr", {}, ...heads)),
    html(
      "tbody",
      {},
      ...(division.rounds[round] ?? []).map(row),
      resting && html("tr", {}, html("td", { colspan: 4 }, resting)),
    ),
  );
}
