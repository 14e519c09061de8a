// What the study's sheets share.

/** @import { Look } from "../board/look.js" */
import { SIDES, sideLabel } from "../board/look.js";
import { find, report } from "../dom.js";
import { makeDismissable, show } from "../sheet.js";

export class FormSheet {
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
    report(find(".alert", HTMLElement, this.form), problem);
  }

  /** @param {Look} look */
  nameSides(look) {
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
