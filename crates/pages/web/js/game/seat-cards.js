// The cards about seats: inviting, joining, and taking a seat over from another device.

/** @import { TakeSeat } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */
import { api } from "../api.js";
import { sideLabel } from "../board/look.js";
import { button, find, html, report } from "../dom.js";
import { shareBox } from "../share.js";
import { prefer, preferences } from "../storage.js";
import { cardTitle, portrait } from "./cards.js";

/** @param {Scene} scene */
export function invitationCard({ game }) {
  return [
    cardTitle("Invite a friend"),
    html("p", { class: "fine" }, "The first to accept plays. Anybody after that can watch."),
    shareBox(api.invitation(game.id)),
  ];
}

/**
 * @param {Scene} scene
 * @param {() => void} watch
 */
export function joinCard(scene, watch) {
  const { game, look, words } = scene;
  const side = game.free_seat ?? game.host;
  const host = game.players[game.host].name;
  const longest = find("#game", HTMLElement).dataset.longestName;
  const name = html("input", {
    value: preferences.name,
    placeholder: "Optional",
    maxlength: longest,
    autocomplete: "nickname",
  });
  const seat = () => {
    prefer({ name: name.value });
    return { name: name.value };
  };
  const yours = game.tossed ? "Sides are tossed for" : `You play ${sideLabel(look, side).toLowerCase()}`;
  return [
    !game.tossed && portrait(scene, side),
    cardTitle(host ? `${host} invites you` : "You are invited"),
    html("p", {}, [game.title, ...words.terms(), yours].join(" · ")),
    seatForm(scene, "Accept", seat, button("Just watch", watch), html("label", { class: "field" }, "Your name", name)),
  ];
}

/**
 * @param {Scene} scene
 * @param {string} key
 * @param {() => void} done
 */
export function takeOverCard(scene, key, done) {
  const form = seatForm(scene, "Play here", () => ({ key }), button("Cancel", done));
  form.addEventListener("seated", done);
  return [cardTitle("Play on this device?"), html("p", {}, "Your other device will then only watch."), form];
}

/**
 * @param {Scene} scene
 * @param {string} label
 * @param {() => TakeSeat} seat
 * @param {HTMLElement} otherwise
 * @param {HTMLElement} [field]
 */
function seatForm({ game }, label, seat, otherwise, field) {
  const alert = html("p", { class: "alert", role: "alert", hidden: true });
  const choices = html("div", { class: "choices" }, html("button", { class: "primary" }, label), otherwise);
  const form = html("form", { class: "stack" }, field, alert, choices);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    api.sit(game.id, seat()).then(
      () => form.dispatchEvent(new Event("seated")),
      (problem) => report(alert, problem),
    );
  });
  return form;
}
