// One guest's evening, which only they and the host see.

/** @import { EveningView, StandardName } from "../protocol.js" */
/** @import { PartyScene } from "./scene.js" */
import { button, find, html, refill } from "../dom.js";
import { limitText, UNITS } from "../drinks/words.js";
import { confirmFirst } from "../sheet.js";
import { prefer, preferences } from "../storage.js";
import { nameOf, volume } from "./words.js";

const ROWS = /** @type {const} */ ([
  ["Due", "due"],
  ["Drunk", "drunk"],
  ["Passed", "passed"],
]);

/** @param {PartyScene} scene */
export function showOwnEvening(scene) {
  const { party, you, openGuest } = scene;
  const evening = you.evenings.find((each) => each.guest === you.guest);
  find("#evening", HTMLElement).hidden = !evening;
  if (!evening) return;
  const { guest, limit } = evening;
  const place = party.queue.indexOf(guest);
  const facts = [
    party.guests[guest]?.drink.name,
    limit && `limit ${limitText(limit)}`,
    place >= 0 && `number ${place + 1} in the queue`,
  ];
  const key = [evening, facts, party.guests[guest], preferences.standard];
  refill(find("#own-evening", HTMLElement), key, () => [
    html("p", {}, html("strong", {}, nameOf(party, guest)), ` · ${facts.filter(Boolean).join(" · ")}`),
    figures(evening),
    standards(scene),
    !party.guests[guest]?.removed && button("Change my drink or limit", () => openGuest(guest)),
    html("div", { class: "pair" }, ...comingsAndGoings(scene, guest)),
  ]);
}

/** @param {EveningView} evening */
export function figures(evening) {
  const { standard } = preferences;
  const columns = ["Amount", "Volume", `${UNITS[standard]}, about`];
  const headings = ["So far", ...columns].map((title) => html("th", { scope: "col" }, title));
  const rows = ROWS.map(([title, key]) => {
    const measure = evening[key];
    const cells = [measure.ml ? measure.text : "0", volume(measure.ml), measure[standard].toFixed(1)];
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, title),
      ...cells.map((cell, at) => html("td", { "data-label": columns[at] }, cell)),
    );
  });
  return html(
    "table",
    { class: "reckoning" },
    html("thead", {}, html("tr", {}, ...headings)),
    html("tbody", {}, ...rows),
  );
}

/** @param {PartyScene} scene */
function standards({ redraw }) {
  const choices = /** @type {[StandardName, string][]} */ (Object.entries(UNITS)).map(([standard, label]) => {
    const change = () => {
      prefer({ standard });
      redraw();
      find("#own-evening :checked", HTMLElement).focus();
    };
    const radio = html("input", {
      type: "radio",
      name: "standard",
      checked: standard === preferences.standard,
      change,
    });
    return html("label", {}, radio, html("span", {}, label));
  });
  return html("fieldset", { class: "segments", "aria-label": "Count alcohol in" }, ...choices);
}

/**
 * The buttons that skip a guest's turn, and take them out of the party or back in.
 * @param {PartyScene} scene
 * @param {number} guest
 */
export function comingsAndGoings({ party, you, act }, guest) {
  const own = you.guest === guest;
  if (party.guests[guest]?.removed && !you.host) return [];
  if (!party.guests[guest]?.here)
    return [button(own ? "I am back" : "Back again", () => act({ type: "return", guest }))];
  const queued = party.queue.includes(guest);
  const detail = queued
    ? "The evening so far is kept, and coming back is one tap."
    : "The game at the table is abandoned, and any drink that waits is passed.";
  const leave = () =>
    confirmFirst(own ? "Leave the party?" : `Has ${nameOf(party, guest)} left?`, detail, [
      [own ? "Leave" : "Yes, they have left", () => act({ type: "leave", guest })],
    ]);
  return [
    queued && button(own ? "Skip my turn" : "Skip their turn", () => act({ type: "skip", guest })),
    button(own ? "Leave…" : "Has left…", leave),
  ];
}
