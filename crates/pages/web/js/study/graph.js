// A review's winning chances, move by move. The near side's share rises from the bottom.

/** @import { ReviewState, Side } from "../protocol.js" */
import { other } from "../board/look.js";
import { html, svg } from "../dom.js";

/**
 * @param {ReviewState} review
 * @param {Side} near
 * @param {number | undefined} ply The one on the board.
 */
export function graph({ moves, total }, near, ply) {
  const depths = moves.map(({ evaluation: { chances } }) => (near === "black" ? 1 - chances : chances));
  const curve = [depths[0], ...depths].map((depth, at) => `${at} ${depth ?? 0.5}`).join("L");
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${total} 1`, preserveAspectRatio: "none" },
    svg("path", { class: other(near), d: `M0 0H${moves.length}V1H0Z` }),
    svg("path", { class: near, d: `M0 1L${curve}V1Z` }),
    svg("path", { class: "level", d: `M0 .5H${total}` }),
    ply !== undefined && svg("path", { class: "cursor", d: `M${ply} 0V1` }),
  );
  const dots = moves.map(({ mistake }, index) => {
    if (!mistake) return undefined;
    const dot = html("span", { class: mistake.severity });
    Object.assign(dot.style, { left: `${((index + 1) / total) * 100}%`, top: `${(depths[index] ?? 0) * 100}%` });
    return dot;
  });
  return [drawing, ...dots];
}
