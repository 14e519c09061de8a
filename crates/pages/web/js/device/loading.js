// Says why nothing answers yet, on a first visit over a slow link.

import { html } from "../dom.js";

const UNNOTICED_MS = 3000;
const notice = html("p", { class: "alert", role: "status" }, "kingme is still loading. A first visit takes longest.");
let timer = 0;

/** @param {boolean} isLoading */
export function expectLoading(isLoading) {
  clearTimeout(timer);
  notice.remove();
  if (isLoading) timer = setTimeout(() => document.querySelector("main")?.before(notice), UNNOTICED_MS);
}
