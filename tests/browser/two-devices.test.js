// Two phones on plain HTTP at a name that is not localhost. Chromium resolves it to loopback.

import assert from "node:assert/strict";
import { hostname } from "node:os";
import { test } from "node:test";
import { assertAccessible, PHONE } from "./harness.js";
import { NEEDS_SERVER, visit } from "./platform.js";
import {
  awaitPlies,
  awaitStatus,
  button,
  card,
  chooser,
  marked,
  moves,
  openGame,
  play,
  playToTheEnd,
  tap,
} from "./player.js";
import { suite } from "./suite.js";

const NAME = `${hostname().toLowerCase().split(".")[0]}.lan`;
const { open, restart, server } = suite({
  flags: ["--lan", "--limit", "absence-seconds=2"],
  chromiumArgs: [`--host-resolver-rules=MAP ${NAME} 127.0.0.1`],
});
const phone = (t) => open(t, PHONE, `http://${NAME}:${server.port}`);
const link = (page) => page.getByLabel("Link", { exact: true }).inputValue();

async function join(t, url, name) {
  const guest = await phone(t);
  await guest.goto(url);
  await guest.getByLabel("Your name").fill(name);
  await button(guest, "Accept").click();
  await card(guest, "join").waitFor({ state: "hidden" });
  return guest;
}

async function pair(t, { clock = null, ...options } = {}) {
  const ann = await phone(t);
  await openGame(ann, { name: "Ann", side: "black", opponent: { type: "invited", clock }, ...options });
  return [ann, await join(t, await link(ann), "Bo")];
}

test(
  "a friend joins by link and a whole Shot Glass game is played, with a spectator and a rematch",
  NEEDS_SERVER,
  async (t) => {
    const ann = await phone(t);
    assert.equal(await ann.evaluate(() => isSecureContext), false);
    await button(ann, "Play Shot Glass Checkers").click();
    await ann.getByLabel("Invite a friend").check();
    await ann.getByLabel("Your name").fill("Ann");
    await ann.getByLabel("Dark beer (starts)").check();
    await ann.getByText("Variations and draws").click();
    await ann.getByLabel("Flying kings").check();
    await button(ann, "Get the invitation").click();
    await ann.getByRole("img", { name: "QR code" }).waitFor();
    await button(ann, "Copy").click();
    await button(ann, "Copied").waitFor();
    const url = await link(ann);

    const watcher = await phone(t);
    await watcher.goto(url);
    await card(watcher, "join").getByText("Ann invites you").waitFor();
    await assertAccessible(watcher);
    const bo = await join(t, url, "<i>Bo</i>");
    await awaitStatus(watcher, "Ann to move");
    assert.deepEqual(await marked(watcher, "movable"), []);
    await ann.locator("#far-player", { hasText: "<i>Bo</i>Online · Light beer" }).waitFor();

    await Promise.all([playToTheEnd(ann, chooser(3)), playToTheEnd(bo, chooser(4))]);
    await card(watcher, "result").waitFor();
    assert.deepEqual(await moves(watcher), await moves(ann));

    await button(ann, "Rematch").click();
    await button(bo, "Accept rematch").click();
    for (const page of [ann, bo, watcher]) await page.waitForURL((next) => next.href !== url);
    await awaitStatus(bo, "Your move");
    assert.match(await bo.locator("#notes").innerText(), /Match: Ann \d, You \d/);
    await visit(watcher, "/");
    await watcher.waitForLoadState("networkidle");
    assert.equal(await watcher.locator(".shelf li").count(), 0);
  },
);

test("takebacks and draws need the other's consent", NEEDS_SERVER, async (t) => {
  const [ann, bo] = await pair(t);
  await play(ann, 11, 15);
  await button(ann, "Take back").click();
  await awaitStatus(bo, "Ann asks for a takeback");
  await button(bo, "Accept").click();
  await awaitPlies(ann, 0);
  await button(bo, "Draw").click();
  await button(ann, "Decline").click();
  await awaitStatus(bo, "Ann declined the draw");
});

test("a clock runs out", NEEDS_SERVER, async (t) => {
  const [ann, bo] = await pair(t, { clock: { seconds: 3, increment: 0 } });
  await play(ann, 11, 15);
  await play(bo, 24, 20);
  assert.match(await card(bo, "result").innerText(), /You win\s+Ann ran out of time/);
  assert.deepEqual(await bo.getByRole("timer").allTextContents(), ["0:00", "0:03.0"]);
});

test("a killed server costs no move, even if the page is closed before it is back", NEEDS_SERVER, async (t) => {
  const [ann, bo] = await pair(t, { clock: { seconds: 600, increment: 5 } });
  const url = bo.url();
  await play(ann, 11, 15);
  await awaitStatus(bo, "Your move");
  await restart([ann, bo], async () => {
    await awaitStatus(bo, "Reconnecting");
    await tap(bo, 24, 20);
    await bo.goto("about:blank");
  });
  await bo.goto(url);
  await awaitPlies(ann, 2);
  await play(ann, 8, 11);
  await awaitPlies(bo, 3);
});

test("a seat moves to another device, once", NEEDS_SERVER, async (t) => {
  const [ann, bo] = await pair(t);
  await button(ann, "More").click();
  await button(ann, "Move my seat to another device").click();
  const url = await link(ann);
  const [tablet, latecomer] = [await phone(t), await phone(t)];
  await tablet.goto(url);
  await button(tablet, "Play here").click();
  await play(tablet, 11, 15);
  await awaitStatus(ann, "Bo to move");
  assert.equal(await button(ann, "Resign").isVisible(), false);
  await awaitPlies(bo, 1);

  latecomer.expectedErrors.push(/403/);
  await latecomer.goto(url);
  await button(latecomer, "Play here").click();
  await latecomer.getByText("That link has been used").waitFor();
});

test("a player who has left can be claimed against", NEEDS_SERVER, async (t) => {
  const [ann, bo] = await pair(t);
  await play(ann, 11, 15);
  await bo.goto("about:blank");
  await button(ann, "Claim the win").click();
  assert.match(await card(ann, "result").innerText(), /You win\s+Bo left the game/);
});

test("both players see the toss", NEEDS_SERVER, async (t) => {
  const [ann, bo] = [await phone(t), await phone(t)];
  await openGame(ann, { name: "Ann", shot_glass: {}, opponent: { type: "invited" } });
  await bo.goto(await link(ann));
  await Promise.all([card(ann, "toss").waitFor(), card(bo, "toss").waitFor(), button(bo, "Accept").click()]);
});
