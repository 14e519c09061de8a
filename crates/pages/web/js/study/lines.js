// The gauge under the board, and the engine's pane.

/** @import { LineView, RouteView } from "../protocol.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Scene } from "./scene.js" */
import { other, sideLabel } from "../board/look.js";
import { find, html, refill } from "../dom.js";
import { drawCounts } from "../status.js";
import { preferences } from "../storage.js";
import { standing, worth } from "./words.js";

/**
 * @param {Scene} scene
 * @param {Engine} engine
 * @param {(route: RouteView) => void} play
 */
export function showLines(scene, engine, play) {
  const { analysis } = engine;
  const { node, position, look } = scene;
  const lines = analysis?.lines ?? [];
  const mover = `${sideLabel(look, node.turn)} to move`;
  const depth = analysis?.depth && !analysis.verdict ? ` · depth ${analysis.depth}` : "";
  const state = position?.legal.length === 0 ? "The game is over" : `${mover}${depth}${engine.isThinking ? "…" : ""}`;
  find("#depth", HTMLElement).textContent = engine.trouble ?? state;
  find("#deeper", HTMLElement).hidden = !engine.canGoDeeper || !lines.length;
  const off = preferences.engine ? "" : "Switch the engine on to see the best moves.";
  find("#verdict", HTMLElement).textContent = verdictOf(scene, engine) || off;
  drawCounts(position?.counts ?? []);
  refill(find("#lines", HTMLElement), lines, () => lines.map((line) => entry(line, scene, play)));
  showGauge(scene, engine);
}

/**
 * @param {LineView} line
 * @param {Scene} scene
 * @param {(route: RouteView) => void} play
 */
function entry({ evaluation, route, play: [first, ...rest] }, { node }, play) {
  const moves = html("span", {}, html("strong", {}, first), ` ${rest.join(" ")}`);
  const attributes = { type: "button", class: "plain", click: () => play(route) };
  return html("li", {}, html("button", attributes, html("b", {}, worth(evaluation, node.turn)), " ", moves));
}

/**
 * What is certain: how the game has ended, or what the tables say.
 * @param {Scene} scene
 * @param {Engine} engine
 */
function verdictOf({ position, look }, { analysis }) {
  const { ending } = position ?? {};
  const { verdict } = analysis ?? {};
  if (ending) return ending.loser ? `${sideLabel(look, ending.loser)} ${ending.reason}.` : `Draw: ${ending.reason}.`;
  return verdict ? `Endgame tables: ${verdict.side ? `${sideLabel(look, verdict.side)} ` : ""}${verdict.text}.` : "";
}

/**
 * While the engine thinks, the gauge stays where it was, so that it moves smoothly from move to move.
 * @param {Scene} scene
 * @param {Engine} engine
 */
function showGauge({ position, look }, { analysis, isThinking }) {
  const gauge = find("#gauge", HTMLElement);
  /** @type {(chances: number, text: string) => void} */
  const set = (chances, text) => {
    gauge.style.setProperty("--chances", `${chances}`);
    gauge.classList.toggle("idle", !text);
    find("p", HTMLElement, gauge).textContent = text;
  };
  const loser = position?.ending?.loser;
  const evaluation = analysis?.lines[0]?.evaluation;
  if (loser) set(Number(loser === "white"), `${sideLabel(look, other(loser))} has won`);
  else if (position?.ending || analysis?.verdict?.side === null) set(0.5, "Draw");
  else if (evaluation) set(evaluation.chances, standing(evaluation, look));
  else if (!isThinking) set(0.5, "");
}
