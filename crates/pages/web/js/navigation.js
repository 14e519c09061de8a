// Leaving a page, and a page that has nothing to show.

import { find, html, svg } from "./dom.js";
import { platform } from "./platform.js";

/** @param {string} path */
export const goTo = (path) => location.assign(platform.address(path));

/**
 * Puts in the page's place what the server's own page for a refusal has.
 * @param {string} heading
 * @param {string | false} [detail]
 */
export function showDeadEnd(heading, detail) {
  const page = find("main", HTMLElement);
  if (page.hidden) return;
  // It is only hidden, since answers to its earlier requests may still be drawn in it.
  page.hidden = true;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.title = `${heading} · kingme`;
  const glass = ["#mat-white", "#glass-empty"].map((href) => svg("use", { href }));
  page.after(
    html(
      "main",
      { class: "dead-end" },
      svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, ...glass),
      html("h1", {}, heading),
      detail && html("p", { role: "alert" }, detail),
      html("a", { class: "button primary", href: platform.address("/") }, "Choose a game"),
    ),
  );
}

/**
 * @param {"game" | "party" | "study"} thing
 * @param {boolean} wasHere Whether this page has shown it.
 */
export function showMissing(thing, wasHere) {
  if (wasHere) return showDeadEnd(`This ${thing} has been deleted`);
  const elsewhere = `It has been deleted, or is kept in another browser: a link does not bring a ${thing} with it.`;
  showDeadEnd(
    `There is no such ${thing} here`,
    platform.isDevice ? elsewhere : "It has been deleted, or the link is incomplete.",
  );
}
