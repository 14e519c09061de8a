// The ladder, and one member's page.

/** @import { Child } from "../dom.js" */
/** @import { MemberGame, MemberRecord, MemberView, RatingPoint } from "../protocol.js" */
/** @import { ClubScene } from "./scene.js" */
import { button, html, svg } from "../dom.js";
import { counted } from "../words.js";
import { opener } from "./game-sheet.js";
import { openAdding, openMemberMenu } from "./member-sheets.js";
import { address, heading, line, linkRow, plainRow, route, rows, section } from "./parts.js";
import { openChallenge } from "./room.js";
import { dayText, ratingText, resultText } from "./words.js";

const PROVISIONAL = "A rating with a ? is provisional: it rests on few games, or on old ones.";

/** @type {(scene: ClubScene, members: MemberView[]) => HTMLElement} */
export function ladder({ you }, members) {
  /** @type {(member: MemberView, index: number) => HTMLElement} */
  const row = (member, index) => {
    const { id, name, role, rating, rated_games } = member;
    const note = [id === you.member && "You", role === "director" && "Director", counted(rated_games, "game")].filter(
      Boolean,
    );
    const place = rating !== null && role !== "removed" && html("span", { class: "place" }, `${index + 1}`);
    return linkRow(address({ member: id }), place, ...line(name, note.join(" · "), html("b", {}, ratingText(member))));
  };
  return html(
    "div",
    { class: "stack" },
    rows(members.map(row), "Ratings begin with the first result, in a tournament or a casual game."),
    members.some(({ rating, provisional }) => rating !== null && provisional) &&
      html("p", { class: "fine" }, PROVISIONAL),
  );
}

/** @param {ClubScene} scene @returns {Child[]} */
export function membersScreen(scene) {
  const { club, you } = scene;
  const removed = club.members.filter(({ role }) => role === "removed");
  return [
    heading("Members", { back: [club.name, "#"] }),
    you.director && button("Add members", () => openAdding(scene), "primary"),
    ladder(
      scene,
      club.members.filter((member) => !removed.includes(member)),
    ),
    removed.length > 0 && section("Removed", ladder(scene, removed)),
  ];
}

/** @type {(scene: ClubScene, id: number, record: MemberRecord) => Child[]} */
export function memberScreen(scene, id, { ratings, opponents, games, more }) {
  const { club, you, name } = scene;
  const member = club.members.find((each) => each.id === id);
  if (!member) return [];
  const standing =
    member.rating === null ? "No rating yet" : `Rated ${member.rating}${member.provisional ? ", provisional" : ""}`;
  const note = [
    standing,
    member.role !== "member" && { director: "Director", removed: "Removed from the club" }[member.role],
  ];
  const records = opponents.map(({ member, wins, draws, losses }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, html("a", { href: address({ member }) }, name(member))),
      ...[wins, draws, losses].map((count) => html("td", {}, `${count}`)),
    ),
  );
  const heads = ["Against", "Won", "Drew", "Lost"].map((head) => html("th", { scope: "col" }, head));
  const skip = Number(route().skip ?? 0) + games.length;
  const gameList = section(
    "Games",
    rows(
      games.map((game) => gameRow(scene, game)),
      "None yet. They come from tournaments, and from casual games that a director records.",
    ),
    more && html("a", { class: "button", href: address({ member: id, skip }) }, "Earlier games"),
  );
  return [
    heading(member.name, {
      back: [club.name, "#"],
      note: note.filter(Boolean).join(" · "),
      menu: you.director ? () => openMemberMenu(scene, member) : undefined,
    }),
    member.claimed &&
      member.role !== "removed" &&
      id !== you.member &&
      button(`Challenge ${member.name}`, () => openChallenge(scene, id), "primary"),
    ...(route().skip
      ? []
      : [
          ratings.length > 1 && section("Rating", chart(ratings)),
          records.length > 0 &&
            html(
              "table",
              { class: "record", "aria-label": "Record" },
              html("thead", {}, html("tr", {}, ...heads)),
              html("tbody", {}, ...records),
            ),
        ]),
    gameList,
  ];
}

/** @type {(scene: ClubScene, game: MemberGame) => HTMLElement} */
function gameRow(scene, game) {
  const names = game.players.map(scene.name);
  const event = scene.club.tournaments.find(({ id }) => id === game.tournament)?.name ?? "Casual game";
  const parts = line(
    `${names.join(" v ")}: ${resultText(game.result, names)}`,
    `${event} · ${dayText(game.at)}${game.has_moves ? " · With moves" : ""}`,
  );
  const click = opener(scene, game);
  return click
    ? html("li", {}, html("button", { type: "button", "data-key": game.id, click }, ...parts))
    : plainRow(...parts);
}

/** @param {RatingPoint[]} points */
function chart(points) {
  const [times, values] = [points.map(({ at }) => Date.parse(at)), points.map(({ rating }) => rating)];
  /** @type {(all: number[], index: number) => number} */
  const share = (all, index) => ((all[index] ?? 0) - Math.min(...all)) / (Math.max(...all) - Math.min(...all) || 1);
  const path = points.map((_, index) => `${share(times, index) * 100},${38 - share(values, index) * 36}`).join(" ");
  const ends = [points[0], points.at(-1)].map(
    (point) => point && html("span", {}, `${dayText(point.at)}: ${point.rating}`),
  );
  const label = `The rating week by week, between ${Math.min(...values)} and ${Math.max(...values)}`;
  return html(
    "figure",
    { class: "chart" },
    svg(
      "svg",
      { viewBox: "0 0 100 40", preserveAspectRatio: "none", role: "img", "aria-label": label },
      svg("polyline", { points: path }),
    ),
    html("figcaption", { class: "fine" }, ...ends, html("span", {}, `Highest: ${Math.max(...values)}`)),
  );
}
