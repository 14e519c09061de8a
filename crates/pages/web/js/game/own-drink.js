// The sheet on which a player outside a party chooses their own drink and limit.

/** @import { Side } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */
import { find, report } from "../dom.js";
import { DrinkFields, sameDrink } from "../drinks/drink-fields.js";
import { LimitFields } from "../drinks/limit-fields.js";
import { makeDismissable, show } from "../sheet.js";

const dialog = find("#own", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);
const alert = find("footer .alert", HTMLElement, form);
const [drinkFields, limitFields] = [new DrinkFields(form), new LimitFields(form)];
makeDismissable(dialog);

/** @type {(scene: Scene, side: Side) => string} */
export const ownDrinkTitle = ({ words }, side) =>
  `${words.isYou(side) ? "My" : `${words.name(side)}’s`} drink and limit`;

/**
 * @param {Scene} scene
 * @param {Side} side
 */
export function openOwnDrink(scene, side) {
  const own = scene.game.bar?.own[side];
  if (!own) return;
  find("h2", HTMLElement, form).textContent = ownDrinkTitle(scene, side);
  drinkFields.fill(own.drink);
  limitFields.fill(own.limit);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const drink = drinkFields.read();
    const choice = { drink: sameDrink(drink, own.drink) ? undefined : drink, limit: limitFields.read() };
    const refusal = await scene.act("choose", side, choice);
    if (refusal) report(alert, new Error(refusal.message));
    else dialog.close();
  };
  report(alert);
  show(dialog);
}
