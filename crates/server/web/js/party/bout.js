// The game at the table: the pad for a real board, the way to a game on a screen, and the result.

/** @import { BoutView, ResultName, Side, TapName } from "../protocol.js" */
/** @import { PartyScene } from "./scene.js" */
import { SIDES } from "../board/look.js";
import { button, find, html, refill } from "../dom.js";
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
  refill(root, [title, bout.bar.drinks, you.can_tap, bout.result && you.can_undo], () => [
    html("h2", {}, title),
    html("div", { class: "sides" }, ...SIDES.map((side) => column(scene, bout, side))),
    !bout.result && html("p", { class: "latest", role: "status" }),
    controls(scene, bout),
    html(
      "div",
      { class: "sides", "aria-live": "polite" },
      ...SIDES.map((side) => html("div", { class: "side", "data-due": side })),
    ),
  ]);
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
      "aria-label": `${name}: ${label}`,
    };
    return html("button", { ...attributes, click: () => act({ type: "tap", side, what }) }, label);
  });
  const pad = you.can_tap && bout.way === "real_board" ? taps : [];
  return html(
    "div",
    { class: "side", "data-column": side },
    nameplate(name, bout.bar.drinks[side]),
    html("div", { "data-rack": true }),
    ...pad,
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

  const here = you.can_answer.includes(side);
  const answers = [
    button("Done", () => act({ type: "drink", side }), "primary"),
    button("Pass", () => act({ type: "pass", side })),
  ];
  refill(
    find(`[data-due=${side}]`, HTMLElement, root),
    [bout.bar.waiting.find((each) => each.side === side), here],
    () => [serving(party, bout, side, here && html("div", { class: "choices" }, ...answers))],
  );
}

/**
 * @param {PartyScene} scene
 * @param {BoutView} bout
 */
function controls(scene, bout) {
  const { you, act } = scene;
  const undoable = you.can_undo || (you.can_tap && !bout.game && !bout.result);
  const undo = { type: "button", "data-undo": true, click: () => act({ type: "undo" }) };
  const plays = SIDES.some((side) => bout.players[side] === you.guest);
  const open = { class: bout.result ? "button" : "button primary", href: `/game/${bout.game}` };
  return html(
    "div",
    { class: "pair" },
    bout.game && html("a", open, bout.result ? "See the game" : plays || you.host ? "Open the game" : "Watch"),
    undoable && html("button", undo, bout.result ? "Undo the ending" : "Undo"),
    you.can_tap &&
      !bout.result &&
      button(bout.game ? "Abandon…" : "End the game…", () => askHowItEnded(scene.latest(), bout)),
  );
}

/**
 * @param {PartyScene} scene
 * @param {BoutView} bout
 */
function askHowItEnded({ party, act }, { players, game }) {
  // The answer is about the game as it stands now, however long the question stays open.
  /** @type {(label: string, result: ResultName) => [string, () => void]} */
  const ending = (label, result) => [label, () => act({ type: "end", result }, party.version)];
  const abandoned = ending("Abandon it", "abandoned");
  if (game)
    return confirmFirst("Abandon this game?", "It counts for nobody, and the leftovers are not due.", [abandoned]);
  const winners = SIDES.map((side) => ending(`${nameOf(party, players[side])} won`, `${side}_won`));
  confirmFirst("How did it end?", "An abandoned game counts for nobody, and its leftovers are not due.", [
    ...winners,
    ending("It was a draw", "drawn"),
    abandoned,
  ]);
}
