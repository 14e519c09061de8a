// What this device is called in its owner's list. It only has to tell a few apart.

/** In the order in which they must be tried, since each browser claims to be others too. */
const SYSTEMS = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  CrOS: "Chromebook",
  Mac: "Mac",
  Windows: "Windows",
  Linux: "Linux",
};
const BROWSERS = {
  Edg: "Edge",
  Samsung: "Samsung Internet",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  Chrom: "Chrome",
  CriOS: "Chrome",
  Safari: "Safari",
};

/** @param {Record<string, string>} names */
const named = (names) => Object.entries(names).find(([mark]) => navigator.userAgent.includes(mark))?.[1];

export const deviceName = `${named(BROWSERS) ?? "A browser"} on ${named(SYSTEMS) ?? "some device"}`;
