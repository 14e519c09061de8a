// One game's mistakes, each as a question. The first is asked while the review is still finding the rest.

/** @import { QuestionView, ReviewState, StudyState } from "../protocol.js" */
/** @import { Choice } from "../status.js" */
import { api } from "../api.js";
import { goTo, showMissing } from "../navigation.js";
import { remembered } from "../storage.js";
import { counted } from "../words.js";
import { courseOf, noteCard } from "./cards.js";
import { ExercisePage } from "./page.js";

const GAMES_REMEMBERED = 100;

const query = new URLSearchParams(location.search);
const id = encodeURIComponent(query.get("study") ?? "none");
const side = query.get("side");
/** How many have been gone through. */
const done = remembered("sessionStorage", `mistakes.${id}.${side}`, 0);
/** How many of each study's have been made cards. */
const carded = remembered("localStorage", "carded", /** @type {Record<string, number>} */ ({}));
const page = new ExercisePage();

/** @type {{ question: QuestionView, number: string }[]} */
let found = [];
/** @type {ReviewState | undefined} */
let review;
/** @type {string[]} */
let praise = [];
/** @type {Error | undefined} */
let trouble;
let isAsking = false;

const isComplete = () => review !== undefined && review.moves.length === review.total;

look();

async function look() {
  trouble = undefined;
  goOn();
  try {
    const study = await api.study(id);
    do {
      review = await api.advanceReview(id);
      take(study, review);
      if (query.has("next")) makeCards();
      if (!isAsking) goOn();
    } while (!isComplete());
  } catch (problem) {
    if (!(problem instanceof Error)) throw problem;
    if (problem.cause === "not_found") return showMissing("study", false);
    trouble = problem;
    if (!isAsking) goOn();
  }
}

/** Once for each, and only on coming from a game's result: another study may be anybody's game. */
function makeCards() {
  const { [id]: made = 0, ...others } = carded.get();
  for (const { question } of found.slice(made)) noteCard({ question });
  const latest = Object.entries(others).slice(-GAMES_REMEMBERED);
  carded.set({ ...Object.fromEntries(latest), [id]: Math.max(made, found.length) });
}

/**
 * Small slips are asked about only in a game that has nothing worse.
 * @param {StudyState} study
 * @param {ReviewState} review
 */
function take({ nodes, rules }, { moves, start_node }) {
  const own = moves.flatMap((judged, ply) => {
    const [before, node] = nodes.slice(start_node + ply);
    const isOwn = !side || judged.side === side;
    return isOwn && before && node?.route ? [{ ...judged, fen: before.fen, played: node.route.text, node }] : [];
  });
  const serious = own.filter(({ mistake }) => mistake && mistake.severity !== "inaccuracy");
  found = (serious.length || !isComplete() ? serious : own).flatMap(({ mistake, fen, played, node }) => {
    const better = mistake?.better[0]?.route.text;
    const number = node.number.replaceAll(".", "");
    return better ? [{ question: /** @type {const} */ ({ type: "mistake", rules, fen, played, better }), number }] : [];
  });
  praise = own.flatMap((it) => (it.praise ? [`${it.played} ${it.praise}`] : []));
}

function goOn() {
  const index = done.get();
  const next = found[index];
  isAsking = next !== undefined;
  if (!next) return isComplete() ? finish() : wait();
  const onward = () => {
    done.set(index + 1);
    goOn();
  };
  page.begin(
    courseOf(next.question, {
      progress: () => `Mistake ${index + 1}${isComplete() ? ` of ${found.length}` : ""}, at move ${next.number}`,
      onward: () => [["Next", onward]],
    }),
  );
}

function wait() {
  if (trouble) return page.rest({ text: trouble.message, tone: "urgent", choices: [["Try again", look]] }, "");
  const share = review ? Math.round((100 * review.moves.length) / review.total) : 0;
  page.rest({ text: "Looking through your game…" }, `${share}%`);
}

function finish() {
  /** @type {Choice[]} */
  const choices = [
    ["Play a game", () => goTo(`/?${query.get("next") ?? ""}`)],
    ["See the whole review", () => goTo(`/study/${id}${side ? `?near=${side}` : ""}#review`)],
  ];
  const later =
    found.length > 0 && query.has("next") && `${found.length > 1 ? "They come" : "It comes"} back under Practice.`;
  const detail = [praise[0] && `Well done: ${praise[0]}.`, later].filter(Boolean).join(" ");
  const text = found.length ? "That was the last one" : "The engine finds no mistake of yours";
  page.rest({ text, detail, tone: "solved", choices }, counted(found.length, "mistake"));
  done.forget();
}
