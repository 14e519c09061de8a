// The fields in which a player picks a drink, or names their own.

/** @import { DrinkChoice } from "../protocol.js" */
import { poured } from "../board/figures.js";
import { find, html } from "../dom.js";
import { typedNumber } from "./words.js";

export class DrinkFields {
  #form;
  #radios;
  #custom;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.#form = form;
    this.#custom = find(".custom", HTMLElement, form);
    this.#radios = [...form.querySelectorAll("input")].filter((input) => input.name === "drink");
    for (const radio of this.#radios.filter(({ value }) => value)) {
      radio.nextElementSibling?.prepend(html("span", { class: "sample" }, poured(JSON.parse(radio.value), "full")));
    }
    form.addEventListener("input", () => this.#refresh());
    this.#refresh();
  }

  /** @param {string} name */
  field(name) {
    return find(`[name=${name}]`, HTMLInputElement, this.#form);
  }

  /** Nothing is chosen for a guest: with or without alcohol is theirs to say. @param {boolean} alcoholFree */
  offer(alcoholFree) {
    for (const radio of this.#radios) {
      const label = radio.closest("label");
      if (label?.hasAttribute("data-alcohol")) label.hidden = alcoholFree && !radio.checked;
      radio.required = true;
    }
  }

  /** @param {DrinkChoice} drink */
  fill(drink) {
    const preset = this.#radios.find((radio) => radio.value && sameDrink(JSON.parse(radio.value), drink));
    for (const radio of this.#radios) radio.checked = preset ? radio === preset : !radio.value;
    this.field("drink_name").value = preset ? "" : drink.name;
    this.field("strength").value = preset ? "" : `${drink.strength}`;
    this.field("color").value = drink.color;
    this.#refresh();
  }

  clear() {
    this.#form.reset();
    this.#refresh();
  }

  /** @returns {DrinkChoice} */
  read() {
    const preset = this.#radios.find((radio) => radio.checked)?.value;
    const custom = {
      name: this.field("drink_name").value,
      color: this.field("color").value,
      strength: typedNumber(this.field("strength").value),
    };
    return preset ? JSON.parse(preset) : custom;
  }

  #refresh() {
    const custom = this.#radios.some((radio) => radio.checked && !radio.value);
    this.#custom.hidden = !custom;
    for (const input of this.#custom.querySelectorAll("input")) input.disabled = !custom;
    const strong = typedNumber(this.field("strength").value) >= Number(this.#custom.dataset.strong);
    find(".alert", HTMLElement, this.#custom).hidden = !strong;
  }
}

/** @type {(a: DrinkChoice, b: DrinkChoice) => boolean} */
export const sameDrink = (a, b) => a.name === b.name && a.color === b.color && a.strength === b.strength;
