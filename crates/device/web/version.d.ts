/** What the site's copy of `service-worker.js` begins with. Paths are from the site's folder. */
declare const VERSION: {
  /** The folder of its assets. */
  name: string;
  pages: string[];
  /** Each file's checksum. */
  assets: Record<string, string>;
  tablesName: string;
  tables: Record<string, string>;
};
