// A phone that is left on a party's result is brought to the recap when the host ends the evening.

/** @import { Snapshot } from "../protocol.js" */
import { follow } from "../follow.js";
import { goTo } from "../navigation.js";

let isWaiting = false;
/** Somebody who opens a game of an evening that is over has come for the game. */
let wasOpen = false;

/** @param {Snapshot} snapshot */
export function awaitRecap({ game, you: { party } }) {
  wasOpen ||= !game.ending && !game.abandoned;
  if (isWaiting || !party || !game.ending) return;
  isWaiting = true;
  follow(
    `parties/${party}`,
    {
      onState(message) {
        if (message.type !== "party") return;
        if (wasOpen && message.party.recap) goTo(`/party/${party}`);
        wasOpen = !message.party.recap;
      },
      onRefusal() {},
      onChange() {},
    },
    true,
  );
}
