// The site has a `tables.js` in this file's place.

/** The site's folder of endgame tables. */
export const TABLES: string;
