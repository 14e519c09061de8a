import { api } from "../api.js";
import { ExercisePage, exercise } from "./page.js";
import { Series } from "./progress.js";

const { name } = exercise;
const puzzles = new Series("puzzles", exercise.series);

new ExercisePage({
  ask: ({ moves }) => api.puzzle(name, { moves }),
  countSolved: (unaided) => puzzles.countSolved(name, unaided),
  progress: () => `${puzzles.isSolved(name) ? "You have solved this one. " : ""}${puzzles.progress()}`,
  onward() {
    const next = puzzles.unsolvedAfter(name);
    return next ? ["Next puzzle", `/practice/puzzles/${next}`] : ["Choose a set", "/practice#shots"];
  },
}).open();
