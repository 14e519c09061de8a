// Opens the study, or the bare position, that the address names.

import { api } from "../api.js";
import { SIDES } from "../board/look.js";
import { find } from "../dom.js";
import { showDeadEnd, showMissing } from "../navigation.js";
import { platform } from "../platform.js";
import { drawStatus } from "../status.js";
import { drawHandout } from "./handout.js";
import { offerOptions } from "./options.js";
import { StudyPage } from "./page.js";
import { showTab } from "./tabs.js";
import { greeting } from "./words.js";

const query = new URLSearchParams(location.search);
/** A node's index, `review` or `set-up`. */
const wish = location.hash.slice(1);
const id = platform.pageId();
const play = {
  rules: query.get("rules") ?? undefined,
  fen: query.get("fen") ?? undefined,
  club_rules: query.get("club_rules") !== "false",
};

(id ? api.study(id) : api.draftStudy(play)).then(
  (study) => {
    const usual = study.nodes.length === 1 ? study.nodes[0]?.turn : undefined;
    const page = new StudyPage(study, SIDES.find((side) => side === query.get("near")) ?? usual ?? study.first_mover);
    const options = offerOptions(() => page.scene);
    addEventListener("beforeprint", () => drawHandout(page.scene, page.review.marks));
    const text = greeting.get();
    greeting.set("");
    showTab(study.nodes.length === 1 ? "engine" : wish === "review" || !study.version ? "review" : "moves");
    page.go(study.nodes[Number(wish)] ? Number(wish) : 0, text ? { text } : undefined);
    if (wish === "review") page.review.run();
    else page.review.recall();
    if (wish === "set-up") options.setUp();
  },
  (problem) => {
    if (problem.cause === "not_found") return showMissing("study", false);
    if (problem.cause === "bad_request") return showDeadEnd("Nothing to play here", `${problem.message}.`);
    find("#subtitle", HTMLElement).textContent = "";
    find("#status", HTMLElement).hidden = false;
    drawStatus({ text: problem.message, tone: "urgent", choices: [["Try again", () => location.reload()]] });
  },
);
