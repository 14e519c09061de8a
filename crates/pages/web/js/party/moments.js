// The TV's cheer for a multi-jump, a crown, a win or a streak.

/** @import { MomentView, PartyState } from "../protocol.js" */
import { find, html } from "../dom.js";
import { sound } from "../sound.js";
import { nameOf } from "./words.js";

const SHOWN_MS = 3500;
/** In letters. A longer cheer is written smaller, to leave the players' names in view. */
const LONG = 28;
const SOUNDS = /** @type {const} */ ({ jump: "capture", crown: "crown", win: "end", streak: "end" });
const JUMPS = ["", "", "A double jump", "A triple jump"];

const banner = find("#moment", HTMLElement);
/** The version up to which moments are old. @type {number | undefined} */
let seen;
let timer = 0;

/** @param {PartyState} party */
export function cheer(party) {
  const fresh = party.moments.filter(({ version }) => version > (seen ?? party.version));
  seen = party.version;
  const last = fresh.at(-1);
  if (!last) return;
  const own = fresh.filter(({ guest }) => guest === last.guest);
  const text = `${nameOf(party, last.guest)}: ${own.map(feat).join(" ")}`;
  banner.replaceChildren(html("p", { class: text.length > LONG && "long" }, text));
  sound(SOUNDS[last.feat]);
  clearTimeout(timer);
  timer = setTimeout(() => banner.replaceChildren(), SHOWN_MS);
}

/** @param {MomentView} moment */
function feat({ feat, count }) {
  const jump = JUMPS[count ?? 0] ?? `${count} in one jump`;
  return { jump: `${jump}!`, crown: "King me!", win: "A win!", streak: `${count} in a row!` }[feat];
}
