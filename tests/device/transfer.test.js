import assert from "node:assert/strict";
import { test } from "node:test";
import { startParty } from "../browser/guests.js";
import { Server } from "../browser/harness.js";
import { awaitPlies, button, moves, play } from "../browser/player.js";
import { newGame, Phone, paste, saveEverything } from "./phone.js";

async function load(page, buffer, outcome) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Load a file").click()]);
  await chooser.setFiles({ name: "mine.kingme", mimeType: "application/octet-stream", buffer });
  await page.locator("#everything").getByText(outcome).waitFor();
}

const resume = (page) => page.getByRole("link", { name: "Go on with your game" }).click();

test("the saved file goes from a device to a server and back, and only whole", async (t) => {
  const phone = await Phone.for(t);
  const server = await new Server().start();
  t.after(() => server.remove());
  const page = await phone.open();
  await startParty(page);
  await paste(page, "9-14 22-18");
  await page.locator("#board .piece").first().waitFor();
  await newGame(page);
  await play(page, 11, 15);
  const fromDevice = await saveEverything(page);

  const computer = await phone.context.newPage();
  await computer.goto(server.url);
  await load(computer, fromDevice, "Added 1 game, 1 party, and 1 study.");
  await resume(computer);
  await play(computer, 23, 19);
  const fromServer = await saveEverything(computer);

  await load(page, fromServer.subarray(0, -9), /cut short/);
  await load(page, Buffer.from("11-15 23-19"), /is not/);
  await load(page, fromServer, "Updated 1 game.");
  await load(page, fromServer, "Nothing new");
  await resume(page);
  await awaitPlies(page, 2);
  assert.deepEqual(await moves(page), ["11-15", "23-19"]);
});
