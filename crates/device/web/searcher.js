// A worker that searches, one order at a time.

import { initSync, Searcher } from "./kingme.js";
import { TABLES } from "./tables.js";

/** Time enough to read tables from the cache. A download goes on behind the searches. */
const TABLES_WITHIN_MS = 400;

/** @type {Searcher | undefined} */
let searcher;
/** The rule sets whose tables are here, or on their way. @type {Set<string>} */
const fetched = new Set();

/**
 * @param {Searcher} searcher
 * @param {string} rules
 */
async function fetchTables(searcher, rules) {
  fetched.add(rules);
  searcher.expect(rules);
  const bundle = await fetch(new URL(`../../${TABLES}/${rules}.bin`, import.meta.url))
    .then((response) => response.arrayBuffer())
    .catch(() => new ArrayBuffer(0));
  if (!searcher.receive(rules, new Uint8Array(bundle))) fetched.delete(rules);
}

/** @param {MessageEvent<{ module: WebAssembly.Module, order: string, tables?: string }>} event */
async function search({ data: { module, order, tables } }) {
  initSync({ module });
  searcher ??= Searcher.create();
  if (tables && !fetched.has(tables)) {
    await Promise.race([fetchTables(searcher, tables), new Promise((done) => setTimeout(done, TABLES_WITHIN_MS))]);
  }
  postMessage(searcher.carryOut(order));
}

self.onmessage = (event) => search(event).catch(reportError);
