// Where a browser keeps no files, the database is in a worker's memory, which each navigation ends. So the
// tab carries a copy from page to page in its name: the one place that no privacy setting takes away.

/** @import { Image } from "./messages.js" */

const MARK = "kingme";

/** @returns {Image | undefined} */
export function carriedImage() {
  const [mark, time, base64] = window.name.split(" ");
  if (mark !== MARK || !base64) return undefined;
  return { time: Number(time), bytes: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)) };
}

/** Takes it along, unless this tab has a later one. @param {Image} image */
export function carry({ time, bytes }) {
  const [mark, carried] = window.name.split(" ", 2);
  if (mark === MARK && Number(carried) >= time) return;
  window.name = `${MARK} ${time} ${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
}
