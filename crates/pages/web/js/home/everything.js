// The one file that holds all that a person has: saving it, and loading it.

/** @import { Loaded, LoadReport } from "../protocol.js" */
import { api } from "../api.js";
import { find, report } from "../dom.js";
import { fetchAndSave } from "../download.js";
import { sendNotes } from "../practice/cards.js";
import { syncProgress } from "../practice/progress.js";
import { counted } from "../words.js";

/** A server that refuses an upload unread may only drop the connection, so its size is checked here too. */
const MOST_MIB = 64;

/** @type {[keyof LoadReport, one: string, many?: string][]} */
const KINDS = [
  ["games", "game"],
  ["parties", "party", "parties"],
  ["clubs", "club"],
  ["studies", "study", "studies"],
  ["exercises", "solved exercise"],
  ["cards", "card"],
];

const section = find("#everything", HTMLElement);
const [save, load] = [find("#save", HTMLButtonElement), find("#load", HTMLButtonElement)];
const picker = find("input", HTMLInputElement, section);
const status = find("[role=status]", HTMLElement, section);
const alert = find(".alert", HTMLElement, section);
let isBusy = false;

/** @param {() => Promise<unknown>} onLoad */
export function offerEverything(onLoad) {
  save.addEventListener("click", () => work("Saving…", saveEverything));
  load.addEventListener("click", () => isBusy || picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file)
      work("Loading… A large file takes a few minutes: keep this page open.", () => loadFile(file).finally(onLoad));
    // Or the same file could not be chosen again.
    picker.value = "";
  });
}

/**
 * @param {string} meanwhile
 * @param {() => Promise<string>} job Says what it has done.
 */
async function work(meanwhile, job) {
  if (isBusy) return;
  isBusy = true;
  report(alert);
  status.textContent = meanwhile;
  status.textContent = await job().catch((problem) => {
    report(alert, problem);
    return "";
  });
  // The shelves above may have grown.
  section.scrollIntoView({ block: "nearest" });
  isBusy = false;
}

async function saveEverything() {
  // Full storage is just when a person needs the file, so it is saved even if this fails.
  const isWhole = await Promise.all([syncProgress(), sendNotes()]).then(
    () => true,
    () => false,
  );
  const name = await fetchAndSave("/api/everything");
  return `Look for ${name} in your downloads.${isWhole ? "" : " Some practice progress may be missing from it."}`;
}

/** @param {File} file */
async function loadFile(file) {
  if (file.size > MOST_MIB * 2 ** 20) throw new Error(`That is too large: the limit is ${MOST_MIB} MiB`);
  return describe(await api.loadEverything(file));
}

/** @param {LoadReport} loaded */
function describe(loaded) {
  /** @type {(label: string, what: keyof Loaded) => string} */
  const sentence = (label, what) => {
    const counts = KINDS.flatMap(([kind, one, many]) =>
      loaded[kind][what] ? counted(loaded[kind][what], one, many) : [],
    );
    return counts.length ? `${label} ${new Intl.ListFormat("en").format(counts)}.` : "";
  };
  const news = [sentence("Added", "added"), sentence("Updated", "updated")].filter(Boolean);
  const known = sentence("Here already:", "known");
  if (news.length) return [...news, known].join(" ").trim();
  return known ? "Nothing new: all of it was here already." : "That file has nothing in it.";
}
