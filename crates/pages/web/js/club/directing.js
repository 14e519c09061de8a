// What members and directors can do with a tournament, beyond looking at it.

/** @import { PairedGame, TieBreakName, TournamentState } from "../protocol.js" */
/** @import { ClubScene } from "./scene.js" */
/** @import { Choice } from "./parts.js" */
/** @import { Extras } from "./tournament.js" */
import { api } from "../api.js";
import { html } from "../dom.js";
import { download } from "../download.js";
import { platform } from "../platform.js";
import { shareBox } from "../share.js";
import { openSheet } from "../sheet.js";
import { capitalised } from "../words.js";
import { opener, screenOf } from "./game-sheet.js";
import { choiceButtons, field, nameInput, openForm, openMenu, route, select } from "./parts.js";
import { resultText, TIE_BREAKS, WITHDRAWAL } from "./words.js";

/** @type {(scene: ClubScene, tournament: TournamentState) => Extras} */
export function directing(scene, tournament) {
  const { club, you } = scene;
  /** @type {(label: string, what: string) => Choice} */
  const file = (label, what) => [
    label,
    () => download(`/api/clubs/${club.id}/tournaments/${tournament.id}/file?what=${what}`),
  ];
  const files = [
    file("Standings, as CSV", "standings"),
    file("Results, as CSV", "results"),
    file("Games with moves, as PDN", "games"),
  ];
  /** @type {Choice[]} */
  const directors = [
    ["A late arrival…", () => openArrival(scene, tournament)],
    ["A withdrawal…", () => openWithdrawal(scene, tournament)],
    !platform.isDevice && ["A public link…", () => openPublicLink(scene, tournament)],
    ["Settings…", () => openSettings(scene, tournament)],
  ];
  return {
    own: you.member,
    gameButton: (game, { games }) => ({
      open: opener(
        scene,
        game,
        games.some((other) => other !== game && !other.result),
      ),
      state: sending(scene, game) || (screenOf(scene, game) && "On a screen now"),
    }),
    choices: [
      ["Download…", () => openMenu("Download", ...files)],
      ...(you.director ? directors : []),
      ["Who changed what", () => location.assign("#list=changes")],
    ],
  };
}

/** @type {(scene: ClubScene, game: PairedGame) => string | undefined} */
function sending({ waiting, name }, { id, players }) {
  const last = waiting.filter((action) => "game" in action && action.game === id).at(-1);
  return (
    last &&
    (last.type === "score" && last.result ? `${resultText(last.result, players.map(name))} (sending…)` : "Sending…")
  );
}

/** @type {(scene: ClubScene, tournament: TournamentState) => void} */
function openArrival({ act, club }, { id, divisions }) {
  const name = nameInput();
  name.setAttribute("list", "absent");
  const entered = new Set(divisions.flatMap(({ table }) => table.map(({ member }) => member)));
  const absent = club.members.filter((member) => !entered.has(member.id) && member.role !== "removed");
  const division = select(
    divisions.map(({ name }, index) => [index, name ?? ""]),
    Number(route().division),
  );
  const fields = [
    field("Their name", name),
    html("datalist", { id: "absent" }, ...absent.map((member) => html("option", { value: member.name }))),
    divisions.length > 1 && field("Division", division),
    html(
      "p",
      { class: "fine" },
      "They play everybody. This round’s boards stay as they are, and later rounds may be paired anew.",
    ),
  ];
  openForm("A late arrival", fields, "Add them", () =>
    act({ type: "admit", tournament: id, division: Number(division.value), name: name.value }),
  );
}

/** @type {(scene: ClubScene, tournament: TournamentState) => void} */
function openWithdrawal({ act, send }, { id, divisions }) {
  const all = divisions.flatMap(({ table }) => table).sort((one, other) => one.name.localeCompare(other.name));
  const who = select([
    ["", "Choose a player"],
    ...all.filter((row) => !row.withdrawal).map((row) => [row.member, row.name]),
  ]);
  who.required = true;
  const returns = choiceButtons(
    all.map(
      ({ member, name, withdrawal }) =>
        withdrawal && [`${name} is back`, () => send({ type: "return", tournament: id, member })],
    ),
  );
  openForm(
    "A withdrawal",
    [returns, field("Who is leaving?", who), html("p", { class: "fine" }, WITHDRAWAL)],
    "Withdraw",
    () => act({ type: "withdraw", tournament: id, member: Number(who.value) }),
  );
}

/** @type {(scene: ClubScene, tournament: TournamentState) => void} */
function openPublicLink({ club }, { id }) {
  const end = () =>
    api.endPublicLink(club.id, id).catch(({ message }) => openSheet("The link still works", html("p", {}, message)));
  const share = () =>
    openSheet("The public link", shareBox(api.publicLink(club.id, id)), choiceButtons([["End this link", end]]));
  if (club.tournaments.find((each) => each.id === id)?.public) return void share();
  const warning =
    "Anybody with the link can follow this tournament’s names and results. They can change nothing, and see nothing else of the club.";
  openSheet("A public link", html("p", {}, warning), choiceButtons([["Make the link", share]]));
}

/** @type {(scene: ClubScene, tournament: TournamentState) => void} */
function openSettings({ act, send }, tournament) {
  const name = nameInput(tournament.name);
  const points = select(
    [
      [4, "4, 2 and 0"],
      [2, "2, 1 and 0"],
    ],
    tournament.win_points,
  );
  const options = [...Object.entries(TIE_BREAKS).map(([tie, label]) => [tie, capitalised(label)]), ["", "Nothing"]];
  const ties = [0, 1, 2].map((index) => select(options, tournament.ties[index] ?? ""));
  // Choosing one that stands elsewhere swaps the two.
  let before = ties.map(({ value }) => value);
  for (const [index, tie] of ties.entries()) {
    tie.addEventListener("change", () => {
      const twin = ties.find((other) => other !== tie && other.value && other.value === tie.value);
      if (twin) twin.value = before[index] ?? "";
      before = ties.map(({ value }) => value);
    });
  }
  const remove = () => {
    send({ type: "delete", tournament: tournament.id });
    location.replace("#");
  };
  const fields = [
    field("The tournament’s name", name),
    field("Points for a win, a draw and a loss", points),
    ...ties.map((tie, index) => field(["Ties go first by", "Then by", "And then by"][index] ?? "", tie)),
    html(
      "details",
      {},
      html("summary", {}, "Delete"),
      choiceButtons([["Delete the tournament and its results", remove]]),
    ),
  ];
  openForm("Settings", fields, "Save", () => {
    const order = /** @type {TieBreakName[]} */ (ties.map(({ value }) => value).filter(Boolean));
    return act({
      type: "amend",
      tournament: tournament.id,
      format: { name: name.value, win_points: Number(points.value), ties: order },
    });
  });
}
