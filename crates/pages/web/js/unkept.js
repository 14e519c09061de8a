// Says so where this browser cannot keep anything.

import { find } from "./dom.js";
import { platform } from "./platform.js";

platform.keeps().then((keeps) => {
  find("#unkept", HTMLElement).hidden = keeps;
  document.body.classList.toggle("unkept", !keeps);
});
