import { drawDiagrams } from "../board/diagram.js";
import { showHistory } from "./history.js";
import { offerNewGames } from "./new-game.js";
import { showParties } from "./parties.js";

drawDiagrams({ numbers: false });
offerNewGames();
// Also when the back button brings this page out of the browser's memory, with old games on it.
addEventListener("pageshow", showHistory);
addEventListener("pageshow", showParties);
