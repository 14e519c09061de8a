import { drawDiagrams } from "../board/diagram.js";
import { progressText } from "./progress.js";

drawDiagrams({ numbers: false, near: "black" });

// Also when the browser's Back button brings the page back as it was left.
addEventListener("pageshow", () => {
  for (const element of document.querySelectorAll("[data-progress]")) {
    element.textContent = progressText(element.getAttribute("data-progress") ?? "");
  }
});
