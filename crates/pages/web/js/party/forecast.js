// What a game will take and cost, and what the host should buy.

/** @import { DrinkForecast } from "../protocol.js" */
/** @import { PartyScene } from "./scene.js" */
import { poured } from "../board/figures.js";
import { find, html, refill } from "../dom.js";
import { preferences } from "../storage.js";
import { measured, volume } from "./words.js";

const SMALL_BOTTLE_ML = 250;

/** @param {PartyScene} scene */
export function showForecast({ party }) {
  const { forecast } = party;
  const [usual] = forecast.drinks;
  const games = Number(find("#games-each :checked", HTMLInputElement).value);
  if (!usual) return;
  const { loser, winner } = usual.outlook;
  refill(find("#forecast .stack", HTMLElement), forecast, () => [
    html(
      "p",
      {},
      `Pour ${volume(forecast.first_pour_ml)} a side, into twelve glasses. A loser drinks about `,
      html("strong", {}, loser.text),
      ", and a winner about ",
      html("strong", {}, winner.text),
      ".",
    ),
    html("p", { class: "fine" }, `Averages over ${forecast.simulated_games} simulated games under these rules.`),
  ]);
  refill(find("#shopping", HTMLElement), [forecast, games, preferences.standard], () =>
    forecast.drinks.map((each) => item(each, games)),
  );
}

/**
 * @param {DrinkForecast} forecast
 * @param {number} games
 */
function item({ drink, guests, ml_a_game, outlook }, games) {
  const { standard } = preferences;
  const amount = volume(Math.ceil((ml_a_game * games * Math.max(guests, 1)) / SMALL_BOTTLE_ML) * SMALL_BOTTLE_ML);
  const who = guests ? `for ${guests} ${guests === 1 ? "guest" : "guests"}` : "for each guest";
  return html(
    "li",
    {},
    poured(drink, "full"),
    html(
      "span",
      { class: "about" },
      html("strong", {}, `Buy ${amount} of ${drink.name} ${who}`),
      drink.strength > 0 &&
        html(
          "span",
          { class: "fine" },
          `A loser: about ${measured(outlook.loser, standard)}. A winner: about ${measured(outlook.winner, standard)}.`,
        ),
      outlook.strong &&
        html("span", { class: "alert" }, "This is a strong drink. So many glasses of it can be dangerous."),
    ),
  );
}
