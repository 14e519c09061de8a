// The recap, as a picture to share.

/** @import { Honor } from "./honors.js" */
/** @import { PartyScene } from "./scene.js" */
import { button, find, html, refill } from "../dom.js";
import { saveFile } from "../download.js";
import { honors, occasion } from "./honors.js";

const [WIDTH, MARGIN, HEAD, ROW, FOOT] = [1080, 90, 420, 215, 110];
const [NIGHT, CREAM, BRASS, SOFT] = ["#191512", "#f4ead9", "#e2b354", "#b9aa95"];
const TITLE = "Shot Glass Checkers";

/** @param {PartyScene} scene */
export function showRecap({ party }) {
  const root = find("#recap", HTMLElement);
  root.hidden = !party.recap;
  if (!party.recap) return;
  const [when, lines] = [occasion(party, party.recap), honors(party, party.recap)];
  const isNew = refill(root, [when, lines], () => {
    const picture = draw(when, lines);
    const text = lines.map(({ title, names, detail }) => `${title}: ${names}, ${detail}`);
    picture.setAttribute("role", "img");
    picture.setAttribute("aria-label", [TITLE, when, ...text].join(". "));
    // Made now: a phone opens its share sheet only in direct answer to a tap.
    /** @type {File | undefined} */
    let file;
    picture.toBlob((blob) => {
      file = new File(blob ? [blob] : [], `kingme-recap-${party.created.slice(0, 10)}.png`, { type: "image/png" });
    });
    return [picture, button("Share the picture", () => file && share(file), "primary")];
  });
  if (isNew) root.scrollIntoView({ block: "nearest" });
}

/** @param {File} file */
function share(file) {
  if (navigator.canShare?.({ files: [file] })) navigator.share({ files: [file] }).catch(() => {});
  else saveFile(file, file.name);
}

/**
 * @param {string} when
 * @param {Honor[]} lines
 */
function draw(when, lines) {
  const canvas = html("canvas", { width: WIDTH, height: HEAD + ROW * lines.length + FOOT });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const page = getComputedStyle(document.documentElement);
  /** It shrinks to fit. @type {(text: string, y: number, size: number, color: string, face: string) => void} */
  const write = (text, y, size, color, face) => {
    const font = (/** @type {number} */ px) => `700 ${px}px ${page.getPropertyValue(face)}`;
    pen.font = font(size);
    pen.font = font(size * Math.min(1, (WIDTH - 2 * MARGIN) / pen.measureText(text).width));
    pen.fillStyle = color;
    pen.fillText(text, WIDTH / 2, y);
  };
  pen.fillStyle = NIGHT;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  [pen.strokeStyle, pen.lineWidth, pen.textAlign] = [BRASS, 4, "center"];
  pen.strokeRect(30, 30, WIDTH - 60, canvas.height - 60);

  const crown = new Path2D();
  crown.addPath(
    new Path2D(find("#crown", SVGPathElement).getAttribute("d") ?? ""),
    new DOMMatrix([4, 0, 0, 4, WIDTH / 2, 150]),
  );
  pen.fillStyle = BRASS;
  pen.fill(crown);
  write(TITLE, 300, 76, CREAM, "--display");
  write(when, 360, 36, SOFT, "--text");
  for (const [index, { title, names, detail }] of lines.entries()) {
    const top = HEAD + ROW * index;
    write(title.toUpperCase(), top + 50, 32, BRASS, "--text");
    write(names, top + 128, 72, CREAM, "--display");
    write(detail, top + 178, 34, SOFT, "--text");
  }
  write("kingme", canvas.height - 60, 34, SOFT, "--display");
  return canvas;
}
