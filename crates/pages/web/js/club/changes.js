// Who changed what. A director can undo any of it here.

/** @import { Child } from "../dom.js" */
/** @import { ChangeList, ChangeView } from "../protocol.js" */
/** @import { ClubScene } from "./scene.js" */
import { html } from "../dom.js";
import { shortDate } from "../words.js";
import { address, heading, line, plainRow, route, rows } from "./parts.js";

/** @type {(scene: ClubScene, list: ChangeList) => Child[]} */
export function changesScreen({ club, you, send }, { changes, more }) {
  /** @param {ChangeView} change */
  const row = ({ index, at, by, text, undone }) => {
    const click = () => send({ type: "undo", change: index });
    const undo =
      you.director &&
      !undone &&
      index > 0 &&
      html("button", { type: "button", "aria-label": `Undo: ${text}`, click }, "Undo");
    const note = `${by ?? "By itself"} · ${shortDate(at)}${undone ? " · Undone" : ""}`;
    return plainRow(...line(undone ? html("s", {}, text) : text, note, undo));
  };
  const skip = Number(route().skip ?? 0) + changes.length;
  return [
    heading("Who changed what", { back: [club.name, "#"] }),
    rows(changes.map(row), "There is nothing earlier."),
    more && html("a", { class: "button", href: address({ list: "changes", skip }) }, "Earlier changes"),
  ];
}
