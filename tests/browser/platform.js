// The tests in this folder run against a server, or with KINGME_PLATFORM=device against the static site.

import { SITE, siteAddress } from "../../crates/pages/web/js/device/addresses.js";

export const ON_DEVICE = process.env.KINGME_PLATFORM === "device";

/** The options of a test of a second device, or of a network that fails. */
export const NEEDS_SERVER = { skip: ON_DEVICE && "needs a server" };

/** Where each browser context has its kingme. */
export const roots = new WeakMap();

/** Opens a page by its path on a server. */
export function visit(page, path) {
  const { url, isDevice } = roots.get(page.context());
  return page.goto(isDevice ? `${url}/${siteAddress(path).slice(SITE.pathname.length)}` : url + path);
}

/** Asks the API as the page does. With a body, it is a POST. */
export function callApi(page, path, body) {
  return page.evaluate(
    async ([path, body]) => {
      const { platform } = await import(new URL("js/platform.js", document.querySelector("link[rel=icon]").href));
      return (await platform.fetch(`/api${path}`, { method: body ? "POST" : "GET", body })).json();
    },
    [path, JSON.stringify(body)],
  );
}

/** The game or party that a page shows. */
export const idOf = (page) => page.url().match(/(?:\/game\/|\/party\/|\?id=)(\w{16})/)[1];
