// The pane that says, of each move, what the book thinks and how it went in one's games.

/** @import { Exploration, ExploredMove, Results, RouteView } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */
import { api } from "../api.js";
import { button, find, html } from "../dom.js";
import { platform } from "../platform.js";
import { capitalised, counted } from "../words.js";

export class Explorer {
  #root = find("#openings", HTMLElement);
  #play;
  #asked = "";

  /** @param {(route: RouteView) => void} play */
  constructor(play) {
    this.#play = play;
  }

  /** It asks only while it can be seen. @param {Scene} scene */
  async show(scene) {
    const { study, node } = scene;
    const asked = this.#root.offsetParent ? `${study.rules} ${node.fen}` : "";
    if (asked === this.#asked) return;
    this.#asked = asked;
    if (!asked) return;
    // Its moves are the last position's until the answer comes.
    this.#root.inert = true;
    /** @type {Exploration | Error} */
    const found = await api.explore(study.rules, node.fen).catch((problem) => problem);
    if (asked !== this.#asked) return;
    this.#root.inert = false;
    this.#root.replaceChildren(...(found instanceof Error ? this.#trouble(found, scene) : this.#moves(found, scene)));
  }

  /**
   * @param {Error} problem
   * @param {Scene} scene
   */
  #trouble({ message }, scene) {
    const again = () => {
      this.#asked = "";
      this.show(scene);
    };
    return [html("p", { class: "alert", role: "alert" }, message), button("Try again", again)];
  }

  /**
   * @param {Exploration} found
   * @param {Scene} scene
   */
  #moves({ name, moves }, { study, near }) {
    const known = moves.filter((it) => it.verdict || it.name || it.yours.games || it.library.games);
    const drill = new URLSearchParams({ rules: study.rules, name: name ?? "", side: near });
    const link = html("a", { href: platform.address(`/practice/openings?${drill}`) }, "Drill it");
    return [
      html("p", {}, name && html("strong", {}, `${name}. `), name && link),
      known.length
        ? html("ol", {}, ...known.map((move) => html("li", {}, this.#entry(move))))
        : html(
            "p",
            { class: "fine" },
            "Neither the book nor your games go on from here. Step back, or ask the engine.",
          ),
    ];
  }

  /** @param {ExploredMove} move */
  #entry({ route, name, verdict, yours, library }) {
    const words = [verdict ? capitalised(verdict) : "Not in the book", name].filter(Boolean).join(" · ");
    return html(
      "button",
      { type: "button", class: "plain", click: () => this.#play(route) },
      html("strong", {}, route.text),
      html("span", {}, ` ${words}`),
      results("You", yours),
      results("Library", library),
    );
  }
}

/**
 * @param {string} whose
 * @param {Results} results
 */
function results(whose, { games, won, drawn, lost }) {
  const text = ` ${whose}: ${counted(games, "game")}. Won ${won}, drew ${drawn}, lost ${lost}`;
  return games > 0 && html("span", { class: "fine" }, text);
}
