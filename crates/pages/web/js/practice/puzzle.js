import { api } from "../api.js";
import { find } from "../dom.js";
import { showDeadEnd } from "../navigation.js";
import { platform } from "../platform.js";
import { ExercisePage } from "./page.js";
import { countSolved, Series } from "./progress.js";

/** @typedef {{ title: string, game: string, ids: string[] }} PuzzleSet */

const name = platform.pageId();
/** @type {PuzzleSet[]} */
const sets = JSON.parse(find("#exercise", HTMLElement).dataset.sets ?? "");
const set = sets.find(({ ids }) => ids.includes(name));

if (set) open(set);
else showDeadEnd("There is no such puzzle");

/** @param {PuzzleSet} set */
function open({ title, game, ids }) {
  const puzzles = new Series("puzzles", ids);
  document.title = `${title} · kingme`;
  find("h1", HTMLElement).textContent = `${title}, no. ${ids.indexOf(name) + 1}`;
  find(".advice strong", HTMLElement).textContent = `${game}.`;
  new ExercisePage({
    name,
    ask: ({ moves }) => api.puzzle(name, { moves }),
    countSolved: (unaided) => countSolved("puzzles", name, unaided),
    progress: () => `${puzzles.isSolved(name) ? "You have solved this one. " : ""}${puzzles.progress()}`,
    onward() {
      const next = puzzles.unsolvedAfter(name);
      return next ? ["Next puzzle", `/practice/puzzles/${next}`] : ["Choose a set", "/practice#shots"];
    },
  }).open();
}
