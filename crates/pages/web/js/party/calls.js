// Calling the winner: on one's own phone, or by telling the host.

/** @import { BoutView, PartyState } from "../protocol.js" */
/** @import { PartyScene } from "./scene.js" */
import { SIDES } from "../board/look.js";
import { find, html, refill } from "../dom.js";
import { counted } from "../words.js";
import { nameOf } from "./words.js";

/** @param {PartyScene} scene */
export function showCalls(scene) {
  const { party, you } = scene;
  const bout = party.bout?.result ? null : party.bout;
  const callers = you.evenings.filter(({ guest }) => party.queue.includes(guest));
  const [own, others] = [
    callers.find(({ guest }) => guest === you.guest),
    callers.filter(({ guest }) => guest !== you.guest),
  ];
  const [mine, told] = [find("#calls", HTMLElement), find("#told-calls", HTMLElement)];
  mine.hidden = !bout || !own;
  told.hidden = !bout?.takes_calls || !others.length;
  if (!bout) return;

  const game = [bout.number, bout.takes_calls, party.guests.map(({ name }) => name)];
  if (own) {
    refill(mine, [game, own.guest], () => [
      html("h2", {}, bout.takes_calls ? "Who will win?" : "The calls are in"),
      choice(scene, bout, own.guest, "Your call"),
      html("p", { class: "fine", role: "status" }),
    ]);
    find("p", HTMLElement, mine).textContent = split(party, bout) ?? "Just for the glory. Nobody has called yet.";
  }
  const rows = () => others.map(({ guest }) => choice(scene, bout, guest, `${nameOf(party, guest)} calls`));
  refill(find("div", HTMLElement, told), [game, others.map(({ guest }) => guest)], rows);
  for (const { guest, call } of callers) {
    for (const input of document.getElementsByName(`call-${guest}`)) {
      if (input instanceof HTMLInputElement) input.checked = input.value === call;
    }
  }
}

/**
 * @param {PartyScene} scene
 * @param {BoutView} bout
 * @param {number} guest
 * @param {string} legend
 */
function choice({ party, act, redraw }, { players, takes_calls }, guest, legend) {
  const sides = SIDES.map((side) => {
    const change = () => act({ type: "call", guest, side }).then(redraw);
    const radio = html("input", { type: "radio", name: `call-${guest}`, value: side, change });
    return html("label", {}, radio, html("span", {}, nameOf(party, players[side])));
  });
  return html("fieldset", { class: "segments", disabled: !takes_calls }, html("legend", {}, legend), ...sides);
}

/**
 * @param {PartyState} party
 * @param {BoutView} bout
 */
function split(party, { players, calls }) {
  if (!calls.black && !calls.white) return undefined;
  return SIDES.map((side) => `${counted(calls[side], "call")} for ${nameOf(party, players[side])}`).join(", ");
}

/** @param {PartyState} party */
export function bestCaller(party) {
  const [best, ...others] = party.callers;
  if (!best) return undefined;
  const tied = others.filter(({ right, made }) => right === best.right && made === best.made).length;
  const who = nameOf(party, best.guest) + (tied ? ` and ${counted(tied, "other")}` : "");
  return html("p", { class: "caller" }, "Calls best: ", html("strong", {}, who), `, ${best.right} of ${best.made}`);
}
