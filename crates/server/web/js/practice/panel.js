// What stands beside a drill's board: the judgement, the tools and the moves.

/** @import { DrillState } from "../protocol.js" */
import { checkersLook, sideLabel } from "../board/look.js";
import { button, find, html, refill, settle } from "../dom.js";
import { preferences } from "../storage.js";

/** @typedef {[label: string, action: () => void]} Choice */

/** The player's last move, and the reply if there was one. @param {DrillState} state */
export function lastTurn({ moves }) {
  return moves.slice(Math.max(0, Math.ceil(moves.length / 2) * 2 - 2));
}

/** A headline, and perhaps a line under it. @param {DrillState} state */
function describe(state) {
  const { judgement, task, stage, rules, side } = state;
  if (!judgement) return [task, `You are ${sideLabel(checkersLook(rules, preferences.set), side)}, to move`];
  const judged = `${lastTurn(state)[0]?.route.text} ${judgement}`;
  if (stage === "solved") return [task, judged];
  return stage === "failed" ? [judged] : [judged, `Now ${task.toLowerCase()}`];
}

/**
 * @param {DrillState | undefined} state
 * @param {string | undefined} notice Takes the place of the judgement.
 * @param {Choice | undefined} choice
 */
export function showStatus(state, notice, choice) {
  const root = find("#status", HTMLElement);
  const [headline, detail] = notice || !state ? [notice, state?.task] : describe(state);
  root.classList.toggle("urgent", Boolean(notice) || state?.stage === "failed");
  root.classList.toggle("solved", state?.stage === "solved");
  refill(find("p", HTMLElement, root), [headline, detail], () => [headline, detail && html("small", {}, ` ${detail}`)]);
  const choices = find(".choices", HTMLElement, root);
  if (refill(choices, [choice?.[0]], () => [choice && button(...choice, "primary")])) settle(choices);
  refill(find("#counts", HTMLElement), state?.counts ?? [], () => state?.counts.map((it) => html("li", {}, it)) ?? []);
}

/** @param {DrillState[]} states One for the start, and one for each turn. */
export function showTurns(states) {
  const list = find("#moves", HTMLElement);
  const turns = states.slice(1).map((state) => [state.judgement, ...lastTurn(state).map((it) => it.route.text)]);
  const changed = refill(list, turns, () =>
    turns.map(([judgement, move, reply], index) =>
      html(
        "li",
        {},
        html("span", {}, `${index + 1}.`),
        html("p", {}, html("strong", {}, move), ` ${judgement}`),
        html("p", {}, reply),
      ),
    ),
  );
  if (changed) list.scrollTop = list.scrollHeight;
}
