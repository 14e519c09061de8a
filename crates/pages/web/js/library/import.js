// Pasted text and files, and what became of them.

import { api } from "../api.js";
import { button, find, html, present, unbroken } from "../dom.js";
import { goTo } from "../navigation.js";
/** @import { Child } from "../dom.js" */
/** @import { Fault, ImportReport } from "../protocol.js" */
import { platform } from "../platform.js";
import { remembered } from "../storage.js";
import { greeting } from "../study/words.js";
import { capitalised, counted } from "../words.js";

const form = find("#import", HTMLFormElement);
const text = find("textarea", HTMLTextAreaElement, form);
const rules = find("select", HTMLSelectElement, form);
const picker = find("[type=file]", HTMLInputElement, form);
const open = find("button", HTMLButtonElement, form);
const box = find("#report", HTMLElement);
/** What has been typed, until it has been read whole. */
const draft = remembered("sessionStorage", "sheet", "");

/** @param {Child[]} children */
const show = (...children) => box.replaceChildren(...present(children));
/** @param {Child[]} children */
const alert = (...children) => html("div", { class: "alert" }, ...children);

/** @param {() => void} onImport */
export function offerImport(onImport) {
  /** @param {Blob[]} files */
  const take = (files) => importAll(files).then(onImport);
  // Until now it would only have loaded the page again, and lost the sheet.
  open.disabled = false;
  text.value ||= draft.get();
  text.addEventListener("input", () => draft.set(text.value));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    draft.set(text.value);
    if (text.value.trim()) take([new Blob([text.value])]);
    else show(alert("Paste some moves first, or choose a file."));
  });
  picker.addEventListener("change", () => {
    take([...(picker.files ?? [])]);
    // Or the same file, once mended, could not be chosen again.
    picker.value = "";
  });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      form.classList.toggle("dropping", type === "dragover");
      if (type === "drop") take([...event.dataTransfer.files]);
    });
  }
}

/** @param {Blob[]} files */
async function importAll(files) {
  if (open.disabled) return;
  open.disabled = true;
  /** @type {Child[]} */
  const told = [];
  for (const file of files) {
    const name = file instanceof File && html("strong", {}, file.name);
    show(...told, name, html("p", {}, "Reading…"));
    /** @type {ImportReport | Error} */
    const report = await send(file);
    if (!name && !(report instanceof Error)) pointAt(report.faults[0]);
    if (report instanceof Error) told.push(name, alert(report.message));
    else if (files.length === 1 && report.added + report.known === 1 && !report.failed) openFirst(report);
    else told.push(name, ...describe(report));
  }
  show(...told);
  open.disabled = false;
}

/** Selects the first slip in the typed text. With none, the draft has done its work. @param {Fault} [fault] */
function pointAt(fault) {
  if (!fault) return draft.set("");
  const lines = text.value.split("\n").slice(0, fault.line ?? 1);
  const before = [...(lines.pop() ?? "")].slice(0, (fault.column ?? 1) - 1).join("");
  const start = [...lines, before].join("\n").length;
  text.focus({ preventScroll: true });
  text.setSelectionRange(start, start + text.value.slice(start).search(/\s|$/));
}

/** A server that refuses an upload unread may only drop the connection, so its size is checked here too.
 * @param {Blob} file */
async function send(file) {
  const most = Number(form.dataset.mostBytes);
  if (file.size > most) return new Error(`That is too large: the limit is ${most / 2 ** 20} MiB`);
  return api.import(file, rules.value).catch((problem) => problem);
}

/** @param {ImportReport} report */
function openFirst({ first, known, readings: [reading] }) {
  const inferred = reading?.inferred ? `Read as ${reading.text}` : "";
  greeting.set(known ? "This game was in your library already" : inferred);
  goTo(`/study/${first}`);
}

/** @param {ImportReport} report */
function describe({ added, known, failed, readings, faults }) {
  const summary = [
    added > 0 && `${counted(added, "game")} added to your library.`,
    known > 0 && `${counted(known, "game")} already there.`,
    failed > 0 && `${counted(failed, "game")} could not be read.`,
  ];
  const unlisted = failed - faults.length;
  const rest = platform.isDevice ? "which are not listed" : "which “kingme pdn check” lists";
  return [
    html("p", {}, summary.filter(Boolean).join(" ")),
    ...readings.map(({ games, text }) => html("p", { class: "fine" }, `${counted(games, "game")} read as ${text}.`)),
    ...faults.map(faultBox),
    unlisted > 0 && html("p", { class: "fine" }, `And ${unlisted} more, ${rest}.`),
  ];
}

/** @param {Fault} fault */
function faultBox({ message, plies, pdn }) {
  /** @param {ImportReport} report */
  const openAtTheEnd = ({ first }) => {
    greeting.set("The game stops here: what followed could not be read");
    goTo(`/study/${first}#${plies}`);
  };
  const salvage = () =>
    api.import(new Blob([pdn ?? ""]), "").then(openAtTheEnd, (problem) => box.prepend(alert(problem.message)));
  return alert(html("p", {}, ...unbroken(capitalised(message))), pdn && button("Open the game up to there", salvage));
}
