import { api } from "../api.js";
import { drawDiagrams } from "../board/diagram.js";
import { find, report } from "../dom.js";
import { platform } from "../platform.js";
import { counted } from "../words.js";
import { today } from "./day.js";
import { drillProgress, lessonProgress, shotsProgress, syncProgress } from "./progress.js";

const main = find("main", HTMLElement);
const alert = find(".alert", HTMLElement, main);

drawDiagrams({ numbers: false, near: "black" });
showProgress();
// The browser's Back button brings the page back as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && showProgress());

async function showProgress() {
  report(alert, await syncProgress().catch((problem) => problem));
  const links = [...main.querySelectorAll(/** @type {"a"} */ (".shelf a"))];
  await Promise.all([showToday(), ...links.map(showLink)]).catch((problem) => report(alert, problem));
}

async function showToday() {
  const { cards, shots, done } = await today();
  const left = cards.length + shots.length - done;
  const parts = [cards.length && counted(cards.length, "card"), shots.length && counted(shots.length, "new shot")];
  const plan = done ? `${left} to go.` : `${parts.filter(Boolean).join(" and ")}: about five minutes.`;
  find("#today", HTMLElement).textContent = left ? plan : "Done. There is more tomorrow.";
  find("#start", HTMLElement).textContent = done ? "Go on" : "Start";
  find("#start", HTMLElement).hidden = !left;
}

/** Says how far it has got, and points a lesson's at its first unsolved step. @param {HTMLAnchorElement} link */
async function showLink(link) {
  const { drill, lesson, shots } = link.dataset;
  const note = find(".fine", HTMLElement, link);
  if (drill) note.textContent = drillProgress(drill);
  if (shots) note.textContent = shotsProgress(await api.shots(shots));
  if (!lesson) return;
  const { next, text } = lessonProgress(lesson.split(" "));
  link.href = platform.address(`/practice/lesson/${next}`);
  note.textContent = text;
}
