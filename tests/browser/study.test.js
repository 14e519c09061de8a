// From a score sheet to its losing move, and the analysis board.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, DESKTOP, PHONE } from "./harness.js";
import { NEEDS_SERVER, ON_DEVICE, visit } from "./platform.js";
import { awaitStatus, button, moves, openGame, pieceOn, play, square, tap } from "./player.js";
import { suite } from "./suite.js";

const { open, restart } = suite();

async function paste(page, text) {
  await page.getByRole("link", { name: "Study" }).click();
  await page.getByLabel("Paste a score sheet").fill(text);
  await button(page, "Open").click();
}

async function move(page, from, ...landings) {
  await square(page, from).and(page.locator(".movable")).waitFor();
  await tap(page, from, ...landings);
}

async function choose(page, option) {
  await button(page, "More").click();
  await button(page, option).click();
}

test("a pasted score sheet is reviewed, and its losing move is tried again", async (t) => {
  const page = await open(t, PHONE);
  await paste(page, '[GameType "21"]\n1) 11–15 24–19\n2) 15-24 28-19\n3) 12-16 19-12  0-1');
  await button(page, "Review the game").click();
  await page.locator("#remark", { hasText: "12-16?? gives away a man." }).waitFor({ timeout: 120_000 });
  await page.locator("#remark", { hasText: "The losing move" }).waitFor();
  await assertAccessible(page);

  await button(page, "Try again from here").click();
  await move(page, 12, 16);
  await awaitStatus(page, "12-16 gives away a man");
  await move(page, 8, 11);
  await awaitStatus(page, "8-11 is a good move");
  await assertAccessible(page);
  await button(page, "Back to the game").click();
  await page.locator("#remark", { hasText: "12-16??" }).waitFor();
});

test("a file with a bad game gives the others, and the bad one's first moves", async (t) => {
  const page = await open(t, { ...DESKTOP, colorScheme: "dark" });
  await visit(page, "/study");
  const games = ['[Black "<i>Ann</i>"] 11-15 1-0', '[Black "Bob"] 11-15 22-18 9-13 *', '[Black "Cy"] 9-14 0-1'];
  const buffer = Buffer.from(games.join("\r\n"));
  await page.getByLabel("Choose files").setInputFiles({ name: "club.pdn", mimeType: "text/plain", buffer });
  await button(page, "Pool Checkers").click();
  await page.getByText("2 games added to your library. 1 game could not be read.").waitFor();
  await page.getByText(/Game 2, line 2, column 27.*You must capture: 15x22/).waitFor();
  await page.getByRole("link", { name: "Cy v Red" }).waitFor();
  await assertAccessible(page);

  await page.getByRole("searchbox", { name: "Player" }).fill("ann");
  await page.getByText("1 study found").waitFor();
  assert.equal(await page.locator("#library strong").textContent(), "<i>Ann</i> v Red");
  await button(page, "Open the game up to there").click();
  await page.getByRole("heading", { name: "Bob v Red" }).waitFor();
  await awaitStatus(page, "The game stops here");
  await page.goBack();
  await page.getByText("1 study found").waitFor();
});

test("a slip in a typed sheet is pointed at, and the sheet is kept", async (t) => {
  const page = await open(t, { ...PHONE, viewport: { width: 320, height: 640 } });
  const sheet = "1. 11-15 22-18\n2. 15x22 25-21\n3. 8-11";
  await paste(page, sheet);
  await button(page, "Open the game up to there").waitFor();
  const box = page.getByLabel("Paste a score sheet");
  assert.equal(await box.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd)), "25-21");
  await assertAccessible(page);
  await page.reload();
  assert.equal(await box.inputValue(), sheet);
});

test("a variation and its comment are saved as they are made, through a restart", async (t) => {
  const page = await open(t, DESKTOP);
  await visit(page, "/analysis");
  await page.locator("#lines li").nth(2).waitFor();
  await play(page, 11, 15);
  await play(page, 23, 19);
  await button(page, "One move back").click();
  await play(page, 22, 18);
  await assertAccessible(page);

  page.expectedErrors.push(/ERR_CONNECTION|ERR_EMPTY_RESPONSE/);
  const comment = () => page.getByLabel("Comment").fill("The single corner");
  if (ON_DEVICE) await comment();
  else await restart([page], () => comment().then(() => awaitStatus(page, "Not saved yet")));
  await page.getByText("Saved", { exact: true }).waitFor();
  await page.reload();
  await page.locator("#moves .variation", { hasText: "The single corner" }).waitFor();
  assert.deepEqual(await moves(page), ["1.\u00a011-15", "23-19", "1…\u00a022-18"]);
  assert.equal(await pieceOn(page, 18), "w");
});

test("a position is set up, solved by the tables, saved as a picture and played out", async (t) => {
  const page = await open(t, PHONE);
  await visit(page, "/analysis#set-up");
  await button(page, "Clear").click();
  await page.locator('#editor-board [data-square="5"]').click();
  await page.locator('#palette [value="w"]').check();
  await page.locator('#editor-board [data-square="13"]').click();
  await assertAccessible(page);
  await button(page, "Analyze").click();
  await page.locator("#verdict", { hasText: "Red wins in one move" }).waitFor({ timeout: 120_000 });

  await choose(page, "FEN, PDN and diagram");
  assert.equal(await page.getByRole("textbox", { name: "FEN" }).inputValue(), "B:W13:B5");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download PNG").click()]);
  assert.equal(readFileSync(await download.path()).toString("latin1", 1, 4), "PNG");
  await page.keyboard.press("Escape");

  await choose(page, "Play from here");
  await button(page, "Start game").click();
  await page.waitForURL(/game/);
  await play(page, 5, 9);
});

test("a finished game leads to its review", async (t) => {
  const page = await open(t, PHONE);
  await openGame(page, { rules: "english", fen: "B:WK19:BK10" });
  await play(page, 10, 15);
  await play(page, 19, 10);
  await page.locator("[data-card=result]").getByRole("button", { name: "Review" }).click();
  await page.locator("#remark", { hasText: "10-15?? loses at once" }).waitFor({ timeout: 120_000 });
});

test("the engine is stopped, and a review is stopped and taken up again", NEEDS_SERVER, async (t) => {
  const page = await open(t, PHONE);
  await page.route("**/api/positions/analysis", () => {});
  await Promise.all([page.waitForRequest("**/api/positions/analysis"), visit(page, "/analysis")]);
  await Promise.all([page.waitForEvent("requestfailed"), page.getByRole("switch", { name: "Engine" }).uncheck()]);

  // Not the game that is reviewed above, whose review is kept.
  await paste(page, '[GameType "21"] 10-15 24-19 15-24 28-19 12-16 19-12 0-1');
  await page.route("**/review", (route) => route.request().method() === "GET" && route.continue());
  await button(page, "Review the game").click();
  await assertAccessible(page);
  await Promise.all([page.waitForEvent("requestfailed"), button(page, "Stop").click()]);
  await page.unroute("**/review");
  await button(page, "Review the game").waitFor();
  assert.equal(await page.locator("#progress .alert").count(), 0);
  await button(page, "Review the game").click();
  await page.locator("#remark", { hasText: "12-16??" }).waitFor({ timeout: 120_000 });
});

test("a download has its name, and one that is refused says why", async (t) => {
  const page = await open(t);
  await paste(page, '[GameType "23"] [Black "Zoë/.."] [White "Иван"] [Date "1974.07.04"] 11-15 23-19');
  await page.locator("#board .piece").first().waitFor();
  await choose(page, "FEN, PDN and diagram");
  await page.getByText("In FEN and PDN, Red is called White.").last().waitFor();
  for (const kind of ["PNG", "SVG", "PDN"]) {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, `Download ${kind}`).click()]);
    assert.equal(download.suggestedFilename(), `Zoë-v-Иван-1974-07-04.${kind.toLowerCase()}`);
  }

  const library = await page.context().newPage();
  await visit(library, "/study");
  await button(library, "Download 1 study").click();
  const [download] = await Promise.all([library.waitForEvent("download"), button(library, "With all notes").click()]);
  assert.match(readFileSync(await download.path(), "utf8"), /11-15 23-19/);
  await button(library, "Delete 1 study").click();
  await button(library, "Delete").click();
  await library.getByText("Nothing yet").waitFor();
  page.expectedErrors.push(/404/);
  await button(page, "Download PDN").click();
  await page.getByRole("dialog", { name: "Not downloaded" }).getByText("There is no such study here").waitFor();
});

test("a study prints as a sheet of its moves, notes and diagrams", async (t) => {
  const page = await open(t, { ...PHONE, colorScheme: "dark" });
  await paste(page, '[GameType "23"] [Black "Ann"] [White "Bo"] 11-15 {The usual.} 23-19 (22-18) 8-11');
  await page.locator("#board .movable").first().waitFor();
  await page.pdf();
  await page.emulateMedia({ media: "print" });
  assert.match(
    (await page.locator("body").innerText()).replace(/\s+/g, ""),
    /^Ann\(Black\)vBo\(White\)PoolCheckers1.11-15Theusual.After.*1…22-182.8-11After2.8-11.Whitetomove$/,
  );
  assert.equal(await page.locator("#handout .board").count(), 2);
});

test("a position that is refused names its sides as the screen does", async (t) => {
  const page = await open(t, PHONE);
  page.expectedErrors.push(/400/);
  await visit(page, "/analysis#set-up");
  await page.getByRole("radio", { name: "Red man" }).check();
  await page.locator('#editor-board [data-square="1"]').click();
  await button(page, "Analyze").click();
  await page.getByText(/Red's man on square 1|Red has more than/).waitFor();
});
