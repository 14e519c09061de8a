// Bulk work shares the application's one worker with the games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { callApi } from "../browser/platform.js";
import { awaitPlies, play } from "../browser/player.js";
import { newGame, Phone } from "./phone.js";

test("a move is made in the middle of an import", async (t) => {
  const page = await (await Phone.for(t)).open();
  await newGame(page);
  await page.evaluate(async () => {
    const { platform } = await import(new URL("js/platform.js", document.querySelector("link[rel=icon]").href));
    const body = Array.from({ length: 50_000 }, (_, n) => `[Event "${n}"] 11-15 *\n`).join("");
    platform.fetch("/api/library", { method: "POST", body }).catch(() => {});
  });
  const total = async () => (await callApi(page, "/library")).total;
  while (!(await total())) await page.waitForTimeout(100);
  await play(page, 11, 15);
  await awaitPlies(page, 1);
  assert.ok((await total()) < 50_000);
});
