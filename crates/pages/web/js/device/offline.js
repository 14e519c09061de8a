// Keeping the site and what it stores on this device.

import { remembered } from "../storage.js";
import { SITE } from "./addresses.js";

/** Stores the site for use with no network. Where that cannot be done, it still works while there is one. */
export async function keepSite() {
  try {
    const { serviceWorker } = navigator;
    const wasKept = Boolean(serviceWorker.controller);
    serviceWorker.ready.then(({ active }) => active?.postMessage("fetch tables"));
    // Registering again would fail with no network. The browser looks for a new version by itself.
    const known = await serviceWorker.getRegistration(SITE);
    const registration =
      known?.scope === SITE.href && known.active
        ? known
        : await serviceWorker.register(new URL("service-worker.js", SITE), { updateViaCache: "none" });
    // A phone's tabs are seldom closed, so a new version that is ready takes over as the home page opens.
    if (wasKept && registration.waiting && location.pathname === SITE.pathname) {
      registration.waiting.postMessage("take over");
    }
    // This page's version is no longer stored.
    if (wasKept) serviceWorker.addEventListener("controllerchange", () => location.reload());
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
