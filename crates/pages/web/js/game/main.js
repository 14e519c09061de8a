import { platform } from "../platform.js";
import { GamePage } from "./page.js";

new GamePage(platform.pageId());
