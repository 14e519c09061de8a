// The game at the table: the pad for a real board, the way to a game on a screen, and the result.

import { SIDES } from "../board/look.js";
import { button, find, html, refill, settle } from "../dom.js";
import { answers, askAboutAnswers, instructions } from "../drinks/serving.js";
/** @import { BoutView, ResultName, Side, TapName } from "../protocol.js" */
/** @import { Answer } from "../sheet.js" */
/** @import { PartyScene } from "./scene.js" */
import { platform } from "../platform.js";
import { confirmFirst } from "../sheet.js";
import { singly } from "../timing.js";
import { nameplate, rack } from "./sides.js";
import { headline, latest, nameOf } from "./words.js";

/** @type {[TapName, string][]} */
const TAPS = [
  ["glass_taken", "Glass taken"],
  ["king_taken", "King taken"],
  ["crowned", "Crowned"],
];

/** Captures that are tapped no further apart than this are one jump. */
const ONE_JUMP_MS = 2500;
let lastTapAt = Number.NEGATIVE_INFINITY;

/** The button is made anew by the undo of an ending, so its guard is kept here. @type {() => void} */
let undoNow = () => {};
const undoOnce = singly(() => undoNow());

/** @param {PartyScene} scene */
export function showBout(scene) {
  const { party, you } = scene;
  const { bout } = party;
  const root = find("#bout", HTMLElement);
  if (!bout) return;
  undoNow = () => undo(scene, bout);

  // The buttons are made once a game. One that was replaced under a thumb would lose its tap.
  const title = headline(party, bout);
  const changed = refill(root, [title, bout.bar.drinks, you.can_tap, bout.result && [you.can_undo, bout.left]], () => [
    html("h2", {}, title),
    html("div", { class: "sides" }, ...SIDES.map((side) => column(scene, bout, side))),
    !bout.result && html("p", { class: "latest", role: "status" }),
    !bout.result && controls(scene, bout),
    html(
      "div",
      { class: "servings", "aria-live": "polite" },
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
  for (const each of root.querySelectorAll("[data-undo]")) each.toggleAttribute("disabled", !you.can_undo);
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
    const click = () => {
      act({ type: "tap", side, what, same_jump: performance.now() - lastTapAt < ONE_JUMP_MS });
      lastTapAt = performance.now();
    };
    return html("button", { ...attributes, click }, label, whose);
  });
  const colored = SIDES.map((each) => bout.bar.drinks[each].coloured_glass);
  const pad = you.can_tap && bout.way === "real_board" ? taps : [];
  return html(
    "div",
    { class: "side", "data-column": side },
    nameplate(
      name,
      colored.includes(true) && (bout.bar.drinks[side].coloured_glass ? "colored glasses" : "clear glasses"),
    ),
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
function update(root, scene, bout, side) {
  const { party, you, act } = scene;
  const glasses = root.querySelector(`[data-column=${side}] [data-rack]`);
  if (glasses)
    refill(glasses, [bout.left[side], isShared(scene, bout)], () => [rack(bout, side, isShared(scene, bout))]);
  // An impossible tap can still be made, so that the server says why it cannot be.
  for (const [what] of TAPS) {
    const possible = bout.left[side].possible.includes(what);
    root.querySelector(`[data-column=${side}] [data-tap=${what}]`)?.setAttribute("aria-disabled", `${!possible}`);
  }

  const may = [you.can_answer, you.can_answer_had_before, you.can_reopen].map((sides) => sides.includes(side));
  const [answer, hadBefore, reopen] = may;
  const waiting = bout.bar.waiting.find((each) => each.side === side);
  const drinker = {
    name: nameOf(party, bout.players[side]),
    isShared: isShared(scene, bout),
    isGuest: true,
    isKnown: Boolean(bout.bar.own[side]),
  };
  const answering = {
    /** A choice among the glasses is about those that were shown. @param {number[]} [pass] */
    drink: (pass) => act({ type: "drink", side, pass }, pass && party.version),
    pass: () => act({ type: "pass", side }),
  };
  const due = find(`[data-due=${side}]`, HTMLElement, root);
  const changed = refill(due, [waiting, may, drinker], () => [
    waiting &&
      html(
        "div",
        { class: "serving" },
        html("strong", {}, `${drinker.name} drinks`),
        ...instructions(waiting, drinker),
        ...(answer ? answers(waiting, drinker, answering) : []),
        hadBefore && button("Had it before the undo", () => act({ type: "had_before", side })),
      ),
    reopen && button(`Change ${drinker.name}’s answer`, () => act({ type: "reopen", side }), "plain fine"),
  ]);
  // The other card may come up where this one was.
  if (changed) settle(due.parentElement ?? due);
  if (changed && waiting?.has_note && !drinker.isShared) due.scrollIntoView({ block: "nearest" });
}

/**
 * @param {PartyScene} scene
 * @param {BoutView} bout
 */
function controls(scene, bout) {
  const { you } = scene;
  const undoable = you.can_undo || (you.can_tap && !bout.game && !bout.result);
  const undoing = { type: "button", "data-undo": true, click: undoOnce };
  const crowner = SIDES.find((side) => bout.left[side].possible.includes("crowned"));
  const plays = SIDES.some((side) => bout.players[side] === you.guest);
  const open = { class: bout.result ? "button" : "button primary", href: platform.address(`/game/${bout.game}`) };
  return html(
    "div",
    { class: bout.result && !bout.game ? "stack" : "pair" },
    bout.game && html("a", open, bout.result ? "See the game" : plays || you.host ? "Open the game" : "Watch"),
    bout.result &&
      you.can_tap &&
      crowner &&
      button("That jump made a king too", () => scene.act({ type: "tap", side: crowner, what: "crowned" })),
    undoable && html("button", undoing, bout.result ? "Undo the ending" : "Undo that tap"),
    you.can_tap &&
      !bout.result &&
      button(bout.game ? "Abandon…" : "End the game…", () => askHowItEnded(scene.latest(), bout)),
  );
}

/**
 * Whether this screen lies on the table, for a player who has no phone.
 * @param {PartyScene} scene
 * @param {BoutView} bout
 */
export function isShared({ party, you }, { players }) {
  return you.can_tap && SIDES.some((side) => !party.guests[players[side]]?.has_phone);
}

/**
 * @param {PartyScene} scene
 * @param {BoutView} bout
 */
function undo({ party, you, act }, { result }) {
  if (!you.undo_has_answers) return act({ type: "undo" });
  askAboutAnswers(result ? "Undo the ending" : "Undo the tap", (with_answers) =>
    act({ type: "undo", with_answers }, party.version),
  );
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
