// The visitor's games and studies, and the search among them.

import { api } from "../api.js";
import { find, report } from "../dom.js";
import { download } from "../download.js";
/** @import { LibraryEntry } from "../protocol.js" */
import { platform } from "../platform.js";
import { confirmFirst } from "../sheet.js";
import { titleOf } from "../study/words.js";
import { offerUndo } from "../undo.js";
import { counted } from "../words.js";
import { Entries } from "./entries.js";

const TYPING_MS = 150;
const PAGE = 24;
/** A little under the time for which the library keeps what is deleted. */
const UNDO_MS = 9 * 60_000;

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
  find("details", HTMLDetailsElement, form).open = /[?&](event|result)=/.test(location.search);
}

export async function showLibrary() {
  const filled = [...new FormData(form)].map(([name, value]) => [name, `${value}`.trim()]).filter(([, value]) => value);
  const [search, asking] = [new URLSearchParams(filled), ++asked];
  const entries = new Entries(search, askToDeleteOne);
  history.replaceState(null, "", platform.address(filled.length ? `/study?${search}` : "/study"));
  const more = find("#more", HTMLButtonElement);
  /** @param {"replaceChildren" | "append"} put */
  async function showPage(put) {
    more.disabled = true;
    try {
      const page = await entries.next(PAGE);
      if (asking !== asked) return;
      complain();
      list[put](...page);
      more.hidden = !entries.hasMore;
      more.onclick = () => showPage("append");
      showTotal(entries, search);
    } catch (problem) {
      complain(problem);
      form.hidden = false;
      find("#found", HTMLElement).textContent = "";
    } finally {
      more.disabled = false;
    }
  }
  await showPage("replaceChildren");
}

/**
 * @param {Entries} entries
 * @param {URLSearchParams} search
 */
function showTotal({ total, found }, search) {
  const [studies, narrowed, isEmpty] = [counted(total, "study", "studies"), `${search}` !== "", !list.children.length];
  const none = narrowed
    ? "Nothing fits that search. Try fewer letters, or clear it."
    : "Nothing yet. Play a game, or open one below, and it is kept here.";
  find("#found", HTMLElement).textContent = isEmpty ? none : total ? `${studies}${narrowed ? " found" : ""}` : "";
  form.hidden = isEmpty && !narrowed;
  find("#to-import", HTMLElement).hidden = form.hidden;

  const those = new URLSearchParams([...search, ["found", found]]);
  const [save, remove] = [find("#download", HTMLButtonElement), find("#delete", HTMLButtonElement)];
  [save.hidden, save.textContent] = [!total, `Download ${studies}`];
  [remove.hidden, remove.textContent] = [!total, `Delete ${studies}`];
  save.onclick = () =>
    confirmFirst(
      `Download ${studies}`,
      "A plain file has only the moves that were played, and opens in most programs.",
      [
        ["With all notes", () => download(`/api/library/pdn?${those}`)],
        ["Plain", () => download(`/api/library/plain?${those}`), "secondary"],
      ],
    );
  const detail = `${narrowed ? "Those that this search has found." : "All that you have opened."} Games played here stay.`;
  remove.onclick = () => confirmFirst(`Delete ${studies}?`, detail, [["Delete", () => deleteAll(those)]]);
}

/** @param {URLSearchParams} those */
async function deleteAll(those) {
  try {
    const { deleted, undo } = await api.deleteFromLibrary(those);
    const restore = () => api.undoDeletion(undo ?? "").then(showLibrary, complain);
    if (undo) offerUndo(`${counted(deleted, "study", "studies")} deleted.`, restore, UNDO_MS);
    await showLibrary();
  } catch (problem) {
    await showLibrary();
    complain(problem);
  }
}

/** @param {LibraryEntry} study */
function askToDeleteOne(study) {
  const remove = () => api.deleteStudy(study.id).then(showLibrary, complain);
  confirmFirst("Delete this study?", `${titleOf(study)}. It cannot be brought back.`, [["Delete", remove]]);
}
