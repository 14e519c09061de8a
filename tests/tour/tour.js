// One short tour, for any browser and either platform. It goes by links and buttons, so it needs no addresses.

import { after, before, test } from "node:test";
import { Server } from "../browser/harness.js";
import { FileHost } from "../browser/site.js";
import { Browser, until } from "./browser.js";

const STOPS = {
  async pool(browser) {
    await browser.press("Play Pool Checkers");
    await browser.press("Start game");
    await browser.play(11, 15);
    await browser.see("#moves li:first-child button:nth-of-type(2)");
    await browser.see("#board .movable");
    await browser.look("pool");
    await browser.press("Resign");
    await browser.click("dialog[open] button", "^Resign");
    await browser.see("[data-card=result]", "The computer wins");
  },

  async "shot glass"(browser) {
    await browser.press("Play Shot Glass Checkers");
    await browser.press("Friend here");
    await browser.look("new-game");
    await browser.press("Start game");
    await browser.see("#board .movable");
    await until("the toss to end", () => browser.driver.run(() => !document.querySelector("[data-card=toss]")));
    await browser.play(11, 15);
    await browser.play(22, 18);
    await browser.play(15, 22);
    await browser.see("[data-card=drink]", "1 half glass");
    await browser.look("drink");
    await browser.press("Done");
    await browser.see("#board .movable");
    await browser.look("shot-glass");
    await browser.press("Resign");
    await browser.click("dialog[open] button", "resigns");
    await browser.press("Pass");
    await browser.see("[data-card=result]", "wins");
    await browser.look("result");
  },

  async review(browser) {
    await browser.press("Study");
    await browser.click("textarea");
    await browser.driver.type("11-15 24-19 15-24 28-19 12-16 19-12");
    await browser.press("Open");
    await browser.press("Pool Checkers");
    await browser.press("Review the game");
    await browser.see("#remark", "12-16\\?");
    await browser.look("review");
  },

  async drill(browser) {
    await browser.press("Practice");
    await browser.press("Three kings against one");
    await browser.see("#status", "Win in");
    await browser.press("Hint");
    await browser.see("#status", "try");
    await browser.play(...(await browser.text("#status p")).match(/try ([\dx-]+)/)[1].split(/[x-]/));
    await browser.see("#status", "wins in");
    await browser.look("drill");
  },

  async party(browser) {
    await browser.press("Start a party");
    for (const [index, name] of ["ann", "bo"].entries()) {
      await browser.click("#opening input", `^Player ${index + 1}`);
      await browser.driver.type(name);
    }
    await browser.press("Play on the real board");
    await browser.click("#bout:not(.settling) button", "^Glass taken from bo");
    await browser.see(".serving", "bo drinks");
    await browser.look("party");
  },
};

/** Adds the tour's tests. What it gives has the `browser` and the `site` once they run. */
export function tour(name, start) {
  const hosts = { site: new FileHost(), server: new Server() };
  const running = { ...hosts };
  before(async () => {
    await Promise.all(Object.values(hosts).map((host) => host.start()));
    running.browser = new Browser(await start());
  });
  after(async () => {
    await running.browser?.driver.quit();
    await Promise.all(Object.values(hosts).map((host) => host.remove()));
  });
  for (const [platform, host] of Object.entries(hosts)) {
    for (const [stop, visit] of Object.entries(STOPS)) {
      test(`${name}, on the ${platform}: ${stop}`, async () => {
        running.browser.place = `${name}-${platform}`;
        await running.browser.driver.goTo(`${host.url}/`);
        await visit(running.browser);
      });
    }
  }
  return running;
}
