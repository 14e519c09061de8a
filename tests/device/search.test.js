// The engine thinks in workers of its own. So that nothing here is timed, chosen searches never end.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { awaitPlies, awaitStatus, button, play } from "../browser/player.js";
import { SITE } from "../browser/site.js";
import { newGame, Phone, paste, until } from "./phone.js";

/** Runs in a searcher. Its lock shows for how long the worker really lives. */
function spinAt(pattern) {
  const search = self.onmessage;
  const spin = () => {
    for (;;);
  };
  self.onmessage = (event) => (pattern.test(event.data.order) ? navigator.locks.request("spin", spin) : search(event));
}

/** For the searchers that start from now on. The service worker is withheld, since it would refuse the change. */
function makeEndless(phone, pattern) {
  phone.host.intercept = ({ url }, response) => {
    if (url.endsWith("service-worker.js")) return response.writeHead(404).end();
    if (!url.endsWith("searcher.js")) return false;
    const script = readFileSync(join(SITE, url.replace("/kingme", "")), "utf8");
    return response.writeHead(200, { "content-type": "text/javascript" }).end(`${script};(${spinAt})(${pattern})`);
  };
}

async function awaitSpinning(page, is) {
  const locks = () => page.evaluate(() => navigator.locks.query());
  await until(async () => (await locks()).held.some(({ name }) => name === "spin") === is);
}

test("while level 8 thinks, its page and another tab's game go on, and an undo ends its worker", async (t) => {
  const phone = await Phone.for(t);
  makeEndless(phone, /"Player":8/);
  const page = await phone.open();
  await newGame(page, { opponent: { type: "computer", level: 8 } });
  await play(page, 11, 15);
  await awaitSpinning(page, true);

  const other = await phone.open();
  await newGame(other);
  await play(other, 9, 14);
  await button(page, "Undo").click();
  await awaitPlies(page, 0);
  await awaitSpinning(page, false);
  await button(page, "Hint").click();
  await awaitStatus(page, "Hint: try");
});

test("a deep analysis holds up no computer's move, and ends with its switch or its tab", async (t) => {
  const phone = await Phone.for(t);
  makeEndless(phone, /"lane":"Long"/i);
  const game = await phone.open();
  await newGame(game, { opponent: { type: "computer", level: 2 } });
  const page = await phone.open("/analysis/");
  await awaitSpinning(page, true);
  await play(game, 11, 15);
  await awaitPlies(game, 2);

  const engine = page.getByRole("switch", { name: "Engine" });
  await engine.uncheck();
  await awaitSpinning(game, false);
  await engine.check();
  await awaitSpinning(game, true);
  await page.close();
  await awaitSpinning(game, false);
});

test("a review outlasts a reload, both while it runs and when it is done", async (t) => {
  const phone = await Phone.for(t);
  makeEndless(phone, /./);
  const page = await phone.open();
  await paste(page, '[GameType "21"] 11-15 24-19 15-24 28-19 12-16 19-12 0-1');
  await button(page, "Review the game").click();
  await awaitSpinning(page, true);

  makeEndless(phone, /^$/);
  await page.reload();
  await button(page, "Review the game").click();
  await page.locator("#remark", { hasText: "12-16??" }).waitFor({ timeout: 120_000 });

  makeEndless(phone, /./);
  await page.reload();
  await page.locator("#findings", { hasText: "12-16" }).waitFor();
});
