// The club's room: who is here, who wants a game, and what is being played.

/** @import { Child } from "../dom.js" */
/** @import { ClubGame, OpenChallenge } from "../protocol.js" */
/** @import { ClubScene } from "./scene.js" */
import { button, find, html } from "../dom.js";
import { platform } from "../platform.js";
import { counted } from "../words.js";
import { openInvitation } from "./member-sheets.js";
import { address, field, line, linkRow, openForm, plainRow, rows, section, select } from "./parts.js";

/** @param {ClubScene} scene @returns {Child[]} */
export function room(scene) {
  const { club, room, you, name } = scene;
  if (!opponents(scene).length) {
    const invite = you.director && button("Invite the members", () => openInvitation(scene));
    return [
      section(
        "The room",
        html("p", { class: "aside" }, "Members who join on their own phones can find a game here."),
        invite,
      ),
    ];
  }
  const others = room.here.filter((member) => member !== you.member);
  const challenges = room.challenges.filter(
    ({ challenger, opponent }) => opponent === null || [challenger, opponent].includes(you.member),
  );
  const isOwn = (/** @type {ClubGame} */ { id }) => you.games.includes(id);
  /** @param {ClubGame} game */
  const gameRow = (game) =>
    linkRow(
      platform.address(`/game/${game.id}`),
      ...line(
        game.names.join(" v "),
        game.over_days ? "Over days" : "Live",
        html("b", {}, isOwn(game) ? "Play" : "Watch"),
      ),
    );
  const games = [...room.games.filter(isOwn), ...room.games.filter((game) => !isOwn(game))];
  const isAsked = challenges.some(({ challenger }) => challenger !== you.member);
  return [
    section(
      "The room",
      challenges.length > 0 && rows(challenges.map((challenge) => challengeRow(scene, challenge))),
      others.length
        ? html(
            "p",
            { class: "here" },
            "Here now: ",
            ...others.map((member) => html("a", { href: address({ member }) }, name(member))),
          )
        : html(
            "p",
            { class: "aside" },
            `Nobody else from ${club.name} is here now. A challenge over days waits for them.`,
          ),
      button("Find a game", () => openChallenge(scene), you.director || isAsked ? undefined : "primary"),
      games.length > 0 && rows(games.map(gameRow)),
    ),
  ];
}

/** @param {ClubScene} scene */
const opponents = ({ club, you }) =>
  club.members.filter(({ id, claimed, role }) => claimed && role !== "removed" && id !== you.member);

/** @type {(scene: ClubScene, challenge: OpenChallenge) => HTMLElement} */
function challengeRow({ you, name, send }, { id, challenger, opponent, title, days }) {
  const terms = `${title} · ${days ? `${counted(days, "day")} a move` : "now"}`;
  const decline = () => send({ type: "decline", challenge: id });
  if (challenger === you.member) {
    const waits = `Waiting for ${opponent === null ? "anybody" : name(opponent)}`;
    return plainRow(...line(waits, days ? terms : `${terms} · keep this page open`, button("Cancel", decline)));
  }
  return plainRow(
    ...line(`${name(challenger)} ${opponent === null ? "wants a game" : "challenges you"}`, terms),
    opponent !== null && button("No thanks", decline),
    button("Accept", () => send({ type: "accept", challenge: id }), "primary"),
  );
}

/** @type {(scene: ClubScene, opponent?: number) => void} */
export function openChallenge(scene, opponent) {
  const { room, act } = scene;
  const named = opponents(scene).sort((one, other) => one.name.localeCompare(other.name));
  const who = select(
    [["", "Anybody"], ...named.map(({ id, name }) => [id, room.here.includes(id) ? `${name} (here)` : name])],
    opponent,
  );
  const isHere = opponent === undefined ? room.here.length > 1 : room.here.includes(opponent);
  const pace = select(
    [[0, "Now"], ...[1, 3, 7].map((days) => [days, `Over days: ${counted(days, "day")} a move`])],
    isHere ? 0 : 3,
  );
  const rules = select(
    [...find("#new [name=rules]", HTMLSelectElement).options].map(({ value, text }) => [value, text]),
  );
  const fields = [
    field("Against", who),
    field("When", pace),
    html("details", {}, html("summary", {}, "Other rules"), field("Rules", rules)),
  ];
  openForm("Find a game", fields, "Send the challenge", async () => {
    const refusal = await act({
      type: "challenge",
      opponent: Number(who.value) || null,
      days: Number(pace.value) || null,
      rules: rules.value,
    });
    if (!refusal && location.hash) location.assign("#");
    return refusal;
  });
}
