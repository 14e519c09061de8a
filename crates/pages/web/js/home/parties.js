// Starting or joining a party, and the visitor's parties so far.

import { api } from "../api.js";
import { poured } from "../board/figures.js";
import { find, html, report } from "../dom.js";
import { goTo } from "../navigation.js";
/** @import { PartySnapshot } from "../protocol.js" */
import { platform } from "../platform.js";
import { counted, shortDate } from "../words.js";
import { complain } from "./history.js";

const start = find("#new-party", HTMLButtonElement);

start.addEventListener("click", async () => {
  start.disabled = true;
  try {
    goTo(`/party/${(await api.createParty()).party.id}`);
  } catch (problem) {
    complain(problem);
    start.disabled = false;
  }
});
addEventListener("pageshow", () => start.removeAttribute("disabled"));

const join = find("#join", HTMLFormElement);

join.addEventListener("submit", (event) => {
  event.preventDefault();
  const alert = find(".alert", HTMLElement, join);
  report(alert);
  api.findParty(find("input", HTMLInputElement, join).value).then(
    ({ party, code }) => goTo(`/party/${party}#code=${code}`),
    (problem) => report(alert, problem),
  );
});

export async function showParties() {
  const { parties } = await api.listParties().catch(() => ({ parties: [] }));
  const shelf = find("#parties", HTMLElement);
  shelf.hidden = !parties.length;
  find("ul", HTMLElement, shelf).replaceChildren(...parties.map(entry));
}

/** @param {PartySnapshot} snapshot */
function entry({ party, you }) {
  const drinks = party.forecast.drinks.slice(0, 2).map(({ drink }) => poured(drink, "full"));
  const summary = html(
    "span",
    { class: "summary" },
    html("strong", {}, you.host ? "You are the host" : "You are a guest"),
    html("span", {}, `${counted(party.guests.length, "guest")}, ${counted(party.bout?.number ?? 0, "game")}`),
    html("span", { class: "fine" }, `Shot Glass party · ${shortDate(party.created)}`),
  );
  const tray = html("span", { class: "tray", "data-set": "glasses" }, ...drinks);
  return html("li", {}, html("a", { href: platform.address(`/party/${party.id}`) }, tray, summary));
}
