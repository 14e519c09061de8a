// Waiting.

/** An answer that takes longer is said to be on its way. */
export const SLOW_ANSWER_MS = 700;
/** Between two tries to reach the application. */
export const RETRY_MS = 2000;

/** @param {number} ms */
export const pause = (ms) => new Promise((done) => setTimeout(done, ms));

/** Longer than the gap between the two taps of a double tap. */
const DOUBLE_TAP_MS = 600;

/** An action for which a double tap is one tap. @param {() => void} action */
export function singly(action) {
  let last = Number.NEGATIVE_INFINITY;
  return () => {
    if (performance.now() - last < DOUBLE_TAP_MS) return;
    last = performance.now();
    action();
  };
}
