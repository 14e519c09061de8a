// Files as people have them, and the one list of a person's games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE } from "./harness.js";
import { callApi, visit } from "./platform.js";
import { awaitStatus, button, openGame, square, tap } from "./player.js";
import { suite } from "./suite.js";

const { open } = suite();

async function chooseFile(page, content) {
  await page
    .getByLabel("Choose files")
    .setInputFiles({ name: "club.pdn", mimeType: "text/plain", buffer: Buffer.from(content) });
}

const game = (black) => `[Black "${black}"][GameType "23"] 11-15 22-18 *\n`;
const titles = (page) => page.locator("#library strong").allTextContents();

test("the rules are asked for once, a warning is shown, and the rules can be corrected", async (t) => {
  const page = await open(t, PHONE);
  await visit(page, "/study");
  const file = '[Black "Al"][Event "a"][Event "b"] 11-15 1-0\n[Black "Bo"] 9-13 0-1';
  await chooseFile(page, file);
  await button(page, "Close").click();
  await page.getByText("Nothing was added").waitFor();
  await chooseFile(page, file);
  await button(page, "English Checkers").click({ trial: true });
  await assertAccessible(page);
  await button(page, "English Checkers").dblclick();
  await page.getByText("2 games read as English Checkers").waitFor();
  await page.getByText(/Warning: game 1, line 1, column 24/).waitFor();

  await page.getByRole("link", { name: /^Al v/ }).click();
  await page.getByRole("heading", { name: /^Al v/ }).waitFor();
  await button(page, "More").click();
  await button(page, "Players, result and rules").click();
  await page.locator("#details").getByLabel("Rules").selectOption("russian");
  await button(page, "Save").click();
  await page.locator("#subtitle", { hasText: "Russian Checkers" }).waitFor();
  await page.getByRole("heading", { name: /^Al v/ }).waitFor();
});

test("an encoding can be chosen", async (t) => {
  const page = await open(t, PHONE);
  await visit(page, "/study");
  await page.getByText("Rules and encoding").click();
  await page.locator("[name=encoding]").selectOption("windows-1251");
  await chooseFile(page, Buffer.from(game("\xdf"), "latin1"));
  await page.getByRole("heading", { name: "Я v Red" }).waitFor();
});

test("played and imported games are one list, and a deletion takes what was found, with an undo", async (t) => {
  const page = await open(t, PHONE);
  const id = await openGame(page, { name: "Lee" });
  await callApi(page, `/games/${id}/commands`, { id: "a", version: 0, action: "resign" });
  await visit(page, "/study");
  await chooseFile(page, game("Lee, Tom") + game("Greenlee"));
  await page.getByRole("link", { name: "Greenlee" }).waitFor();
  assert.deepEqual(
    (await titles(page)).map((title) => title.split(" v ")[0]),
    ["Lee, Tom", "Greenlee", "Lee"],
  );
  const [list, form] = [await page.locator("#library").boundingBox(), await page.locator("#import").boundingBox()];
  assert.ok(list.y < form.y);

  await page.getByRole("searchbox", { name: "Player" }).fill("tom");
  await button(page, "Delete 1 study").click();
  const later = await page.context().newPage();
  await visit(later, "/study");
  await chooseFile(later, game("Tom, Later"));
  await later.getByRole("heading", { name: "Tom, Later" }).waitFor();
  await later.close();
  await button(page, "Delete").click();
  await page.getByText("1 study deleted").waitFor();
  await page.getByRole("link", { name: "Tom, Later" }).waitFor();
  await assertAccessible(page);
  await button(page, "Undo").click();
  await page.getByText("2 studies found").waitFor();

  await chooseFile(page, game("Greenlee").replace("*", "{A note} *"));
  await button(page, "Add this version too").click();
  await page.getByText("1 game added").waitFor();
});

test("a move past the end of an imported game is asked about, and a set-up outlasts a reload", async (t) => {
  const page = await open(t, PHONE);
  await visit(page, "/study");
  await chooseFile(page, game("Al"));
  await page.getByRole("heading", { name: "Al v Red" }).waitFor();
  await page.keyboard.press("End");
  await square(page, 15).and(page.locator(".movable")).waitFor();
  await tap(page, 15, 22);
  await awaitStatus(page, "The game ends here");
  await button(page, "A variation").click();
  await page.locator("#moves .variation", { hasText: "15x22" }).waitFor({ state: "attached" });
  assert.equal((await callApi(page, "/library")).studies[0].plies, 2);

  const setUp = async () => {
    await button(page, "More").click();
    await button(page, "Set up a position").click();
  };
  await setUp();
  await page.locator("#clear").click();
  await page.locator('#editor-board [data-square="14"]').click();
  const fen = await page.locator("#editor [name=fen]").inputValue();
  await page.reload();
  await page.getByRole("heading", { name: "Al v Red" }).waitFor();
  await setUp();
  assert.match(fen, /14/);
  assert.equal(await page.locator("#editor [name=fen]").inputValue(), fen);
});
