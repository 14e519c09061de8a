// The forecast's one line, for a game that is being set up.

/** @import { ForecastLine, ForecastRequest } from "../protocol.js" */
import { api } from "../api.js";

/** @type {WeakMap<HTMLElement, string>} */
const asked = new WeakMap();

/**
 * @param {HTMLElement} line
 * @param {ForecastRequest} game
 */
export async function showForecastLine(line, game) {
  const key = JSON.stringify(game);
  if (asked.get(line) === key) return;
  asked.set(line, key);
  /** @type {ForecastLine | undefined} */
  const forecast = await api.forecast(game).catch(() => undefined);
  if (asked.get(line) !== key) return;
  if (!forecast) asked.delete(line);
  line.textContent = forecast?.text ?? "";
  line.className = forecast?.strong ? "alert" : "fine";
}
