import { after, before } from "node:test";
import { device, launchChromium, Server } from "./harness.js";
import { ON_DEVICE } from "./platform.js";
import { FileHost } from "./site.js";

/** One server or file host, and one browser, for a file's tests. `open(t)` gives a test a new device. */
export function suite({ flags = [], chromiumArgs = [], isDevice = ON_DEVICE } = {}) {
  const server = isDevice ? new FileHost() : new Server();
  let browser;
  before(async () => {
    await server.start(...flags);
    browser = await launchChromium(...chromiumArgs);
  });
  after(async () => {
    await browser?.close();
    await server.remove();
  });
  return {
    server,
    open: (t, options, url = server.url) => device(t, browser, { url, isDevice }, options),
    /** Kills the server under some pages, does something while it is down, and starts it again. */
    async restart(pages, meanwhile = () => {}) {
      for (const page of pages) page.expectedErrors.push(/WebSocket connection|ERR_CONNECTION_REFUSED/);
      await server.kill();
      await meanwhile();
      await server.start(...flags);
    },
  };
}
