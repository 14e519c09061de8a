// The game at the table: the pad for a real board, the way to a game on a screen, and the result.

import { SIDES } from "../board/look.js";
import { button, find, html, refill, settle } from "../dom.js";
/** @import { BoutView, ResultName, Side, TapName } from "../protocol.js" */
/** @import { Answer } from "../sheet.js" */
/** @import { PartyScene } from "./scene.js" */
import { platform } from "../platform.js";
import { confirmFirst } from "../sheet.js";
import { nameplate, rack, serving } from "./sides.js";
import { headline, latest, nameOf } from "./words.js";

/** @type {[TapName, string][]} */
const TAPS = [
  ["glass_taken", "Glass taken"],
  ["king_taken", "King taken"],
  ["crowned", "Crowned"],
];

/** @param {PartyScene} scene */
export function showBout(scene) {
  const { party, you } = scene;
  const { bout } = party;
  const root = find("#bout", HTMLElement);
  if (!bout) return;

  // The buttons are made once a game. One that was replaced under a thumb would lose its tap.
  const title = headline(party, bout);
  const changed = refill(root, [title, bout.bar.drinks, you.can_tap, bout.result && you.can_undo], () => [
    html("h2", {}, title),
    html("div", { class: "sides" }, ...SIDES.map((side) => column(scene, bout, side))),
    !bout.result && html("p", { class: "latest", role: "status" }),
    !bout.result && controls(scene, bout),
    html(
      "div",
      { class: bout.result ? "leftovers" : "sides", "aria-live": "polite" },
      ...SIDES.map((side) => html("div", { class: "side", "data-due": side })),
    ),
    bout.result && controls(scene, bout),
  ]);
  if (changed) settle(root);
  if (changed && you.can_tap && bout.way === "real_board" && !bout.last && !bout.result)
    root.scrollIntoView({ block: "nearest" });
  for (const side of SIDES) update(root, scene, bout, side);
  const line = root.querySelector(".latest");
  if (line) refill(line, latest(party, bout), () => [latest(party, bout)]);
  for (const undo of root.querySelectorAll("[data-undo]")) undo.toggleAttribute("disabled", !you.can_undo);
}

/**
 * @param {PartyScene} scene
 * @param {BoutView} bout
 * @param {Side} side
 */
function column({ party, you, act }, bout, side) {
  if (bout.result) return undefined;
  const name = nameOf(party, bout.players[side]);
  const taps = TAPS.map(([what, label], index) => {
    const attributes = {
      type: "button",
      class: index ? "tap" : "tap primary",
      "data-tap": what,
      "aria-label": index > 0 && `${name}: ${label}`,
    };
    const whose = !index && html("small", {}, ` from ${name}`);
    return html("button", { ...attributes, click: () => act({ type: "tap", side, what }) }, label, whose);
  });
  const pad = you.can_tap && bout.way === "real_board" ? taps : [];
  return html(
    "div",
    { class: "side", "data-column": side },
    nameplate(name, bout.bar.drinks[side]),
    html("div", { "data-rack": true }),
    pad.length > 0 && html("div", { class: "pad" }, ...pad),
  );
}

/**
 * @param {HTMLElement} root
 * @param {PartyScene} scene
 * @param {BoutView} bout
 * @param {Side} side
 */
function update(root, { party, you, act }, bout, side) {
  const glasses = root.querySelector(`[data-column=${side}] [data-rack]`);
  if (glasses) refill(glasses, bout.left[side], () => [rack(bout, side)]);
  // An impossible tap can still be made, so that the server says why it cannot be.
  for (const [what] of TAPS) {
    const possible = bout.left[side].possible.includes(what);
    root.querySelector(`[data-column=${side}] [data-tap=${what}]`)?.setAttribute("aria-disabled", `${!possible}`);
  }

  const may = [you.can_answer, you.can_answer_had_before, you.can_reopen].map((sides) => sides.includes(side));
  const [answer, hadBefore, reopen] = may;
  const choices = [
    button("Done", () => act({ type: "drink", side }), "primary"),
    button("Pass", () => act({ type: "pass", side })),
  ];
  const answers = [
    answer && html("div", { class: "choices" }, ...choices),
    hadBefore && button("Had it before the undo", () => act({ type: "had_before", side })),
  ];
  const due = find(`[data-due=${side}]`, HTMLElement, root);
  const changed = refill(due, [bout.bar.waiting.find((each) => each.side === side), may], () => [
    serving(party, bout, side, { atTheTable: you.can_tap, answers }),
    reopen &&
      button(`Change ${nameOf(party, bout.players[side])}’s answer`, () => act({ type: "reopen", side }), "plain fine"),
  ]);
  if (changed) settle(due);
}

/**
 * @param {PartyScene} scene
 * @param {BoutView} bout
 */
function controls(scene, bout) {
  const { you } = scene;
  const undoable = you.can_undo || (you.can_tap && !bout.game && !bout.result);
  const undo = { type: "button", "data-undo": true, click: () => undoLastTap(scene.latest()) };
  const plays = SIDES.some((side) => bout.players[side] === you.guest);
  const open = { class: bout.result ? "button" : "button primary", href: platform.address(`/game/${bout.game}`) };
  return html(
    "div",
    { class: bout.result && !bout.game ? "stack" : "pair" },
    bout.game && html("a", open, bout.result ? "See the game" : plays || you.host ? "Open the game" : "Watch"),
    undoable && html("button", undo, bout.result ? "Undo the ending" : "Undo that tap"),
    you.can_tap &&
      !bout.result &&
      button(bout.game ? "Abandon…" : "End the game…", () => askHowItEnded(scene.latest(), bout)),
  );
}

/** Once the tap is gone, so is the way to take back its answer. @param {PartyScene} scene */
function undoLastTap({ party, you, act }) {
  const undo = () => act({ type: "undo" });
  const { last, players } = party.bout ?? {};
  if (!last || last.what === "crowned" || !you.can_reopen.includes(last.side)) return undo();
  const both = async () => (await act({ type: "reopen", side: last.side })) ?? undo();
  const detail = `${nameOf(party, players?.[last.side])} has answered that drink. A glass that was drunk stays in the tally.`;
  confirmFirst("Undo that tap?", detail, [
    ["Undo the tap", undo],
    ["Undo the answer too", both, "secondary"],
  ]);
}

/**
 * @param {PartyScene} scene
 * @param {BoutView} bout
 */
function askHowItEnded({ party, act }, { players, game }) {
  const labels = {
    black_won: `${nameOf(party, players.black)} won`,
    white_won: `${nameOf(party, players.white)} won`,
    drawn: "It was a draw",
    abandoned: "Abandon it",
  };
  // The answer is about the game as it stands now, however long the question stays open.
  /** @type {(result: ResultName) => Answer} */
  const ending = (result) => [
    labels[result],
    () => act({ type: "end", result }, party.version),
    result === "abandoned" && !game ? "secondary" : "primary",
  ];
  const note = "An abandoned game counts for nobody, and its leftovers are not due.";
  if (game) confirmFirst("Abandon this game?", note, [ending("abandoned")]);
  else confirmFirst("How did it end?", note, party.bout?.endings.map(ending) ?? []);
}
