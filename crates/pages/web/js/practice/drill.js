import { api } from "../api.js";
import { ExercisePage, namedExercise } from "./page.js";
import { countSolved, drillProgress } from "./progress.js";

const name = namedExercise()?.name;

if (name) {
  new ExercisePage().begin({
    name,
    ask: (play) => api.drill(name, play),
    countSolved: (unaided) => countSolved("drills", name, unaided),
    progress: () => drillProgress(name),
  });
}
