// The list of moves, and stepping through it.

/** @import { Scene } from "./scene.js" */
import { find, html, refill } from "../dom.js";

/** @typedef {number | ((ply: number) => number)} Target */

/** @type {[id: string, key: string, target: Target][]} */
const STEPS = [
  ["first", "Home", 0],
  ["back", "ArrowLeft", (ply) => ply - 1],
  ["next", "ArrowRight", (ply) => ply + 1],
  ["last", "End", Number.POSITIVE_INFINITY],
];

export class Record {
  #list = find("#moves", HTMLElement);
  #stepTo;

  /** @param {(target: Target) => void} stepTo */
  constructor(stepTo) {
    this.#stepTo = stepTo;
    for (const [id, , target] of STEPS) find(`#${id}`, HTMLElement).addEventListener("click", () => stepTo(target));
    addEventListener("keydown", (event) => {
      const step = STEPS.find(([, key]) => key === event.key);
      const elsewhere = event.target instanceof Element && event.target.closest("input, dialog, #board");
      if (!step || elsewhere || event.altKey || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      stepTo(step[2]);
    });
  }

  /** @param {Scene} scene */
  show({ game, ply }) {
    const texts = game.moves.map((move) => move.route.text);
    refill(this.#list, texts, () => {
      const buttons = texts.map((text, index) =>
        html("button", { type: "button", class: "plain", click: () => this.#stepTo(index + 1) }, text),
      );
      const turns = Array.from({ length: Math.ceil(buttons.length / 2) }, (_, turn) =>
        buttons.slice(turn * 2, turn * 2 + 2),
      );
      return turns.map((pair, turn) => html("li", {}, html("span", {}, `${turn + 1}.`), ...pair));
    });
    const buttons = [...this.#list.querySelectorAll("button")];
    for (const [index, button] of buttons.entries()) {
      button.setAttribute("aria-current", `${index === ply - 1}`);
      // One stop for the Tab key, however long the game. The arrow keys do the rest.
      button.tabIndex = index === Math.max(ply - 1, 0) ? 0 : -1;
    }
    // Not `scrollIntoView`, which would scroll the board off a phone's screen.
    this.#list.scrollTop = (buttons[ply - 1]?.offsetTop ?? 0) - this.#list.clientHeight / 2;
    for (const [index, [id]] of STEPS.entries()) {
      find(`#${id}`, HTMLButtonElement).disabled = ply === (index < 2 ? 0 : texts.length);
    }
  }
}
