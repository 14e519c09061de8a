// Waiting.

/** An answer that takes longer is said to be on its way. */
export const SLOW_ANSWER_MS = 700;
/** Between two tries to reach the application. */
export const RETRY_MS = 2000;

/** @param {number} ms */
export const pause = (ms) => new Promise((done) => setTimeout(done, ms));
