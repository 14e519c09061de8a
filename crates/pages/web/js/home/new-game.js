// The sheet on which a game is set up.

import { api } from "../api.js";
import { poured } from "../board/figures.js";
import { checkersLook, glassesLook, SIDES, sideLabel } from "../board/look.js";
import { find, html, report } from "../dom.js";
import { showForecastLine } from "../drinks/forecast.js";
/** @import { DrinkView, NewGame, Opponent, SideChoice, Sides } from "../protocol.js" */
import { goTo } from "../navigation.js";
import { makeDismissable, show } from "../sheet.js";
import { prefer, preferences } from "../storage.js";
import { keepHabits, recallHabits } from "./habits.js";

const dialog = find("#new-game", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);
const alert = find(".alert", HTMLElement, form);
const start = find("footer button", HTMLButtonElement, form);
const rules = find("[name=rules]", HTMLSelectElement, form);
let shotGlass = false;

/** A field, or the chosen one of a group of radio buttons. @param {string} name */
const field = (name) => find(`[name=${name}]:is(:checked, :not([type=radio]))`, HTMLInputElement, form);

/**
 * @param {string} name
 * @param {string} value
 */
function choose(name, value) {
  for (const radio of form.querySelectorAll("input")) {
    if (radio.name === name && radio.value === value) radio.checked = true;
  }
}

/** @type {(radio: HTMLElement) => Sides<DrinkView>} */
const drinksOf = (radio) => JSON.parse(radio.dataset.drinks ?? "");
const firstMover = () => (shotGlass ? "black" : (rules.selectedOptions[0]?.dataset.first ?? "black"));
const hasBallot = () => field("ballot").checked && !field("ballot").disabled;

export function offerNewGames() {
  for (const radio of form.querySelectorAll("input")) {
    if (radio.name !== "drinks") continue;
    const sample = html("span", { class: "sample" }, ...SIDES.map((side) => poured(drinksOf(radio)[side], "full")));
    radio.nextElementSibling?.prepend(sample);
  }
  // Somebody who has never started a game gets the easiest.
  const { level, odds } = preferences.level
    ? preferences
    : { level: form.dataset.firstLevel, odds: form.dataset.firstOdds };
  choose("level", level ?? "");
  choose("odds", odds ?? "");
  field("own").value = preferences.name;
  for (const poster of document.querySelectorAll("button")) {
    const game = poster.dataset.new;
    if (!game) continue;
    poster.addEventListener("click", () => {
      recallHabits(game);
      open(game === "shot");
    });
  }
  makeDismissable(dialog);
  rules.addEventListener("change", () => field("side").value !== "toss" && choose("side", firstMover()));
  form.addEventListener("change", refresh);
  form.addEventListener("submit", submit);
  addEventListener("pageshow", ({ persisted }) => persisted && dialog.close());
  openAsAsked();
}

/** A lesson or a result leads here with `?new=` and `shot` or a rule set, and perhaps a level and odds. */
function openAsAsked() {
  const asked = new URLSearchParams(location.search);
  const game = asked.get("new");
  if (!game) return;
  history.replaceState(history.state, "", location.pathname);
  for (const name of ["level", "odds"]) choose(name, asked.get(name) ?? "");
  recallHabits(game === "shot" ? game : "pool");
  rules.value = [...rules.options].some(({ value }) => value === game) ? game : "pool";
  field("backward").checked = game !== "pool-forward";
  open(game === "shot");
}

/** @param {boolean} withGlasses */
function open(withGlasses) {
  shotGlass = withGlasses;
  choose("side", shotGlass ? "toss" : firstMover());
  start.disabled = false;
  report(alert);
  refresh();
  show(dialog);
}

/** Shows the parts that concern the game as it is now set up. */
function refresh() {
  const poolRules = rules.value === "pool";
  const facts = [
    shotGlass ? "shot" : "pool",
    field("opponent").value,
    field("alcohol_free").checked ? "soft" : "alcohol",
    !field("days").value && "live",
    field("timed").checked && "timed",
    poolRules && "pool-rules",
    field("backward").checked && "backward",
    (shotGlass || !poolRules || !field("backward").checked || !field("ballot").checked) && "no-ballot",
    (shotGlass ? field("flying_kings").checked : poolRules) && "club",
  ];
  for (const part of form.querySelectorAll("[data-when]")) {
    part.toggleAttribute(
      "hidden",
      !part
        .getAttribute("data-when")
        ?.split(" ")
        .every((word) => facts.includes(word)),
    );
  }
  // A field that cannot be seen must not hold the form back.
  for (const input of form.querySelectorAll("input")) input.disabled = input.closest("[hidden]") !== null;
  if (shotGlass && field("drinks").disabled) find("[name=drinks]:enabled", HTMLInputElement, form).checked = true;

  find("h2", HTMLElement, form).textContent = shotGlass
    ? "Shot Glass Checkers"
    : (rules.selectedOptions[0]?.text ?? "");
  find("output", HTMLOutputElement, form).value = `${field("level").value}: ${field("level").dataset.name}`;
  if (shotGlass) {
    const { black, white } = drinksOf(field("drinks"));
    showForecastLine(find("#forecast", HTMLElement), { ...variations(), drinks: [black, white] });
  }
  const look = shotGlass ? glassesLook(drinksOf(field("drinks"))) : checkersLook(rules.value, preferences.set);
  const starter = hasBallot() ? "white" : firstMover();
  for (const side of SIDES) {
    const label = `${sideLabel(look, side)}${side === starter ? " (starts)" : ""}`;
    find(`[data-side-label=${side}]`, HTMLElement, form).textContent = label;
  }
}

/** @param {string} name */
const typedOrSuggested = (name) => field(name).value.trim() || field(name).placeholder;

/** @returns {{ opponent: Opponent, name?: string }} */
function players() {
  const { value } = field("opponent");
  if (value === "computer") return { opponent: { type: "computer", level: Number(field("level").value) } };
  if (value === "here")
    return { opponent: { type: "here", name: typedOrSuggested("far") }, name: typedOrSuggested("near") };
  const days = Number(field("days").value);
  if (days) return { opponent: { type: "invited", clock: null, days }, name: field("own").value };
  const clock = {
    seconds: Math.round(field("minutes").valueAsNumber * 60),
    increment: field("increment").valueAsNumber,
  };
  return { opponent: { type: "invited", clock: field("timed").checked ? clock : null }, name: field("own").value };
}

/** @returns {NewGame} */
function kind() {
  if (!shotGlass) return { rules: rules.value === "pool" && !field("backward").checked ? "pool-forward" : rules.value };
  return { shot_glass: { ...variations(), drinks: field("drinks").value } };
}

const variations = () => ({
  costly_crown: field("costly_crown").checked,
  flying_kings: field("flying_kings").checked,
  split_the_rest: field("split_the_rest").checked,
});

/** @param {SubmitEvent} event */
async function submit(event) {
  event.preventDefault();
  start.disabled = true;
  prefer({ level: field("level").value, odds: field("odds").value, name: field("own").value });
  keepHabits(shotGlass ? "shot" : "pool");
  try {
    const { game } = await api.create({
      ...kind(),
      ...players(),
      side: /** @type {SideChoice} */ (field("side").value),
      ballot: hasBallot(),
      odds: field("odds").disabled ? 0 : Number(field("odds").value),
      club_rules: field("club_rules").checked,
      claim_draws: field("claim_draws").checked,
    });
    goTo(`/game/${game.id}`);
  } catch (problem) {
    report(alert, problem);
    start.disabled = false;
  }
}
