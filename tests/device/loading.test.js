// A first visit, on a bad link. Every other test's host gives the WebAssembly a wrong type, and here one gives none.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { button, play } from "../browser/player.js";
import { SITE } from "../browser/site.js";
import { awaitKept, Phone } from "./phone.js";

const bytes = (url) => readFileSync(join(SITE, url.replace("/kingme", "")));

async function startGame(page) {
  await button(page, "Play Pool Checkers").click();
  await button(page, "Start game").click();
}

test("a slow download is told of, and a game that was asked for meanwhile starts after it", async (t) => {
  const phone = await Phone.for(t);
  let arrive;
  const arrived = new Promise((resolve) => {
    arrive = resolve;
  });
  phone.host.intercept = ({ url }, response) => url.endsWith(".wasm") && arrived.then(() => response.end(bytes(url)));
  const page = await phone.open();
  await page.getByText("kingme is still loading").waitFor();
  await page.clock.install();
  await startGame(page);
  await page.clock.runFor("02:00");
  arrive();
  await play(page, 11, 15);
});

test("a download that fails says what to do, and the page recovers when the network is back", async (t) => {
  const phone = await Phone.for(t);
  const faults = [
    [".wasm", (response) => response.writeHead(404).end()],
    [".wasm", (response, file) => response.end(file.subarray(0, 99_999))],
    [
      ".wasm",
      (response, file) =>
        response.writeHead(200, { "content-length": file.length }).write("\0asm", () => response.destroy()),
    ],
    ["device/kingme.js", (response) => response.destroy()],
  ];
  let page;
  for (const [end, answer] of faults) {
    await page?.close();
    phone.host.intercept = ({ url }, response) => {
      // Or it might store the whole site between one fault and the next.
      if (url.endsWith("service-worker.js")) return response.writeHead(404).end();
      return url.endsWith(end) && [answer(response, bytes(url))];
    };
    page = await phone.open();
    await page.getByText("Connect to the internet, and reload the page").first().waitFor();
  }

  phone.host.intercept = () => false;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await startGame(page);
  await play(page, 11, 15);
  await awaitKept(page);
});
