// The next game: who plays, what it may cost them, and the three ways to start it.

import { button, find, html, refill, settle } from "../dom.js";
/** @import { NextGame, WayName } from "../protocol.js" */
/** @import { PartyScene } from "./scene.js" */
import { platform } from "../platform.js";
import { nameplate } from "./sides.js";
import { nameOf, volume } from "./words.js";

/** @param {PartyScene} scene */
export function showNext(scene) {
  const { party, you } = scene;
  const { next, bout } = party;
  const busy = bout && (!bout.result || bout.bar.waiting.length > 0);
  const players = next?.players.map((guest) => party.guests[guest]);
  const root = find("#next", HTMLElement);
  const changed = refill(
    root,
    [busy, bout?.result, party.forecast.first_pour_ml, next, players, you.host, you.can_start],
    () => {
      if (busy)
        return [bout.result && html("p", { class: "fine" }, "The next game waits until each drink is done or passed.")];
      if (next) return nextGame(scene, next);
      const advice = you.host && `Add your guests${platform.isDevice ? "" : ", or invite them"}.`;
      return [html("h2", {}, "Waiting for two players"), advice && html("p", {}, advice)];
    },
  );
  if (changed) settle(root);
}

/**
 * @param {PartyScene} scene
 * @param {NextGame} next
 */
function nextGame(scene, next) {
  const { party, you } = scene;
  const sides = next.players
    .flatMap((guest) => party.guests[guest] ?? [])
    .map(({ name, drink, drink_is_known }) =>
      html("div", { class: "side" }, nameplate(name, drink_is_known && drink.name)),
    );
  const strong = next.outlooks.some((each) => each.strong);
  return [
    html("h2", {}, "Next up"),
    html("div", { class: "sides" }, ...sides),
    html(
      "p",
      { class: "fine" },
      `Pour twelve glasses each, half full: ${volume(party.forecast.first_pour_ml)} a side.`,
    ),
    next.forecast &&
      html(
        "p",
        { class: strong ? "alert" : "fine" },
        next.forecast,
        !you.host && !strong && " That goes by your own drink.",
      ),
    next.look_alike && html("p", { class: "alert" }, "These two drinks look alike."),
    you.can_start && starter(scene, next),
  ];
}

/**
 * @param {PartyScene} scene
 * @param {NextGame} next
 */
function starter({ party, act }, { players, look_alike }) {
  const colored = html("input", { type: "checkbox", role: "switch", checked: look_alike });
  const note = html("small", {}, `${nameOf(party, players[0])} takes the colored ones`);
  const firsts = [["", "Toss for it"], ...players.map((guest) => [`${guest}`, nameOf(party, guest)])];
  const first = html("select", {}, ...firsts.map(([value, label]) => html("option", { value }, label)));
  /** @param {WayName} way */
  const start = (way) => () =>
    act({
      type: "start",
      players,
      way,
      starter: first.value ? Number(first.value) : null,
      coloured_glasses: colored.checked,
    });
  const screen = button("On this screen", start("one_screen"));
  const phones = button("On two phones", start("two_phones"));
  phones.disabled = !players.every((guest) => party.guests[guest]?.has_phone);
  const howToJoin =
    phones.disabled && html("p", { class: "fine" }, "For two phones, each player joins from their own.");
  return html(
    "div",
    { class: "stack" },
    look_alike && html("label", { class: "switch" }, html("span", {}, "Clear against colored glasses", note), colored),
    html("label", { class: "field" }, "Who starts", first),
    button("Play on the real board", start("real_board"), "primary"),
    ...(platform.isDevice ? [screen] : [html("div", { class: "pair" }, screen, phones), howToJoin]),
  );
}
