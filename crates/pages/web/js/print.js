import { drawDiagrams } from "./board/diagram.js";

drawDiagrams({ numbers: true });

// A party's link names its house rules.
const chosen = new URLSearchParams(location.search);
for (const input of document.querySelectorAll("input")) {
  if (input.type === "checkbox" && chosen.has(input.name)) input.checked = true;
}
