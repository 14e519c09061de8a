// The sheet on which a guest, or the host for them, changes their drink and limit.

import { api } from "../api.js";
import { button, find, html, present, report } from "../dom.js";
import { DrinkFields, sameDrink } from "../drinks/drink-fields.js";
import { LimitFields } from "../drinks/limit-fields.js";
/** @import { EveningView, PartyAction } from "../protocol.js" */
/** @import { PartyScene } from "./scene.js" */
import { platform } from "../platform.js";
import { shareBox } from "../share.js";
import { confirmFirst, makeDismissable, openSheet, show } from "../sheet.js";
import { comingsAndGoings, figures } from "./evening.js";
import { nameOf } from "./words.js";

export class GuestSheet {
  #dialog = find("#guest", HTMLDialogElement);
  #form = find("form", HTMLFormElement, this.#dialog);
  #fields = new DrinkFields(this.#form);
  #limit = new LimitFields(this.#form, () => this.#onUnit());
  #onUnit = () => {};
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
    this.#fields.field("guest").value = name;
    this.#fields.fill(evening.chosen);
    this.#fields.offer(party.house.alcohol_free);
    this.#limit.fill(evening.limit);
    this.#onUnit = () => {
      showFigures();
      scene.redraw();
    };
    showFigures();
    find("#guest-actions", HTMLElement).replaceChildren(...present(actions(scene, guest)));
    this.#form.onsubmit = async (event) => {
      event.preventDefault();
      const refusal = await scene.act(this.#edit(name, evening));
      if (refusal) report(this.#alert, new Error(`Nothing was saved. ${refusal}`));
      else this.#dialog.close();
    };
    report(this.#alert);
    show(this.#dialog);
  }

  /**
   * Only what was edited: the guest may have changed the rest on their own phone meanwhile.
   * @param {string} oldName
   * @param {EveningView} old
   * @returns {PartyAction}
   */
  #edit(oldName, old) {
    const [name, drink, limit] = [this.#fields.field("guest").value, this.#fields.read(), this.#limit.read()];
    const isSameLimit = limit?.drinks === old.limit?.drinks && limit?.standard === old.limit?.standard;
    return {
      type: "edit",
      guest: old.guest,
      name: name === oldName ? undefined : name,
      drink: sameDrink(drink, old.chosen) ? undefined : drink,
      ...(isSameLimit ? {} : { limit, no_limit: !limit }),
    };
  }
}

/**
 * @param {PartyScene} scene
 * @param {number} guest
 */
function actions(scene, guest) {
  const { party, you, act, tell } = scene;
  const { name, removed, has_phone } = party.guests[guest] ?? {};
  const text = `Whoever opens this link within ten minutes becomes ${name}. It works once.`;
  const link = () => openSheet("Link a phone", html("p", {}, text), shareBox(api.linkDevice(party.id, guest)));
  const beThem = () =>
    api
      .linkDevice(party.id, guest)
      .then(({ url }) => api.useDeviceLink(party.id, url.replace(/.*#seat=/, "")))
      .catch(({ message }) => tell(message));
  const detail =
    "They leave the queue and the standings, and their phone cannot come back until you let it. To keep out a new phone too, replace the code.";
  const remove = () => confirmFirst(`Remove ${name}?`, detail, [["Remove", () => act({ type: "remove", guest })]]);
  return [
    you.host && party.queue.indexOf(guest) > 0 && button("To the front", () => act({ type: "place", guest, place: 0 })),
    ...comingsAndGoings(scene, guest),
    you.host && you.guest === null && !has_phone && !removed && button("This is me", beThem),
    !platform.isDevice && !removed && button("Link a phone", link),
    you.host && you.guest !== guest && !removed && button("Remove…", remove),
  ];
}
