// The big screen: the game, who drinks, who is next, the standings and the way in. It is sent only what
// anybody may see, even in the host's browser.

import { stayAwake } from "../awake.js";
import { piece, poured } from "../board/figures.js";
import { lookOf, SIDES } from "../board/look.js";
import { BoardView } from "../board/view.js";
import { find, html, refill } from "../dom.js";
import { follow, followGame } from "../follow.js";
import { showMissing } from "../navigation.js";
/** @import { Connection } from "../connection.js" */
/** @import { BoutView, GameState, PartyState, RecapView, Side } from "../protocol.js" */
import { platform } from "../platform.js";
import { preferences } from "../storage.js";
import { counted } from "../words.js";
import { bestCaller } from "./calls.js";
import { honors, occasion } from "./honors.js";
import { showInvitation } from "./invitation.js";
import { cheer } from "./moments.js";
import { nameplate, rack } from "./sides.js";
import { standings } from "./standings.js";
import { headline, latest, nameOf, terms } from "./words.js";

const MOST_STANDINGS = 5;
const MOST_IN_LINE = 3;
const SMALLEST_FIT = 0.35;
const WELCOME = platform.isDevice
  ? "Give the host your name and your drink, and take your place in the queue."
  : "Join, pick a drink, and take your place in the queue.";

const id = platform.pageId();
const live = find("#live", HTMLElement);
const board = new BoardView(live, "span");
/** @type {PartyState | undefined} */
let shown;
/** @type {{ id: string, connection: Connection } | undefined} */
let watched;

const connection = follow(
  `parties/${id}`,
  {
    onState(message) {
      if (message.type !== "party") return;
      shown = message.party;
      cheer(shown);
      draw();
    },
    onRefusal() {},
    onChange: draw,
  },
  true,
);
/** What fills the screen until there are two to play. */
const door = html("div", { class: "door" });
if (platform.isDevice) {
  door.append(...SIDES.map((side) => piece({ set: "classic" }, side, true)));
  door.dataset.set = "classic";
}
find("#to-party", HTMLAnchorElement).href = platform.address(`/party/${id}`);
// A browser makes no sound until it has had a tap, so each visit starts silent.
preferences.sound = false;
find("#sound", HTMLElement).addEventListener("click", () => {
  preferences.sound = !preferences.sound;
  draw();
});
addEventListener("resize", fit);

function draw() {
  const { link, isCutOff, refusal } = connection;
  stayAwake(link !== "gone" && shown !== undefined);
  if (link === "gone") return showMissing("party", shown !== undefined);
  const trouble = refusal ?? (isCutOff ? "Reconnecting…" : "");
  refill(find("#trouble", HTMLElement), trouble, () => [trouble]);
  find("#sound", HTMLElement).textContent = preferences.sound ? "Turn sound off" : "Turn sound on";
  if (!shown) return;
  const party = shown;
  const { bout, next, recap } = party;
  // A result stays up until its drinks are answered and the next two are known.
  const current = bout && !recap && (!bout.result || bout.bar.waiting.length || !next) ? bout : undefined;
  const last = bout?.result ? `${headline(party, bout)}. ` : "";
  const title = recap
    ? "What an evening!"
    : current
      ? headline(party, current)
      : next
        ? `${last}Next up`
        : "Shot Glass Checkers";
  find("#headline", HTMLElement).textContent = title;
  find("#tv", HTMLElement).classList.toggle("waiting", !current && !next && !recap);
  find("#terms", HTMLElement).textContent = terms(party);

  refill(find("#sides", HTMLElement), [current, next, recap, party.guests], () => {
    if (recap) return showRecap(party, recap);
    if (current) return showBout(party, current);
    if (next) return [html("div", { class: "sides" }, ...next.players.map((guest) => contender(party, guest)))];
    return [door, html("p", { class: "welcome" }, WELCOME)];
  });
  refill(find("#up-next", HTMLElement), [party.queue, party.guests, party.house, bout?.result], () => upNext(party));
  refill(find("#standings", HTMLElement), [party.standings, party.guests, party.callers], () => [
    party.standings.length
      ? standings(party, MOST_STANDINGS)
      : html("p", { class: "fine" }, "Win a game to be the first here."),
    party.standings.length > MOST_STANDINGS &&
      html("p", { class: "fine" }, `And ${party.standings.length - MOST_STANDINGS} more`),
    bestCaller(party),
  ]);
  watch(current?.game ?? undefined);
  Promise.all([door, find("#invitation", HTMLElement)].map((place) => showInvitation(place, party))).then(fit);
}

/**
 * @param {PartyState} party
 * @param {number} id
 */
function contender({ guests }, id) {
  const guest = guests[id];
  return (
    guest &&
    html(
      "div",
      { class: "side" },
      nameplate(guest.name),
      html("div", { class: "served pour" }, poured(guest.drink, "empty")),
    )
  );
}

/** Nobody can scroll a TV, so each part shrinks until all of it is in view. */
function fit() {
  for (const part of ["#headline", "#sides", ".wing"].map((selector) => find(selector, HTMLElement))) {
    for (let scale = 1; scale > SMALLEST_FIT; scale -= 0.05) {
      part.style.setProperty("--fit", `${scale}`);
      if (part.scrollHeight <= part.clientHeight + 1) break;
    }
  }
}

/**
 * @param {PartyState} party
 * @param {BoutView} bout
 */
function showBout(party, bout) {
  const { players, calls, bar, game, result } = bout;
  /** @param {Side} side */
  const column = (side) => {
    const [name, waiting] = [nameOf(party, players[side]), bar.waiting.find((each) => each.side === side)];
    const share = html("meter", {
      max: calls.black + calls.white,
      value: calls[side],
      "aria-label": `Calls for ${name}`,
    });
    return html(
      "div",
      { class: "side", "data-of": side },
      nameplate(name),
      rack(bout, side),
      calls.black + calls.white > 0 && html("p", { class: "calls" }, share, counted(calls[side], "call")),
      waiting &&
        html("div", { class: "serving" }, html("p", { class: "count" }, `To drink or pass: ${waiting.instruction}`)),
    );
  };
  const quiet = !result && !game && !bar.waiting.length;
  return [
    html("div", { class: "sides" }, ...(game ? [...SIDES].reverse() : SIDES).map(column)),
    quiet && html("p", { class: "welcome" }, latest(party, bout)),
  ];
}

/**
 * @param {PartyState} party
 * @param {RecapView} recap
 */
function showRecap(party, recap) {
  const lines = honors(party, recap).map(({ title, names, detail }) =>
    html("li", {}, html("h2", {}, title), html("strong", {}, names), html("p", {}, detail)),
  );
  return [html("ul", { class: "honors" }, ...lines), html("p", { class: "welcome" }, occasion(party, recap))];
}

/** @param {PartyState} party */
function upNext(party) {
  const names = party.queue.map((guest) => nameOf(party, guest));
  const running = party.bout && !party.bout.result;
  const challenger = running && party.house.winner_stays;
  const first = names.splice(0, challenger ? 1 : 2);
  if (!first.length) return [html("p", { class: "first" }, running ? "The same two again" : "Whoever joins first")];
  const more = names.splice(MOST_IN_LINE).length;
  return [
    html("p", { class: "first" }, challenger ? `${first[0]} v the winner` : first.join(" v ")),
    names.length > 0 && html("p", { class: "fine" }, `Then ${names.join(", ")}${more ? ` and ${more} more` : ""}`),
  ];
}

/** Shows a game on a screen live, or with no id hides the board. @param {string | undefined} game */
function watch(game) {
  live.hidden = !game;
  live.parentElement?.classList.toggle("live", Boolean(game));
  if (!game) live.parentElement?.removeAttribute("data-turn");
  if (game === watched?.id) return;
  watched?.connection.close();
  let queue = Promise.resolve();
  let plies = -1;
  /** @param {GameState} state */
  const show = async (state) => {
    const move = state.moves.at(-1);
    if (move && state.moves.length === plies + 1) await board.travel(move.route, 0);
    plies = state.moves.length;
    board.show(move?.board ?? state.start, { look: lookOf(state, ""), near: "black" });
    for (const [square, element] of board.squares)
      element.classList.toggle("last", Boolean(move?.route.squares.includes(square)));
    live.parentElement?.setAttribute("data-turn", state.ending ? "" : state.turn);
  };
  const listener = {
    /** @param {{ game: GameState }} snapshot */
    onState(snapshot) {
      queue = queue.then(() => show(snapshot.game));
    },
    onRefusal() {},
    onChange() {},
  };
  watched = game ? { id: game, connection: followGame(game, listener, true) } : undefined;
}
