// Files on their way out.

import { html } from "./dom.js";
import { platform } from "./platform.js";
import { LONGEST_JOB, request } from "./request.js";
import { openSheet } from "./sheet.js";

/** Safari reads a file only once its question about saving it has been answered. */
const KEPT_MS = 600_000;

/** @type {(href: string, name: string) => void} */
const follow = (href, name) => html("a", { href, download: name }).click();

/**
 * @param {Blob} file
 * @param {string} name
 */
export function saveFile(file, name) {
  const address = URL.createObjectURL(file);
  follow(address, name);
  setTimeout(() => URL.revokeObjectURL(address), KEPT_MS);
}

/** The name that a file comes with. One that is not all ASCII comes twice, and the second is whole. @param {Response} response */
export function nameOf({ headers }) {
  const [, plain, whole] = headers.get("content-disposition")?.match(/filename="(.+)"(?:.*''(.+))?/) ?? [];
  return decodeURIComponent(whole ?? plain ?? "kingme");
}

/** Fetches a file whole, and saves it under the name that it comes with. Gives that name. @param {string} path */
export function fetchAndSave(path) {
  /** @param {Response} response */
  const save = async (response) => {
    const name = nameOf(response);
    saveFile(await response.blob(), name);
    return name;
  };
  return request(path, save, { wait: LONGEST_JOB });
}

/** A link streams to the disk, but cannot say why it failed: so the server is asked first. @param {string} path */
async function stream(path) {
  await request(path, async ({ body }) => body?.cancel());
  follow(path, "");
}

/** Saves the file at a path, or says why not. @param {string} path */
export function download(path) {
  const saving = platform.isDevice ? fetchAndSave(path) : stream(path);
  saving.catch(({ message }) => openSheet("Not downloaded", html("p", {}, message)));
}
