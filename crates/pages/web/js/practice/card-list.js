// The page that lists one's cards.

/** @import { ListedCard, QuestionView } from "../protocol.js" */
import { api } from "../api.js";
import { checkersLook } from "../board/look.js";
import { BoardView } from "../board/view.js";
import { find, html, icon, report, unbroken } from "../dom.js";
import { confirmFirst } from "../sheet.js";
import { preferences } from "../storage.js";
import { counted } from "../words.js";
import { sendNotes } from "./cards.js";
import { dropFromDay } from "./day.js";

const DAY_MS = 86_400_000;

const alert = find("main .alert", HTMLElement);
const list = find(".shelf ul", HTMLElement);
const more = find(".shelf > button", HTMLButtonElement);
let total = 0;

more.addEventListener("click", showMore);
sendNotes().then(showMore, showMore);

async function showMore() {
  more.disabled = true;
  try {
    const page = await api.cards(list.children.length);
    list.append(...page.cards.map(entry));
    total = page.cards.length ? page.total : list.children.length;
    showTotal();
  } catch (problem) {
    report(alert, problem);
  }
  more.disabled = false;
}

function showTotal() {
  report(alert);
  more.hidden = list.children.length >= total;
  find(".shelf [role=status]", HTMLElement).textContent = total
    ? `${counted(total, "card")}. Each comes back under Today, less and less often, until you know it.`
    : "No cards yet. After a game, go through your mistakes: each becomes a card, as does a shot or an opening move that you miss.";
}

/** @param {ListedCard} card */
function entry({ id, question, rules, board, turn, due }) {
  const picture = html("span", { "aria-hidden": "true" });
  new BoardView(picture, "span").show(board, { look: checkersLook(rules, preferences.set), near: turn });
  const title = titleOf(question);
  const summary = html(
    "span",
    { class: "summary" },
    html("strong", {}, ...unbroken(title)),
    html("span", {}, when(due)),
  );
  const remove = async () => {
    await api.deleteCard(id);
    dropFromDay(question);
    item.remove();
    total--;
    showTotal();
  };
  const click = () =>
    confirmFirst("Remove this card?", `${title} will not be asked again.`, [
      ["Remove", () => remove().catch((problem) => report(alert, problem))],
    ]);
  const tool = html(
    "button",
    { type: "button", class: "plain", "aria-label": `Remove: ${title}`, click },
    icon("delete"),
  );
  const item = html("li", {}, html("div", { class: "entry" }, picture, summary), tool);
  return item;
}

/** @param {QuestionView} question */
function titleOf(question) {
  if (question.type === "shot") return "A shot that you missed";
  return question.type === "opening" ? `A move in ${question.name}` : `Your move ${question.played}`;
}

/** @param {string | null} due */
function when(due) {
  if (!due) return "Known";
  const days = Math.round((Date.parse(due) - Date.now()) / DAY_MS + 0.4);
  return days > 0 ? `Comes back ${new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(days, "day")}` : "Due";
}
