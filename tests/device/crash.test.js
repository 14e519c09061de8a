import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { chooser, followMarks, moves } from "../browser/player.js";
import { newGame, Phone, until } from "./phone.js";

/** Plays as fast as the page allows, and tells of each list of moves that it shows. */
function playFlatOut() {
  const shown = () => [...document.querySelectorAll("#moves button")].map((move) => move.textContent);
  new MutationObserver(() => globalThis.tell(shown())).observe(document.querySelector("#moves"), {
    childList: true,
    subtree: true,
  });
  setInterval(() => (document.querySelector("#board .landing") ?? document.querySelector("#board .movable"))?.click());
}

test("a browser that is killed during play has every move that it had shown", async (t) => {
  const phone = await Phone.for(t);
  const choose = chooser(14);
  let page = await phone.open();
  const games = new Map();

  for (let round = 0; round < 4; round++) {
    const path = await newGame(page);
    const kill = await phone.killer();
    await followMarks(page, choose);
    const enough = choose([3, 6, 9, 12]);
    await page.exposeFunction("tell", (shown) => games.set(path, shown));
    await page.evaluate(playFlatOut);
    await until(() => games.get(path)?.length >= enough);
    await pause(choose([0, 3, 7, 13, 29]));
    await kill();

    page = await phone.open();
    for (const [path, shown] of games) {
      await page.goto(phone.url + path);
      await page.locator("#moves button").first().waitFor();
      assert.deepEqual((await moves(page)).slice(0, shown.length), shown);
    }
  }
});
