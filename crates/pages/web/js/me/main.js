// A person's devices, their recovery phrase, and the way to delete all that is theirs.

/** @import { DeviceView, Me } from "../protocol.js" */
import { api } from "../api.js";
import { button, find, html, report, settle } from "../dom.js";
import { copyable, howToLetIn, qrCode } from "../share.js";
import { confirmFirst, openSheet } from "../sheet.js";
import { remembered, rememberedKeys } from "../storage.js";
import { pause, RETRY_MS } from "../timing.js";
import { counted, shortDate } from "../words.js";
import { deviceName } from "./device-name.js";

const CODE_LETTERS = 8;
const MERGING =
  "What is on this device joins what you have there, and the two become one player. Do this only with a code from a device of your own.";

const proof = find("#proof", HTMLFormElement);
const news = find("#news", HTMLElement);
let isBusy = false;

/** @param {string} text */
function tell(text, isGood = true) {
  news.classList.toggle("calm", isGood);
  [news.textContent, news.hidden] = [text, false];
  news.focus();
}

/**
 * Does one thing at a time, so that a double tap makes one code or one phrase, and then draws the page again.
 * @param {() => Promise<unknown>} job
 * @param {(problem: Error) => void} [complain]
 */
async function work(job, complain = ({ message }) => tell(message, false)) {
  if (isBusy) return;
  isBusy = true;
  await job().then(refresh).catch(complain);
  isBusy = false;
}

const refresh = async () => draw(await api.me());

/** @param {Me} me */
function draw({ devices, has_phrase }) {
  const canSignOut = devices.length > 1 || has_phrase;
  find("#devices", HTMLElement).replaceChildren(...devices.map((device) => row(device, canSignOut)));
  find("#phrase p", HTMLElement).textContent = has_phrase
    ? "You have one. If it is lost, or somebody else may have seen it, replace it."
    : "Eight words that bring everything back if you lose all your devices.";
  const make = find("#phrase button", HTMLButtonElement);
  make.textContent = has_phrase ? "Replace my phrase…" : "Get my phrase";
  make.onclick = () =>
    has_phrase
      ? confirmFirst("Replace your phrase?", "The old one stops working once you have written the new one down.", [
          ["Replace it", showPhrase],
        ])
      : showPhrase();
}

/**
 * @param {DeviceView} device
 * @param {boolean} canSignOut
 */
function row({ id, name, since, is_this }, canSignOut) {
  const title = name ?? (is_this ? deviceName : "A program");
  const facts = [is_this && "This device", since && `since ${shortDate(since)}`].filter(Boolean).join(", ");
  const detail =
    "It no longer has your games. They stay yours, on your other devices and by your phrase. If somebody else has had it, replace your phrase too.";
  const signOut = () => work(() => api.signOut(id).then(() => tell(`${title} is signed out.`)));
  const click = () => confirmFirst(`Sign out ${is_this ? "this device" : title}?`, detail, [["Sign out", signOut]]);
  return html(
    "li",
    {},
    html("span", {}, html("strong", {}, title), html("span", { class: "fine" }, facts)),
    canSignOut && html("button", { type: "button", "aria-label": `Sign out ${title}, ${facts}`, click }, "Sign out"),
  );
}

function showPhrase() {
  work(async () => {
    const { phrase } = await api.newPhrase(deviceName);
    const confirm = () =>
      api
        .confirmPhrase(phrase)
        .then(refresh, ({ message }) => tell(`The new phrase works, and any older one still does. ${message}`, false));
    const sheet = openSheet(
      "Your recovery phrase",
      html("p", {}, "Write it down, and keep it to yourself: whoever has it is you. It cannot be shown again."),
      html("ol", { class: "words", translate: "no" }, ...phrase.split(" ").map((word) => html("li", {}, word))),
      html("div", { class: "share" }, copyable(html("input", { value: phrase, "aria-label": "Phrase" }))),
      html("div", { class: "stack", "data-close": true }, button("I have written it down", confirm, "primary")),
    );
    sheet.classList.add("precious");
  });
}

async function showCode() {
  const [link, before] = [await api.deviceCode(deviceName), await api.me()];
  const sheet = openSheet(
    "Link another device",
    html(
      "p",
      {},
      `Scan this with your other device, or go to ${new URL(link.url).host}/me there and type the code. It works once, for ten minutes.`,
    ),
    html("div", { class: "share" }, link.reachable ? qrCode(link) : howToLetIn()),
    html("p", { class: "link-code", translate: "no" }, `${link.code.slice(0, 4)} ${link.code.slice(4)}`),
  );
  awaitDevice(sheet, before);
}

/**
 * @param {HTMLDialogElement} sheet
 * @param {Me} before
 */
async function awaitDevice(sheet, before) {
  while (sheet.open) {
    await pause(RETRY_MS);
    const me = await api.me().catch(() => before);
    if (me.devices.length <= before.devices.length) continue;
    sheet.close();
    draw(me);
    return tell("Your other device is linked.");
  }
}

/** @param {string} typed A code or a phrase. */
async function link(typed) {
  const isCode = typed.replace(/[\s-]/g, "").length <= CODE_LETTERS;
  const { games_against_each_other: both } = await api.linkThisDevice(
    isCode ? { code: typed } : { phrase: typed },
    deviceName,
  );
  const own = both
    ? ` You now have both seats in ${counted(both, "game")} that the two had played against each other.`
    : "";
  proof.reset();
  tell(`This device is linked, and has all your games.${own} `);
  news.append(html("a", { href: "/" }, "Go to your games"));
}

async function deleteEverything() {
  await api.deleteMe();
  for (const key of rememberedKeys("localStorage")) remembered("localStorage", key, null).forget();
  navigator.clearAppBadge?.().catch(() => {});
  tell("All that was yours has been deleted.");
}

/** The code is taken out of the address, which people copy and browsers remember. */
function takeLinkedCode() {
  const code = new URLSearchParams(location.hash.slice(1)).get("link");
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  confirmFirst("Link this device?", MERGING, [["Link it", () => work(() => link(code))]]);
}

find("#link", HTMLElement).addEventListener("click", () => work(showCode));
proof.addEventListener("submit", (event) => {
  event.preventDefault();
  const alert = find(".alert", HTMLElement, proof);
  report(alert);
  settle(proof);
  work(
    () => link(find("input", HTMLInputElement, proof).value),
    (problem) => report(alert, problem),
  );
});
find("#delete", HTMLElement).addEventListener("click", () =>
  confirmFirst(
    "Delete all that is yours?",
    "It cannot be brought back, by your phrase or otherwise. The home page can save it in a file first.",
    [["Delete it for good", () => work(deleteEverything)]],
  ),
);
addEventListener("hashchange", takeLinkedCode);
refresh().catch(({ message }) => tell(message, false));
takeLinkedCode();
