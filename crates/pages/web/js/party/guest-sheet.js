// The sheet on which a guest, or the host for them, changes their drink and limit.

import { api } from "../api.js";
import { button, find, html, present, report } from "../dom.js";
/** @import { PartyAction, StandardName } from "../protocol.js" */
/** @import { PartyScene } from "./scene.js" */
import { platform } from "../platform.js";
import { shareBox } from "../share.js";
import { makeDismissable, openSheet, show } from "../sheet.js";
import { prefer, preferences } from "../storage.js";
import { comingsAndGoings, figures } from "./evening.js";
import { GuestFields } from "./guest-fields.js";
import { nameOf, typedNumber } from "./words.js";

export class GuestSheet {
  #dialog = find("#guest", HTMLDialogElement);
  #form = find("form", HTMLFormElement, this.#dialog);
  #fields = new GuestFields(this.#form);
  #standard = find("select", HTMLSelectElement, this.#form);
  #alert = find("footer .alert", HTMLElement, this.#form);

  constructor() {
    makeDismissable(this.#dialog);
    find("#guest-actions", HTMLElement).addEventListener(
      "click",
      ({ target }) => target instanceof HTMLButtonElement && this.#dialog.close(),
      { capture: true },
    );
  }

  /**
   * @param {PartyScene} scene
   * @param {number} guest
   */
  open(scene, guest) {
    const { party, you } = scene;
    const evening = you.evenings.find((each) => each.guest === guest);
    if (!evening) return;
    const name = nameOf(party, guest);
    const showFigures = () => find("#guest-evening", HTMLElement).replaceChildren(figures(evening));
    find("h2", HTMLElement, this.#form).textContent = name;
    this.#fields.fill(name, evening.chosen);
    this.#fields.offer(party.house.alcohol_free);
    this.#fields.field("limit").value = `${evening.limit?.drinks ?? ""}`;
    this.#standard.value = evening.limit?.standard ?? preferences.standard;
    this.#standard.onchange = () => {
      prefer({ standard: this.#chosenStandard() });
      showFigures();
      scene.redraw();
    };
    showFigures();

    const first = () => scene.act({ type: "place", guest, place: 0 });
    const toTheFront = you.host && party.queue.indexOf(guest) > 0 && button("To the front", first);
    const text = `Whoever opens this link within ten minutes becomes ${name}. It works once.`;
    const link = () => openSheet("Link a phone", html("p", {}, text), shareBox(api.linkDevice(party.id, guest)));
    find("#guest-actions", HTMLElement).replaceChildren(
      ...present([toTheFront, ...comingsAndGoings(scene, guest), !platform.isDevice && button("Link a phone", link)]),
    );
    const opened = this.#read(guest);
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#save(scene, opened, this.#read(guest));
    };
    report(this.#alert);
    show(this.#dialog);
  }

  #chosenStandard() {
    return /** @type {StandardName} */ (this.#standard.value);
  }

  /**
   * The sheet's fields, each as the action that would set it.
   * @param {number} guest
   * @returns {PartyAction[]}
   */
  #read(guest) {
    const { name, drink } = this.#fields.read();
    const drinks = typedNumber(this.#fields.field("limit").value);
    return [
      { type: "set_limit", guest, limit: Number.isNaN(drinks) ? null : { drinks, standard: this.#chosenStandard() } },
      { type: "set_drink", guest, drink },
      { type: "rename", guest, name },
    ];
  }

  /**
   * Sends only what was edited: the guest may have changed the rest on their own phone meanwhile.
   * @param {PartyScene} scene
   * @param {PartyAction[]} opened
   * @param {PartyAction[]} now
   */
  async #save({ act }, opened, now) {
    const edited = now.filter((action, at) => JSON.stringify(action) !== JSON.stringify(opened[at]));
    const refusal = (await Promise.all(edited.map((action) => act(action)))).find(Boolean);
    if (refusal) report(this.#alert, new Error(refusal));
    else this.#dialog.close();
  }
}
