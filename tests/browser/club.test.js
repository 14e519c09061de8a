import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, PHONE } from "./harness.js";
import { NEEDS_SERVER, visit } from "./platform.js";
import { button, card, play } from "./player.js";
import { suite } from "./suite.js";

const { open, restart } = suite({ flags: ["--limit", "messages-per-second=1000"] });

const link = (page, name) => page.getByRole("link", { name });
const sheet = (page) => page.locator("dialog[open]");
const match = (page, title) => page.locator(".matches li", { hasText: title });
const table = (page) =>
  page
    .locator(".standings tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")));

async function start(t, names) {
  const page = await open(t, PHONE);
  await link(page, "Club").click();
  await page.getByLabel("The players").fill(names);
  await button(page, "Start the tournament").click();
  await page.getByRole("heading", { name: "Round 1 of" }).waitFor();
  return page;
}

async function choose(page, ...labels) {
  for (const label of labels) await button(page, label).click();
}

/** Two taps. */
async function enter(page, title, game, result) {
  const cell = match(page, title).getByRole("button").nth(game);
  await cell.click();
  await button(sheet(page), result).click();
  await cell.getByText(result).waitFor();
}

/** Another phone claims a name by its link. */
async function claim(t, director, name) {
  await director.goto(director.url().replace(/#.*/, "#list=members"));
  await link(director, name).click();
  await choose(director, "More", "Send them their link…");
  const url = await director.getByLabel("Link").inputValue();
  await button(director, "Close").click();
  const page = await open(t, PHONE);
  await page.goto(url);
  await button(page, `I am ${name}`).click();
  await page.getByText(`You are ${name}`).waitFor();
  return page;
}

test("a director runs a tournament, corrects a result, undoes that and takes the table home", async (t) => {
  const page = await start(t, "Ann\n<b>Bo</b>\nCy");
  await page.getByText("Ann sits out.").waitFor();
  await assertAccessible(page);
  const rounds = [
    ["<b>Bo</b> v Cy", "Cy won", "Draw"],
    ["Ann v <b>Bo</b>", "Ann won", "<b>Bo</b> won"],
    ["Cy v Ann", "Ann won", "Draw"],
  ];
  for (const [index, [title, ...results]] of rounds.entries()) {
    for (const [game, result] of results.entries()) await enter(page, title, game, result);
    await button(page, index < 2 ? `On to round ${index + 2}` : "See the final standings").click();
  }
  await page.locator(".standings").waitFor();
  const standings = ["1 Ann 4 10", "2 Cy 4 8", "3 <b>Bo</b> 4 6"];
  assert.deepEqual(await table(page), standings);
  await assertAccessible(page);

  await choose(page, "Rounds", "The round before");
  await enter(page, "Ann v <b>Bo</b>", 0, "Draw");
  await button(page, "Standings").click();
  await page
    .getByText("by wins")
    .or(page.getByText("by own match"))
    .or(page.getByText("by Sonneborn"))
    .first()
    .waitFor();
  await button(page, "Undo").click();
  await page.getByRole("cell", { name: "10", exact: true }).first().waitFor();
  await page.reload();
  await page.locator(".standings").waitFor();
  assert.deepEqual(await table(page), standings);

  const saving = page.waitForEvent("download");
  await choose(page, "More", "Download…", "Standings, as CSV");
  assert.match((await saving).suggestedFilename(), /^Club.night.\d{4}-\d\d-\d\d.standings\.csv$/);
  assert.match(readFileSync(await (await saving).path(), "utf8"), /,1,Ann,10,4,2,/);

  await link(page, "Our club").click();
  await link(page, "Ann").click();
  await page.getByText("provisional").waitFor();
  assert.equal(await page.locator(".record tbody tr").count(), 2);
  await assertAccessible(page);
});

test("a roster comes from a spreadsheet, and the evening survives a late arrival and a withdrawal", async (t) => {
  const page = await open(t, PHONE);
  await visit(page, "/clubs");
  const csv = "Spring;\n;\nPLAYER;Phone\nJos\xe9;1\nAnn;2\n\nAnn;3\nDi;4\n";
  await page
    .locator("#new [type=file]")
    .setInputFiles({ name: "roster.csv", mimeType: "text/csv", buffer: Buffer.from(csv, "latin1") });
  await page.getByText("4 players").waitFor();
  await assertAccessible(page);
  await button(page, "Start the tournament").dblclick();
  await match(page, "Ann v Ann (2)").waitFor();

  await choose(page, "More", "A late arrival…");
  await page.getByLabel("Their name").fill("di");
  await button(page, "Add them").click();
  await page.getByText("Di is in this tournament already").waitFor();
  await page.getByLabel("Their name").fill("Ed");
  await button(page, "Add them").click();
  await page.getByText("Ed sits out.").waitFor();

  await match(page, "Ann v Ann (2)").getByRole("button").first().click();
  await page.getByText("Forfeit, screen, or moves").click();
  await choose(page, "A forfeit…", "Ann (2) forfeited the match");
  await match(page, "Ann v Ann (2)").getByText("Ann (2) forfeited").nth(1).waitFor();
  await choose(page, "More", "A withdrawal…");
  await page.getByLabel("Who is leaving?").selectOption("Di");
  await button(page, "Withdraw").click();
  await match(page, "José v Di").getByText("Di withdrew.").waitFor();

  await page.evaluate(() => Object.assign(window, { print() {} }));
  await choose(page, "More", "Print…", "Pairings for every round");
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("#paper .pairings:visible").count(), 5);
  assert.equal(await page.locator("main").isVisible(), false);
  await page.emulateMedia({ media: "screen" });
  await visit(page, "/clubs");
  await link(page, "Our club").waitFor();
  assert.equal(await link(page, "Our club").count(), 1);
});

test("a game on this screen enters its own result, and a typed sheet opens as a study", async (t) => {
  const page = await start(t, "Ann\nBo\nCy");
  await match(page, "Bo v Cy").getByRole("button").first().click();
  await page.getByText("Forfeit, screen, or moves").click();
  await button(page, "Play it on this screen").click();
  await play(page, 11, 15);
  await button(page, "Resign").click();
  await sheet(page)
    .getByRole("button", { name: /resign/i })
    .last()
    .click();
  await card(page, "result").waitFor();
  const winner = await page.locator("#card-title").textContent();
  await link(page, "Back to the tournament").click();
  await match(page, "Bo v Cy").getByText(winner.replace("wins", "won")).waitFor();

  await match(page, "Bo v Cy").getByRole("button").nth(1).click();
  await page.getByText("Forfeit, screen, or moves").click();
  await button(page, "Type in the moves…").click();
  await page.getByLabel("The score sheet").fill("1. 11-15 22-18 2. 9-13");
  await button(page, "Attach the moves").click();
  await page.getByText("15x22").waitFor();
  await page.getByLabel("The score sheet").fill("1. 11-15 22-18 2. 15x22");
  await button(page, "Attach the moves").click();
  await match(page, "Bo v Cy").getByRole("button").nth(1).click();
  await page.getByText("Forfeit, screen, or moves").click();
  await button(page, "Go through the moves").click();
  await page.getByRole("heading", { name: "Cy v Bo" }).waitFor();
});

test("members find a game in the room, and one who is removed is shown out", NEEDS_SERVER, async (t) => {
  const director = await start(t, "Ann\nBo\nCy");
  const [ann, bo] = [await claim(t, director, "Ann"), await claim(t, director, "Bo")];
  await ann.locator(".here").getByText("Bo").waitFor();
  await choose(ann, "Find a game", "Send the challenge");
  await bo.getByText("Ann wants a game").waitFor();
  await assertAccessible(bo);
  const club = bo.url();
  await button(bo, "Accept").click();
  for (const page of [ann, bo]) await page.waitForURL(/\/game\//);
  await link(director, "Our club").click();
  await link(director, "Watch").waitFor();

  await bo.goto(club);
  await link(bo, "Club night").click();
  await match(bo, "Bo v Cy").waitFor();
  assert.equal(await match(bo, "Bo v Cy").getByRole("button").count(), 0);
  await link(director, "Bo").first().click();
  await choose(director, "More", "Remove from the club", "Remove");
  await bo.getByText("A director has removed you").waitFor();
});

test("a result entered with no signal gets there, and to the public link", NEEDS_SERVER, async (t) => {
  const [director, tv] = [await start(t, "Ann\nBo\nCy"), await open(t)];
  await choose(director, "More", "A public link…", "Make the link");
  await tv.goto(await director.getByLabel("Link", { exact: true }).inputValue());
  await button(director, "Close").click();
  await choose(tv, "More", "Show on a TV");
  await assertAccessible(tv);
  await restart([director, tv], async () => {
    for (const result of ["Cy won", "Bo won", "Cy won"]) await enter(director, "Bo v Cy", 0, result);
    await director.getByText("3 changes will be sent").waitFor();
  });
  await match(director, "Bo v Cy").getByText("Cy won", { exact: true }).waitFor();
  await tv.getByRole("cell", { name: "0–4" }).waitFor();
  await choose(director, "More", "A public link…", "End this link");
  await tv.getByText("This link has ended").waitFor();
});
