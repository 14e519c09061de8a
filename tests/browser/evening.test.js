// A party's first minute, its slips, and its fun.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { arrive, change, sees, startGame, startParty, unfold } from "./guests.js";
import { assertAccessible, PHONE } from "./harness.js";
import { callApi, idOf, NEEDS_SERVER, ON_DEVICE, visit } from "./platform.js";
import { button, card } from "./player.js";
import { suite } from "./suite.js";

const SHORT_PHONE = { ...PHONE, viewport: { width: 390, height: 720 } };
const SMALL_TV = { viewport: { width: 1280, height: 720 } };
const { open, restart } = suite({ flags: ["--public-url", "https://party.example"] });

const state = (page) => callApi(page, `/parties/${idOf(page)}`);
const pad = (page, name) =>
  page.locator("#bout:not(.settling)").getByRole("button", { name: `Glass taken from ${name}` });

async function join(t, host, name, drink) {
  const phone = await open(t, PHONE);
  await phone.goto(host.url());
  await arrive(phone, name, drink);
  return phone;
}

/** The text that lies outside the screen, or outside a box that hides it. */
function cutOff() {
  const hides = (box) => getComputedStyle(box).overflow !== "visible";
  const isCut = (element) => {
    const { top, left, right, bottom } = element.getBoundingClientRect();
    const part = element.closest(".wing section, #sides, #headline")?.getBoundingClientRect();
    const isOutside =
      top < 0 || left < 0 || right > innerWidth || bottom > Math.min(innerHeight, (part?.bottom ?? innerHeight) + 2);
    return (
      isOutside ||
      (hides(element) && (element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight))
    );
  };
  return [...document.querySelectorAll("#tv :is(h1, h2, p, th, td, strong, a, .qr)")]
    .filter(isCut)
    .map((it) => it.textContent);
}

test("two names and a tap start a game, with the forecast and the code in view", async (t) => {
  const host = await startParty(await open(t, SHORT_PHONE));
  await sees(host, "#opening-forecast", "about 11½ glasses");
  for (const part of ["#opening .primary", "#opening-forecast", ...(ON_DEVICE ? [] : [".party-code", "#door .qr"])]) {
    const { y, height } = await host.locator(part).boundingBox();
    assert.ok(y + height <= 720, part);
  }
  await assertAccessible(host);
  await host.getByLabel("Player 1", { exact: true }).fill("Ann");
  await host.getByLabel("Player 2", { exact: true }).fill("ann");
  await button(host, "Play on the real board").dblclick();
  await sees(host, "#opening-problem", "Ann is on the list already");
  await host.getByLabel("Player 2", { exact: true }).fill("Bo");
  await button(host, "Play on the real board").click();
  await sees(host, "#bout", /Game 1/);
  assert.deepEqual(
    (await state(host)).party.guests.map(({ name, drink }) => `${name} ${drink.name}`),
    ["Ann dark beer", "Bo light beer"],
  );
});

test("on a shared phone a limit is exact and discreet, and slips are undone one at a time", async (t) => {
  const host = await startParty(await open(t, PHONE));
  await arrive(host, "Ann", "Dark beer");
  await arrive(host, "Bo", "Light beer");
  const bo = async () => (await state(host)).you.evenings[1];
  await change(host, "Options for Bo", async (sheet) => {
    await sheet.getByLabel("Name").fill("Ann");
    await sheet.getByLabel("Limit").fill("0.55");
    await button(host, "Save").click();
    await sees(sheet, ".alert", "Nothing was saved");
    assert.equal((await bo()).limit, null);
    await sheet.getByLabel("Name").fill("Bo");
    await sheet.getByLabel("Counted in").selectOption("uk");
    assert.equal(await sheet.getByLabel("Limit").inputValue(), "0.9625");
  });
  assert.deepEqual((await bo()).limit, { drinks: 0.9625, standard: "uk" });

  await startGame(host, "Ann", "Play on the real board");
  await pad(host, "Bo").click({ clickCount: 3 });
  await sees(host, ".count", "3 glasses");
  await button(host, "Undo that tap").click({ clickCount: 2, delay: 80 });
  await sees(host, ".count", "2 glasses");
  await pad(host, "Bo").click({ clickCount: 10 });
  await sees(host, "#bout", /Ann wins game 1.*24 glasses/);
  assert.doesNotMatch(await host.locator("#table").innerText(), /water|swap|limit/i);
  await button(host, "Read first: a note for Bo").click();
  await sees(
    host,
    "dialog[open]",
    /8 half glasses of light beer.*16 half glasses of water.*Swap the light beer for water/,
  );
  await button(host, "Got it").click();

  await button(host, "Pass some…").click();
  await host.getByLabel("Half glasses of dark beer").selectOption("5");
  await assertAccessible(host);
  await button(host, "Pass those, and the rest are done").click();
  await host.getByText("Next up").waitFor();
  const { drunk, passed } = await bo();
  assert.deepEqual([drunk.halves, passed.halves, drunk.us <= 0.55], [19, 5, true]);

  await button(host, "Undo the ending").click();
  await button(host, "Undo the answer too").click();
  await pad(host, "Bo").waitFor();
  assert.equal((await bo()).drunk.halves, 11);
});

test(
  "a guest comes in by the code, until the host replaces it, closes the door or removes them",
  NEEDS_SERVER,
  async (t) => {
    const host = await startParty(await open(t));
    const code = () => host.locator(".party-code").innerText();
    const [old, phone] = [await code(), await open(t, PHONE)];
    phone.expectedErrors.push(/404/);
    const type = async (text) => {
      await phone.getByLabel("Invited?").fill(text.toLowerCase());
      await button(phone, "Join").click();
    };
    await unfold(host, "#closing");
    await button(host, "Replace the code…").click();
    await button(host, "Replace it").click();
    await host.locator(".party-code", { hasNotText: old }).waitFor();
    await type(old);
    await sees(phone, "#join", "No party here has that code");
    await type(await code());

    await button(host, "Close the door").click();
    await sees(phone, "#barred", "closed the door");
    await button(host, "Open the door").click();
    await arrive(phone, "Cy", "Water");
    await sees(host, "#opening", "Cy, against");
    await button(host, "Options for Cy").click();
    await button(host, "Remove…").click();
    await button(host, "Remove").click();
    await sees(phone, "#barred", "taken you off the list");
    assert.equal(await button(phone, "I am back").count(), 0);
  },
);

test(
  "a tap with no signal waits in view, and if it comes too late the page keeps saying so",
  NEEDS_SERVER,
  async (t) => {
    const host = await startParty(await open(t, PHONE));
    const ann = await join(t, host, "Ann", "Dark beer");
    await arrive(host, "Bo", "Cola");
    await startGame(host, "Ann", "Play on the real board");
    await pad(ann, "Bo").waitFor();
    await restart([host, ann], async () => {
      await pad(ann, "Bo").click();
      await sees(ann, "#toast", "Waiting to be sent: glass taken from Bo");
      await ann.goto("about:blank");
    });
    await pad(host, "Ann").click();
    await sees(host, ".serving", "Ann drinks");
    await ann.goto(host.url());
    await sees(ann, "#uncounted", "Not counted: glass taken from Bo");
    await ann.reload();
    await button(ann, "Count it now").click();
    await sees(host, ".serving", "Bo drinks1 glass");
    assert.equal(await ann.locator("#uncounted").isVisible(), false);
  },
);

test("a phone that stays on a result goes to its next game, and to the recap", NEEDS_SERVER, async (t) => {
  const host = await startParty(await open(t));
  const [ann, bo] = [await join(t, host, "Ann", "Dark beer"), await join(t, host, "Bo", "Light beer")];
  await startGame(host, "Ann", "On two phones");
  await bo.locator("#board .piece").first().waitFor();
  await button(bo, "Resign").click();
  await bo.locator("dialog[open]").getByRole("button", { name: "Resign" }).click();
  await button(host, "Pass").click();
  await Promise.all([ann, bo].map((phone) => card(phone, "result").waitFor()));
  const first = ann.url();
  await startGame(host, "Ann", "On two phones");
  for (const phone of [ann, bo]) await phone.waitForURL((url) => url.href !== first);
  await ann.locator("#board .movable").first().waitFor();

  await button(bo, "Resign").click();
  await bo.locator("dialog[open]").getByRole("button", { name: "Resign" }).click();
  await button(host, "Pass").click();
  await Promise.all([ann, bo].map((phone) => card(phone, "result").waitFor()));
  await button(host, "End the evening").click();
  for (const phone of [ann, bo]) await phone.locator("#recap canvas").waitFor();
});

test("calls, cheers and the recap fit a small TV, with the longest names", async (t) => {
  const host = await startParty(await open(t, PHONE));
  const [ann, bo, cy, di, ...others] = [..."ABCDEFG"].map((letter) => letter + "W".repeat(39));
  for (const name of [ann, bo, cy, di, ...others]) await arrive(host, name, name === ann ? "Dark beer" : "Water");
  const tv = await host.context().newPage();
  await tv.setViewportSize(SMALL_TV.viewport);
  await visit(tv, `/party/${idOf(host)}/tv`);
  const shows = async (selector, text) => {
    await sees(tv, selector, text);
    if (!ON_DEVICE) await tv.locator(".invite .qr").waitFor();
    assert.deepEqual(await tv.evaluate(cutOff), []);
    assert.doesNotMatch(await tv.locator("#tv").innerText(), /water|beer/);
  };
  await shows("#up-next", `${ann} v ${bo}`);

  await startGame(host, ann, "Play on the real board");
  await unfold(host, "#told-calls");
  await host
    .getByRole("group", { name: `${di} calls` })
    .getByLabel(ann)
    .check();
  await shows(".calls", "1 call");
  await pad(host, bo).click({ clickCount: 3 });
  await shows("#moment", "A triple jump!");
  await assertAccessible(tv);
  for (const [challenger, cheer] of [
    [undefined, "A win!"],
    [cy, "2 in a row!"],
  ]) {
    if (challenger) await startGame(host, ann, "Play on the real board");
    await button(host, "End the game…").click();
    await button(host, `${ann} won`).click();
    await shows("#moment", cheer);
    await button(host, "Pass").click();
    await shows(".caller", `${di}, 1 of 1`);
  }

  await button(host, "End the evening").click();
  await shows(
    ".honors",
    new RegExp(`Champion${ann}2 winsBest jump${ann}3 in one moveLongest streak${ann}.*Best caller${di}`),
  );
  assert.doesNotMatch(await host.locator("#recap canvas").getAttribute("aria-label"), /glasses|drink|sip/);
  await assertAccessible(host);
  const [download] = await Promise.all([host.waitForEvent("download"), button(host, "Share the picture").click()]);
  assert.match(await readFile(await download.path(), "latin1"), /^\x89PNG/);
});

test("a guest with no phone is sent to the host before a glass that must be swapped", NEEDS_SERVER, async (t) => {
  const host = await startParty(await open(t));
  const ann = await join(t, host, "Ann", "Dark beer");
  await arrive(host, "Ed", "Water");
  await startGame(ann, "Ann", "Play on the real board");
  await pad(ann, "Ed").click();
  await sees(ann, ".serving", /^Ed drinks1 glassDonePass$/);
  await button(ann, "End the game…").click();
  await button(ann, "Ann won").click();
  await sees(ann, ".serving", "ask the host");
  assert.doesNotMatch(await ann.locator("#party").innerText(), /water|swap/i);
  await button(host, "Read first: a note for Ed").click();
  await sees(host, "dialog[open]", "Swap the dark beer for water");
});
