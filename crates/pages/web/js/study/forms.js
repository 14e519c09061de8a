// What the study's sheets share.

/** @import { Look } from "../board/look.js" */
import { asSeen, SIDES, sideLabel } from "../board/look.js";
import { find, report } from "../dom.js";
import { makeDismissable, show } from "../sheet.js";

export class FormSheet {
  /** @type {Look} */
  #look = { set: "ivory" };

  /**
   * @param {string} id
   * @param {() => Promise<unknown>} submit Its failure is shown, and leaves the sheet open.
   */
  constructor(id, submit) {
    this.dialog = find(`#${id}`, HTMLDialogElement);
    this.form = find("form", HTMLFormElement, this.dialog);
    const send = find("footer button", HTMLButtonElement, this.form);
    makeDismissable(this.dialog);
    this.form.addEventListener("submit", async (event) => {
      event.preventDefault();
      send.disabled = true;
      await submit().then(
        () => this.dialog.close(),
        (problem) => this.complain(problem),
      );
      send.disabled = false;
    });
  }

  /** A field, or a group of radio buttons. @param {string} name */
  field(name) {
    return /** @type {{ value: string }} */ (/** @type {unknown} */ (this.form.elements.namedItem(name)));
  }

  /** @param {unknown} [problem] */
  complain(problem) {
    const alert = find(".alert", HTMLElement, this.form);
    report(alert, problem instanceof Error && new Error(asSeen(this.#look, problem.message)));
  }

  /** @param {Look} look */
  nameSides(look) {
    this.#look = look;
    for (const side of SIDES) {
      find(`[data-side-label=${side}]`, HTMLElement, this.form).textContent = sideLabel(look, side);
    }
  }

  /** @param {Look} look */
  open(look) {
    this.complain();
    this.nameSides(look);
    show(this.dialog);
  }
}
