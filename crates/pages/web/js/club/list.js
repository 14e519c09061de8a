// The way in: a visitor's clubs, a first tournament, and joining by a code.

/** @import { NewClub } from "../protocol.js" */
import { api } from "../api.js";
import { find, html, report } from "../dom.js";
import { goTo } from "../navigation.js";
import { platform } from "../platform.js";
import { prefer, preferences } from "../storage.js";
import { counted } from "../words.js";
import { offerTournament } from "./new-tournament.js";
import { field, line, linkRow, nameInput, openForm } from "./parts.js";

const [shelf, form, join] = [find("#clubs", HTMLElement), find("#new", HTMLElement), find("#join", HTMLElement)];
const another = find("button", HTMLElement, shelf);
/** Its button would be free again before the page has gone. */
const leave = (/** @type {string} */ path) => {
  goTo(path);
  find("main", HTMLElement).inert = true;
};

async function showClubs() {
  find("main", HTMLElement).inert = false;
  const { clubs } = await api.listClubs().catch((problem) => {
    report(find("#problem", HTMLElement), problem);
    return { clubs: [] };
  });
  const entries = clubs.map(({ id, name, members, director }) =>
    linkRow(
      platform.address(`/club/${id}`),
      ...line(name, `${counted(members, "member")}${director ? " · You direct it" : ""}`),
    ),
  );
  find("#looking", HTMLElement).hidden = true;
  find("ul", HTMLElement, shelf).replaceChildren(...entries);
  [shelf.hidden, form.hidden, another.hidden] = [!clubs.length, clubs.length > 0, false];
}

/** @param {NewClub} wanted */
async function create(wanted) {
  const { club } = await api.createClub({ director: preferences.name || undefined, ...wanted });
  leave(`/club/${club.id}${club.tournaments[0] ? `#tournament=${club.tournaments[0].id}` : ""}`);
}

/** @param {string} code */
async function offerToJoin(code) {
  const { id, name, member, joined } = await api.findClub(code);
  if (joined && !member) return leave(`/club/${id}`);
  const own = nameInput(preferences.name);
  const question = member
    ? html("p", {}, `This invitation is for ${member}, with that name’s games and rating.`)
    : field("Your name", own);
  openForm(`Join ${name}`, [question], member ? `I am ${member}` : "Join", async () => {
    await api.joinClub(code, member ? undefined : own.value);
    prefer({ name: preferences.name || (member ?? own.value) });
    leave(`/club/${id}`);
  });
}

function followLink() {
  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  find("input", HTMLInputElement, join).value = code;
  offerToJoin(code).catch((problem) => report(find("#problem", HTMLElement), problem));
}

offerTournament((tournament) => create({ tournament }));
another.addEventListener("click", () => {
  [form.hidden, another.hidden] = [false, true];
  find("textarea", HTMLElement, form).focus();
});
find("#no-tournament", HTMLElement).addEventListener("click", () => {
  const [name, own] = [nameInput(), nameInput(preferences.name)];
  const fields = [field("The club’s name", name), field("Your name", own)];
  openForm("Start a club", fields, "Start the club", () => create({ name: name.value, director: own.value }));
});
join.addEventListener("submit", (event) => {
  event.preventDefault();
  const alert = find(".alert", HTMLElement, join);
  report(alert);
  offerToJoin(find("input", HTMLInputElement, join).value).catch((problem) => report(alert, problem));
});
addEventListener("pageshow", showClubs);
addEventListener("hashchange", followLink);
followLink();
