/** @import { RouteView, Side } from "../protocol.js" */
/** @import { Look } from "./look.js" */
import { SQUARES } from "./geometry.js";
import { glassesLook } from "./look.js";
import { BoardView } from "./view.js";

/**
 * Draws the boards that the page's template describes in `data-diagram`.
 * @param {{ numbers: boolean, near?: Side }} options
 */
export function drawDiagrams({ numbers, near = "white" }) {
  for (const element of document.querySelectorAll("[data-diagram]")) {
    if (!(element instanceof HTMLElement)) continue;
    const { diagram = "", drinks } = element.dataset;
    /** @type {{ board: string, routes: RouteView[] }} */
    const { board, routes } = JSON.parse(diagram);
    /** @type {Look} */
    const look = drinks ? glassesLook(JSON.parse(drinks)) : { set: "classic" };
    const view = new BoardView(element, "span");
    view.show(board, { look, near, labels: numbers ? SQUARES.map(String) : undefined });
    view.showArrows(routes.map((route) => route.squares));
  }
}
