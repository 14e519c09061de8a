import { api } from "../api.js";
import { find } from "../dom.js";
import { ExercisePage } from "./page.js";
import { Series } from "./progress.js";

const name = location.pathname.split("/").at(-1) ?? "";
/** @type {{ title: string, game: string, ids: string[] }[]} */
const sets = JSON.parse(find("#exercise", HTMLElement).dataset.sets ?? "");
const { title, game, ids } = sets.find(({ ids }) => ids.includes(name)) ?? { title: "Shots", game: "", ids: [] };
const puzzles = new Series("puzzles", ids);

document.title = `${title} · kingme`;
find("h1", HTMLElement).textContent = `${title}, no. ${ids.indexOf(name) + 1}`;
find(".advice strong", HTMLElement).textContent = `${game}.`;

new ExercisePage({
  name,
  ask: ({ moves }) => api.puzzle(name, { moves }),
  countSolved: (unaided) => puzzles.countSolved(name, unaided),
  progress: () => `${puzzles.isSolved(name) ? "You have solved this one. " : ""}${puzzles.progress()}`,
  onward() {
    const next = puzzles.unsolvedAfter(name);
    return next ? ["Next puzzle", `/practice/puzzles/${next}`] : ["Choose a set", "/practice#shots"];
  },
}).open();
