// What stands beside an exercise's board: the judgement, the tools and the moves.

/** @import { ExerciseState } from "../protocol.js" */
/** @import { Choice, Status } from "../status.js" */
import { checkersLook, sideLabel } from "../board/look.js";
import { find, html, refill } from "../dom.js";
import { drawCounts, drawSettlingStatus } from "../status.js";
import { preferences } from "../storage.js";

/** The player's last move, and the reply if there was one. @param {ExerciseState} state */
export function lastTurn({ moves }) {
  return moves.slice(Math.max(0, Math.ceil(moves.length / 2) * 2 - 2));
}

/** A headline, and perhaps a line under it. @param {ExerciseState} state */
function describe(state) {
  const { judgement, task, stage, rules, side, explanation } = state;
  if (!judgement) return [task, `You are ${sideLabel(checkersLook(rules, preferences.set), side)}, to move`];
  const judged = `${lastTurn(state)[0]?.route.text} ${judgement}`;
  if (explanation) return [judged, explanation.why];
  if (stage === "solved") return [task, judged];
  return stage === "failed" ? [judged, task] : [judged, `Now ${task.charAt(0).toLowerCase()}${task.slice(1)}`];
}

/**
 * @param {ExerciseState | undefined} state
 * @param {Pick<Status, "text" | "tone"> | undefined} notice Takes the place of the judgement.
 * @param {Choice[]} choices
 */
export function showStatus(state, notice, choices) {
  const [text, detail] = notice || !state ? [notice?.text, state?.task] : describe(state);
  const tone = state?.stage === "failed" ? "urgent" : state?.stage === "solved" ? "solved" : undefined;
  drawSettlingStatus({ text, detail, tone: notice?.tone ?? tone, choices });
  drawCounts(state?.counts ?? []);
}

/** @param {ExerciseState[]} states One for the start, and one for each turn. */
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
