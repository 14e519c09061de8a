import { after, before } from "node:test";
import { device, launchChromium, Server } from "./harness.js";

/** One server and one browser for a file's tests. `open(t)` gives a test a new device. */
export function suite({ flags = [], chromiumArgs = [] } = {}) {
  const server = new Server();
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
    open: (t, options, url = server.url) => device(t, browser, url, options),
    /** Kills the server under some pages, does something while it is down, and starts it again. */
    async restart(pages, meanwhile = () => {}) {
      for (const page of pages) page.expectedErrors.push(/WebSocket connection/);
      await server.kill();
      await meanwhile();
      await server.start(...flags);
    },
  };
}
