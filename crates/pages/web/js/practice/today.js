import { goTo } from "../navigation.js";
import { courseOf, noteCard } from "./cards.js";
import { keptDay, today } from "./day.js";
import { ExercisePage } from "./page.js";

const KINDS = { mistake: "from one of your games", shot: "a shot that you missed", opening: "an opening" };

const page = new ExercisePage();

today().then(ask, ({ message }) =>
  page.rest({ text: message, tone: "urgent", choices: [["Try again", () => location.reload()]] }, ""),
);

/** @param {import("./day.js").Day} day */
function ask(day) {
  const { cards, shots, done } = day;
  const questions = [...cards, ...shots];
  const question = questions[done];
  keptDay.set(day);
  if (!question) return finish();
  const kind = done < cards.length ? KINDS[question.type] : "a new shot";
  const onward = () => {
    // A card that is skipped goes to the back. After an answer this changes nothing.
    if (done < cards.length) noteCard({ question, right: false });
    ask({ ...day, done: done + 1 });
  };
  page.begin(
    courseOf(question, {
      progress: () => `${done + 1} of ${questions.length}: ${kind}`,
      onward: () => [["Next", onward]],
    }),
  );
}

function finish() {
  page.rest(
    {
      text: "That is all for today",
      detail: "Tomorrow brings new shots, and whatever you missed.",
      tone: "solved",
      choices: [
        ["Play a game", () => goTo("/")],
        ["More practice", () => goTo("/practice")],
      ],
    },
    "Done",
  );
}
