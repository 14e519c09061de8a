// What passes between two friends besides moves: set phrases, and a nudge.

/** @import { Side } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */
import { api } from "../api.js";
import { button, html } from "../dom.js";
import { copyable } from "../share.js";
import { openSheet } from "../sheet.js";
import { prefer, preferences } from "../storage.js";

/**
 * The last thing that a side has said, unless it is muted.
 * @param {Scene} scene
 * @param {Side} side
 */
export const remarkOf = ({ you }, side) =>
  preferences.muted && !you.sides.includes(side) ? undefined : you.said.filter(({ by }) => by === side).at(-1);

/**
 * @param {Scene} scene
 * @param {() => void} redraw
 */
export function openPhrases({ you, act }, redraw) {
  const phrases = you.can_say.map((phrase) => button(phrase, () => act("say", undefined, { phrase })));
  const change = () => {
    prefer({ muted: !preferences.muted });
    redraw();
  };
  const mute = html("input", { type: "checkbox", role: "switch", checked: preferences.muted, change });
  openSheet(
    "Say something",
    phrases.length
      ? html("div", { class: "pair", "data-close": true }, ...phrases)
      : html("p", {}, "You can say more after the next move."),
    html(
      "label",
      { class: "switch" },
      html("span", {}, "Mute my opponents", html("small", {}, "On this device. They are not told")),
      mute,
    ),
  );
}

/** The link is asked for beforehand: a phone opens its share sheet only in direct answer to a tap. @param {string} id */
export function nudger(id) {
  let url = location.href;
  api.invitation(id).then(
    (link) => {
      url = link.url;
    },
    () => {},
  );
  /** @param {Scene} scene */
  return ({ game }) => {
    const text = `Your move in our game of ${game.title}!`;
    if (navigator.share) return void navigator.share({ text, url }).catch(() => {});
    const message = html("input", { value: `${text} ${url}`, "aria-label": "Message" });
    openSheet(
      "Nudge your friend",
      html("p", {}, "Send them this, any way you like."),
      html("div", { class: "share" }, copyable(message)),
    );
  };
}
