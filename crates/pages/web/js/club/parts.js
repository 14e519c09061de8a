// What the club's screens are built of.

/** @import { Child } from "../dom.js" */
import { button, find, html, icon, present, report } from "../dom.js";
import { openSheet } from "../sheet.js";
import { SLOW_ANSWER_MS } from "../timing.js";

/** Which screen is shown is in the fragment, so that the back button and a reload work. */
export const route = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** @param {Record<string, string | number | undefined>} place */
export function address(place) {
  const given = Object.entries(place).flatMap(([key, value]) => (value === undefined ? [] : [[key, `${value}`]]));
  return `#${new URLSearchParams(given)}`;
}

/** Changes a part of the screen, without a step for the back button. @param {Parameters<typeof address>[0]} change */
export const turnTo = (change) => location.replace(address({ ...route(), ...change }));

/**
 * @param {string} title
 * @param {{ back?: [label: string, href: string], note?: string | false, menu?: () => void }} extras
 */
export function heading(title, { back, note, menu }) {
  document.title = `${title} · kingme`;
  return html(
    "header",
    { class: "heading" },
    back && html("a", { class: "back", href: back[1] }, icon("back"), back[0]),
    html("h1", { tabindex: -1 }, title),
    menu && html("button", { type: "button", click: menu }, "More"),
    note && html("p", { class: "fine" }, note),
  );
}

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const section = (title, ...children) => html("section", { class: "stack" }, html("h2", {}, title), ...children);

/** @type {(title: Child, note: Child, end?: Child) => Child[]} */
export const line = (title, note, end) => [
  html("span", { class: "what" }, html("strong", {}, title), note && html("small", {}, note)),
  end,
];

/** @type {(href: string, ...children: Child[]) => HTMLElement} */
export const linkRow = (href, ...children) => html("li", {}, html("a", { href }, ...children));

/** @type {(...children: Child[]) => HTMLElement} */
export const plainRow = (...children) => html("li", {}, html("div", {}, ...children));

/** @type {(items: Child[], otherwise?: string) => HTMLElement} */
export const rows = (items, otherwise) =>
  items.length ? html("ul", { class: "rows" }, ...items) : html("p", { class: "aside" }, otherwise);

/** @typedef {[label: string, action: () => void] | false | undefined | null} Choice */

/** Buttons that close their sheet. @param {Choice[]} choices */
export const choiceButtons = (choices) =>
  html("div", { class: "stack", "data-close": true }, ...choices.map((choice) => choice && button(...choice)));

/** @type {(title: string, ...choices: Choice[]) => void} */
export const openMenu = (title, ...choices) => void openSheet(title, choiceButtons(choices));

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => html("label", { class: "field" }, label, control);

/** @param {string} value */
export const nameInput = (value = "") =>
  html("input", { value, required: true, maxlength: 40, autocomplete: "off", autocapitalize: "words" });

/** @type {(options: (string | number)[][], chosen?: string | number) => HTMLSelectElement} */
export const select = (options, chosen) =>
  html(
    "select",
    {},
    ...options.map(([value, label]) => html("option", { value, selected: value === chosen }, `${label}`)),
  );

/**
 * A sheet with a form. It stays open, with what was typed, until `submit` gives no refusal.
 * @param {string} title
 * @param {Child[]} fields
 * @param {string} label
 * @param {() => Promise<string | undefined | void>} submit
 */
export function openForm(title, fields, label, submit) {
  const [alert, go] = [
    html("p", { class: "alert", role: "alert", hidden: true }),
    html("button", { class: "primary" }, label),
  ];
  const sheet = openSheet(title, ...fields, alert, go);
  find("form", HTMLFormElement, sheet).addEventListener("submit", async (event) => {
    event.preventDefault();
    go.disabled = true;
    const slow = setTimeout(
      () => report(alert, new Error("Still sending. There is no need to enter it again.")),
      SLOW_ANSWER_MS,
    );
    const refusal = await submit().catch(({ message }) => message);
    clearTimeout(slow);
    go.disabled = false;
    report(alert, refusal && new Error(refusal));
    if (!refusal) sheet.close();
  });
  return sheet;
}

/**
 * Draws a screen anew, and keeps the focus and the tables' scrolling where they were.
 * @param {HTMLElement} root
 * @param {Child[]} children
 */
export function redraw(root, children) {
  const name = (/** @type {Element} */ element) => element.getAttribute("data-key") ?? element.textContent;
  const focused = root.contains(document.activeElement) && document.activeElement;
  const scrolled = [...root.querySelectorAll(".scroll")].map((each) => each.scrollLeft);
  root.replaceChildren(...present(children));
  for (const [index, each] of root.querySelectorAll(".scroll").entries()) each.scrollLeft = scrolled[index] ?? 0;
  const twin = focused && [...root.querySelectorAll(focused.tagName)].find((each) => name(each) === name(focused));
  if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
}
