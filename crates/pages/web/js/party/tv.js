// The big screen: the game, who drinks, who is next, the standings and the way in. It takes no input.

import { api } from "../api.js";
import { stayAwake } from "../awake.js";
import { piece } from "../board/figures.js";
import { lookOf, SIDES } from "../board/look.js";
import { BoardView } from "../board/view.js";
import { find, html, refill } from "../dom.js";
import { follow, followGame } from "../follow.js";
import { showMissing } from "../navigation.js";
/** @import { Connection } from "../connection.js" */
/** @import { GameState, GuestView, PartyState } from "../protocol.js" */
import { platform } from "../platform.js";
import { shareBox } from "../share.js";
import { contender, nameplate, rack, serving } from "./sides.js";
import { standings } from "./standings.js";
import { headline, latest, nameOf, terms } from "./words.js";

const MOST_STANDINGS = 6;
const LONGEST_NAME = 14;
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

const connection = follow(`parties/${id}`, {
  onState(message) {
    if (message.type === "party") shown = { ...message.party, guests: message.party.guests.map(shortened) };
    draw();
  },
  onRefusal() {},
  onChange: draw,
});
/** What fills the screen until there are two to play. */
const door = html("div", { class: "door" });
if (platform.isDevice) {
  door.append(...SIDES.map((side) => piece({ set: "classic" }, side, true)));
  door.dataset.set = "classic";
} else {
  const invitation = api.partyInvitation(id);
  for (const place of [door, find("#invitation", HTMLElement)]) place.append(shareBox(invitation));
}
find("#to-party", HTMLAnchorElement).href = platform.address(`/party/${id}`);

function draw() {
  const { link, isCutOff, refusal } = connection;
  stayAwake(link !== "gone" && shown !== undefined);
  if (link === "gone") return showMissing("party", shown !== undefined);
  const trouble = refusal ?? (isCutOff ? "Reconnecting…" : "");
  refill(find("#trouble", HTMLElement), trouble, () => [trouble]);
  if (!shown) return;
  const party = shown;
  const { bout, next } = party;
  // A result stays up until its drinks are answered and the next two are known.
  const current = bout && (!bout.result || bout.bar.waiting.length || !next) ? bout : undefined;
  const last = bout?.result ? `${headline(party, bout)}. ` : "";
  const title = current ? headline(party, current) : next ? `${last}Next up` : "Shot Glass Checkers";
  find("#headline", HTMLElement).textContent = title;
  find("#tv", HTMLElement).classList.toggle("waiting", !current && !next);
  find("#terms", HTMLElement).textContent = terms(party);

  refill(find("#sides", HTMLElement), [current, next, party.guests], () => {
    if (current) {
      const sides = (
        current.game ? /** @type {const} */ (["white", "black"]) : /** @type {const} */ (["black", "white"])
      ).map((side) => {
        const plate = nameplate(nameOf(party, current.players[side]), current.bar.drinks[side]);
        return html(
          "div",
          { class: "side", "data-of": side },
          plate,
          rack(current, side),
          serving(party, current, side, { atTheTable: false }),
        );
      });
      const quiet = !current.result && !current.game && !current.bar.waiting.length;
      return [
        html("div", { class: "sides" }, ...sides),
        quiet && html("p", { class: "welcome" }, latest(party, current)),
      ];
    }
    if (next) return [html("div", { class: "sides" }, ...next.players.map((guest) => contender(party, guest)))];
    return [door, html("p", { class: "welcome" }, WELCOME)];
  });
  refill(find("#up-next", HTMLElement), [party.queue, party.guests, party.house, bout?.result], () => upNext(party));
  refill(find("#standings", HTMLElement), [party.standings, party.guests], () => [
    party.standings.length ? standings(party, MOST_STANDINGS) : html("p", { class: "fine" }, "Nobody has won yet."),
  ]);
  watch(current?.game ?? undefined);
}

/** Nobody can scroll a TV. @param {GuestView} guest */
function shortened(guest) {
  const letters = [...guest.name];
  return letters.length > LONGEST_NAME ? { ...guest, name: `${letters.slice(0, LONGEST_NAME - 1).join("")}…` } : guest;
}

/** @param {PartyState} party */
function upNext(party) {
  const names = party.queue.map((guest) => nameOf(party, guest));
  const running = party.bout && !party.bout.result;
  const challenger = running && party.house.winner_stays;
  const first = names.splice(0, challenger ? 1 : 2);
  if (!first.length) return [html("p", { class: "fine" }, "Nobody is waiting.")];
  return [
    html("p", { class: "first" }, challenger ? `${first[0]} v the winner` : first.join(" v ")),
    names.length > 0 && html("p", { class: "fine" }, `Then ${names.join(", ")}`),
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
  watched = game ? { id: game, connection: followGame(game, listener) } : undefined;
}
