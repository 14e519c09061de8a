import { drawDiagrams } from "../board/diagram.js";
import { find } from "../dom.js";
import { drillProgress, Series } from "./progress.js";

drawDiagrams({ numbers: false, near: "black" });

// Also when the browser's Back button brings the page back as it was left.
addEventListener("pageshow", () => {
  for (const link of find("main", HTMLElement).querySelectorAll("a")) {
    find(".fine", HTMLElement, link).textContent = link.dataset.drill
      ? drillProgress(link.dataset.drill)
      : resume(link);
  }
});

/** Points a series' link at its first unsolved exercise, and says how far it has got. @param {HTMLAnchorElement} link */
function resume(link) {
  const kind = link.dataset.lesson ? "lesson" : "puzzles";
  const names = link.dataset[kind]?.split(" ") ?? [];
  const series = new Series(kind, names);
  link.href = `/practice/${kind}/${series.unsolvedAfter() ?? names[0]}`;
  return series.progress();
}
