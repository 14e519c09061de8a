import { api } from "../api.js";
import { ExercisePage, exercise } from "./page.js";
import { countSolved, drillProgress } from "./progress.js";

new ExercisePage({
  name: exercise.name,
  ask: (play) => api.drill(exercise.name, play),
  countSolved: (unaided) => countSolved("drills", exercise.name, unaided),
  progress: () => drillProgress(exercise.name),
}).open();
