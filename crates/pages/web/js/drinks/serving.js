// What waits in front of a player, and the ways to answer it.

/** @import { PourView, ServingView } from "../protocol.js" */
import { poured } from "../board/figures.js";
import { button, html } from "../dom.js";
import { confirmFirst, openSheet } from "../sheet.js";

/**
 * @typedef {object} Drinker
 * @property {string} name
 * @property {boolean} isShared Whether others look at this screen, which then names no limit or swap.
 * @property {boolean} isKnown Whether this screen has been told what the glasses hold.
 * @property {boolean} isGuest At a party, a shared screen names no drink either.
 */

/** @type {(serving: ServingView, drinker: Drinker) => boolean} */
const isVeiled = ({ has_note }, { isShared, isGuest }) => isShared && (has_note || isGuest);

/** @type {(serving: ServingView, drinker: Drinker) => PourView[]} */
const shownPours = (serving, drinker) => (isVeiled(serving, drinker) ? serving.table : serving.card);

/**
 * @param {ServingView} serving
 * @param {Drinker} drinker
 */
export function glasses(serving, drinker) {
  if (drinker.isShared && drinker.isGuest) return undefined;
  const served = shownPours(serving, drinker).flatMap(({ drink, size }) => (size === "sip" ? [] : poured(drink, size)));
  return served.length > 0 && html("div", { class: served.length > 3 ? "served many" : "served" }, ...served);
}

/**
 * The count of the glasses, and then what they hold.
 * @param {ServingView} serving
 * @param {Drinker} drinker
 */
export function instructions(serving, drinker) {
  const count = (text = serving.instruction) => html("p", { class: "count" }, text);
  const items = () => html("ul", { class: "items" }, ...serving.items.map((item) => html("li", {}, item)));
  const details = () => [
    // "1 glass" above "1 half glass of cola" would read as two amounts.
    ...(serving.items.length === 1 ? [count(serving.items[0])] : [count(), items()]),
    ...serving.swaps.map((swap) => html("p", { class: "swap" }, swap)),
  ];
  const elsewhere = `First, ${drinker.name}: there is a note for you on the party’s page, or ask the host.`;
  if (!drinker.isKnown) return [count(), serving.has_note && html("p", { class: "alert" }, elsewhere)];
  if (!isVeiled(serving, drinker)) return details();
  const close = () => html("button", { class: "primary" }, "Got it");
  const read = () => openSheet(`Just for ${drinker.name}`, ...details(), close());
  return [
    count(),
    serving.has_note
      ? button(`Read first: a note for ${drinker.name}`, read, "note")
      : button("What is in them?", read, "plain link"),
  ];
}

/**
 * @param {ServingView} serving
 * @param {Drinker} drinker
 * @param {{ drink(pass?: number[]): void, pass(): void }} answer
 */
export function answers(serving, drinker, { drink, pass }) {
  const pours = shownPours(serving, drinker);
  return [
    html(
      "div",
      { class: "choices" },
      button("Done", () => drink(), "primary"),
      button("Pass", pass),
    ),
    pours.length > 1 && button("Pass some…", () => askHowMany(pours, drink), "plain link"),
  ];
}

/**
 * @param {PourView[]} pours
 * @param {(pass: number[]) => void} drink
 */
function askHowMany(pours, drink) {
  const kindOf = pours.map(
    ({ drink, size }) => `${{ full: "Full glasses", half: "Half glasses", sip: "Sips" }[size]} of ${drink.name}`,
  );
  const kinds = [...new Set(kindOf)].map((kind) => {
    const places = kindOf.flatMap((each, place) => (each === kind ? place : []));
    const options = [0, ...places.map((_, index) => index + 1)].map((count) =>
      html("option", { value: count }, `Pass ${count} of ${places.length}`),
    );
    const count = html("select", {}, ...options);
    return {
      field: html("label", { class: "field" }, kind, count),
      passed: () => places.slice(places.length - Number(count.value)),
    };
  });
  const done = () => drink(kinds.flatMap(({ passed }) => passed()));
  const confirm = html(
    "div",
    { class: "stack", "data-close": true },
    button("Pass those, and the rest are done", done, "primary"),
  );
  openSheet("Pass some", ...kinds.map(({ field }) => field), confirm);
}

/**
 * Asks what an undo is to do with the drinks that were answered for its step.
 * @param {string} label Such as "Undo the move".
 * @param {(withAnswers: boolean) => void} undo
 */
export function askAboutAnswers(label, undo) {
  const detail =
    "Its drink has been answered. What was drunk stays in the tally, and is not served again. If the answer was a mistake too, undo both.";
  confirmFirst(`${label}?`, detail, [
    [label, () => undo(false)],
    ["Undo the answer too", () => undo(true), "secondary"],
  ]);
}
