// Building and finding elements. Text always goes in as text, never as markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => void)>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes A function listens for the event that its key names.
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
export function present(children) {
  return children.flatMap((child) => (child ? [child] : []));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} label
 * @param {() => void} click
 * @param {string} [style] `primary` or `plain`
 */
export function button(label, click, style) {
  return html("button", { type: "button", class: style, click }, label);
}

/** @param {string} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("use", { href: `#i-${name}` }));
}

/**
 * An element that the page's template promises.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 */
export function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** Longer than the gap between the two taps of a double tap. */
const SETTLING_MS = 400;

/**
 * Has something that has just appeared ignore taps for a moment, so that the second half of a double
 * tap does not press whatever came up under the finger.
 * @param {Element} element
 */
export function settle(element) {
  element.classList.add("settling");
  setTimeout(() => element.classList.remove("settling"), SETTLING_MS);
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Refills an element only when `key` has changed, so that focus, typing and animation inside it
 * survive the updates that do not concern it. Says whether it did.
 * @param {Element} element
 * @param {unknown} key
 * @param {() => Child[]} children
 */
export function refill(element, key, children) {
  const text = JSON.stringify(key);
  if (drawn.get(element) === text) return false;
  drawn.set(element, text);
  element.replaceChildren(...present(children()));
  return true;
}

/**
 * Shows a message in an alert, or hides the alert.
 * @param {HTMLElement} alert
 * @param {unknown} [problem]
 */
export function report(alert, problem) {
  alert.textContent = problem instanceof Error ? problem.message : "";
  alert.hidden = !problem;
  // With large text, a sheet's alert is further down than its button.
  if (problem && alert.closest("dialog")) alert.scrollIntoView({ block: "center" });
}

/** A line may break between two moves, but not at a move's hyphen. @param {string} text */
export const unbroken = (text) =>
  text.split(/(\S+-\S*\d)/).map((part, index) => (index % 2 ? html("span", { class: "move" }, part) : part));
