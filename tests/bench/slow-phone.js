// A browser with a profile on the disk, as a phone has, which can be made slow.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { chromiumOptions, PHONE } from "../browser/harness.js";

/** The browser runs for so long at a time. Timers in Node are no finer. */
const SLICE_MS = 4;

/**
 * DevTools' own slowing does not reach workers. So this stops and resumes every process of the browser,
 * which Playwright starts as one group.
 */
export async function slowPhone(profile, times) {
  const context = await chromium.launchPersistentContext(profile, {
    ...chromiumOptions(),
    ...PHONE,
    reducedMotion: "reduce",
  });
  context.setDefaultTimeout(900_000);
  const group = Number(execFileSync("pgrep", ["-P", `${process.pid}`, "-f", profile]));
  let timer;
  const resume = () => {
    process.kill(-group, "SIGCONT");
    const since = performance.now();
    timer = setTimeout(() => {
      process.kill(-group, "SIGSTOP");
      timer = setTimeout(resume, (performance.now() - since) * (times - 1));
    }, SLICE_MS);
  };
  if (times > 1) resume();
  return {
    page: context.pages()[0],
    async close() {
      clearTimeout(timer);
      process.kill(-group, "SIGCONT");
      await context.close();
    },
  };
}
