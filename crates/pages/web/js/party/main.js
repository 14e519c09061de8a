// The party page. The host, the guests and newcomers all get this one, each with their own parts.

import { api } from "../api.js";
import { stayAwake } from "../awake.js";
import { button, find, refill } from "../dom.js";
import { follow, takeSeatKey } from "../follow.js";
/** @import { Invitation, PartyAction, PartySnapshot } from "../protocol.js" */
/** @import { Sent } from "../connection.js" */
/** @import { PartyScene } from "./scene.js" */
import { goTo, showMissing } from "../navigation.js";
import { platform } from "../platform.js";
import { shareBox } from "../share.js";
import { confirmFirst, openSheet } from "../sheet.js";
import { SLOW_ANSWER_MS } from "../timing.js";
import { Arrival } from "./arrival.js";
import { showBout } from "./bout.js";
import { bestCaller, showCalls } from "./calls.js";
import { showOwnEvening } from "./evening.js";
import { showForecast } from "./forecast.js";
import { GuestSheet } from "./guest-sheet.js";
import { showHostTools } from "./host.js";
import { House, VARIATIONS } from "./house.js";
import { showInvitation } from "./invitation.js";
import { showNext } from "./next.js";
import { Opening } from "./opening.js";
import { showQueue } from "./queue.js";
import { showRecap } from "./recap.js";
import { standings } from "./standings.js";
import { Unsent } from "./unsent.js";
import { terms } from "./words.js";

const TOAST_MS = 6000;

const id = platform.pageId();
const [arrival, house, guestSheet] = [new Arrival(), new House(), new GuestSheet()];
const [opening, unsent] = [new Opening(), new Unsent(id)];
/** @type {PartySnapshot | undefined} */
let shown;
/** @type {{ text: string, timer: ReturnType<typeof setTimeout> } | undefined} */
let notice;
let sentAt = Number.NEGATIVE_INFINITY;

const connection = follow(`parties/${id}`, {
  onState(message) {
    if (message.type !== "party") return;
    const before = shown?.party;
    shown = message;
    draw();
    // Two phones are both brought to their game as it begins.
    const { bout } = message.party;
    const plays = bout && [bout.players.black, bout.players.white].some((guest) => guest === message.you.guest);
    if (before && plays && bout.way === "two_phones" && bout.number !== before.bout?.number && !bout.result) {
      goTo(`/game/${bout.game}`);
    }
  },
  onRefusal(problem, command) {
    if (shown && unsent.keep(problem, command, shown.party)) draw();
    else tell(problem.message);
  },
  onChange: showToast,
});

/** @param {PartyAction} action */
async function act(action, version = shown?.party.version ?? 0) {
  // A second answer before the first is through is a slip of the thumb.
  const isSame = (/** @type {Sent} */ sent) => JSON.stringify(sent.action) === JSON.stringify(action);
  if (["drink", "pass"].includes(action.type) && connection.waiting.some(isSame)) return undefined;
  if (!connection.waiting.length) sentAt = performance.now();
  setTimeout(showToast, SLOW_ANSWER_MS + 50);
  tell();
  const refusal = await connection.send({ type: "party_command", version, action });
  const game = shown?.party.bout?.game;
  if (!refusal && action.type === "start" && action.way === "one_screen" && game) goTo(`/game/${game}`);
  return refusal?.message;
}

/** @param {PartySnapshot} snapshot @returns {PartyScene} */
function sceneOf(snapshot) {
  const latest = () => sceneOf(shown ?? snapshot);
  return { ...snapshot, act, tell, latest, redraw: draw, openGuest: (guest) => guestSheet.open(latest(), guest) };
}

function draw() {
  if (!shown) return;
  const scene = sceneOf(shown);
  const { party, you } = scene;
  const inside = you.host || (you.guest !== null && !party.guests[you.guest]?.removed);
  const isOpening = opening.show(scene);
  const visible = {
    table: inside && !isOpening,
    door: inside,
    house: you.host,
    forecast: you.host,
    closing: you.host,
    standings: party.standings.length > 0,
  };
  for (const [name, on] of Object.entries(visible)) find(`#${name}`, HTMLElement).hidden = !on;

  find("#terms", HTMLElement).textContent = terms(party);
  const variations = VARIATIONS.filter((name) => party.house[name]).join("&");
  find("#print", HTMLAnchorElement).href = platform.address(`/print?${variations}`);
  refill(find("#standings div", HTMLElement), [party.standings, party.guests, party.callers], () => [
    standings(party),
    bestCaller(party),
  ]);
  for (const show of [showBout, showCalls, showNext, showRecap, showOwnEvening, showQueue, showForecast, showHostTools])
    show(scene);
  for (const part of [arrival, house, unsent]) part.show(scene);
  if (inside) showInvitation(find("#invitation", HTMLElement), party, sendLink);
  stayAwake(party.bout !== null && !party.bout.result);
}

/** @param {Invitation} invitation */
function sendLink(invitation) {
  return button("Send a link", () => openSheet("Invite guests", shareBox(Promise.resolve(invitation))), "plain link");
}

/** @param {string} [text] */
function tell(text) {
  clearTimeout(notice?.timer);
  notice = text ? { text, timer: setTimeout(tell, TOAST_MS) } : undefined;
  showToast();
}

function showToast() {
  const { link, isCutOff, refusal, waiting } = connection;
  const isSlow = link !== "live" || performance.now() - sentAt > SLOW_ANSWER_MS;
  const late = isSlow && unsent.delay(waiting, shown?.party);
  const trouble = [
    isCutOff && "Connection lost. Reconnecting… The evening so far is saved.",
    late && `Waiting to be sent: ${late}.`,
  ];
  const text = refusal ?? (trouble.filter(Boolean).join(" ") || notice?.text);
  refill(find("#toast", HTMLElement), text ?? "", () => [text]);
  if (link !== "gone") return;
  stayAwake(false);
  showMissing("party", shown !== undefined);
}

function offerLinkedSeat() {
  const key = takeSeatKey();
  if (!key) return;
  const use = () => api.useDeviceLink(id, key).catch(({ message }) => tell(message));
  confirmFirst("Use this device at the party?", "It takes over from any device that was used before.", [
    ["Use this device", use],
  ]);
}

for (const link of ["#tv", "#be-tv"]) find(link, HTMLAnchorElement).href = platform.address(`/party/${id}/tv`);
// An iPhone's home-screen app has one window, and any other would be a browser with storage of its own.
if ("standalone" in navigator && navigator.standalone) {
  for (const link of document.querySelectorAll("#door a")) link.removeAttribute("target");
}
find("#games-each", HTMLElement).addEventListener("change", draw);
addEventListener("hashchange", offerLinkedSeat);
offerLinkedSeat();
