// A link to hand on: its QR code, its text, and how to let other devices in if they are not.

import { button, html, present, report, svg } from "./dom.js";
/** @import { Child } from "./dom.js" */
/** @import { Link } from "./protocol.js" */
import { platform } from "./platform.js";

/** @param {Promise<Link>} coming */
export function shareBox(coming) {
  const box = html("div", { class: "share" }, html("p", { class: "fine" }, "Making the link…"));
  coming.then(
    (link) => box.replaceChildren(...present([link.reachable ? qrCode(link) : howToLetIn(), address(link.url)])),
    (problem) => {
      const alert = html("p", { class: "alert", role: "alert" });
      report(alert, problem);
      box.replaceChildren(alert);
    },
  );
  return box;
}

/** @param {Link} link */
export function qrCode({ qr }) {
  if (!qr) return undefined;
  const attributes = {
    class: "qr",
    viewBox: `0 0 ${qr.size} ${qr.size}`,
    role: "img",
    "aria-label": "QR code of the link",
  };
  return svg("svg", attributes, svg("path", { d: qr.path }));
}

export function howToLetIn() {
  if (platform.isDevice) return undefined;
  return html(
    "p",
    { class: "alert" },
    "Only this computer can join so far. To let in phones on your Wi-Fi, stop kingme and start it with ",
    html("code", {}, "kingme serve --lan"),
    ". Everything here will be waiting.",
  );
}

/** @param {string} url */
function address(url) {
  const send = "share" in navigator && button("Send", () => navigator.share({ url }).catch(() => {}));
  return copyable(html("input", { value: url, "aria-label": "Link" }), send);
}

/**
 * A field to copy from, with its button.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {Child} [extra]
 */
export function copyable(field, extra) {
  field.readOnly = true;
  field.addEventListener("focus", () => field.select());
  const copy = button("Copy", async () => {
    field.focus();
    // Plain HTTP has no clipboard API, but the old command still works there.
    const copied =
      document.execCommand("copy") ||
      (await navigator.clipboard?.writeText(field.value).then(
        () => true,
        () => false,
      ));
    copy.textContent = copied ? "Copied" : "Select it";
    if (copied) copy.focus();
  });
  return html("div", { class: "address" }, html("span", { class: "field" }, field), copy, extra);
}
