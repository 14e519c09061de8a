// The form by which a newcomer joins, and the host adds guests.

/** @import { PartyScene } from "./scene.js" */
import { find } from "../dom.js";
import { DrinkFields } from "../drinks/drink-fields.js";

export class Arrival {
  #section = find("#arrival", HTMLDetailsElement);
  #form = find("form", HTMLFormElement, this.#section);
  #fields = new DrinkFields(this.#form);
  #submit = find("button", HTMLButtonElement, this.#form);
  /** From the invitation. @type {string | null} */
  #code = new URLSearchParams(location.hash.slice(1)).get("code");
  /** @type {PartyScene | undefined} */
  #scene;

  constructor() {
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#scene) this.#arrive(this.#scene);
    });
  }

  /** @param {PartyScene} scene */
  show(scene) {
    const { party, you } = scene;
    this.#scene = scene;
    const isNewcomer = !you.host && you.guest === null;
    const barred = find("#barred", HTMLElement);
    const isRemoved = !you.host && party.guests[you.guest ?? -1]?.removed;
    barred.hidden = !isRemoved && !(isNewcomer && !party.door.open);
    barred.textContent = isRemoved
      ? "The host has taken you off the list. Only they can put you back."
      : "The host has closed the door. Ask them to open it, or to add you.";

    this.#section.hidden = !you.host && !(isNewcomer && party.door.open);
    if (isNewcomer) this.#section.open = true;
    find("summary", HTMLElement, this.#section).textContent = you.host ? "Add a guest" : "Join the party";
    this.#submit.textContent = you.host ? "Add to the queue" : "Join";
    find("#myself", HTMLElement).hidden = !you.host || you.guest !== null;
    find("#be-tv", HTMLElement).hidden = you.host;
    const asksForCode = isNewcomer && party.door.codes_replaced > 0 && !this.#code;
    find("#code", HTMLElement).hidden = this.#fields.field("code").disabled = !asksForCode;
    this.#fields.offer(party.house.alcohol_free);
  }

  /** The form is ready for the next guest at once. Nobody inherits a drink. @param {PartyScene} scene */
  async #arrive({ you, act, redraw }) {
    const field = this.#fields.field("guest");
    const guest = { name: field.value, drink: this.#fields.read() };
    const code = this.#code ?? (this.#fields.field("code").value || undefined);
    const joins = !you.host || this.#fields.field("myself").checked;
    this.#fields.clear();
    if (you.host) field.focus();
    const refusal = await act(joins ? { type: "join", ...guest, code } : { type: "add", ...guest });
    if (!refusal) return you.host || scrollTo(0, 0);
    if (field.value) return;
    field.value = guest.name;
    this.#fields.fill(guest.drink);
    // It may have been the code that was refused, so that is on show from now on.
    [this.#fields.field("code").value, this.#code] = [code ?? "", null];
    redraw();
  }
}
