// Today's practice. Once begun it is kept in the browser, whose own date says when the next is due.

/** @import { QuestionView } from "../protocol.js" */
import { api } from "../api.js";
import { remembered } from "../storage.js";
import { sendNotes } from "./cards.js";

/** @typedef {{ date: string, cards: QuestionView[], shots: QuestionView[], done: number }} Day */

export const keptDay = remembered("localStorage", "today", /** @type {Day | undefined} */ (undefined));

/** @returns {Promise<Day>} */
export async function today() {
  const [date, kept] = [new Date().toDateString(), keptDay.get()];
  if (kept?.date === date) return kept;
  await sendNotes();
  return { date, ...(await api.today()), done: 0 };
}

/** Takes a card that has been removed out of what is still to come. @param {QuestionView} question */
export function dropFromDay(question) {
  const day = keptDay.get();
  const stays = (/** @type {QuestionView} */ it, /** @type {number} */ index) =>
    index < (day?.done ?? 0) || JSON.stringify(it) !== JSON.stringify(question);
  if (day) keptDay.set({ ...day, cards: day.cards.filter(stays) });
}
