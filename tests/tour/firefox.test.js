import { test } from "node:test";
import { until } from "./browser.js";
import { startFirefox } from "./firefox.js";
import { tour } from "./tour.js";

const running = tour("Firefox", startFirefox);

test("Firefox keeps a game, and plays on with no network", async () => {
  const { browser, site } = running;
  const { goTo, run } = browser.driver;
  await goTo(`${site.url}/`);
  await browser.press("Play Pool Checkers");
  await browser.press("Friend here");
  await browser.press("Start game");
  await browser.play(11, 15);
  await browser.see("#moves", "11-15");
  await until("the service worker", () => run(() => Boolean(navigator.serviceWorker.controller)));
  await site.kill();

  // The copy that a tab carries must not stand in for the browser's files.
  const game = await run(() => {
    window.name = "";
    return location.href;
  });
  await goTo(game);
  await browser.play(23, 19);
  await browser.see("#moves", "11-15.*23-19");
});
