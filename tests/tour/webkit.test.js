import { tour } from "./tour.js";
import { startWebKit } from "./webkit.js";

tour("WebKit", startWebKit);
