// Keeping the site and what it stores on this device.

import { remembered } from "../storage.js";
import { SITE } from "./addresses.js";

/** Stores the site for use with no network. Where that cannot be done, it still works while there is one. */
export async function keepSite() {
  try {
    const { serviceWorker } = navigator;
    // This page's version is no longer stored.
    if (serviceWorker.controller) serviceWorker.addEventListener("controllerchange", () => location.reload());
    // Registering again would fail with no network. The browser looks for a new version by itself.
    const known = await serviceWorker.getRegistration(SITE);
    if (known?.scope !== SITE.href || !known.active) {
      await serviceWorker.register(new URL("service-worker.js", SITE), { updateViaCache: "none" });
    }
    (await serviceWorker.ready).active?.postMessage("fill up");
  } catch {
    // No service workers: plain HTTP, or a private window.
  }
}

/** Asks the browser not to clear the storage when it wants room. Firefox asks the player, so once a visit. */
export function askToPersist() {
  const asked = remembered("sessionStorage", "askedToPersist", false);
  if (asked.get()) return;
  asked.set(true);
  navigator.storage?.persist?.().catch(() => {});
}
