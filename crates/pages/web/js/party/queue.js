// Everybody at the party, in the order in which they play.

/** @import { PartyScene } from "./scene.js" */
import { poured } from "../board/figures.js";
import { find, html, icon, refill } from "../dom.js";
import { isShared } from "./bout.js";

/** While the phone lies between two players, it names nobody's drink. @param {PartyScene} scene */
const isOnTheTable = (scene) =>
  Boolean(scene.party.bout && !scene.party.bout.result && isShared(scene, scene.party.bout));

/** @param {PartyScene} scene */
export function showQueue(scene) {
  const { party, you } = scene;
  const section = find("#queue", HTMLElement);
  const others = [...party.guests.keys()].filter(
    (guest) => !party.queue.includes(guest) && (you.host || !party.guests[guest]?.removed),
  );
  const [playing, gone] = [true, false].map((here) => others.filter((guest) => party.guests[guest]?.here === here));
  const order = [...(playing ?? []), ...party.queue, ...(gone ?? [])];
  section.hidden = !order.length;

  const focused = section.contains(document.activeElement) && document.activeElement?.getAttribute("aria-label");
  const changed = refill(
    find("div", HTMLElement, section),
    [order, party.queue, party.guests, you.host, you.guest, isOnTheTable(scene)],
    () => [html("ul", { class: "guests" }, ...order.map((guest) => row(scene, guest)))],
  );
  // So that a guest can be moved several places from the keyboard.
  if (changed && focused)
    [...section.querySelectorAll("button")].find((each) => each.getAttribute("aria-label") === focused)?.focus();
}

/**
 * @param {PartyScene} scene
 * @param {number} id
 */
function row(scene, id) {
  const { party, you, act, openGuest } = scene;
  const guest = party.guests[id];
  if (!guest) return undefined;
  const showsDrink = guest.drink_is_known && !isOnTheTable(scene);
  const place = party.queue.indexOf(id);
  const state = guest.here ? place < 0 && "playing" : guest.removed ? "removed" : "has left";
  /** @type {(name: string, label: string, click: () => void, disabled?: boolean) => HTMLElement} */
  const tool = (name, label, click, disabled = false) =>
    html("button", { type: "button", class: "plain", "aria-label": label, title: label, click, disabled }, icon(name));
  /** @param {number} by */
  const move = (by) => () => act({ type: "place", guest: id, place: place + by });
  const movable = you.host && place >= 0;
  return html(
    "li",
    { class: guest.here ? undefined : "away" },
    html("span", { class: "place" }, place < 0 ? "" : `${place + 1}`),
    poured(guest.drink, showsDrink ? "half" : "empty"),
    html(
      "span",
      { class: "about" },
      html("strong", {}, guest.name + (you.guest === id ? " (you)" : "")),
      html("span", { class: "fine" }, [showsDrink && guest.drink.name, state].filter(Boolean).join(" · ")),
    ),
    html(
      "span",
      { class: "controls" },
      movable && tool("up", `Move ${guest.name} up`, move(-1), place === 0),
      movable && tool("down", `Move ${guest.name} down`, move(1), place === party.queue.length - 1),
      (you.host || you.guest === id) && tool("more", `Options for ${guest.name}`, () => openGuest(id)),
    ),
  );
}
