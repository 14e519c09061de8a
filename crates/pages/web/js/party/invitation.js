// The QR code and the short code by which guests join, on the party's page and on its TV.

/** @import { Child } from "../dom.js" */
/** @import { Invitation, PartyState } from "../protocol.js" */
import { api } from "../api.js";
import { html, present, refill } from "../dom.js";
import { platform } from "../platform.js";
import { howToLetIn, qrCode } from "../share.js";

/**
 * Resolves once it is drawn.
 * @param {HTMLElement} root
 * @param {PartyState} party
 * @param {(invitation: Invitation) => Child} [more]
 */
export async function showInvitation(root, { id, door }, more) {
  const box = html("div", { class: "way-in" });
  if (platform.isDevice || !refill(root, door, () => [box])) return;
  if (!door.open) return box.append(html("p", {}, "The door is closed: nobody new can join."));
  /** @param {Invitation} invitation */
  const parts = (invitation) => {
    const { reachable, url, code } = invitation;
    if (!reachable) return [howToLetIn()];
    const spaced = html("strong", { class: "party-code", translate: "no" }, `${code.slice(0, 3)} ${code.slice(3)}`);
    const how = html("p", {}, `Scan to join, or go to ${new URL(url).host} and type`);
    return [qrCode(invitation), html("div", {}, how, spaced, more?.(invitation))];
  };
  box.append(...present(await api.partyInvitation(id).then(parts, ({ message }) => [html("p", {}, message)])));
}
