import { api } from "../api.js";
import { ExercisePage, exercise } from "./page.js";
import { countSolved } from "./progress.js";

const { name, series } = exercise;
const number = series.indexOf(name) + 1;

new ExercisePage({
  name,
  ask: ({ moves }) => api.step(name, { moves }),
  countSolved: (unaided) => countSolved("lesson", name, unaided),
  progress: () => `Pool in five minutes: step ${number} of ${series.length}`,
  onward: () => (series[number] ? ["Next", `/practice/lesson/${series[number]}`] : ["Play a game", "/"]),
}).open();
