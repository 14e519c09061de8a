import { drawDiagrams } from "./board/diagram.js";

drawDiagrams({ numbers: true });
