// A study on its way out: as links, as text, and as a picture.

import { api } from "../api.js";
import { recordNames } from "../board/look.js";
import { button, html, report } from "../dom.js";
import { download, nameOf, saveFile } from "../download.js";
/** @import { Scene } from "./scene.js" */
import { platform } from "../platform.js";
import { request } from "../request.js";
import { copyable, shareBox } from "../share.js";
import { openSheet } from "../sheet.js";
import { playTo } from "./tree.js";
import { numbered, titleOf } from "./words.js";

/** Sharp enough to print. */
const PIXELS_A_UNIT = 2;

/** @param {Scene} scene */
export function shareLinks({ study, at }) {
  const position = [
    html("p", {}, "This position, on the analysis board:"),
    shareBox(api.positionLink(playTo(study, at))),
  ];
  if (!study.id) return openSheet("Share a link", ...position);
  if (platform.isDevice) {
    const whole = "A link to the whole study needs kingme running on a computer, so send its PDN instead.";
    return openSheet("Share a link", ...position, html("p", { class: "fine" }, whole));
  }
  openSheet(
    "Share a link",
    html("p", {}, "The whole study. Others can read it, and their changes go into a copy:"),
    shareBox(api.studyLink(study.id)),
    html("details", {}, html("summary", {}, "Share only this position"), ...position),
  );
}

/** @param {Scene} scene */
export function offerExports({ study, node, near, look }) {
  const alert = html("p", { class: "alert", role: "alert", hidden: true });
  const complain = (/** @type {unknown} */ problem) => report(alert, problem);
  const name = [
    study.id ? titleOf(study) : "kingme diagram",
    study.heading.date,
    node.route && `after ${numbered(node)}`,
  ];
  const wanted = { rules: study.rules, fen: node.fen, near, name: name.filter(Boolean).join(" ") };
  const diagram = `/diagram.svg?${new URLSearchParams(wanted)}`;
  const pdn = html("textarea", { rows: 5, "aria-label": "PDN" });
  if (study.id) api.studyPdn(study.id).then((text) => pdn.replaceChildren(text), complain);
  /** @type {(title: string, ...parts: HTMLElement[]) => HTMLElement} */
  const group = (title, ...parts) =>
    html("fieldset", {}, html("legend", {}, title), html("div", { class: "share stack" }, ...parts));
  openSheet(
    "FEN, PDN and diagram",
    recordNames(look) && html("p", { class: "fine" }, recordNames(look)),
    group("This position", copyable(html("input", { value: node.fen, "aria-label": "FEN" }))),
    group(
      "Its diagram",
      html(
        "div",
        { class: "pair" },
        button("Download PNG", () => savePng(diagram).catch(complain)),
        button("Download SVG", () => download(diagram)),
      ),
    ),
    study.id &&
      group(
        "The whole study",
        copyable(pdn),
        button("Download PDN", () => download(`/api/studies/${study.id}/pdn`)),
        button("Download the game alone", () => download(`/api/studies/${study.id}/plain`)),
      ),
    alert,
  );
}

/** @param {string} svgPath */
async function savePng(svgPath) {
  const { name, svg } = await request(svgPath, async (response) => ({
    name: nameOf(response),
    svg: await response.blob(),
  }));
  const picture = html("img", { src: URL.createObjectURL(svg) });
  await picture.decode().catch(() => Promise.reject(new Error("The diagram could not be drawn")));
  const [width, height] = [picture.naturalWidth * PIXELS_A_UNIT, picture.naturalHeight * PIXELS_A_UNIT];
  const canvas = html("canvas", { width, height });
  canvas.getContext("2d")?.drawImage(picture, 0, 0, width, height);
  URL.revokeObjectURL(picture.src);
  canvas.toBlob((png) => png && saveFile(png, name.replace(/svg$/, "png")));
}
