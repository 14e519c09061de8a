// A club's page. Its socket brings the club, and says when to fetch again what the screen shows beside that.

/** @import { Child } from "../dom.js" */
/** @import { ClubAction, ClubSnapshot } from "../protocol.js" */
/** @import { ClubScene } from "./scene.js" */
import { api } from "../api.js";
import { button, find, html, refill, settle } from "../dom.js";
import { follow } from "../follow.js";
import { goTo, showDeadEnd } from "../navigation.js";
import { platform } from "../platform.js";
import { offerUndo } from "../undo.js";
import { counted } from "../words.js";
import { changesScreen } from "./changes.js";
import { directing } from "./directing.js";
import { homeScreen } from "./home.js";
import { memberScreen, membersScreen } from "./members.js";
import { offerMembers, offerTournament } from "./new-tournament.js";
import { address, heading, redraw, route } from "./parts.js";
import { leaveTournament, tournamentScreen } from "./tournament.js";
import { NAMELESS } from "./words.js";

const UNDO_MS = 8000;

const id = platform.pageId();
const view = find("#view", HTMLElement);
/** @type {ClubSnapshot | undefined} */
let shown;
/** What was last fetched, and for which state of the club. @type {{ key: string, detail: Promise<any> } | undefined} */
let fetched;
let [drawings, drawnScreen, drawnKey] = [0, "", ""];
/** What stays on the page until it is dismissed. @type {string[]} */
let notices = [];
/** What this page has sent itself. An earlier page may have left more. @type {WeakSet<ClubAction>} */
const own = new WeakSet();

const connection = follow(`clubs/${id}`, {
  onState(message) {
    if (message.type !== "club") return;
    const before = shown;
    shown = message;
    draw();
    // Both phones are brought to their game as it begins.
    const isNew = (/** @type {string} */ game) => message.you.games.includes(game) && !before?.you.games.includes(game);
    const begun = message.room.games.find((game) => isNew(game.id) && !game.over_days && !game.one_screen);
    if (before && begun && route().view !== "tv") goTo(`/game/${begun.id}`);
    if (before) noteDeclined(before, message);
  },
  onRefusal(problem, command) {
    if (command?.type !== "club_command" || !own.has(command.action)) complain(problem.message);
  },
  onChange: () => queueMicrotask(showTrouble),
});

/** @type {(before: ClubSnapshot, after: ClubSnapshot) => void} */
function noteDeclined(before, after) {
  const hasBegun = after.you.games.some((game) => !before.you.games.includes(game));
  for (const { challenger, opponent } of before.room.challenges) {
    const isOpen = after.room.challenges.some(
      (other) => other.challenger === challenger && other.opponent === opponent,
    );
    const isCanceled = waiting().some(({ type }) => type === "decline");
    if (challenger === after.you.member && opponent !== null && !isOpen && !hasBegun && !isCanceled) {
      tell(`${sceneOf(after).name(opponent)} has not taken up your challenge.`);
    }
  }
}

/** @param {ClubAction} action */
async function act(action) {
  const version = shown?.club.version;
  own.add(action);
  const answer = connection.send({ type: "club_command", action });
  draw();
  const refusal = await answer;
  draw();
  if (refusal || !shown) return refusal?.message;
  const { club, you, room } = shown;
  const change = club.version !== version && club.last_change;
  if (change && change.by === sceneOf(shown).name(you.member) && action.type !== "become") {
    offerUndo(change.text, () => send({ type: "undo", change: change.index }), UNDO_MS);
  }
  if (action.type === "play" && action.on === "one_screen")
    goTo(`/game/${room.games.find(({ game }) => game === action.game)?.id}`);
  return undefined;
}

/** A second tap before the first is through is a slip of the thumb. @param {ClubAction} action */
async function send(action) {
  if (JSON.stringify(waiting().at(-1)) === JSON.stringify(action)) return;
  complain(await act(action));
}

const waiting = () => connection.waiting.flatMap((sent) => (sent.type === "club_command" ? [sent.action] : []));

/** @param {ClubSnapshot} snapshot @returns {ClubScene} */
function sceneOf(snapshot) {
  const names = new Map(snapshot.club.members.map((member) => [member.id, member.name]));
  return { ...snapshot, act, send, waiting: waiting(), name: (member) => names.get(member) ?? "" };
}

/**
 * @template T
 * @param {() => Promise<T>} get
 * @returns {Promise<T>}
 */
function detail(get) {
  const key = `${screenName()} ${shown?.club.version}`;
  if (fetched?.key !== key) fetched = { key, detail: get() };
  return fetched.detail;
}

/** @param {ClubScene} scene @returns {Promise<Child[]>} */
async function screen(scene) {
  const { tournament, member, list, skip = "0" } = route();
  if (tournament) {
    const state = await detail(() => api.tournament(id, tournament));
    return tournamentScreen(state, directing(scene, state));
  }
  leaveTournament();
  if (member) return memberScreen(scene, Number(member), await detail(() => api.member(id, member, skip)));
  if (list === "changes") return changesScreen(scene, await detail(() => api.clubChanges(id, skip)));
  if (list === "members") return membersScreen(scene);
  if (list === "new" && scene.you.director) return [heading("A new tournament", { back: [scene.club.name, "#"] })];
  return homeScreen(scene);
}

async function draw() {
  if (!shown) return;
  const [scene, drawing] = [sceneOf(shown), ++drawings];
  const key = JSON.stringify([location.hash, scene]);
  const children = await screen(scene).catch((problem) => {
    fetched = undefined;
    // With no signal, what was last shown is of more use than an error.
    if (problem.cause === "unreachable" && drawnScreen === screenName()) return undefined;
    leaveTournament();
    return [
      heading("Nothing to show", { back: [scene.club.name, "#"] }),
      html("p", { role: "alert" }, problem.message),
    ];
  });
  if (drawing !== drawings || !children) return;
  if (key !== drawnKey || !fetched) {
    redraw(view, children);
    // A new change has pushed every Undo button down a row.
    if (route().list === "changes") settle(view);
  }
  drawnKey = fetched ? key : "";
  find("#new", HTMLElement).hidden = route().list !== "new" || !scene.you.director;
  const players = scene.club.members.filter(({ name, role }) => role !== "removed" && name !== NAMELESS);
  offerMembers(players.map(({ name }) => name).sort());
  if (drawnScreen === screenName()) return;
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
  if (drawnScreen) find("h1", HTMLElement, view).focus({ preventScroll: true });
  drawnScreen = screenName();
  scrollTo(0, 0);
  settle(view);
}

const screenName = () => JSON.stringify(["tournament", "member", "list", "skip"].map((part) => route()[part]));

/** @param {string | undefined} refusal */
function complain(refusal) {
  if (refusal) tell(`Nothing was changed. ${refusal}.`);
}

/** @param {string} notice */
function tell(notice) {
  notices = [...notices, notice];
  showTrouble();
}

function showTrouble() {
  const { link, isCutOff, refusal } = connection;
  const unsent =
    isCutOff && waiting().length > 0 && ` ${counted(waiting().length, "change")} will be sent once it is back.`;
  const dismiss = () => {
    notices = [];
    showTrouble();
  };
  refill(find("#trouble", HTMLElement), [isCutOff, unsent, notices], () => [
    isCutOff && html("p", {}, "The connection is lost.", unsent),
    ...notices.map((text) => html("p", {}, text)),
    notices.length > 0 && button("OK", dismiss),
  ]);
  if (link === "gone") showDeadEnd("This club is not open to you", refusal);
}

offerTournament(async (tournament) => {
  const refusal = await act({ type: "start", tournament });
  if (!refusal) location.replace(address({ tournament: shown?.club.tournaments[0]?.id }));
  return refusal;
});
addEventListener("hashchange", draw);
