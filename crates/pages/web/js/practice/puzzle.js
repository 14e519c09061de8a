// The shot that the address names, or the next of the rule set that it names, and then one after another.

/** @import { Shots } from "../protocol.js" */
import { api } from "../api.js";
import { find } from "../dom.js";
import { platform } from "../platform.js";
import { remembered } from "../storage.js";
import { courseOf, sendNotes } from "./cards.js";
import { ExercisePage } from "./page.js";
import { shotsProgress, syncProgress } from "./progress.js";

const name = platform.pageId();
const rules = name.startsWith("english") ? "english" : "pool";
const title = `${rules === "pool" ? "Pool" : "English"} shots`;
const choice = find("[name=kind]", HTMLSelectElement);
const kind = remembered("sessionStorage", "shots", "");
const page = new ExercisePage();
let requests = 0;

document.title = `${title} · kingme`;
find("h1", HTMLElement).textContent = title;
choice.value = kind.get();
choice.addEventListener("change", () => {
  kind.set(choice.value);
  open();
});
open(name === rules ? undefined : name);

/** @param {string} [wanted] */
async function open(wanted) {
  const asked = ++requests;
  page.rest({ text: "Setting up the board…" }, "");
  /** @type {Shots | Error} */
  const shots = await Promise.all([syncProgress(), sendNotes()])
    .catch(() => {})
    .then(() => api.shots(rules, choice.value))
    .catch((problem) => problem);
  if (asked !== requests) return;
  if (shots instanceof Error) {
    return page.rest({ text: shots.message, tone: "urgent", choices: [["Try again", () => open(wanted)]] }, "");
  }
  const id = wanted ?? shots.next;
  if (!id)
    return page.rest({ text: "No new shots of this kind", detail: "Choose others below." }, shotsProgress(shots));
  history.replaceState(null, "", platform.address(`/practice/puzzles/${id}`));
  const progress = () => shotsProgress(shots);
  const course = courseOf({ type: "shot", id }, { progress, onward: () => [["Next shot", () => open()]] });
  page.begin({ ...course, missing: "There is no such puzzle" });
}
