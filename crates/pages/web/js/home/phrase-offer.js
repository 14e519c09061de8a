// Offers a recovery phrase once there is something to lose, until it is taken or turned down.

import { api } from "../api.js";
import { find } from "../dom.js";
import { platform } from "../platform.js";
import { prefer, preferences } from "../storage.js";

const offer = find("#phrase-offer", HTMLElement);

find("button", HTMLElement, offer).addEventListener("click", () => {
  prefer({ phraseOffered: true });
  offer.hidden = true;
});

export async function offerPhrase() {
  if (platform.isDevice || preferences.phraseOffered) return;
  const me = await api.me().catch(() => undefined);
  offer.hidden = !me?.has_anything || me.has_phrase;
}
