// Dialogs.

/** @import { Child } from "./dom.js" */
import { button, html, icon, settle } from "./dom.js";

/**
 * Lets its close button, or a tap outside it, close a dialog. One that is `precious` closes only by a button.
 * @param {HTMLDialogElement} dialog
 */
export function makeDismissable(dialog) {
  // A drag that only ends outside, as when text is selected, is no tap outside.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressedOutside = target === dialog && !dialog.matches(".settling, .precious");
  });
  dialog.addEventListener("click", ({ target }) => {
    const onClose = target instanceof Element && target.closest("button")?.closest("[data-close]");
    if (!onClose && !(target === dialog && pressedOutside)) return;
    dialog.close();
    // The second half of a double tap must not press what lay under the dialog.
    for (const page of document.querySelectorAll("main")) settle(page);
  });
}

/** @param {HTMLDialogElement} dialog */
export function show(dialog) {
  const opener = document.activeElement;
  dialog.showModal();
  settle(dialog);
  dialog.addEventListener("close", () => refocus(opener), { once: true });
}

/** A browser gives the focus back by itself, unless the opener has been drawn anew. @param {Element | null} opener */
function refocus(opener) {
  if (!opener || opener.isConnected || document.querySelector("dialog[open]")) return;
  const name = (/** @type {Element} */ element) => element.getAttribute("aria-label") ?? element.textContent;
  [...document.querySelectorAll("button")].find((each) => name(each) === name(opener))?.focus({ preventScroll: true });
}

/**
 * Opens a dialog that is gone once it closes.
 * @param {string} title
 * @param {Child[]} children
 */
export function openSheet(title, ...children) {
  const close = html(
    "button",
    { type: "button", class: "plain", "data-close": true, "aria-label": "Close" },
    icon("close"),
  );
  const form = html(
    "form",
    { method: "dialog" },
    html("header", {}, html("h2", {}, title), close),
    html("div", { class: "fields" }, ...children),
  );
  const dialog = html("dialog", { class: "sheet", "aria-label": title, close: () => dialog.remove() }, form);
  makeDismissable(dialog);
  document.body.append(dialog);
  show(dialog);
  return dialog;
}

/** @typedef {[label: string, action: () => void, weight?: "primary" | "secondary"]} Answer */

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} detail
 * @param {Answer[]} answers
 */
export function confirmFirst(question, detail, answers) {
  const buttons = answers.map(([label, action, weight = "primary"]) => button(label, action, weight));
  const choices = html(
    "div",
    { class: "stack", "data-close": true },
    ...buttons,
    html("button", { type: "button" }, "Cancel"),
  );
  openSheet(question, html("p", {}, detail), choices);
}
