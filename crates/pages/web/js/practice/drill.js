import { api } from "../api.js";
import { ExercisePage, exercise } from "./page.js";
import { countDrill, drillProgress } from "./progress.js";

new ExercisePage({
  name: exercise.name,
  ask: (play) => api.drill(exercise.name, play),
  countSolved: (unaided) => countDrill(exercise.name, unaided),
  progress: () => drillProgress(exercise.name),
}).open();
