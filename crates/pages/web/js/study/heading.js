// What stands above the board, and the page's title and address.

import { find } from "../dom.js";
/** @import { Scene } from "./scene.js" */
import { platform } from "../platform.js";
import { occasionOf, titleOf } from "./words.js";

/** Safari refuses more than a hundred changes of address in ten seconds. */
const ADDRESS_MS = 150;
let readdressing = 0;

/**
 * @param {Scene} scene
 * @param {boolean} hasUnsaved
 */
export function showHeading({ study, at, near }, hasUnsaved) {
  const title = study.id ? titleOf(study) : "Analysis board";
  find("h1", HTMLElement).textContent = title;
  find("#subtitle", HTMLElement).textContent = [study.title, ...occasionOf(study)].join(" · ");
  find("#saved", HTMLElement).textContent = hasUnsaved ? "Not saved yet" : study.yours ? "Saved" : "";
  document.title = `${title} · kingme`;
  if (!study.id) return;

  // A reload then comes back to the same move, from the same side.
  const address = `/study/${study.id}${near === study.first_mover ? "" : `?near=${near}`}${at ? `#${at}` : ""}`;
  const readdress = () => history.replaceState(null, "", platform.address(address));
  clearTimeout(readdressing);
  if (platform.pageId() === study.id) readdressing = setTimeout(readdress, ADDRESS_MS);
  else readdress();
}
