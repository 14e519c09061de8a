// Decides which one card lies on the board.

/** @import { Child } from "../dom.js" */
/** @import { Scene } from "./scene.js" */
import { find, html, refill, settle } from "../dom.js";
import { takeSeatKey } from "../follow.js";
import { remembered } from "../storage.js";
import { drinkCard, resultCard, tossCard } from "./cards.js";
import { invitationCard, joinCard, takeOverCard } from "./seat-cards.js";

/** @typedef {{ name: string, key?: unknown, far?: boolean, content: () => Child[] }} Card */

const TOSS_MS = 2600;

export class Stage {
  #root = find("#stage", HTMLElement);
  #redraw;
  /** The key in a link that moves a seat here. */
  #seatKey;
  /** @type {(() => void) | undefined} */
  #endToss;
  #tossed = false;
  #watchOnly = false;
  isResultHidden = false;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    this.#seatKey = takeSeatKey();
    this.#root.addEventListener("keydown", ({ key, repeat, target }) => {
      const onTheCard = target instanceof HTMLElement && target.dataset.card === "drink";
      if (
        key === "Enter" &&
        onTheCard &&
        target.querySelector("button.primary") &&
        !repeat &&
        !this.#root.matches(".settling")
      )
        find("button.primary", HTMLElement, target).click();
    });
    addEventListener("hashchange", () => {
      this.#seatKey = takeSeatKey();
      redraw();
    });
  }

  /** Shows the toss once to each screen, as the game begins. A tap cuts it short. @param {Scene} scene */
  async tossOnce({ game }) {
    const seen = remembered("sessionStorage", `toss.${game.id}`, false);
    if (!game.tossed || game.free_seat || game.moves.length > 1 || game.ending || this.#tossed || seen.get()) return;
    this.#tossed = true;
    seen.set(true);
    await new Promise((done) => {
      this.#endToss = () => done(undefined);
      setTimeout(this.#endToss, TOSS_MS);
      addEventListener("pointerdown", this.#endToss, { once: true, capture: true });
      this.#redraw();
    });
    this.#endToss = undefined;
    this.#redraw();
  }

  /** @param {Scene} scene */
  show(scene) {
    if (!scene.game.ending) this.isResultHidden = false;
    const card = this.#choose(scene);
    const hadFocus = this.#root.contains(document.activeElement);
    const changed = refill(this.#root, [card?.name, card?.key, card?.far], () => {
      if (!card) return [];
      const attributes = {
        class: `card${card.far ? " far" : ""}`,
        role: "dialog",
        tabindex: -1,
        "aria-labelledby": "card-title",
      };
      return [html("section", { ...attributes, "data-card": card.name }, ...card.content())];
    });
    if (!changed) return;
    settle(this.#root);
    const first = this.#root.querySelector("button")?.closest(".card");
    // The card takes the focus, not its button, so that the Enter that made a move answers nothing.
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
    else if (hadFocus) find('#board [tabindex="0"]', HTMLElement).focus({ preventScroll: true });
  }

  /**
   * @param {Scene} scene
   * @returns {Card | undefined}
   */
  #choose(scene) {
    const { game, you, near, ply } = scene;
    /** @type {(change: () => void) => () => void} */
    const then = (change) => () => {
      change();
      this.#redraw();
    };
    const key = this.#seatKey;
    if (key)
      return {
        name: "take-over",
        key,
        content: () =>
          takeOverCard(
            scene,
            key,
            then(() => this.#forgetKey()),
          ),
      };
    if (game.abandoned) return undefined;
    if (game.free_seat && you.sides.length) return { name: "invitation", content: () => invitationCard(scene) };
    if (game.free_seat && !this.#watchOnly) {
      return {
        name: "join",
        content: () =>
          joinCard(
            scene,
            then(() => this.#watch()),
          ),
      };
    }
    if (this.#endToss) return { name: "toss", content: () => tossCard(scene) };
    if (ply < game.moves.length) return undefined;

    const waiting = game.bar?.waiting ?? [];
    // After the end, nobody waits for another device's drink to see the result.
    const others = game.ending && game.apart ? undefined : waiting[0];
    const serving = waiting.find(({ side }) => you.sides.includes(side)) ?? others;
    if (serving) {
      const far = serving.side !== near;
      return { name: "drink", key: [serving, you.sides, game.ending], far, content: () => drinkCard(scene, serving) };
    }
    if (!game.ending || this.isResultHidden) return undefined;
    const state = [game.ending, game.bar, game.offer, game.rematch, you, scene.look];
    return {
      name: "result",
      key: state,
      content: () =>
        resultCard(
          scene,
          then(() => this.#hideResult()),
        ),
    };
  }

  #forgetKey() {
    this.#seatKey = undefined;
  }

  #watch() {
    this.#watchOnly = true;
  }

  #hideResult() {
    this.isResultHidden = true;
  }
}
