// What a party's host and guests do.

import assert from "node:assert/strict";
import { button } from "./player.js";

export const sees = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

export async function startParty(page) {
  await button(page, "Start a party").click();
  await page.getByText("Who plays first?").waitFor();
  return page;
}

/** Opens one of the page's folded parts. */
export async function unfold(page, id) {
  if (!(await page.locator(id).evaluate((part) => part.open))) await page.locator(`${id} > summary`).click();
}

export async function arrive(page, name, drink) {
  const form = page.locator("#arrival");
  await form.waitFor();
  await unfold(page, "#arrival");
  await form.getByLabel("Name").fill(name);
  await form.getByLabel(drink).check();
  await form.getByRole("button").click();
  await sees(page, "#queue", name);
  assert.equal(await form.locator(":checked").count(), 0);
}

export async function startGame(page, starter, way) {
  await page.getByLabel("Who starts").selectOption({ label: starter });
  await button(page, way).click();
}

export async function change(page, opener, edit) {
  await button(page, opener).click();
  await edit(page.locator("#guest"));
  await button(page, "Save").click();
  await page.locator("#guest").waitFor({ state: "hidden" });
}
