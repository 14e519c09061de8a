// A limit and its unit. Changing the unit changes the figure, and leaves the alcohol as it was.

/** @import { LimitChoice, StandardName } from "../protocol.js" */
import { find } from "../dom.js";
import { prefer, preferences } from "../storage.js";
import { limitFigure, typedNumber } from "./words.js";

export class LimitFields {
  #figure;
  #unit;
  /** The limit itself: a figure that is shown may be cut short. NaN for none. */
  #milligrams = Number.NaN;

  /**
   * @param {HTMLFormElement} form
   * @param {() => void} [onUnit]
   */
  constructor(form, onUnit) {
    this.#figure = find("[name=limit]", HTMLInputElement, form);
    this.#unit = find("[name=standard]", HTMLSelectElement, form);
    this.#figure.addEventListener("input", () => this.#take(typedNumber(this.#figure.value)));
    this.#unit.addEventListener("change", () => {
      prefer({ standard: this.#standard });
      this.#showFigure();
      onUnit?.();
    });
  }

  /** @param {LimitChoice | null} limit */
  fill(limit) {
    this.#unit.value = limit?.standard ?? preferences.standard;
    this.#take(limit?.drinks ?? Number.NaN);
    this.#showFigure();
  }

  /** @returns {LimitChoice | undefined} */
  read() {
    const drinks = this.#milligrams / this.#milligramsInAUnit;
    return Number.isNaN(drinks) ? undefined : { drinks, standard: this.#standard };
  }

  get #standard() {
    return /** @type {StandardName} */ (this.#unit.value);
  }

  get #milligramsInAUnit() {
    return 1000 * Number(this.#unit.selectedOptions[0]?.dataset.grams);
  }

  /** @param {number} drinks */
  #take(drinks) {
    this.#milligrams = Math.floor(drinks * this.#milligramsInAUnit + 1e-6);
  }

  #showFigure() {
    const limit = this.read();
    this.#figure.value = limit ? limitFigure(limit.drinks) : "";
  }
}
