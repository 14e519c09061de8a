// The form by which a newcomer joins, and the host adds guests.

/** @import { PartyScene } from "./scene.js" */
import { find } from "../dom.js";
import { GuestFields } from "./guest-fields.js";

export class Arrival {
  #section = find("#arrival", HTMLElement);
  #form = find("form", HTMLFormElement, this.#section);
  #fields = new GuestFields(this.#form);
  #submit = find("button", HTMLButtonElement, this.#form);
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
    this.#section.hidden = !you.host && you.guest !== null;
    find("h2", HTMLElement, this.#section).textContent = you.host ? "Add a guest" : "Join the party";
    this.#submit.textContent = you.host ? "Add to the queue" : "Join";
    find("#myself", HTMLElement).hidden = !you.host || you.guest !== null;
    this.#fields.offer(party.house.alcohol_free);
  }

  /** The form is ready for the next guest at once. Nobody inherits a drink. @param {PartyScene} scene */
  async #arrive({ you, act }) {
    const [name, myself] = [this.#fields.field("guest"), this.#fields.field("myself")];
    const guest = this.#fields.read();
    const joins = !you.host || myself.checked;
    this.#fields.clear();
    if (you.host) name.focus();
    const refusal = await act({ type: joins ? "join" : "add", ...guest });
    if (refusal && !name.value) this.#fields.fill(guest.name, guest.drink);
    if (!refusal && !you.host) scrollTo(0, 0);
  }
}
