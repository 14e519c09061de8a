import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame, Phone } from "./phone.js";

// They are 25 hours apart, so at any hour one of them has another date than Greenwich.
for (const timeZone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
  test(`a game is dated by the phone's own day, in ${timeZone}`, async (t) => {
    const phone = await Phone.for(t);
    phone.timezoneId = timeZone;
    const page = await phone.open();
    const today = () => new Date().toLocaleDateString("sv", { timeZone }).replaceAll("-", ".");
    const before = today();
    const id = (await newGame(page)).split("=")[1];
    const pdn = await page.evaluate(async (id) => {
      const { platform } = await import(new URL("js/platform.js", document.querySelector("link[rel=icon]").href));
      return (await platform.fetch(`/api/games/${id}/pdn`, {})).text();
    }, id);
    assert.ok([before, today()].includes(pdn.match(/\[Date "(.*)"\]/)[1]), pdn);
  });
}
