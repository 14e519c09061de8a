import { drawDiagrams } from "../board/diagram.js";
import { find, report } from "../dom.js";
import { platform } from "../platform.js";
import { drillProgress, Series, syncProgress } from "./progress.js";

const main = find("main", HTMLElement);

drawDiagrams({ numbers: false, near: "black" });
showProgress();
// The browser's Back button brings the page back as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && showProgress());

async function showProgress() {
  report(find(".alert", HTMLElement, main), await syncProgress().catch((problem) => problem));
  for (const link of main.querySelectorAll("a")) {
    find(".fine", HTMLElement, link).textContent = link.dataset.drill
      ? drillProgress(link.dataset.drill)
      : resume(link);
  }
}

/** Points a series' link at its first unsolved exercise, and says how far it has got. @param {HTMLAnchorElement} link */
function resume(link) {
  const kind = link.dataset.lesson ? "lesson" : "puzzles";
  const names = link.dataset[kind]?.split(" ") ?? [];
  const series = new Series(kind, names);
  link.href = platform.address(`/practice/${kind}/${series.unsolvedAfter() ?? names[0]}`);
  return series.progress();
}
