import { GamePage } from "./page.js";

new GamePage(location.pathname.split("/")[2] ?? "");
