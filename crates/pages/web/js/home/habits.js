// The rules that a player chose last time, for each of the two games.

import { find } from "../dom.js";
import { remembered } from "../storage.js";

const form = find("#new-game form", HTMLFormElement);
const fold = find("details", HTMLDetailsElement, form);
const rules = find("[name=rules]", HTMLSelectElement, fold);
const switches = [...form.querySelectorAll("input")].filter(
  ({ type, name }) => type === "checkbox" && name !== "timed",
);

/** @param {string} game */
const habits = (game) => remembered("localStorage", `rules.${game}`, { rules: "pool", changed: [""] });

/** @param {string} game */
export function keepHabits(game) {
  const changed = switches.filter((it) => it.checked !== it.defaultChecked).map(({ name }) => name);
  habits(game).set({ rules: rules.value, changed });
}

/** @param {string} game */
export function recallHabits(game) {
  const kept = habits(game).get();
  rules.value = kept.rules;
  for (const each of switches) each.checked = each.defaultChecked !== kept.changed.includes(each.name);
  // Nobody is to play by an unusual rule that they cannot see.
  fold.open = kept.rules !== "pool" || switches.some((it) => fold.contains(it) && kept.changed.includes(it.name));
}
