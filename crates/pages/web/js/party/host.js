// The host's buttons that are not for every day: the door, the export, handing over and deleting.

/** @import { PartyScene } from "./scene.js" */
import { api } from "../api.js";
import { find, html } from "../dom.js";
import { download } from "../download.js";
import { goTo } from "../navigation.js";
import { shareBox } from "../share.js";
import { confirmFirst, openSheet } from "../sheet.js";

/** @param {PartyScene} scene */
export function showHostTools({ party, you, act, tell }) {
  const { id, door, bout, recap } = party;
  const remove = () =>
    api.deleteParty(id).then(
      () => goTo("/"),
      ({ message }) => tell(message),
    );
  const actions = {
    "wrap-up": () => act({ type: "wrap_up" }),
    "set-door": () => act({ type: "set_door", open: !door.open }),
    "replace-code": () =>
      confirmFirst(
        "Replace the code?",
        "The code and the links so far will let nobody else join. Guests who are here stay.",
        [["Replace it", () => act({ type: "replace_code" })]],
      ),
    export: () => download(`/api/parties/${id}/csv`),
    "hand-over": () => {
      const text = "Whoever opens this link within ten minutes becomes the host in your place. It works once.";
      openSheet("Host from another device", html("p", {}, text), shareBox(api.linkDevice(id)));
    },
    delete: () =>
      confirmFirst(
        "Delete this party?",
        "Every name, game and drink is erased, and cannot be brought back. Export the evening first to keep its tally.",
        [["Delete it for good", remove]],
      ),
  };
  for (const [name, action] of Object.entries(actions)) find(`#${name}`, HTMLElement).onclick = action;
  find("#set-door", HTMLElement).textContent = door.open ? "Close the door" : "Open the door";
  find("#wrap-up", HTMLElement).hidden = !you.host || !bout?.result || bout.bar.waiting.length > 0 || recap !== null;
}
