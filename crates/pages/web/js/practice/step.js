/** @import { Choice } from "../status.js" */
import { api } from "../api.js";
import { goTo } from "../navigation.js";
import { ExercisePage, namedExercise } from "./page.js";
import { countSolved } from "./progress.js";

const { name = "", series: names = "", lesson, basics } = namedExercise() ?? {};
const series = names.split(" ");
const number = series.indexOf(name) + 1;

/** @returns {Choice[]} */
function onward() {
  if (series[number]) return [["Next", () => goTo(`/practice/lesson/${series[number]}`)]];
  if (basics === undefined) return [["Play a game", () => goTo("/?new=pool")]];
  return [
    ["Learn pool", () => goTo("/practice/lesson/backward-jump")],
    ["Play Shot Glass", () => goTo("/?new=shot")],
  ];
}

if (name) {
  new ExercisePage().begin({
    name,
    ask: ({ moves }) => api.step(name, { moves }),
    countSolved: (unaided) => countSolved("lesson", name, unaided),
    progress: () => `${lesson}: step ${number} of ${series.length}`,
    onward,
  });
}
