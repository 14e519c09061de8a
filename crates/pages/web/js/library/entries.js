// The library's two kinds of entry, in one list by date.

/** @import { LibraryEntry } from "../protocol.js" */
import { api } from "../api.js";
import { checkersLook } from "../board/look.js";
import { BoardView } from "../board/view.js";
import { html, icon } from "../dom.js";
import { entry as gameEntry } from "../home/entry.js";
import { platform } from "../platform.js";
import { preferences } from "../storage.js";
import { occasionOf, titleOf } from "../study/words.js";
import { counted, shortDate } from "../words.js";

/** @typedef {{ updated: number, draw(): HTMLElement }} Entry */
/** @typedef {{ waiting: Entry[], asked: number, hasMore: boolean, ask(skip: number): Promise<[Entry[], boolean]> }} Source */

/** What one search finds, a few at a time. */
export class Entries {
  /** The studies that it found, and the word that stands for them. */
  total = 0;
  found = "";
  /** @type {Source[]} */
  #sources = [];

  /**
   * @param {URLSearchParams} search
   * @param {(study: LibraryEntry) => void} remove
   */
  constructor(search, remove) {
    this.#add(async (skip) => {
      // Later pages keep to the same studies.
      const same = this.found ? new URLSearchParams([...search, ["found", this.found]]) : search;
      const { total, studies, found } = await api.library(same, skip);
      if (!this.found) Object.assign(this, { total, found });
      const entries = studies.map((it) => ({ updated: Date.parse(it.updated), draw: () => studyEntry(it, remove) }));
      return [entries, skip + studies.length < total];
    });
    // A game has no event, and its result is not searched until it is a study.
    if (search.has("event") || search.has("result")) return;
    this.#add(async (skip) => {
      const { games, more } = await api.playedGames(search, skip);
      return [games.map((it) => ({ updated: Date.parse(it.updated), draw: () => gameEntry(it) })), more];
    });
  }

  get hasMore() {
    return this.#sources.some(({ waiting, hasMore }) => waiting.length || hasMore);
  }

  /** @param {number} count */
  async next(count) {
    /** @type {HTMLElement[]} */
    const drawn = [];
    while (drawn.length < count) {
      await Promise.all(this.#sources.filter(({ waiting, hasMore }) => hasMore && !waiting.length).map(fill));
      const date = (/** @type {Source} */ source) => source.waiting[0]?.updated ?? 0;
      const latest = this.#sources.reduce((one, other) => (date(other) > date(one) ? other : one)).waiting.shift();
      if (!latest) break;
      drawn.push(latest.draw());
    }
    return drawn;
  }

  /** @param {Source["ask"]} ask */
  #add(ask) {
    this.#sources.push({ waiting: [], asked: 0, hasMore: true, ask });
  }
}

/** @param {Source} source */
async function fill(source) {
  [source.waiting, source.hasMore] = await source.ask(source.asked);
  source.asked += source.waiting.length;
}

/**
 * @param {LibraryEntry} study
 * @param {(study: LibraryEntry) => void} remove
 */
function studyEntry(study, remove) {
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
  const click = () => remove(study);
  return html(
    "li",
    {},
    html("a", { href: platform.address(`/study/${study.id}`) }, thumbnail, summary),
    html("button", { type: "button", class: "plain", "aria-label": `Delete ${title}`, click }, icon("delete")),
  );
}
