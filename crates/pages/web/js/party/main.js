// The party page. The host, the guests and newcomers all get this one, each with their own parts.

import { api } from "../api.js";
import { stayAwake } from "../awake.js";
import { find, html, refill } from "../dom.js";
import { download } from "../download.js";
import { follow, takeSeatKey } from "../follow.js";
/** @import { PartyAction, PartySnapshot } from "../protocol.js" */
/** @import { PartyScene } from "./scene.js" */
import { goTo, showMissing } from "../navigation.js";
import { platform } from "../platform.js";
import { shareBox } from "../share.js";
import { confirmFirst, openSheet } from "../sheet.js";
import { Arrival } from "./arrival.js";
import { showBout } from "./bout.js";
import { showOwnEvening } from "./evening.js";
import { showForecast } from "./forecast.js";
import { GuestSheet } from "./guest-sheet.js";
import { House, VARIATIONS } from "./house.js";
import { showNext } from "./next.js";
import { showQueue } from "./queue.js";
import { standings } from "./standings.js";
import { terms } from "./words.js";

const TOAST_MS = 6000;
const LOST = "Connection lost. Reconnecting… Your taps will be sent then.";

const id = platform.pageId();
const [arrival, house, guestSheet] = [new Arrival(), new House(), new GuestSheet()];
/** @type {PartySnapshot | undefined} */
let shown;
/** @type {{ text: string, timer: ReturnType<typeof setTimeout> } | undefined} */
let notice;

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
  onRefusal: ({ message }) => tell(message),
  onChange: showToast,
});

/** @param {PartyAction} action */
async function act(action, version = shown?.party.version ?? 0) {
  tell();
  const refusal = await connection.send({ type: "party_command", version, action });
  const game = shown?.party.bout?.game;
  if (!refusal && action.type === "start" && action.way === "one_screen" && game) goTo(`/game/${game}`);
  return refusal?.message;
}

/** @param {PartySnapshot} snapshot @returns {PartyScene} */
function sceneOf(snapshot) {
  const latest = () => sceneOf(shown ?? snapshot);
  return { ...snapshot, act, latest, redraw: draw, openGuest: (guest) => guestSheet.open(latest(), guest) };
}

function draw() {
  if (!shown) return;
  const scene = sceneOf(shown);
  const { party, you } = scene;
  const inside = you.host || you.guest !== null;
  const visible = {
    table: inside,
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
  refill(find("#standings div", HTMLElement), [party.standings, party.guests], () => [standings(party)]);
  for (const show of [showBout, showNext, showOwnEvening, showQueue, showForecast]) show(scene);
  arrival.show(scene);
  house.show(scene);
  stayAwake(party.bout !== null && !party.bout.result);
}

/** @param {string} [text] */
function tell(text) {
  clearTimeout(notice?.timer);
  notice = text ? { text, timer: setTimeout(tell, TOAST_MS) } : undefined;
  showToast();
}

function showToast() {
  const { link, isCutOff, refusal } = connection;
  const text = refusal ?? (isCutOff ? LOST : notice?.text);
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

if (!platform.isDevice) find("#invitation", HTMLElement).append(shareBox(api.partyInvitation(id)));
find("#tv", HTMLAnchorElement).href = platform.address(`/party/${id}/tv`);
// An iPhone's home-screen app has one window, and any other would be a browser with storage of its own.
if ("standalone" in navigator && navigator.standalone) {
  for (const link of document.querySelectorAll("#door a")) link.removeAttribute("target");
}
find("#export", HTMLElement).addEventListener("click", () => download(`/api/parties/${id}/csv`));
find("#games-each", HTMLElement).addEventListener("change", draw);
find("#hand-over", HTMLElement).addEventListener("click", () => {
  const text = "Whoever opens this link within ten minutes becomes the host in your place. It works once.";
  openSheet("Host from another device", html("p", {}, text), shareBox(api.linkDevice(id)));
});
find("#delete", HTMLElement).addEventListener("click", () => {
  const remove = () =>
    api.deleteParty(id).then(
      () => goTo("/"),
      ({ message }) => tell(message),
    );
  confirmFirst(
    "Delete this party?",
    "Every name, game and drink is erased, and cannot be brought back. Export the evening first to keep its tally.",
    [["Delete it for good", remove]],
  );
});
addEventListener("hashchange", offerLinkedSeat);
offerLinkedSeat();
