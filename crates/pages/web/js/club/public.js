// A tournament at its public link, where anybody may follow it.

/** @import { TournamentState } from "../protocol.js" */
import { find, html, refill } from "../dom.js";
import { follow } from "../follow.js";
import { showDeadEnd } from "../navigation.js";
import { platform } from "../platform.js";
import { redraw } from "./parts.js";
import { tournamentScreen } from "./tournament.js";

/** @type {TournamentState | undefined} */
let shown;

const draw = () => shown && redraw(find("#view", HTMLElement), tournamentScreen(shown));

const connection = follow(
  `clubs/public/${platform.pageId()}`,
  {
    onState(message) {
      if (message.type === "tournament") shown = message;
      draw();
    },
    onRefusal() {},
    onChange: () => queueMicrotask(showTrouble),
  },
  true,
);

function showTrouble() {
  const { link, isCutOff, refusal } = connection;
  const text = refusal ?? (isCutOff && "The connection is lost, so this may be out of date.");
  refill(find("#trouble", HTMLElement), text, () => [text && html("p", {}, text)]);
  if (link === "gone") showDeadEnd("This link has ended", "Ask the tournament’s director for a new one.");
}

addEventListener("hashchange", draw);
