// What the tour does in a browser, over the little that each driver has to give.

import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} goTo
 * @property {(script: Function, ...args: unknown[]) => Promise<any>} run
 * @property {(x: number, y: number) => Promise<unknown>} click With a real pointer.
 * @property {(text: string) => Promise<unknown>} type
 * @property {() => Promise<Uint8Array>} picture
 * @property {() => Promise<void>} quit
 */

export const SCREEN = { width: 390, height: 844 };

/** The path of the first of these programs that there is. */
export function installed(names, packages) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const advice = `${names[0]} is missing. On Debian: apt-get install --no-install-recommends ${packages}`;
  return paths.find(existsSync) ?? assert.fail(advice);
}

/** Waits until a check gives something. It may fail meanwhile, as it does between two pages. */
export async function until(what, check) {
  let problem = "";
  for (const deadline = Date.now() + 25_000; Date.now() < deadline; await pause(40)) {
    const found = await check().catch(({ message }) => {
      problem = message;
    });
    if (found) return found;
  }
  assert.fail(`waited in vain for ${what}. ${problem}`);
}

/** Runs in the page. Gives the middle of the first match that is shown, and if it is to be clicked, not covered. */
function locate(selector, text, toClick) {
  const matches = (it) => it.getClientRects().length && new RegExp(text).test(it.ariaLabel ?? it.textContent.trim());
  const element = [...document.querySelectorAll(selector)].find(matches);
  if (!element || !toClick) return Boolean(element);
  const middle = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2].map(Math.round);
  };
  if (element.contains(document.elementFromPoint(...middle()))) {
    return document.readyState === "complete" && !element.disabled && middle();
  }
  element.scrollIntoView({ block: "center", behavior: "instant" });
  return false;
}

export class Browser {
  /** Begins the name of each picture. */
  place = "";

  /** @param {Driver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  /** @param {string} text A regular expression. */
  see(selector, text = "") {
    return until(`${selector} ${text}`, () => this.driver.run(locate, selector, text, false));
  }

  async click(selector, text = "") {
    let before;
    const atRest = async () => {
      const [earlier, point] = [before, await this.driver.run(locate, selector, text, true)];
      before = `${point}`;
      return before === earlier && point;
    };
    await this.driver.click(...(await until(`a click on ${selector} ${text}`, atRest)));
  }

  /** A button, link or option, by how its words begin. */
  press(words) {
    return this.click("button, a, label", `^${words}`);
  }

  async play(from, ...landings) {
    await this.click(`#board .movable[data-square="${from}"]`);
    for (const square of landings) await this.click(`#board .landing[data-square="${square}"]`);
  }

  text(selector) {
    return this.driver.run((selector) => document.querySelector(selector).textContent, selector);
  }

  /** Checks that the page fits. With a folder in `KINGME_PICTURES`, it saves a picture there. */
  async look(name) {
    const overflow = await this.driver.run(() => document.documentElement.scrollWidth - innerWidth);
    assert.ok(overflow <= 0, `${name} scrolls sideways`);
    const folder = process.env.KINGME_PICTURES;
    if (folder) writeFileSync(join(folder, `${this.place}-${name}.png`), await this.driver.picture());
  }
}
