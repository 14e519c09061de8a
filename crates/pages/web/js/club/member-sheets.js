// How a director keeps the list: adding, inviting and removing members, and recording their casual games.

/** @import { ClubInvitation, ClubResult, MemberView, RoleName } from "../protocol.js" */
/** @import { ClubScene } from "./scene.js" */
import { api } from "../api.js";
import { html, report } from "../dom.js";
import { platform } from "../platform.js";
import { shareBox } from "../share.js";
import { confirmFirst, openSheet } from "../sheet.js";
import { PLAYED } from "./game-sheet.js";
import { choiceButtons, field, nameInput, openForm, openMenu, select } from "./parts.js";
import { resultText } from "./words.js";

/** @param {ClubScene} scene */
export function openAdding({ act }) {
  const names = html("textarea", { rows: 6, required: true, autocapitalize: "words", spellcheck: "false" });
  const [picker, alert] = [
    html("input", { type: "file", class: "unseen" }),
    html("p", { class: "alert", role: "alert", hidden: true }),
  ];
  picker.addEventListener("change", async () => {
    const roster =
      picker.files?.[0] && (await api.readRoster(picker.files[0]).catch((problem) => report(alert, problem)));
    picker.value = "";
    if (!roster) return;
    names.value = roster.names;
    report(alert);
  });
  const fields = [
    field("Their names, one on each line", names),
    html("label", { class: "button" }, "Load the names from a spreadsheet", picker),
    alert,
  ];
  openForm("Add members", fields, "Add them", () => act({ type: "add", names: names.value })).classList.add("precious");
}

/** @param {ClubScene} scene */
export function openCasualGame({ club, act }) {
  const members = club.members
    .filter(({ role }) => role !== "removed")
    .sort((one, other) => one.name.localeCompare(other.name));
  const picker = () =>
    Object.assign(select([["", "Choose a member"], ...members.map(({ id, name }) => [id, name])]), { required: true });
  const [first, second, result] = [
    picker(),
    picker(),
    Object.assign(select([["", "Choose the result"], ...PLAYED.map((each) => [each, ""])]), { required: true }),
  ];
  const relabel = () => {
    const names = [first, second].map(
      ({ value, selectedOptions }, side) => (value && selectedOptions[0]?.text) || `The ${side ? "second" : "first"}`,
    );
    for (const [index, each] of PLAYED.entries()) result.options[index + 1]?.replaceChildren(resultText(each, names));
  };
  for (const player of [first, second]) player.addEventListener("change", relabel);
  relabel();
  openForm(
    "A casual game",
    [field("Who moved first", first), field("Against", second), field("Result", result)],
    "Record it",
    () =>
      act({
        type: "record",
        players: [Number(first.value), Number(second.value)],
        result: /** @type {ClubResult} */ (result.value),
      }),
  );
}

/** @type {(title: string, text: string, coming: Promise<ClubInvitation>, ...more: Element[]) => void} */
function showInvitation(title, text, coming, ...more) {
  const code = html("p", { class: "fine" });
  coming.then(
    (link) =>
      code.append(
        "Or go to Club, and type ",
        html("strong", { class: "club-code", translate: "no" }, link.code.replace(/.{4}/, "$& ")),
      ),
    () => {},
  );
  openSheet(title, html("p", {}, text), shareBox(coming), code, ...more);
}

/** @type {(scene: ClubScene, replace?: boolean) => void} */
export function openInvitation(scene, replace = false) {
  const text =
    "Anybody with this link can join. For somebody who is on the list already, send the link from their own page under Members.";
  const anew = choiceButtons([["Replace the link and the code", () => openInvitation(scene, true)]]);
  showInvitation(
    replace ? "The new invitation" : "Invite people",
    text,
    api.clubInvitation(scene.club.id, replace),
    anew,
  );
}

/** @type {(scene: ClubScene, member: MemberView) => void} */
export function openMemberMenu({ club, you, act, send }, { id, name, role, claimed, has_played }) {
  const [isOwn, isIn] = [id === you.member, role !== "removed"];

  const make = (/** @type {RoleName} */ role) => () => send({ type: "set_role", member: id, role });
  const rename = () => {
    const input = nameInput(name);
    openForm("Change the name", [field("Name", input)], "Save", () =>
      act({ type: "rename", member: id, name: input.value }),
    );
  };
  const invite = () => {
    const text = `This link is for ${name} alone. It works once, for two weeks${claimed ? ", and takes the name from whoever has it now" : ""}.`;
    showInvitation(`Invite ${name}`, text, api.memberInvitation(club.id, id));
  };
  const remove = () => {
    make("removed")();
    if (!has_played && !claimed) location.replace("#list=members");
  };
  const warning =
    "They can no longer open the club, and their games stay. Withdraw them from any tournament that is on. Replace the club’s link too, or they could join under another name.";
  const become = () => send({ type: "become", member: id });
  openMenu(
    name,
    isIn && !isOwn && !platform.isDevice && ["Send them their link…", invite],
    ["Change the name…", rename],
    isIn &&
      !claimed && [
        "This is me…",
        () =>
          confirmFirst(`Are you ${name}?`, "You go on directing, under this name in place of your present one.", [
            ["Yes, I am", become],
          ]),
      ],
    !isOwn && !platform.isDevice && role === "member" && ["Make a director", make("director")],
    !isOwn && role !== "member" && [isIn ? "Make a plain member" : "Put back in the club", make("member")],
    !isOwn &&
      isIn && [
        "Remove from the club",
        claimed ? () => confirmFirst(`Remove ${name}?`, warning, [["Remove", remove]]) : remove,
      ],
  );
}
