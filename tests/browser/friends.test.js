// Two friends over days, from phone and laptop, with slips of the finger and of the network.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sees } from "./guests.js";
import { assertAccessible, PHONE } from "./harness.js";
import { callApi, NEEDS_SERVER, visit } from "./platform.js";
import { awaitPlies, awaitStatus, button, card, moves, openGame, play, square, tap } from "./player.js";
import { suite } from "./suite.js";

const { open, restart, server } = suite({ flags: ["--public-url", "https://club.example"] });

/** Ann has Black. */
async function pair(t, opponent, ann, bo) {
  const pages = [ann ?? (await open(t, PHONE)), bo ?? (await open(t, PHONE))];
  const id = await openGame(pages[0], { name: "Ann", opponent: { type: "invited", ...opponent } });
  await callApi(pages[1], `/games/${id}/seat`, { name: "Bo" });
  await visit(pages[1], `/game/${id}`);
  await pages[1].locator("#board .piece").first().waitFor();
  return pages;
}

async function confirmMove(page, ...squares) {
  await square(page, squares[0]).and(page.locator(".movable")).waitFor();
  await tap(page, ...squares);
  await button(page, "Send").click();
}

test("a laptop is linked and merged, signed out, and brought back by the phrase", NEEDS_SERVER, async (t) => {
  const [phone, laptop] = [await open(t, PHONE), await open(t)];
  await pair(t, {}, phone, laptop);
  await openGame(laptop, {});
  await visit(phone, "/");
  await phone.getByRole("link", { name: "Get my phrase" }).click();
  await button(phone, "Get my phrase").dblclick();
  const phrase = await phone.getByLabel("Phrase", { exact: true }).inputValue();
  await assertAccessible(phone);
  await phone.mouse.click(5, 5);
  assert.equal((await callApi(phone, "/me")).has_phrase, false);
  await button(phone, "I have written it down").click();
  await button(phone, "Replace my phrase…").waitFor();

  await button(phone, "Link another device").click();
  const code = (await phone.locator(".link-code").innerText()).replace(" ", "");
  await visit(laptop, `/me#link=${code}`);
  await button(laptop, "Link it").dblclick();
  await sees(laptop, "#news", "both seats in 1 game");
  assert.doesNotMatch(laptop.url(), new RegExp(code));
  await sees(phone, "#news", "Your other device is linked");
  await assertAccessible(phone);
  assert.equal((await callApi(phone, "/games")).games.length, 2);

  await openGame(laptop, {});
  await phone.locator("#devices li", { hasNotText: "This device" }).getByRole("button").click();
  await button(phone, "Sign out").click();
  await awaitStatus(laptop, "no longer has your seat");
  await visit(laptop, "/me");
  await laptop.getByLabel("The code from your other device").fill(phrase);
  await button(laptop, "Bring my games here").click();
  await laptop.getByRole("link", { name: "Go to your games" }).click();
  await laptop.locator("#unfinished li").nth(2).waitFor();
  await laptop.waitForLoadState("networkidle");
  assert.equal(await laptop.locator("#phrase-offer").isVisible(), false);
});

test(
  "games over days: a move is confirmed, one leads to the next, and a deadline ends one",
  NEEDS_SERVER,
  async (t) => {
    const [ann, bo] = [await open(t, PHONE), await open(t, PHONE)];
    await button(ann, "Play Pool Checkers").click();
    await ann.getByLabel("Invite a friend").check();
    await ann.getByLabel("7 days").check();
    await button(ann, "Get the invitation").click();
    await card(ann, "invitation").waitFor();
    const week = ann.url();
    await bo.goto(week);
    await sees(bo, "[data-card=join]", "7 days a move");
    await button(bo, "Accept").click();
    await card(bo, "join").waitFor({ state: "hidden" });
    await pair(t, { days: 1 }, ann, bo);

    await restart([ann, bo], () => server.passHours(20));
    await visit(ann, "/");
    await sees(ann, "#your-move", /Your move in 2 games.*3 h 59 min left.*6 d 3 h left/s);
    assert.match(await ann.title(), /^\(2\) /);
    await assertAccessible(ann);
    await ann.locator("#your-move a").first().click();
    await square(ann, 11).and(ann.locator(".movable")).waitFor();
    await tap(ann, 11, 16);
    await button(ann, "Cancel").click();
    await confirmMove(ann, 11, 15);
    await awaitPlies(bo, 1);
    assert.deepEqual(await moves(bo), ["11-15"]);

    await button(bo, "Say").click();
    await button(bo, "Nice shot").dblclick();
    await sees(ann, "#far-player q", "Nice shot");
    assert.equal((await callApi(ann, new URL(ann.url()).pathname.replace("game", "games"))).you.said.length, 1);
    await button(ann, "Say").click();
    await ann.getByLabel("Mute my opponents").check();
    await ann.keyboard.press("Escape");
    assert.deepEqual([await ann.locator("q").count(), await ann.evaluate(() => document.activeElement.id)], [0, "say"]);
    await button(ann, "Nudge").click();
    assert.match(await ann.getByLabel("Message").inputValue(), /^Your move .* https:\/\/club.example\/game\//);
    await button(ann, "Close").click();
    await button(ann, "Next game (1)").click();
    await ann.waitForURL(week);

    await restart([ann, bo], () => server.passHours(24));
    await sees(bo, "[data-card=result]", "You ran out of time");
    await sees(ann, "#near-player .clock", "5 d 3 h");
  },
);

test("a move with no signal is marked, outlasts its tab, and is sent from the home page", NEEDS_SERVER, async (t) => {
  const [ann, bo] = await pair(t, { days: 3 });
  await restart([ann, bo], async () => {
    await confirmMove(ann, 11, 15);
    await awaitStatus(ann, "Your move is not sent yet");
    assert.equal(await ann.locator("#board.unsent .chosen").getAttribute("data-square"), "15");
    await ann.context().newPage();
    await ann.close();
  });
  await visit(ann.context().pages()[0], "/");
  await awaitPlies(bo, 1);
});

test("a leftover that is refused is told of, and holds up no move behind it", NEEDS_SERVER, async (t) => {
  const [ann, bo] = await pair(t, { days: 3 });
  const leftovers = [
    { type: "command", id: "a", version: 1, action: "decline" },
    { type: "command", id: "b", version: 1, action: "move", move: "11-15" },
  ];
  ann.expectedErrors.push(/409/);
  await visit(ann, "/rules");
  const key = `kingme.outbox.games/${bo.url().split("/").at(-1)}`;
  await ann.evaluate(([key, value]) => localStorage.setItem(key, value), [key, JSON.stringify(leftovers)]);
  await visit(ann, "/");
  await sees(ann, "#refused", "Your answer, made with no signal, came too late");
  await awaitPlies(bo, 1);
});

test("a move that waits to be confirmed names an offer, and is dropped by looking back", NEEDS_SERVER, async (t) => {
  const [ann, bo] = await pair(t, { days: 3 });
  await confirmMove(ann, 11, 15);
  await confirmMove(bo, 24, 20);
  await square(ann, 8).and(ann.locator(".movable")).waitFor();
  await tap(ann, 8, 11);
  await button(bo, "Draw").click();
  await awaitStatus(ann, "Bo asks for a draw. Play 8-11 instead?");
  await button(ann, "11-15").click();
  await button(ann, "Send").waitFor({ state: "hidden" });

  await ann.setViewportSize({ width: 667, height: 375 });
  await button(ann, "Decline").click({ trial: true });
  const { x, y, width, height } = await button(ann, "Decline").boundingBox();
  await ann.mouse.click(x + width / 2, y + height / 2);
  assert.equal(await ann.locator(".tools.settling").count(), 1, "a second tap would reach a tool");
});

test(
  "with no signal a resignation outlasts the opponent's move, and a watcher hears of no refusal",
  NEEDS_SERVER,
  async (t) => {
    const [ann, bo] = await pair(t, {});
    const watcher = await open(t);
    await watcher.goto(ann.url());
    await button(ann, "Draw").click();
    await awaitStatus(watcher, "Ann asked for a draw");
    await button(bo, "Decline").click();
    await awaitStatus(ann, "Bo declined the draw");
    await awaitStatus(watcher, /^Ann to move$/);

    await restart([ann, bo, watcher], async () => {
      await button(bo, "Resign").click();
      await bo.locator("dialog[open]").getByRole("button", { name: "Resign" }).click();
      await awaitStatus(bo, "Your resignation is not sent yet");
      await bo.goto("about:blank");
    });
    await play(ann, 11, 15);
    await bo.goto(ann.url());
    await sees(ann, "[data-card=result]", "Bo resigned");
  },
);

test(
  "the history keeps its place, and a game against a person leaves one's own list with an undo",
  NEEDS_SERVER,
  async (t) => {
    const [ann, bo] = await pair(t, {});
    for (let game = 0; game < 26; game++) await callApi(ann, "/games", { opponent: { type: "here" } });
    await visit(ann, "/");
    const entries = ann.locator("#unfinished li");
    for (const count of [24, 27]) {
      await ann.locator("#unfinished > button").click();
      await entries.nth(count - 1).waitFor();
    }
    await entries.last().getByRole("link").click();
    await ann.locator("#board .piece").first().waitFor();
    await ann.goBack();
    await entries.nth(26).waitFor();
    await ann.waitForFunction(
      () => document.querySelector("#unfinished li:last-child").getBoundingClientRect().top < innerHeight,
    );

    await ann.getByRole("button", { name: /^Remove from my list: You v Bo/ }).dblclick();
    await entries.nth(26).waitFor({ state: "detached" });
    assert.deepEqual([await entries.count(), (await callApi(bo, "/games")).games.length], [26, 1]);
    await button(ann, "Undo").click();
    await entries.nth(26).waitFor();
  },
);

test("the board and both clocks are in view on small phones, upright and sideways", NEEDS_SERVER, async (t) => {
  for (const opponent of [{ clock: { seconds: 10_800, increment: 5 } }, { days: 1 }]) {
    const [ann] = await pair(t, opponent);
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [667, 331],
      [844, 390],
    ]) {
      await ann.setViewportSize({ width, height });
      for (const part of ["#board", "#near-player .clock", "#far-player .clock", "#status"]) {
        const box = await ann.locator(part).boundingBox();
        assert.ok(
          box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height,
          `${part} at ${width}x${height}`,
        );
      }
    }
  }
});

test("a king that is dragged along a route in one stroke plays that route", async (t) => {
  const page = await open(t);
  await openGame(page, { fen: "B:W15,25,17,16,32:BK30" });
  await square(page, 30).and(page.locator(".movable")).hover();
  await page.mouse.down();
  for (const stop of [21, 10, 19, 12]) {
    const { x, y, width } = await square(page, stop).boundingBox();
    await page.mouse.move(x + width / 2, y + width / 2);
  }
  await page.mouse.up();
  await awaitPlies(page, 1);
  assert.deepEqual(await moves(page), ["30x21x10x19x12"]);
});
