// The drill of an opening: its own moves, and then the book's.

import { api } from "../api.js";
import { find } from "../dom.js";
import { remembered } from "../storage.js";
import { noteCard } from "./cards.js";
import { ExercisePage } from "./page.js";

const [names, sides] = [find("[name=name]", HTMLSelectElement), find("[name=side]", HTMLSelectElement)];
const last = remembered("localStorage", "opening", { name: "Kol", side: "black" });
const wish = { ...last.get(), ...Object.fromEntries(new URLSearchParams(location.search)) };
const page = new ExercisePage();

names.selectedIndex = Math.max(
  [...names.options].findIndex(({ text }) => text === wish.name),
  0,
);
sides.value = wish.side === "white" ? "white" : "black";
history.replaceState(null, "", location.pathname);
find("form", HTMLFormElement).addEventListener("change", begin);
begin();

function begin() {
  const { rules = "", moves = "" } = names.selectedOptions[0]?.dataset ?? {};
  const [name, side] = [names.value, /** @type {import("../protocol.js").Side} */ (sides.value)];
  last.set({ name, side });
  find("h1", HTMLElement).textContent = name;
  page.begin({
    name: `${name}.${side}`,
    ask: ({ moves }) => api.opening({ rules, name, side, moves }),
    countSolved() {},
    countMiss: ({ fen }) => noteCard({ question: { type: "opening", rules, name, fen }, right: false }),
    progress: () => moves,
  });
}
