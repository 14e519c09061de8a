import { drawDiagrams } from "../board/diagram.js";
import { offerEverything } from "./everything.js";
import { showHistory } from "./history.js";
import { offerNewGames } from "./new-game.js";
import { showParties } from "./parties.js";

const showShelves = () => Promise.all([showHistory(), showParties()]);

drawDiagrams({ numbers: false });
offerNewGames();
offerEverything(showShelves);
// Also when the back button brings this page out of the browser's memory, with old games on it.
addEventListener("pageshow", showShelves);
