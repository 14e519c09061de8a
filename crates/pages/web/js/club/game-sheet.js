// One game of the club's: its result, its moves, and playing it on a screen.

/** @import { ClubResult, Screens } from "../protocol.js" */
/** @import { ClubScene } from "./scene.js" */
/** @import { Choice } from "./parts.js" */
import { api } from "../api.js";
import { button, html } from "../dom.js";
import { download } from "../download.js";
import { goTo } from "../navigation.js";
import { confirmFirst, openSheet } from "../sheet.js";
import { choiceButtons, field, openForm, openMenu } from "./parts.js";
import { resultText } from "./words.js";

/** @typedef {{ id: string, players: number[], result: ClubResult | null, has_moves: boolean, entered?: boolean }} Game */

/** @type {ClubResult[]} */
export const PLAYED = ["first_won", "draw", "second_won"];
/** @type {ClubResult[]} */
const FORFEITS = ["first_forfeited", "second_forfeited", "both_forfeited"];

/** The game on a screen that it is being played as. @type {(scene: ClubScene, game: Game) => string | undefined} */
export const screenOf = ({ room }, { id }) => room.games.find(({ game }) => game === id)?.id;

/** What a tap on a game does, if anything. @type {(scene: ClubScene, game: Game, othersOpen?: boolean) => (() => void) | undefined} */
export function opener(scene, game, othersOpen = false) {
  const screen = screenOf(scene, game);
  if (scene.you.director) return () => openResult(scene, game, othersOpen);
  if (screen) return () => goTo(`/game/${screen}`);
  return game.has_moves
    ? () => openMenu(game.players.map(scene.name).join(" v "), ...withMoves(scene, game))
    : undefined;
}

/** @type {(scene: ClubScene, game: Game, othersOpen: boolean) => void} */
function openResult(scene, game, othersOpen) {
  const [names, screen] = [game.players.map(scene.name), screenOf(scene, game)];
  /** @type {(result: ClubResult | null, whole_match?: boolean) => () => void} */
  const score = (result, whole_match) => () => scene.send({ type: "score", game: game.id, result, whole_match });
  const results = PLAYED.map((result) => {
    const choice = button(resultText(result, names), score(result), "big");
    choice.setAttribute("aria-pressed", `${result === game.result}`);
    return choice;
  });
  /** @type {(wholeMatch: boolean) => Choice[]} */
  const forfeits = (wholeMatch) =>
    FORFEITS.map((result) => [
      `${resultText(result, names)}${othersOpen ? (wholeMatch ? " the match" : " this game") : ""}`,
      score(result, wholeMatch),
    ]);
  /** @type {(on: Screens) => () => void} */
  const play = (on) => () => {
    const begin = () => scene.send({ type: "play", game: game.id, on });
    if (!screen) return begin();
    confirmFirst("Start this game again?", "It is on a screen already. That one will no longer count.", [
      ["Start it again", begin],
    ]);
  };
  const haveClaimed = game.players.every((id) =>
    scene.club.members.some((member) => member.id === id && member.claimed),
  );
  const more = choiceButtons([
    ["A forfeit…", () => openMenu("Who did not play?", ...(othersOpen ? forfeits(true) : []), ...forfeits(false))],
    game.result && game.entered !== false && ["Clear the result", score(null)],
    !game.result && ["Play it on this screen", play("one_screen")],
    !game.result && haveClaimed && ["Play it on their two phones", play("two_phones")],
    [game.has_moves ? "Replace the moves…" : "Type in the moves…", () => openMoves(scene, game)],
    ...(game.has_moves ? withMoves(scene, game) : []),
    game.has_moves && ["Remove the moves", () => scene.send({ type: "attach", game: game.id, sheet: null })],
  ]);
  openSheet(
    names.join(" v "),
    screen && button("Go to the game on the screen", () => goTo(`/game/${screen}`), "primary"),
    html("div", { class: "stack", "data-close": true }, ...results),
    html(
      "details",
      {},
      html("summary", {}, game.result ? "Forfeit, clear, or moves" : "Forfeit, screen, or moves"),
      more,
    ),
  );
}

/** @type {(scene: ClubScene, game: Game) => Choice[]} */
function withMoves({ club }, { id }) {
  const study = async () => {
    const { first } = await api.import(new Blob([await api.clubGame(club.id, id)]), {});
    goTo(`/study/${first}`);
  };
  return [
    ["Go through the moves", () => study().catch(({ message }) => openSheet("Not opened", html("p", {}, message)))],
    ["Download the game", () => download(`/api/clubs/${club.id}/pdn?game=${id}`)],
  ];
}

/** @type {(scene: ClubScene, game: Game) => void} */
function openMoves({ act, name }, { id, players }) {
  const sheet = html("textarea", {
    rows: 7,
    required: true,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "1. 11-15 23-19 2. 8-11 22-17 …",
  });
  const form = openForm(players.map(name).join(" v "), [field("The score sheet", sheet)], "Attach the moves", () =>
    act({ type: "attach", game: id, sheet: sheet.value }),
  );
  form.classList.add("precious");
}
