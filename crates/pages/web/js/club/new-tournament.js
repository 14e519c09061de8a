// The form that starts a tournament, for a new club and for one that has members.

/** @import { NewTournament } from "../protocol.js" */
import { api } from "../api.js";
import { button, find, refill, report } from "../dom.js";
import { remembered } from "../storage.js";
import { counted } from "../words.js";

const MOST_BYTES = 2 ** 20;
const TYPING_PAUSE_MS = 300;

const form = find("#new", HTMLFormElement);
const names = find("textarea", HTMLTextAreaElement, form);
const alert = find(".alert", HTMLElement, form);
const settings = [...form.querySelectorAll("select")];
const chosen = remembered("localStorage", "tournament", /** @type {Record<string, string>} */ ({}));
/** A list that took a minute to type outlasts a reload. */
const typed = remembered("sessionStorage", "roster", "");
/** @type {string[]} */
let members = [];
let timer = 0;

/** @param {(tournament: NewTournament) => Promise<string | undefined | void>} start Gives the refusal. */
export function offerTournament(start) {
  names.value ||= typed.get();
  for (const field of settings) {
    const usual = field.value;
    field.value = chosen.get()[field.name] ?? usual;
    find("details", HTMLDetailsElement, form).open ||= field.value !== usual;
  }
  names.addEventListener("input", noteTyping);
  const picker = find("[type=file]", HTMLInputElement, form);
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) load(picker.files[0]).catch((problem) => report(alert, problem));
    picker.value = "";
  });
  const go = find(".primary", HTMLButtonElement, form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    go.disabled = true;
    chosen.set(Object.fromEntries(settings.map(({ name, value }) => [name, value])));
    const refusal = await start(read()).catch(({ message }) => message);
    go.disabled = false;
    report(alert, refusal && new Error(refusal));
    if (!refusal) write("");
  });
  noteTyping();
}

/** Lets a tap enter each of these. @param {string[]} known */
export function offerMembers(known) {
  members = known;
  const entered = new Set(names.value.split("\n").map((name) => name.trim().toLowerCase()));
  const left = known.filter((name) => !entered.has(name.toLowerCase()));
  /** @param {string[]} more */
  const add = (more) => write(`${[names.value.trimEnd(), ...more].join("\n").trimStart()}\n`);
  refill(find("#known", HTMLElement), left, () => [
    left.length > 1 && button("Add everybody", () => add(left), "plain link"),
    ...left.map((name) => button(`+ ${name}`, () => add([name]))),
  ]);
}

/** @returns {NewTournament} */
function read() {
  const value = (/** @type {string} */ name) => `${new FormData(form).get(name)}`;
  const format = { name: value("name").trim() || undefined, win_points: Number(value("win_points")) };
  return { names: names.value, rules: value("rules"), games: Number(value("games")), format };
}

/** @param {string} text */
function write(text) {
  names.value = text;
  names.scrollTop = names.scrollHeight;
  noteTyping();
}

/** The names go into the field, where they can be checked. @param {File} file */
async function load(file) {
  if (file.size > MOST_BYTES) throw new Error("That is too large for a list of names: the limit is 1 MiB");
  write((await api.readRoster(file)).names);
}

function noteTyping() {
  const text = names.value;
  typed.set(text);
  report(alert);
  offerMembers(members);
  clearTimeout(timer);
  const plan = find("#plan", HTMLElement);
  if (!text.trim()) return plan.replaceChildren();
  timer = setTimeout(async () => {
    const summary = await api.readRoster(new Blob([text])).then(describe, ({ message }) => message);
    if (names.value === text) plan.textContent = summary;
  }, TYPING_PAUSE_MS);
}

/** @param {{ divisions: number[] }} roster */
function describe({ divisions }) {
  const players = counted(
    divisions.reduce((sum, size) => sum + size),
    "player",
  );
  return divisions.length > 1
    ? `${players}, in divisions of ${new Intl.ListFormat("en").format(divisions.map(String))}`
    : players;
}
