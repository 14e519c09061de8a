// The box near a board that says what matters most now, with the buttons that answer it.

import { find, html, refill, settle, unbroken } from "./dom.js";

/** @typedef {[label: string, action: () => void]} Choice */
/** @typedef {"urgent" | "hint" | "solved"} Tone */

/**
 * @typedef {object} Status
 * @property {string | undefined} text
 * @property {string} [detail] A second line.
 * @property {Tone} [tone]
 * @property {Choice[]} [choices] The first is the likeliest.
 */

/** Gives the row of buttons, if others have come up in it. @param {Status} status */
export function drawStatus({ text, detail, tone, choices = [] }) {
  const root = find("#status", HTMLElement);
  for (const each of ["urgent", "hint", "solved"]) root.classList.toggle(each, tone === each);
  refill(find("p", HTMLElement, root), [text, detail], () => [
    ...unbroken(text ?? ""),
    detail && html("small", {}, ...unbroken(` ${detail}`)),
  ]);
  const row = find(".choices", HTMLElement, root);
  const labels = choices.map(([label]) => label);
  const hadFocus = row.contains(document.activeElement);
  const isNew = refill(row, labels, () =>
    labels.map((label, index) => html("button", { type: "button", class: !index && "primary" }, label)),
  );
  if (isNew && hadFocus)
    document.querySelector(/** @type {"button"} */ ('#board [tabindex="0"]'))?.focus({ preventScroll: true });
  // A button outlives the status that it was made for, so that it keeps the focus.
  for (const [index, each] of [...row.querySelectorAll("button")].entries()) {
    each.onclick = () => {
      // The box may shrink, and bring a tool up under the finger.
      for (const tools of document.querySelectorAll("#game .tools")) settle(tools);
      choices[index]?.[1]();
    };
  }
  return isNew && row;
}

/** The same where the buttons come up under a finger that has just made a move. @param {Status} status */
export function drawSettlingStatus(status) {
  const row = drawStatus(status);
  if (row) settle(row);
}

/** @param {string[]} counts The draw counts that matter. */
export function drawCounts(counts) {
  refill(find("#counts", HTMLElement), counts, () => counts.map((count) => html("li", {}, count)));
}
