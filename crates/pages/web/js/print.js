import { drawDiagrams } from "./board/diagram.js";
import { find } from "./dom.js";
import { download } from "./download.js";

drawDiagrams({ numbers: true });

// A party's link names its house rules.
const chosen = new URLSearchParams(location.search);
for (const input of document.querySelectorAll("input")) {
  if (input.type === "checkbox" && chosen.has(input.name)) input.checked = true;
}
find("details", HTMLDetailsElement).open = location.search !== "";

const form = find("main form", HTMLFormElement);
find("button", HTMLButtonElement, form).disabled = false;
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const choices = [...new FormData(form)].map(([name, value]) => [name, `${value}`]);
  download(`/board.pdf?${new URLSearchParams(choices)}`);
});
