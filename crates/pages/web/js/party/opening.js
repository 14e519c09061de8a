// The host's first screen: two names, their drinks, and the start.

/** @import { DrinkChoice, WayName } from "../protocol.js" */
/** @import { PartyScene } from "./scene.js" */
import { find, report } from "../dom.js";
import { showForecastLine } from "../drinks/forecast.js";
import { nameOf } from "./words.js";

export class Opening {
  #form = find("#opening", HTMLFormElement);
  #alert = find("#opening-problem", HTMLElement);
  #seats = [...this.#form.querySelectorAll("div")]
    .filter((row) => row.matches(".seat"))
    .map((row) => ({
      row,
      name: find("input", HTMLInputElement, row),
      drink: find("select", HTMLSelectElement, row),
    }));
  /** @type {PartyScene | undefined} */
  #scene;
  #isStarting = false;

  constructor() {
    this.#form.addEventListener("change", () => this.#scene && this.#forecast(this.#scene));
    this.#form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (!this.#scene || this.#isStarting) return;
      this.#isStarting = true;
      const way = /** @type {WayName} */ (event.submitter?.getAttribute("value") ?? "real_board");
      const refusal = await this.#start(this.#scene, way);
      this.#isStarting = false;
      report(this.#alert, refusal && new Error(refusal));
      this.#scene.redraw();
    });
  }

  /** Says whether it is on show. @param {PartyScene} scene */
  show(scene) {
    const { party, you } = scene;
    this.#scene = scene;
    if (this.#isStarting && !party.bout) return true;
    // A guest who joins takes an empty row, and never one that the host is filling in.
    const isInUse = (/** @type {HTMLInputElement} */ name) => name.value !== "" || name === document.activeElement;
    let open = 2 - party.queue.length - this.#seats.filter(({ name }) => isInUse(name)).length;
    for (const { row, name } of [...this.#seats].reverse()) row.hidden = name.disabled = !isInUse(name) && open-- <= 0;
    this.#form.hidden = !you.host || party.bout !== null || this.#asked.length === 0;
    if (this.#form.hidden) return false;

    const joined = find("#joined", HTMLElement);
    joined.hidden = this.#asked.length === 2;
    joined.textContent = `${nameOf(party, party.queue[0])}, against:`;
    for (const { row, drink } of this.#seats) {
      for (const option of drink.options)
        option.disabled = option.hidden = party.house.alcohol_free && JSON.parse(option.value).strength > 0;
      const soft = [...drink.options].find(({ value }) => JSON.parse(value).name === row.dataset.soft);
      if (soft && drink.selectedOptions[0]?.disabled) soft.selected = true;
    }
    this.#forecast(scene);
    return true;
  }

  get #asked() {
    return this.#seats.filter(({ row }) => !row.hidden);
  }

  /** @param {PartyScene} scene */
  #forecast({ party }) {
    const { winner_stays: _, ...house } = party.house;
    /** @type {DrinkChoice[]} */
    const typed = this.#asked.map(({ drink }) => JSON.parse(drink.value));
    const [first, second] = [...typed, ...party.queue.flatMap((guest) => party.guests[guest]?.drink ?? [])];
    if (first && second)
      showForecastLine(find("#opening-forecast", HTMLElement), { ...house, drinks: [first, second] });
  }

  /**
   * Resolves with the first refusal. A player who was added before it stays added.
   * @param {PartyScene} scene
   * @param {WayName} way
   */
  async #start({ act, latest }, way) {
    for (const [place, { name, drink }] of this.#asked.entries()) {
      const refusal = await act({ type: "add", name: name.value, drink: JSON.parse(drink.value) });
      if (refusal) return refusal;
      name.value = "";
      name.blur();
      const { queue, guests } = latest().party;
      if (queue.length > 2)
        await act({ type: "place", guest: guests.map((it) => it.has_phone).lastIndexOf(false), place });
    }
    const { next } = latest().party;
    if (!next) return undefined;
    return act({ type: "start", players: next.players, way, starter: null, coloured_glasses: next.look_alike });
  }
}
