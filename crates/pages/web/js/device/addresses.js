// A plain file host rewrites nothing, so every page of the static site is a folder that exists, and an
// id goes in the query: `/party/ID/tv` is `party/tv/?id=ID`.

/** The site's own folder. Everything under `assets` is in a folder of its version there. */
export const SITE = new URL("../../../", import.meta.url);

/** @param {string} path As the server has it, perhaps with a query and a fragment. */
export function siteAddress(path) {
  const { pathname, searchParams, hash } = new URL(path, "http://server");
  const [, kind, id, rest = ""] =
    pathname.match(/^\/(game|party|club|study|practice\/[a-z]+)\/([^/]+)(\/tv)?\/?$/) ?? [];
  // Unlike `decodeURIComponent`, this takes a stray percent sign.
  if (id) searchParams.set("id", new URLSearchParams(`id=${id}`).get("id") ?? "");
  const folder = kind ? `/${kind === "study" ? "analysis" : kind}${rest}` : pathname.replace(/\/$/, "");
  const query = `${searchParams}`;
  return `${SITE.pathname}${`${folder}/`.slice(1)}${query && `?${query}`}${hash}`;
}
