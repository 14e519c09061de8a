// A club's first screen: the tournament that is on, the room, and the ladder.

/** @import { Child } from "../dom.js" */
/** @import { TournamentEntry } from "../protocol.js" */
/** @import { ClubScene } from "./scene.js" */
import { api } from "../api.js";
import { html } from "../dom.js";
import { goTo } from "../navigation.js";
import { platform } from "../platform.js";
import { confirmFirst, openSheet } from "../sheet.js";
import { counted } from "../words.js";
import { openCasualGame, openInvitation } from "./member-sheets.js";
import { ladder } from "./members.js";
import {
  address,
  choiceButtons,
  field,
  heading,
  line,
  linkRow,
  nameInput,
  openForm,
  openMenu,
  route,
  rows,
  section,
} from "./parts.js";
import { room } from "./room.js";
import { dayText, NAMELESS } from "./words.js";

const SHORT_LIST = 8;

/** @param {ClubScene} scene @returns {Child[]} */
export function homeScreen(scene) {
  const { club, you } = scene;
  if (route().list === "tournaments")
    return [heading("Tournaments", { back: [club.name, "#"] }), rows(club.tournaments.map(entry))];
  const own = scene.name(you.member);
  const latest = club.tournaments[0];
  const running = latest?.games_left ? latest : undefined;
  const earlier = club.tournaments.filter((each) => each !== running);
  const members = club.members.filter(({ role }) => role !== "removed");
  const start =
    you.director && html("a", { class: `button${running ? "" : " primary"}`, href: "#list=new" }, "Start a tournament");
  const when =
    club.next_event &&
    new Date(club.next_event.at).toLocaleString(undefined, { dateStyle: "full", timeStyle: "short" });
  return [
    heading(club.name, {
      note:
        !platform.isDevice &&
        (own === NAMELESS ? "If you play too, open your name, then More, then “This is me”." : `You are ${own}`),
      menu: () => openClubMenu(scene),
    }),
    running
      ? html(
          "a",
          { class: `button${you.director ? " primary" : ""}`, href: address({ tournament: running.id }) },
          `${running.name}: ${counted(running.games_left, "game")} left`,
        )
      : start,
    club.next_event &&
      html("p", { class: "alert" }, html("strong", {}, `Next: ${club.next_event.text}`), html("br"), when),
    ...(platform.isDevice ? [] : room(scene)),
    section(
      "The ladder",
      ladder(scene, members.filter(({ rating }) => rating !== null).slice(0, SHORT_LIST)),
      html(
        "a",
        { class: "button", href: "#list=members" },
        members.length > 1 ? `All ${members.length} members` : "The list of members",
      ),
    ),
    (earlier.length > 0 || (running && start)) &&
      section(
        "Tournaments",
        earlier.length > 0 && rows(earlier.slice(0, SHORT_LIST).map(entry)),
        earlier.length > SHORT_LIST && html("a", { class: "button", href: "#list=tournaments" }, "All tournaments"),
        running && start,
      ),
  ];
}

/** @param {TournamentEntry} tournament */
function entry({ id, name, began, players, games_left }) {
  const note = `${dayText(began)} · ${counted(players, "player")}${games_left ? ` · ${counted(games_left, "game")} left` : ""}`;
  return linkRow(address({ tournament: id }), ...line(name, note));
}

/** @param {ClubScene} scene */
function openClubMenu(scene) {
  const { club, you, act } = scene;
  const rename = () => {
    const name = nameInput(club.name);
    openForm("The club’s name", [field("Name", name)], "Save", () => act({ type: "name", name: name.value }));
  };
  /** @type {(title: string, refusal: string | undefined) => void} */
  const depart = (title, refusal) => void (refusal ? openSheet(title, html("p", {}, refusal)) : goTo("/clubs"));
  const leave = async () => depart("You are still in the club", await act({ type: "leave" }));
  const erase = async () =>
    depart(
      "Not deleted",
      await api.deleteClub(club.id).then(
        () => undefined,
        ({ message }) => message,
      ),
    );
  openMenu(
    club.name,
    you.director && ["Record a casual game…", () => openCasualGame(scene)],
    you.director && ["Announce the next event…", () => openEvent(scene)],
    you.director && !platform.isDevice && ["Invite people…", () => openInvitation(scene)],
    ["Who changed what", () => location.assign("#list=changes")],
    you.director && ["Name the club…", rename],
    !platform.isDevice && [
      "Leave the club…",
      () =>
        confirmFirst("Leave the club?", "Your name and your games stay. To come back, ask a director for your link.", [
          ["Leave", leave],
        ]),
    ],
    you.director && [
      "Delete the club…",
      () =>
        confirmFirst(
          `Delete ${club.name}?`,
          "All of its members, results and ratings are erased, for everybody. This cannot be undone.",
          [["Delete for good", erase]],
        ),
    ],
  );
}

/** @param {ClubScene} scene */
function openEvent({ club, act, send }) {
  const [text, when] = [
    nameInput(club.next_event?.text ?? "Club night"),
    html("input", { type: "datetime-local", required: true }),
  ];
  const fields = [
    field("What and where", text),
    field("When", when),
    club.next_event && choiceButtons([["Take the event down", () => send({ type: "announce", event: null })]]),
  ];
  openForm("The next event", fields, "Announce it", async () => {
    const at_ms = new Date(when.value).getTime();
    return at_ms > Date.now() ? act({ type: "announce", event: { at_ms, text: text.value } }) : "That time is past";
  });
}
