// The static site on the plainest of file hosts: it rewrites nothing, and says nothing of caching.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../target", import.meta.url));
export const SITE = process.env.KINGME_SITE ?? join(TARGET, "site");

const PATH = "/kingme";
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export class FileHost {
  port = 0;
  /** Answers a request in the host's place, if it returns true. */
  intercept = () => false;

  constructor(folder = SITE) {
    this.folder = folder;
  }

  /** A second start keeps the port. */
  async start() {
    assert.ok(existsSync(this.folder), `run scripts/build-site ${this.folder}`);
    this.server = createServer(
      (request, response) => this.intercept(request, response) || this.serve(request, response),
    );
    await once(this.server.listen(this.port, "127.0.0.1"), "listening");
    this.port = this.server.address().port;
    this.url = `http://127.0.0.1:${this.port}${PATH}`;
    return this;
  }

  serve(request, response) {
    const { pathname, search } = new URL(request.url, this.url);
    const file = join(this.folder, pathname.slice(PATH.length), pathname.endsWith("/") ? "index.html" : "");
    if (!`${pathname}/`.startsWith(`${PATH}/`) || !existsSync(file)) return response.writeHead(404).end();
    if (statSync(file).isDirectory()) return response.writeHead(301, { location: `${pathname}/${search}` }).end();
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
    return response.end(readFileSync(file));
  }

  async kill() {
    if (!this.server?.listening) return;
    const closed = once(this.server.close(), "close");
    this.server.closeAllConnections();
    await closed;
  }

  remove() {
    return this.kill();
  }
}
