// The list of moves, and stepping through it.

/** @import { Scene } from "./scene.js" */
/** @import { Target } from "../steps.js" */
import { find, html, refill } from "../dom.js";
import { listenForSteps, showSteps } from "../steps.js";

export class Record {
  #list = find("#moves", HTMLElement);
  #stepTo;

  /** @param {(target: Target) => void} stepTo */
  constructor(stepTo) {
    this.#stepTo = stepTo;
    listenForSteps(stepTo);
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
    showSteps(ply, texts.length);
  }
}
