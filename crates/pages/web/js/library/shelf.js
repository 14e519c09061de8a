// The visitor's studies, and the search among them.

import { api } from "../api.js";
import { checkersLook } from "../board/look.js";
import { BoardView } from "../board/view.js";
import { find, html, icon, report } from "../dom.js";
import { download } from "../download.js";
/** @import { LibraryEntry } from "../protocol.js" */
import { platform } from "../platform.js";
import { confirmFirst } from "../sheet.js";
import { preferences } from "../storage.js";
import { occasionOf, titleOf } from "../study/words.js";
import { counted, shortDate } from "../words.js";

const TYPING_MS = 150;

const shelf = find("#library", HTMLElement);
const form = find("#search", HTMLFormElement);
const list = find("ul", HTMLElement, shelf);
/** Answers to earlier searches are passed over. */
let asked = 0;

/** @param {unknown} [problem] */
const complain = (problem) => report(find(".alert", HTMLElement, shelf), problem);

export function offerSearch() {
  let typing = 0;
  // The search is kept in the address, so that Back from one of its games leads to it again.
  for (const [name, value] of new URLSearchParams(location.search)) {
    const field = form.elements.namedItem(name);
    if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) field.value = value;
  }
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(showLibrary, TYPING_MS);
  });
  find("#more", HTMLElement).addEventListener("click", () => showLibrary([...list.children]));
}

/** @param {Element[]} earlier The entries that stay on the shelf. */
export async function showLibrary(earlier = []) {
  const filled = [...new FormData(form)].map(([name, value]) => [name, `${value}`.trim()]).filter(([, value]) => value);
  const [search, asking] = [new URLSearchParams(filled), ++asked];
  history.replaceState(null, "", platform.address(filled.length ? `/study?${search}` : "/study"));
  try {
    const { total, studies } = await api.library(search, earlier.length);
    if (asking !== asked) return;
    complain();
    list.replaceChildren(...earlier, ...studies.map(entry));
    showTotal(total, search, filled.length > 0);
  } catch (problem) {
    complain(problem);
    form.hidden = false;
    find("#found", HTMLElement).textContent = "";
  }
}

/**
 * @param {number} total
 * @param {URLSearchParams} search
 * @param {boolean} narrowed
 */
function showTotal(total, search, narrowed) {
  const studies = counted(total, "study", "studies");
  const none = narrowed ? "No study fits that search." : "Nothing yet. What you open or analyse is kept here.";
  find("#found", HTMLElement).textContent = total ? `${studies}${narrowed ? " found" : ""}` : none;
  form.hidden = !total && !narrowed;
  find(".actions", HTMLElement, shelf).hidden = !total;
  find("#more", HTMLElement).hidden = list.children.length >= total;
  const save = find("#download", HTMLButtonElement);
  save.onclick = () => download(`/api/library/pdn?${search}`);
  save.textContent = `Download ${studies}`;
  const remove = find("#delete", HTMLButtonElement);
  remove.textContent = `Delete ${studies}`;
  remove.onclick = () =>
    askToDelete(`Delete ${studies}?`, narrowed ? "All that this search finds." : "Your whole library.", () =>
      api.deleteFromLibrary(search),
    );
}

/**
 * @param {string} question
 * @param {string} what
 * @param {() => Promise<unknown>} remove
 */
function askToDelete(question, what, remove) {
  const answer = () => remove().then(() => showLibrary(), complain);
  confirmFirst(question, `${what} It cannot be brought back.`, [["Delete", answer]]);
}

/** @param {LibraryEntry} study */
function entry(study) {
  const thumbnail = html("span", { "aria-hidden": "true" });
  const look = checkersLook(study.rules, preferences.set);
  new BoardView(thumbnail, "span").show(study.board, { look, near: study.first_mover });
  const title = titleOf(study);
  const length = study.plies ? counted(Math.ceil(study.plies / 2), "move") : "A position";
  const summary = html(
    "span",
    { class: "summary" },
    html("strong", {}, title),
    html("span", {}, occasionOf(study).join(" · ")),
    html("span", { class: "fine" }, `${study.title} · ${length} · ${shortDate(study.updated)}`),
  );
  const remove = () => askToDelete("Delete this study?", `${title}.`, () => api.deleteStudy(study.id));
  return html(
    "li",
    {},
    html("a", { href: platform.address(`/study/${study.id}`) }, thumbnail, summary),
    html("button", { type: "button", class: "plain", "aria-label": `Delete ${title}`, click: remove }, icon("delete")),
  );
}
