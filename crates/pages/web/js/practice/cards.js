// Questions as exercises, and their answers on the way to the cards.

/** @import { CardNote, QuestionView } from "../protocol.js" */
/** @import { Course } from "./page.js" */
import { api } from "../api.js";
import { platform } from "../platform.js";
import { remembered } from "../storage.js";
import { countSolved } from "./progress.js";

/** What the database may not have yet. */
const waiting = remembered("localStorage", "cards", /** @type {CardNote[]} */ ([]));
let queue = Promise.resolve();

export function sendNotes() {
  queue = queue.then(sendEach, sendEach);
  return queue;
}

async function sendEach() {
  for (const note of waiting.get()) {
    // One that is refused for what it is would hold up all the others.
    await api.noteCard(note).catch((problem) => {
      if (!["bad_request", "refused", "not_found"].includes(problem.cause)) throw problem;
    });
    if (await platform.keeps()) waiting.set(waiting.get().filter((it) => JSON.stringify(it) !== JSON.stringify(note)));
  }
}

/** If it cannot be stored now, the next page that shows cards sends it. @param {CardNote} note */
export function noteCard(note) {
  waiting.set([...waiting.get(), note]);
  sendNotes().catch(() => {});
}

/**
 * @param {QuestionView} question
 * @param {Pick<Course, "progress" | "onward">} series
 * @returns {Course}
 */
export function courseOf(question, series) {
  return {
    ...series,
    name: JSON.stringify(question),
    played: question.type === "mistake" ? question.played : undefined,
    ask: ({ moves }) => api.question({ question, moves }),
    countMiss: () => noteCard({ question, right: false }),
    countSolved(unaided) {
      noteCard({ question, right: unaided });
      if (question.type === "shot") countSolved("puzzles", question.id, unaided);
    },
  };
}
