// The host's form of house rules. Each change is sent as it is made.

/** @import { HouseRules } from "../protocol.js" */
/** @import { PartyScene } from "./scene.js" */
import { find } from "../dom.js";

export const VARIATIONS = /** @type {const} */ (["alcohol_free", "costly_crown", "flying_kings", "split_the_rest"]);

export class House {
  #form = find("#house form", HTMLFormElement);
  /** @type {PartyScene | undefined} */
  #scene;
  /** While changes are on their way, the form is ahead of the server and is left alone. */
  #unanswered = 0;

  constructor() {
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#form.addEventListener("change", async ({ target }) => {
      if (target instanceof HTMLInputElement && target.name === "usual_ml")
        this.#field("glass_ml").value = target.value;
      if (!this.#form.reportValidity()) return;
      this.#unanswered++;
      await this.#scene?.act({ type: "set_house", house: this.#read() });
      this.#unanswered--;
      this.#scene?.redraw();
    });
  }

  /** @param {PartyScene} scene */
  show(scene) {
    this.#scene = scene;
    if (this.#unanswered) return;
    const { house } = scene.party;
    for (const name of VARIATIONS) this.#field(name).checked = house[name];
    /** @type {Record<string, string>} */
    const chosen = { usual_ml: `${house.glass_ml}`, rotation: house.winner_stays ? "winner" : "turn" };
    for (const input of this.#form.querySelectorAll("input")) {
      if (input.type === "radio") input.checked = chosen[input.name] === input.value;
    }
    if (document.activeElement !== this.#field("glass_ml")) this.#field("glass_ml").value = `${house.glass_ml}`;
  }

  /** @param {string} name */
  #field(name) {
    return find(`[name=${name}]`, HTMLInputElement, this.#form);
  }

  /** @returns {HouseRules} */
  #read() {
    return {
      alcohol_free: this.#field("alcohol_free").checked,
      costly_crown: this.#field("costly_crown").checked,
      flying_kings: this.#field("flying_kings").checked,
      split_the_rest: this.#field("split_the_rest").checked,
      glass_ml: this.#field("glass_ml").valueAsNumber,
      winner_stays: this.#field("rotation").checked,
    };
  }
}
