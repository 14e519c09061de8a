import { drawDiagrams } from "../board/diagram.js";
import { find, html } from "../dom.js";
import { deedOf, sendLeftovers } from "../outbox.js";
import { platform } from "../platform.js";
import { offerEverything } from "./everything.js";
import { returnToPlace, showHistory } from "./history.js";
import { offerNewGames } from "./new-game.js";
import { showParties } from "./parties.js";
import { offerPhrase } from "./phrase-offer.js";
import { showYourMove } from "./your-move.js";

const showShelves = () => Promise.all([showYourMove(), showHistory(), showParties(), offerPhrase()]);

async function catchUp() {
  const alert = find("#refused", HTMLElement);
  for (const { id, sent } of await sendLeftovers()) {
    const link = html("a", { href: platform.address(`/game/${id}`) }, "See the game");
    alert.append(html("p", {}, `${deedOf(sent)}, made with no signal, came too late to count. `, link));
    alert.hidden = false;
  }
  await showShelves();
}

drawDiagrams({ numbers: false });
offerNewGames();
offerEverything(showShelves);
addEventListener("shelves", showShelves);
// Also when the back button brings this page out of the browser's memory, with old games on it.
addEventListener("pageshow", () => catchUp().then(returnToPlace));
addEventListener("online", catchUp);
