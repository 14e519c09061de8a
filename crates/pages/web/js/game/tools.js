// The row of buttons, and the options behind "More".

import { api } from "../api.js";
import { recordNames } from "../board/look.js";
import { find, html } from "../dom.js";
import { download } from "../download.js";
import { askAboutAnswers } from "../drinks/serving.js";
/** @import { Scene } from "./scene.js" */
import { platform } from "../platform.js";
import { shareBox } from "../share.js";
import { confirmFirst, makeDismissable, openSheet, show } from "../sheet.js";
import { prefer, preferences } from "../storage.js";
import { singly } from "../timing.js";
import { canReview, openReview } from "./review.js";
import { openPhrases } from "./talk.js";

/** @param {string} id */
const tool = (id) => find(`#${id}`, HTMLButtonElement);

export class Tools {
  /** @type {Scene | undefined} */
  #scene;

  /**
   * @param {string} id The game's.
   * @param {{ hint(): void, flip(): void, redraw(): void }} page
   */
  constructor(id, page) {
    const options = find("#options", HTMLDialogElement);
    /** @type {(title: string, text: string, box: HTMLElement) => void} */
    const handOn = (title, text, box) => {
      options.close();
      openSheet(title, html("p", {}, text), box);
    };
    const actions = {
      undo: singly(() => this.#scene && undo(this.#scene)),
      hint: page.hint,
      say: () => this.#scene && openPhrases(this.#scene, page.redraw),
      draw: () => this.#scene && askForADraw(this.#scene),
      resign: () => this.#scene && askToResign(this.#scene),
      flip: page.flip,
      more: () => show(options),
      study: () => this.#scene && openReview(this.#scene),
      download: () => download(`/api/games/${id}/pdn`),
      share: () =>
        handOn("Watch this game", "Anybody with this link can follow the game.", shareBox(api.invitation(id))),
      transfer: () =>
        handOn(
          "Move your seat",
          "Open this on your other device within ten minutes. It works once, and whoever opens it plays for you.",
          shareBox(api.transfer(id)),
        ),
    };
    for (const [name, action] of Object.entries(actions)) tool(name).addEventListener("click", action);
    makeDismissable(options);
    bindPreferences(options, page.redraw);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    const { game, you } = scene;
    tool("undo").disabled = !you.can.includes("undo");
    tool("hint").disabled = !you.can_ask_for_hint;
    tool("draw").disabled = !you.can.includes("offer_draw") && !you.can.includes("claim_draw");
    tool("resign").disabled = !you.can.includes("resign");
    for (const name of ["undo", "draw", "resign", "transfer"]) tool(name).hidden = !you.sides.length;
    tool("study").hidden = !canReview(scene);
    const isWithAFriend = game.apart && you.sides.length === 1 && !game.abandoned;
    tool("say").hidden = !isWithAFriend;
    tool("say").disabled = game.free_seat !== null;
    find("#confirm-live", HTMLElement).hidden = !game.apart || !you.sides.length || Boolean(game.clock?.days);
    find("#confirm-days", HTMLElement).hidden = !you.sides.length || !game.clock?.days;
    tool("hint").hidden = game.apart || !you.sides.length;
    find("#undo span", HTMLElement).textContent = game.apart ? "Take back" : "Undo";
    if (game.abandoned || (you.party && game.apart)) tool("transfer").hidden = true;
    const back = find("#to-party", HTMLAnchorElement);
    back.hidden = !you.party;
    back.href = platform.address(`/party/${you.party}`);
    find("#record-names", HTMLElement).textContent = recordNames(scene.look);
    find("#set-choice", HTMLElement).hidden = Boolean(game.bar);
    find("#warning-choice", HTMLElement).hidden = !you.slips;
    find("#face-choice", HTMLElement).hidden = you.sides.length < 2;
  }
}

/** @param {Scene} scene */
function undo({ you, act }) {
  if (!you.undo_has_answers) return act("undo");
  askAboutAnswers("Undo the move", (with_answers) => act("undo", undefined, { with_answers }));
}

/** A person has to agree, but the computer answers at once, and a draw is final. @param {Scene} scene */
function askForADraw({ game, you, act }) {
  const claim = you.can.includes("claim_draw");
  const draw = () => act(claim ? "claim_draw" : "offer_draw");
  if (!game.players.black.computer && !game.players.white.computer) return draw();
  confirmFirst("A draw?", "It cannot be taken back.", [[claim ? "Claim it" : "Offer it", draw]]);
}

/** @param {Scene} scene */
function askToResign({ game, you, words, act }) {
  const detail = game.bar ? "The game counts as lost, and the leftovers become due." : "The game counts as lost.";
  confirmFirst(
    "Resign?",
    detail,
    you.sides.map((side) => [words.isYou(side) ? "Resign" : words.subject(side, "resign"), () => act("resign", side)]),
  );
}

/**
 * Each of the sheet's inputs is named after the preference that it sets.
 * @param {HTMLElement} sheet
 * @param {() => void} redraw
 */
function bindPreferences(sheet, redraw) {
  /** @type {Record<string, unknown>} */
  const current = preferences;
  for (const input of sheet.querySelectorAll("input")) {
    const radio = input.type === "radio";
    input.checked = current[input.name] === (radio ? input.value : true);
    input.addEventListener("input", () => {
      prefer({ [input.name]: radio ? input.value : input.checked });
      redraw();
    });
  }
}
