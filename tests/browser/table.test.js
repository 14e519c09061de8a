import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, TABLET } from "./harness.js";
import { NEEDS_SERVER, visit } from "./platform.js";
import { awaitPlies, awaitStatus, button, card, marked, moves, openGame, play, square, tap } from "./player.js";
import { suite } from "./suite.js";

const { open, restart } = suite();
const FRIENDS = { side: "black", name: "Ann", opponent: { type: "here", name: "Bo" } };
const tally = (page, name) => page.locator("#tally tr", { hasText: name }).locator("td").allTextContents();

test("a hint points at a move, and undo takes back the computer's reply too", async (t) => {
  const page = await open(t);
  await openGame(page, { opponent: { type: "computer", level: 1 } });
  await button(page, "Hint").click();
  await awaitStatus(page, /Hint: try \d+-\d+/);
  await play(page, ...(await page.locator("#status p").innerText()).match(/\d+/g));
  await awaitPlies(page, 2);
  await button(page, "Undo").click();
  await awaitPlies(page, 0);
  await button(page, "Draw").click();
  await button(page, "Offer it").click();
  await awaitStatus(page, "The computer declined the draw");
});

test("undo stops the computer while it thinks", async (t) => {
  const page = await open(t);
  await openGame(page, { opponent: { type: "computer", level: 8 } });
  await play(page, 11, 15);
  await awaitStatus(page, "The computer is thinking");
  await button(page, "Undo").click();
  await awaitPlies(page, 0);
  await play(page, 9, 14);
  await awaitPlies(page, 2);
  assert.equal((await page.locator("#moves button").allTextContents())[0], "9-14");
});

test("a game that is deleted in another tab says so, and leads home", async (t) => {
  const page = await open(t, PHONE);
  await openGame(page, {});
  const home = await page.context().newPage();
  await visit(home, "/");
  await home.getByRole("button", { name: /^Delete/ }).click();
  await button(home, "Delete").click();
  await page.getByRole("heading", { name: "This game has been deleted" }).waitFor();
  await page.getByRole("link", { name: "Choose a game" }).click();
  await button(page, "Play Pool Checkers").waitFor();
});

test("each ending says why", async (t) => {
  const page = await open(t);
  const result = () => card(page, "result").innerText();
  await openGame(page, FRIENDS);
  await button(page, "Resign").click();
  await button(page, "Bo resigns").click();
  assert.match(await result(), /Ann wins\s+Bo resigned/);

  await openGame(page, FRIENDS);
  await button(page, "Draw").click();
  await button(page, "Accept").click();
  assert.match(await result(), /Draw\s+Both players agreed/);

  await openGame(page, { ...FRIENDS, fen: "B:WK29:BK1", claim_draws: true });
  for (let round = 0; round < 2; round++) {
    for (const squares of [
      [1, 5],
      [29, 25],
      [5, 1],
      [25, 29],
    ])
      await play(page, ...squares);
  }
  assert.match(await page.locator("#counts").innerText(), /stood 3 of 3 times/);
  await button(page, "Claim the draw").click();
  assert.match(await result(), /The same position stood three times/);
});

test("the options on the home page reach the game", async (t) => {
  const page = await open(t);
  await button(page, "Play Pool Checkers").click();
  await page.getByLabel("Men jump backward").uncheck();
  await page.getByLabel("Level 6").check();
  await page.getByLabel("Red", { exact: true }).check();
  await page.getByText("Other rule sets").click();
  await page.getByLabel("Club draw rules").uncheck();
  await page.getByLabel("Draws must be claimed").check();
  await button(page, "Start game").click();
  await awaitPlies(page, 1);
  assert.match(await page.locator(".heading").innerText(), /forward jumps\s+No club draw rules · Draws by claim/);
  assert.match(await page.locator("#far-player").innerText(), /Black · level 6/);

  await visit(page, "/");
  await button(page, "Play Pool Checkers").click();
  await page.getByRole("combobox").selectOption("russian");
  await button(page, "Start game").click();
  await play(page, 22, 18);
  assert.equal((await moves(page))[0], "c3-d4");
});

test("a game from a ballot names its opening, and a rematch has it from the other side", async (t) => {
  const page = await open(t);
  await button(page, "Play Pool Checkers").click();
  await page.getByText("Other rule sets").click();
  await page.getByLabel("Three-move opening").check();
  await page.getByLabel("Red (starts)").check();
  await button(page, "Start game").click();
  const opening = await page.getByText(/^Opening: \S+, \S+, \S+$/).innerText();
  assert.deepEqual(await moves(page), []);
  await button(page, "Resign").click();
  await page.locator("dialog[open]").getByRole("button", { name: "Resign" }).click();
  await button(page, "Rematch").click();
  await awaitPlies(page, 1);
  assert.equal(await page.locator("#notes").innerText(), `${opening} · Match: You 0, Computer 1`);
});

test("the board flips, shows its numbers and faces both players", async (t) => {
  const page = await open(t, TABLET);
  await openGame(page, FRIENDS);
  const blackIsNear = async () => (await square(page, 1).boundingBox()).y > (await square(page, 32).boundingBox()).y;
  const colours = () =>
    square(page, 1).evaluate((each) =>
      ["black-face", "white-face", "dark-square"].map((name) => getComputedStyle(each).getPropertyValue(`--${name}`)),
    );
  assert.deepEqual(await colours(), ["#2d2927", "#cb2c22", "#bf9464"], "black and red, on wood");
  assert.equal(await blackIsNear(), true);
  await button(page, "Flip").click();
  assert.equal(await blackIsNear(), false);

  await button(page, "More").click();
  for (const option of ["Square numbers", "Face to face", "Sound", "Club, on green"])
    await page.getByLabel(option).check();
  await page.reload();
  await play(page, 11, 15);
  assert.match(await square(page, 7).evaluate((each) => getComputedStyle(each, "::before").content), /^"7"/);
  assert.equal(await page.locator("#far-player").evaluate((each) => getComputedStyle(each).rotate), "180deg");
  assert.match(await page.locator("#far-player").innerText(), /Ann\s+Red/);
  assert.deepEqual(await colours(), ["#d5342a", "#f7f0df", "#3f7352"], "red and white, on green");
});

test("a multi-jump is one card, an empty stands beside the board, and undo undrinks nothing", async (t) => {
  const page = await open(t);
  await openGame(page, { ...FRIENDS, shot_glass: {}, fen: "B:W14,K23,29:B9" });
  assert.equal(await page.locator('[data-on="23"] [href="#glass-full"]').count(), 1);
  await play(page, 9, 27);
  assert.match(
    await card(page, "drink").innerText(),
    /Bo drinks\s+2 glasses, one of them full\s+1 full glass of light beer\s+1 half glass/,
  );
  assert.deepEqual(await marked(page, "movable"), []);
  await page.reload();
  await button(page, "Done").click();
  await awaitStatus(page, "Bo to move");
  assert.equal(await page.locator('#far-player [href="#glass-empty"]').count(), 2);
  await button(page, "Undo").click();
  await button(page, "Undo the move").click();
  await awaitPlies(page, 0);
  assert.deepEqual(await tally(page, "Bo"), ["0", "1½ glasses", "0"]);
  await play(page, 9, 27);
  await awaitStatus(page, "answered before the undo");
  assert.deepEqual(await tally(page, "Bo"), ["1½ glasses", "1½ glasses", "0"]);
});

test("under Costly crown a king is marked but not filled, and costs two sips", async (t) => {
  const page = await open(t);
  await openGame(page, { ...FRIENDS, shot_glass: { costly_crown: true }, fen: "B:W12:B25" });
  await play(page, 25, 29);
  const parts = await page.locator('[data-on="29"] use').evaluateAll((all) => all.map((use) => use.href.baseVal));
  assert.deepEqual(parts, ["#mat-black", "#glass-half", "#glass-crown"]);
  assert.match(await card(page, "drink").innerText(), /Bo drinks\s+2 sips/);
  await button(page, "Pass").click();
  await awaitStatus(page, "Bo to move");
  assert.deepEqual(await tally(page, "Bo"), ["2 sips", "0", "2 sips"]);
});

test("the computer drinks its own glasses and plays on", async (t) => {
  const page = await open(t);
  await openGame(page, { shot_glass: {}, side: "black", opponent: { type: "computer", level: 2 }, fen: "B:W14,29:B9" });
  await play(page, 9, 18);
  await awaitPlies(page, 2);
  assert.deepEqual(await tally(page, "Computer"), ["½ glass", "½ glass", "0"]);
});

test("a move made while the server is down is shown only once it is stored", NEEDS_SERVER, async (t) => {
  const page = await open(t);
  await openGame(page, FRIENDS);
  await play(page, 11, 15);
  await restart([page], async () => {
    await awaitStatus(page, "Reconnecting");
    await tap(page, 24, 20);
    await awaitStatus(page, "Your move is not sent yet");
    assert.deepEqual(await moves(page), ["11-15"]);
  });
  await awaitPlies(page, 2);
});

test("home lists an unfinished game, and deletes it", async (t) => {
  const page = await open(t);
  const id = await openGame(page, FRIENDS);
  await play(page, 11, 15);
  await play(page, 24, 20);

  await visit(page, "/");
  const entry = page.locator("#unfinished a");
  assert.match(await entry.innerText(), /Ann v Bo\s+Ann to move/);
  assert.ok((await entry.getAttribute("href")).endsWith(id));
  await page.getByRole("button", { name: /^Delete Ann v Bo/ }).click();
  await button(page, "Delete").click();
  await page.locator("#unfinished").waitFor({ state: "hidden" });
});

test("a double tap on Done answers one card, and leaves the result to be seen", async (t) => {
  const page = await open(t, TABLET);
  const id = await openGame(page, { ...FRIENDS, shot_glass: { split_the_rest: true } });
  await page.clock.install();
  await button(page, "Resign").click();
  await button(page, "Bo resigns").click();
  await button(page, "Done").hover();
  const { x, y } = await button(page, "Done").boundingBox();
  await page.clock.pauseAt(Date.now() + 3000);
  await page.touchscreen.tap(x + 9, y + 9);
  await card(page, "drink").getByText("Ann drinks").waitFor();
  const next = await button(page, "Done").boundingBox();
  await page.touchscreen.tap(next.x + 9, next.y + 9);
  await page.clock.resume();
  await button(page, "Pass").click();
  await card(page, "result").waitFor();
  assert.deepEqual([await tally(page, "Ann"), page.url().endsWith(id)], [["6 glasses", "0", "6 glasses"], true]);
});

test("a player's own drink and limit reach their card, and the forecast follows the variations", async (t) => {
  const page = await open(t);
  await button(page, "Play Shot Glass Checkers").click();
  await page.locator("#forecast", { hasText: "about 11½ glasses" }).waitFor();
  await page.getByText("Variations and draws").click();
  await page.getByLabel("Split the rest").check();
  await page.locator("#forecast", { hasText: "about 9 glasses" }).waitFor();

  await openGame(page, { shot_glass: {}, side: "black", opponent: null, fen: "B:W18,29:B14,1" });
  await button(page, "My drink and limit").click();
  await page.locator("#own").getByLabel("Red spritzer").check();
  await page.locator("#own").getByLabel("Limit").fill("0,1");
  await button(page, "Save").click();
  await page.locator("#near-player", { hasText: "Red spritzer" }).waitFor();
  await button(page, "Resign").click();
  await page.locator("dialog[open]").getByRole("button", { name: "Resign" }).click();
  assert.match(
    await card(page, "drink").innerText(),
    /4 glasses\s+1 half glass of red spritzer\s+3 half glasses of water/,
  );
});
