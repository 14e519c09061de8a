// Taps that have not been counted: those that wait for a signal, and those that came too late.

/** @import { Connection, Sent } from "../connection.js" */
/** @import { PartyAction, PartyState, Problem } from "../protocol.js" */
/** @import { PartyScene } from "./scene.js" */
import { button, find, html, refill } from "../dom.js";
import { remembered } from "../storage.js";
import { nameOf } from "./words.js";

/** @typedef {{ id: string, action: PartyAction, text: string, bout: number | undefined }} Uncounted */

export class Unsent {
  /** The commands that have had to wait, by id. Their sender may be looking elsewhere by now. @type {Set<string>} */
  #delayed = new Set();
  #uncounted;

  /** @param {string} id The party's. */
  constructor(id) {
    this.#uncounted = remembered("localStorage", `uncounted.${id}`, /** @type {Uncounted[]} */ ([]));
  }

  /**
   * What waits, in words.
   * @param {Connection["waiting"]} commands
   * @param {PartyState | undefined} party
   */
  delay(commands, party) {
    for (const { id } of commands) this.#delayed.add(id);
    return commands
      .flatMap((sent) => (party && sent.type === "party_command" && describe(party, sent.action)) || [])
      .join("; ");
  }

  /**
   * Says whether the refusal will stay on the page.
   * @param {Problem} problem
   * @param {Sent | undefined} sent
   * @param {PartyState} party
   */
  keep(problem, sent, party) {
    if (sent?.type !== "party_command" || !(problem.code === "stale" || this.#delayed.has(sent.id))) return false;
    const { id, action } = sent;
    const text = describe(party, action);
    if (text) this.#uncounted.set([...this.#uncounted.get(), { id, action, text, bout: party.bout?.number }]);
    return Boolean(text);
  }

  /** @param {PartyScene} scene */
  show({ party, act, redraw }) {
    const [root, all] = [find("#uncounted", HTMLElement), this.#uncounted.get()];
    const running = party.bout?.result ? null : party.bout?.number;
    root.hidden = !all.length;
    /** @param {Uncounted} uncounted */
    const row = ({ id, action, text, bout }) => {
      const dismiss = () => {
        this.#uncounted.set(this.#uncounted.get().filter((other) => other.id !== id));
        redraw();
      };
      const again = () => {
        dismiss();
        act(action);
      };
      return [
        html("p", {}, html("strong", {}, `Not counted: ${text}.`), " The game had moved on. Check the glasses."),
        html(
          "div",
          { class: "pair" },
          action.type === "tap" && bout === running && button("Count it now", again),
          button("Leave it out", dismiss),
        ),
      ];
    };
    if (refill(root, [all, running], () => all.flatMap(row)) && all.length) root.scrollIntoView({ block: "nearest" });
  }
}

/**
 * An action at the table, in words.
 * @param {PartyState} party
 * @param {PartyAction} action
 */
function describe(party, action) {
  const name = "side" in action && nameOf(party, party.bout?.players[action.side]);
  if (action.type === "tap")
    return {
      glass_taken: `glass taken from ${name}`,
      king_taken: `king taken from ${name}`,
      crowned: `${name} crowned`,
    }[action.what];
  if (action.type === "drink" || action.type === "pass") return `${name}’s answer`;
  return action.type === "end" ? "the end of the game" : undefined;
}
