import { drawDiagrams } from "../board/diagram.js";
import { sendLeftovers } from "../outbox.js";
import { offerEverything } from "./everything.js";
import { returnToPlace, showHistory } from "./history.js";
import { offerNewGames } from "./new-game.js";
import { showParties } from "./parties.js";
import { offerPhrase } from "./phrase-offer.js";
import { showYourMove } from "./your-move.js";

const showShelves = () => Promise.all([showYourMove(), showHistory(), showParties(), offerPhrase()]);

drawDiagrams({ numbers: false });
offerNewGames();
offerEverything(showShelves);
addEventListener("shelves", showShelves);
// Also when the back button brings this page out of the browser's memory, with old games on it.
addEventListener("pageshow", () => sendLeftovers().then(showShelves).then(returnToPlace));
addEventListener("online", () => sendLeftovers().then(showShelves));
