// What matters most in a game now.

import { other } from "../board/look.js";
import { find, refill } from "../dom.js";
/** @import { Listed } from "../protocol.js" */
/** @import { Choice, Status } from "../status.js" */
/** @import { Scene } from "./scene.js" */
import { goTo } from "../navigation.js";
import { drawCounts, drawSettlingStatus } from "../status.js";
import { countedTitle } from "../your-move.js";

/**
 * @typedef {object} PageState
 * @property {boolean} isCutOff
 * @property {string} [refusal] Why there is no link.
 * @property {string} [unsent] What waits to be sent, such as "Your move".
 * @property {{ text: string, warning?: string, send(): void, cancel(): void }} [unconfirmed] The move that waits to be confirmed.
 * @property {Listed[]} others The other games that wait for this player's move.
 * @property {number} count How many games do, this one included.
 * @property {(scene: Scene) => void} nudge
 * @property {boolean} slow
 * @property {Notice} [notice]
 * @property {() => void} [cancelJump]
 * @property {() => void} resume
 * @property {boolean} resultHidden
 */

/** @typedef {Pick<Status, "text" | "tone">} Notice */

const OFFERS = { draw: "a draw", takeback: "a takeback", rematch: "a rematch" };

/**
 * @param {Scene | undefined} scene
 * @param {PageState} page
 */
export function showStatus(scene, page) {
  const status = statusOf(scene, page);
  drawSettlingStatus(status);
  refill(find("#far-status", HTMLElement), status.text, () => [status.text]);
  if (!scene) return;

  const { game, words } = scene;
  const notes = [...words.terms(), words.score()].filter(Boolean).join(" · ");
  refill(find(".heading h1", HTMLElement), game.title, () => [game.title]);
  refill(find("#notes", HTMLElement), notes, () => [notes]);
  drawCounts(game.counts);
  const title = `${game.apart && scene.you.can.includes("move") ? "Your move · " : ""}${game.title} · kingme`;
  const counted = countedTitle(page.count, title);
  if (document.title !== counted) document.title = counted;
}

/**
 * @param {Scene | undefined} scene
 * @param {PageState} page
 * @returns {Status}
 */
function statusOf(scene, page) {
  const { isCutOff, refusal, unsent, unconfirmed, slow, notice, cancelJump, resume, resultHidden } = page;
  const offered = scene?.you.can.includes("accept") && question(scene)?.text;
  if (unconfirmed?.warning)
    return {
      text: unconfirmed.warning,
      tone: "urgent",
      choices: [
        ["Take it back", unconfirmed.cancel],
        ["Play it anyway", unconfirmed.send],
      ],
    };
  if (unconfirmed)
    return {
      text: offered ? `${offered}. Play ${unconfirmed.text} instead?` : `Play ${unconfirmed.text}?`,
      tone: "urgent",
      choices: [
        ["Send", unconfirmed.send],
        ["Cancel", unconfirmed.cancel],
      ],
    };
  if (refusal) return { text: refusal, tone: "urgent" };
  if (isCutOff)
    return {
      text: `Connection lost. Reconnecting… ${unsent ? `${unsent} is not sent yet, and will be then` : "The game is saved"}.`,
      tone: "urgent",
    };
  if (unsent && slow) return { text: "Sending…" };
  if (!scene) return { text: "Setting up the board…" };

  const { game, words, ply } = scene;
  if (cancelJump) return { text: "Keep jumping", ...notice, choices: [["Cancel jump", cancelJump]] };
  const { party, next_game } = scene.you;
  if (next_game)
    return {
      text: "Your next game has begun",
      tone: "urgent",
      choices: [["Go to it", () => goTo(`/game/${next_game}`)]],
    };
  const leave = /** @type {Choice[]} */ (party ? [["Back to the party", () => goTo(`/party/${party}`)]] : []);
  if (game.abandoned) return { text: words.state(), tone: "urgent", choices: leave };
  const asked = question(scene);
  if (asked) return { ...asked, text: notice ? `${notice.text}. ${asked.text}` : asked.text, tone: "urgent" };
  if (ply < game.moves.length) {
    const text = ply ? `Looking back at ${game.moves[ply - 1]?.route.text}` : "Looking back at the start";
    return { text, choices: [["Back to the game", resume]] };
  }
  const waiting = game.offer && `${words.subject(game.offer.by)} asked for ${OFFERS[game.offer.proposal]}`;
  const text = waiting && !game.ending ? `${words.state()}. ${waiting}` : (waiting ?? words.state());
  const again = resultHidden && !game.offer && scene.you.can.includes("rematch");
  return {
    text,
    ...notice,
    choices: again ? [["Rematch", () => scene.act("rematch")]] : resultHidden ? leave : meanwhile(scene, page),
  };
}

/**
 * What there is to do while a game over days waits for the other player.
 * @param {Scene} scene
 * @param {PageState} page
 * @returns {Choice[]}
 */
function meanwhile(scene, { others, count, nudge }) {
  const { game, you } = scene;
  if (!game.clock?.days || game.ending || game.free_seat || you.sides.length !== 1 || you.sides.includes(game.turn))
    return [];
  const [next] = others;
  /** @type {Choice[]} */
  const onward = next ? [[`Next game (${count})`, () => goTo(`/game/${next.game.id}`)]] : [];
  return [...onward, ["Nudge", () => nudge(scene)]];
}

/**
 * A decision that this screen is asked to make.
 * @param {Scene} scene
 * @returns {Status | undefined}
 */
function question({ game, you, words, received, act }) {
  if (game.offer && you.can.includes("accept")) {
    return {
      text: `${words.subject(game.offer.by, "ask")} for ${OFFERS[game.offer.proposal]}`,
      choices: [
        ["Accept", () => act("accept")],
        ["Decline", () => act("decline")],
      ],
    };
  }
  const opponent = other(you.sides[0] ?? game.host);
  const wait = game.players[opponent].away_claim_ms;
  if (you.can.includes("claim_absence") && wait !== null && Date.now() >= received + wait) {
    return { text: `${words.name(opponent)} has left`, choices: [["Claim the win", () => act("claim_absence")]] };
  }
  if (you.can.includes("claim_draw")) {
    return { text: `${words.state()}. A draw can be claimed`, choices: [["Claim the draw", () => act("claim_draw")]] };
  }
  return undefined;
}
