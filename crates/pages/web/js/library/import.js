// Pasted text and files, and what became of them.

import { api } from "../api.js";
import { button, find, html, present, unbroken } from "../dom.js";
import { goTo } from "../navigation.js";
/** @import { Child } from "../dom.js" */
/** @import { Fault, ImportReport } from "../protocol.js" */
import { platform } from "../platform.js";
import { openSheet } from "../sheet.js";
import { remembered } from "../storage.js";
import { greeting } from "../study/words.js";
import { capitalised, counted } from "../words.js";

const form = find("#import", HTMLFormElement);
const text = find("textarea", HTMLTextAreaElement, form);
// These two overrule what a file says of itself, so they are not remembered for the next.
const rules = find("[name=rules]", HTMLSelectElement, form);
const encoding = find("[name=encoding]", HTMLSelectElement, form);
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
  const take = (files) => importAll(files, onImport).then(onImport);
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

/**
 * @param {Blob[]} files
 * @param {() => void} onImport
 */
async function importAll(files, onImport) {
  if (open.disabled) return;
  open.disabled = true;
  /** @type {Child[]} */
  const told = [];
  for (const file of files) {
    const name = file instanceof File && html("strong", {}, file.name);
    show(...told, name, html("p", {}, "Reading…"));
    try {
      const [report, manner] = await send(file);
      const isPlain = !report.failed && !report.warnings.length && !report.differing;
      const addDoubles = () => sendAgain(file, { ...manner, doubles: "true" }).then(onImport);
      if (!name) pointAt(report.faults[0]);
      if (files.length === 1 && report.added + report.known === 1 && isPlain) openFirst(report);
      else told.push(name, ...describe(report, addDoubles));
    } catch (problem) {
      told.push(name, alert(problem instanceof Error ? problem.message : "That did not work"));
    }
  }
  show(...told);
  box.scrollIntoView({ block: "nearest" });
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

/**
 * Gives the report, and how the file was read.
 * @param {Blob} file
 * @returns {Promise<[ImportReport, Record<string, string>]>}
 */
async function send(file) {
  // A server that refuses an upload unread may only drop the connection, so its size is checked here too.
  const most = Number(form.dataset.mostBytes);
  if (file.size > most) throw new Error(`That is too large: the limit is ${most / 2 ** 20} MiB. Nothing was added`);
  const chosen = { rules: rules.value, encoding: file instanceof File ? encoding.value : "utf-8" };
  const manner = Object.fromEntries(Object.entries(chosen).filter(([, value]) => value));
  const report = await api.import(file, { ...manner, ask: "true" });
  if (!report.in_doubt.length) return [report, manner];
  manner.likely = await askWhichRules(file, report.in_doubt);
  return [await api.import(file, manner), manner];
}

/**
 * @param {Blob} file
 * @param {ImportReport["in_doubt"]} choices
 * @returns {Promise<string>}
 */
function askWhichRules(file, choices) {
  const subject = file instanceof File ? file.name : "This sheet";
  return new Promise((choose, giveUp) => {
    const buttons = choices.map(({ rules, title }, index) =>
      button(title, () => choose(rules), index ? "secondary" : "primary"),
    );
    openSheet(
      "Which rules?",
      html(
        "p",
        {},
        `${subject} does not say, and its moves fit more than one set of rules. You can change this later.`,
      ),
      html("div", { class: "stack", "data-close": true }, ...buttons),
    ).addEventListener("close", () => giveUp(new Error("Nothing was added, as no rules were chosen.")));
  });
}

/**
 * @param {Blob} file
 * @param {Record<string, string>} manner
 */
const sendAgain = (file, manner) =>
  api.import(file, manner).then(
    (report) => show(...describe(report, () => {})),
    (problem) => box.prepend(alert(problem.message)),
  );

/** @param {ImportReport} report */
function openFirst({ first, known, readings: [reading], guessed_encoding }) {
  const notes = [
    reading?.inferred && `Read as ${reading.text}`,
    guessed_encoding && `Its letters were read as ${guessed_encoding}`,
  ];
  greeting.set(known ? "This game was in your library already" : notes.filter(Boolean).join(". "));
  goTo(`/study/${first}`);
}

/**
 * @param {ImportReport} report
 * @param {() => void} addDoubles
 */
function describe(
  { added, known, differing, failed, first, readings, faults, warnings, guessed_encoding },
  addDoubles,
) {
  const summary = [
    added > 0 && `${counted(added, "game")} added to your library.`,
    known > 0 && `${counted(known, "game")} already there.`,
    differing > 0 && `Of those, ${differing} ${differing > 1 ? "have" : "has"} other notes in your library than here.`,
    failed > 0 && `${counted(failed, "game")} could not be read.`,
  ];
  const unlisted = failed - faults.length;
  const rest = platform.isDevice ? "which are not listed" : "which “kingme pdn check” lists";
  const fine = (/** @type {string} */ text) => html("p", { class: "fine" }, text);
  return [
    html("p", {}, summary.filter(Boolean).join(" ")),
    added + known === 1 && html("a", { class: "button", href: platform.address(`/study/${first}`) }, "Open the game"),
    differing > 0 && button(differing > 1 ? "Add these versions too" : "Add this version too", addDoubles),
    ...readings.map(({ games, text }) => fine(`${counted(games, "game")} read as ${text}.`)),
    guessed_encoding &&
      fine(`Its letters were read as ${guessed_encoding}. If names look wrong, choose another encoding.`),
    ...faults.map(faultBox),
    unlisted > 0 && fine(`And ${unlisted} more, ${rest}.`),
    ...warnings.map((warning) => html("p", { class: "warning" }, ...unbroken(`Warning: ${warning}`))),
    /Black|White/.test(`${warnings} ${faults.map(({ message }) => message)}`) &&
      fine("A record’s Black is the side with the darker pieces, and its White the other."),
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
    api.import(new Blob([pdn ?? ""]), {}).then(openAtTheEnd, (problem) => box.prepend(alert(problem.message)));
  return alert(html("p", {}, ...unbroken(capitalised(message))), pdn && button("Open the game up to there", salvage));
}
