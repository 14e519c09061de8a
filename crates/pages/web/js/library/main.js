import { offerImport } from "./import.js";
import { offerSearch, showLibrary } from "./shelf.js";

offerImport(showLibrary);
offerSearch();
// Also when the back button brings this page out of the browser's memory, with old studies on it.
addEventListener("pageshow", () => showLibrary());
