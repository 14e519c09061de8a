// What tabs and the application's worker say to each other. An `id` names one request or socket.

/** A database that lives in memory, as it was at some time. */
export type Image = { bytes: Uint8Array; time: number };

export type Call =
  | { type: "fetch"; id: string; method: string; path: string; body: string | Uint8Array }
  | { type: "dial"; id: string; path: string }
  | { type: "say"; id: string; text: string }
  | { type: "end"; id: string };

/** A call is for one owner, so that the next does not carry it out again unasked. */
export type ToWorker = (Call & { to: string }) | { type: "hello" };

export type ToTab =
  /** The tab's own worker has loaded, and waits for the lock. */
  | { type: "waiting" }
  | { type: "ready"; owner: string; keeps: boolean; image?: Image }
  /** The owner's tab has ended it. */
  | { type: "gone"; owner: string }
  | { type: "answer"; id: string; status: number; kind?: string; disposition?: string; body: Uint8Array<ArrayBuffer> }
  /** With no text, the socket has closed. */
  | { type: "heard"; id: string; text?: string }
  /** With no id, the worker could not start. */
  | { type: "failed"; id?: string; message: string }
  | { type: "image"; image: Image }
  | { type: "image wanted" };
