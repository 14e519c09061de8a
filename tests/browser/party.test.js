// Evenings: with guests' phones, and with only the host's.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { arrive, change, sees, startGame, startParty, unfold } from "./guests.js";
import { assertAccessible, PHONE } from "./harness.js";
import { NEEDS_SERVER, ON_DEVICE, visit } from "./platform.js";
import { button, card, chooser, play, playToTheEnd } from "./player.js";
import { suite } from "./suite.js";

const TV = { viewport: { width: 1920, height: 1080 }, colorScheme: "dark" };
const { open, restart } = suite({ flags: ["--public-url", "https://party.example"] });

const awaitQueue = (page, ...names) => sees(page, "#queue ul", new RegExp(`^\\d*${names.join(".*")}`));
const evening = (page, row) => page.locator("#own-evening tr", { hasText: row }).locator("td").allTextContents();

/** The columns of the evening's export, by name. */
async function exported(host) {
  await unfold(host, "#closing");
  const [download] = await Promise.all([host.waitForEvent("download"), host.getByText("Export the evening").click()]);
  const [header, ...rows] = (await readFile(await download.path(), "utf8"))
    .trim()
    .split("\r\n")
    .map((line) => line.split(","));
  return (name) => rows.map((row) => row[header.indexOf(name)]);
}

test("an evening of three games, with an undo, a departure and a restart", NEEDS_SERVER, async (t) => {
  const host = await startParty(await open(t));
  const url = host.url();
  await unfold(host, "#house");
  await unfold(host, "#forecast");
  await host.getByLabel("25 ml").check();
  await sees(host, "#forecast", "Pour 150 ml a side");
  const tv = await open(t, TV);
  await tv.goto(`${url}/tv`);
  await tv.getByRole("img", { name: "QR code" }).first().waitFor();

  const phones = [];
  for (const [name, drink] of [
    ["Ann", "Dark beer"],
    ["Bo", "Cola"],
    ["Cy", "Light beer"],
  ]) {
    const phone = await open(t, PHONE);
    await phone.goto(url);
    await arrive(phone, name, drink);
    phones.push(phone);
  }
  const [ann, bo, cy] = phones;
  await arrive(host, "=Di", "Water");
  await sees(host, "#shopping", "of cola for 1 guest");
  await sees(host, "#shopping", "A loser: about 11½ glasses");
  await sees(host, "#next", "A loser drinks about 11½ glasses");
  await sees(bo, "#own-evening", "US drinks, about");
  assert.equal(await bo.locator("#house").isVisible(), false);
  assert.equal(await button(bo, "Options for Ann").count(), 0);

  await t.test("game 1, on the real board", async () => {
    await host.getByText("These two drinks look alike").waitFor();
    await assertAccessible(host);
    await startGame(host, "Ann", "Play on the real board");
    await sees(ann, ".side", "colored glasses");
    await ann.locator("#bout:not(.settling) .pad").first().waitFor();
    await button(ann, "Bo: King taken").click({ force: true });
    await sees(ann, "#toast", "That side has no king");
    await button(ann, "Glass taken from Bo").click({ clickCount: 3 });
    await sees(tv, ".serving", /: 3 glasses$/);
    await button(ann, "Undo that tap").click();
    await sees(bo, ".serving", /^Bo drinks2 half glasses of cola/);
    await Promise.all([tv, bo].map(assertAccessible));
    assert.equal(await button(ann, "Done").count(), 0);
    await button(bo, "Pass").click();
    await button(bo, "Change Bo’s answer").click();
    await button(bo, "Done").click();
    await sees(bo, "#own-evening", /Drunk1 glass25 ml0.0/);

    await button(host, "Glass taken from Bo").click();
    await button(host, "Done").click();
    await sees(bo, "#own-evening", /Drunk1½ glasses/);
    await button(host, "Undo that tap").click();
    await button(host, "Undo the answer too").click();
    await sees(bo, "#own-evening", /Due1 glass.*Drunk1 glass/);

    await restart([host, tv, ...phones], async () => {
      await sees(host, "#toast", "Reconnecting");
      await button(host, "Ann: Crowned").click();
    });
    await sees(tv, "#sides", "Ann has a king: fill it up");
    await sees(ann, ".latest", "Ann has a king");
    await button(ann, "End the game…").click();
    await button(ann, "Ann won").click();
    // All 23 halves that are left, with none of Ann's beer among them.
    await sees(
      bo,
      ".serving",
      /^Bo drinks22 glasses, one of them full21 half glasses of cola1 full glass of colaSwap the dark beer for cola/,
    );
    await sees(host, ".serving", "Swap the dark beer for cola");
    await sees(tv, ".serving", /: 22 glasses, one of them full$/);
    for (const other of [ann, cy, tv]) assert.doesNotMatch(await other.locator("main").innerText(), /swap/i);
    await sees(host, "#next", "waits until each drink");
    await button(bo, "Pass").click();
    await sees(bo, "#own-evening", "Passed11½");
    assert.deepEqual(await evening(bo, "Due"), ["12½ glasses", "313 ml", "0.0"]);
    await awaitQueue(host, "Ann", "Cy", "=Di", "Bo");
  });

  await t.test("game 2, on two phones", async () => {
    await change(cy, "Change my drink or limit", (sheet) => sheet.getByLabel("Limit").fill("0,1"));
    await startGame(host, "Cy", "On two phones");
    for (const phone of [ann, cy]) await phone.waitForURL(/\/game\//);
    await play(cy, 11, 15);
    await tv.locator('#live [data-on="15"]').waitFor();
    await assertAccessible(tv);
    await play(ann, 22, 18);
    await play(cy, 15, 22);
    await sees(tv, ".serving", /: 1 glass$/);
    await button(ann, "Done").click();
    await button(cy, "Resign").click();
    await cy.locator("dialog[open]").getByRole("button", { name: "Resign" }).click();
    assert.match(await card(cy, "drink").innerText(), /2 half glasses of light beer\s+21 half glasses of water/);
    assert.doesNotMatch(await ann.locator("#game").innerText(), /water/);
    await button(cy, "Done").click();
    for (const phone of [ann, cy]) await card(phone, "result").getByText("Back to the party").click();
    await cy.getByRole("radio", { name: "UK units" }).check();
    assert.deepEqual(await evening(cy, "Drunk"), ["11½ glasses", "288 ml", "0.1"]);
    assert.doesNotMatch(await ann.locator("#party").innerText(), /limit \d/);
    assert.doesNotMatch(await cy.locator("#party").innerText(), /blood|\bBAC\b|‰|driv/i);
  });

  await t.test("game 3, on one screen, after Ann has left", async () => {
    await button(ann, "Leave…").click();
    await button(ann, "Leave").click();
    await awaitQueue(host, "=Di", "Bo", "Cy", "Ann");
    await button(host, "Move Cy up").click();
    await sees(tv, "#up-next", "=Di v Cy");
    await startGame(host, "=Di", "On this screen");
    await host.waitForURL(/\/game\//);
    await playToTheEnd(host, chooser(11));
    await card(host, "result").getByText("Back to the party").click();
    await sees(tv, "#standings", /^#GuestWonDrewLost1Ann200/);
    assert.equal(await tv.locator("#standings tbody tr").count(), 4);
  });

  await t.test("the export adds up, and a deletion reaches every screen", async () => {
    const column = await exported(host);
    assert.deepEqual(column("guest"), ["Ann", "Bo", "Cy", "'=Di"]);
    assert.deepEqual(column("games"), ["2", "1", "2", "1"]);
    assert.deepEqual(column("due_alcohol_g"), ["0.49", "0.00", "0.99", "0.00"]);

    await button(host, "Delete this party for good").click();
    await button(host, "Delete it for good").click();
    await sees(tv, "h1", "has been deleted");
    await sees(bo, "h1", "has been deleted");
    assert.equal((await fetch(url)).status, 404);
  });
});

test("an evening on the host's phone alone, with the TV in another tab", async (t) => {
  const host = await startParty(await open(t, PHONE));
  await arrive(host, "Ann", "Dark beer");
  await arrive(host, "Bo", "Cola");
  await arrive(host, "Cy", "Light beer");
  const [tv] = await Promise.all([host.context().waitForEvent("page"), host.getByText("Open the TV view").click()]);
  await sees(tv, "#up-next", "Ann v Bo");
  await unfold(host, "#closing");
  assert.equal(await host.getByRole("button", { name: /phone|another device/ }).count(), ON_DEVICE ? 0 : 2);

  await startGame(host, "Ann", "Play on the real board");
  await button(host, "Glass taken from Bo").click();
  await sees(tv, ".serving", /: 1 glass$/);
  await Promise.all([host, tv].map(assertAccessible));
  await button(host, "Done").click();
  await host.reload();
  await button(host, "End the game…").click();
  await button(host, "Ann won").click();
  await button(host, "Pass").click();
  await sees(tv, "#standings", /^#GuestWonDrewLost1Ann100/);

  await startGame(host, "Cy", "On this screen");
  await play(host, 11, 15);
  await tv.locator('#live [data-on="15"]').waitFor();
  await button(host, "Resign").click();
  await button(host, "Cy resigns").click();
  await button(host, "Done").click();
  await card(host, "result").getByText("Back to the party").click();
  await sees(tv, "#standings", /^#GuestWonDrewLost1Ann200/);

  const column = await exported(host);
  assert.deepEqual(
    [column("guest"), column("games")],
    [
      ["Ann", "Bo", "Cy"],
      ["2", "1", "1"],
    ],
  );
});

test(
  "a strong drink is warned of, a listed guest links a phone, and a game can be abandoned",
  NEEDS_SERVER,
  async (t) => {
    const host = await startParty(await open(t));
    await arrive(host, "Ann", "Water");
    await arrive(host, "Bo", "Cola");
    await change(host, "Options for Bo", async (sheet) => {
      await sheet.getByLabel("Something else").check();
      await sheet.getByLabel("What is it?").fill("<b>rum</b>");
      await sheet.getByLabel("Alcohol, %").fill("37,5");
      await sheet.getByText("too strong for this game").waitFor();
      await assertAccessible(host);
    });
    await sees(host, "#next", /<b>rum<\/b>.*can be dangerous/);

    await button(host, "Options for Ann").click();
    await button(host, "Link a phone").click();
    const link = await host.locator("dialog[open]").getByLabel("Link", { exact: true }).inputValue();
    await button(host, "Close").click();
    const phone = await open(t, PHONE);
    await visit(phone, link.replace("https://party.example", ""));
    await button(phone, "Use this device").click();
    await button(host, "Options for Ann").click();
    await change(phone, "Change my drink or limit", (sheet) => sheet.getByLabel("Orange juice").check());
    await host.locator("#guest").getByLabel("Limit").fill("2");
    await button(host, "Save").click();
    await sees(phone, "#own-evening", "orange juice · limit 2");
    await startGame(phone, "Ann", "On this screen");
    await play(phone, 11, 15);
    await button(host, "Abandon…").click();
    await button(host, "Abandon it").click();
    await sees(phone, "#status", "This game was abandoned");
    await button(host, "Undo the ending").click();
    await play(phone, 22, 18);
  },
);

test("the print page takes the house rules, and gives a PDF", async (t) => {
  const host = await startParty(await open(t));
  await unfold(host, "#house");
  await host.getByLabel("Flying kings").check();
  await sees(host, "#terms", "Flying kings");
  await host.goto(await host.locator("#print").evaluate((link) => link.href));
  assert.equal(await host.getByLabel("Flying kings").isChecked(), true);
  await assertAccessible(host);
  await host.getByLabel("A3").check();
  const [download] = await Promise.all([host.waitForEvent("download"), button(host, "Download the PDF").click()]);
  assert.match(await readFile(await download.path(), "latin1"), /^%PDF.*MediaBox \[0 0 841\.\d+ 1190\.\d+\]/s);
});
