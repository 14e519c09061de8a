// One request to the application, and the words for each way in which it can fail.

import { platform } from "./platform.js";

/** For a large file, or a deep search on a busy server. */
export const LONGEST_JOB = 360_000;
const LONGEST_WAIT = 20_000;

const SILENT = platform.isDevice
  ? "kingme is not answering. What was saved is safe: load the page again"
  : "The server cannot be reached. What was saved is safe: check your connection, and that kingme is running";
const TRY_AGAIN = "What was saved is safe: try again";

/** @typedef {RequestInit & { wait?: number }} Options It waits so many milliseconds, or else until its `signal`. */

/** @param {string} message */
const unreachable = (message) => new Error(message, { cause: "unreachable" });

/**
 * Rejects with an error whose message is fit to show, and whose cause is the refusal's code or `unreachable`.
 * @template T
 * @param {string} path
 * @param {(response: Response) => Promise<T>} read Is given any answer that is not a refusal.
 * @param {Options} options
 */
export async function request(path, read, { wait = LONGEST_WAIT, ...options } = {}) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(new DOMException("No answer came", "TimeoutError")), wait);
  try {
    const response = await platform.fetch(path, { signal: patience.signal, ...options }).catch(() => {
      throw unreachable(patience.signal.aborted ? `kingme is taking too long to answer. ${TRY_AGAIN}` : SILENT);
    });
    if (!response.ok) throw await refusal(response);
    return await read(response).catch(() => Promise.reject(unreachable(`kingme’s answer was cut short. ${TRY_AGAIN}`)));
  } finally {
    clearTimeout(timer);
  }
}

/** A proxy's refusal has no `Problem` in it. @param {Response} response */
async function refusal(response) {
  const problem = await response.json().catch(() => undefined);
  const cause = problem?.code ?? (response.status >= 500 ? "unreachable" : "bad_request");
  return new Error(problem?.message ?? `kingme answered with status ${response.status}. ${TRY_AGAIN}`, { cause });
}
