// What is behind "More".

import { api } from "../api.js";
import { find, html } from "../dom.js";
/** @import { Details, SideChoice } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */
import { goTo } from "../navigation.js";
import { confirmFirst, makeDismissable, openSheet, show } from "../sheet.js";
import { prefer, preferences } from "../storage.js";
import { Editor } from "./editor.js";
import { offerExports, shareLinks } from "./export.js";
import { FormSheet } from "./forms.js";

/** @type {(keyof Details)[]} */
const DETAILS = ["black", "white", "event", "date", "result"];

/** @param {() => Scene} scene */
export function offerOptions(scene) {
  const options = find("#options", HTMLDialogElement);
  const editor = new Editor();
  const actions = {
    more() {
      find("#delete", HTMLElement).hidden = !scene().study.yours;
      find("#open-play", HTMLButtonElement).disabled = scene().position?.legal.length === 0;
      show(options);
    },
    "open-play": playSheet(scene),
    "open-editor": () => editor.open(scene()),
    "open-share": () => shareLinks(scene()),
    print: () => print(),
    "open-export": () => offerExports(scene()),
    "open-details": detailsSheet(scene),
    delete: () => askToDelete(scene().study.id ?? ""),
  };
  for (const [id, action] of Object.entries(actions)) find(`#${id}`, HTMLElement).addEventListener("click", action);
  makeDismissable(options);
  return { setUp: actions["open-editor"] };
}

/** @param {() => Scene} scene */
function playSheet(scene) {
  const sheet = new FormSheet("play", async () => {
    const { study, node } = scene();
    const level = sheet.field("level").value;
    prefer({ level });
    const { game } = await api.create({
      rules: study.rules,
      fen: node.fen,
      club_rules: study.club_rules,
      side: /** @type {SideChoice} */ (sheet.field("side").value),
      opponent: { type: "computer", level: Number(level) },
    });
    goTo(`/game/${game.id}`);
  });
  const nameLevel = () => {
    const { value, dataset } = find("[name=level]:checked", HTMLInputElement, sheet.form);
    sheet.field("level_name").value = `${value}: ${dataset.name}`;
  };
  sheet.form.addEventListener("change", nameLevel);
  return () => {
    sheet.field("level").value = preferences.level;
    sheet.field("side").value = scene().node.turn;
    nameLevel();
    sheet.open(scene().look);
  };
}

/** Only what is changed is sent: the page has just the start of a long tag. @param {() => Scene} scene */
function detailsSheet(scene) {
  /** @type {Details} */
  const shown = {};
  const sheet = new FormSheet("details", async () => {
    const changed = DETAILS.filter((name) => sheet.field(name).value !== shown[name]);
    const details = Object.fromEntries(changed.map((name) => [name, sheet.field(name).value]));
    if (changed.length) scene().edit({ type: "describe", details });
    const rules = sheet.field("rules").value;
    if (rules !== scene().study.rules) scene().edit({ type: "set_rules", rules }, []);
  });
  return () => {
    sheet.field("rules").value = scene().study.rules;
    for (const name of DETAILS) {
      sheet.field(name).value = scene().study.heading[name];
      shown[name] = sheet.field(name).value;
    }
    sheet.open(scene().look);
  };
}

/** @param {string} id */
function askToDelete(id) {
  const remove = () =>
    api.deleteStudy(id).then(
      () => goTo("/study"),
      (problem) => openSheet("Not deleted", html("p", {}, problem.message)),
    );
  confirmFirst("Delete this study?", "It cannot be brought back.", [["Delete", remove]]);
}
