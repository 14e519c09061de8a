// Firefox, through Puppeteer.

import puppeteer from "puppeteer-core";
import { installed, SCREEN } from "./browser.js";

/** @returns {Promise<import("./browser.js").Driver>} */
export async function startFirefox() {
  const executablePath = process.env.FIREFOX ?? installed(["firefox-esr", "firefox"], "firefox-esr");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: SCREEN });
  const page = await browser.newPage();
  return {
    goTo: (url) => page.goto(url),
    run: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    picture: () => page.screenshot(),
    quit: () => browser.close(),
  };
}
