/** @import { AnalysisRequest, AnalysisView, Deleted, DrillPlay, EditRequest, ExercisePlay, ExerciseState, GameList, ImportReport } from "./protocol.js" */
/** @import { JudgedMove, LibraryPage, Link, NewGame, NewStudy, PartyList, PartySnapshot, Play, PositionView } from "./protocol.js" */
/** @import { LoadReport, Progress, ReviewState, RouteView, Snapshot, StudyState, TakeSeat } from "./protocol.js" */
/** @import { ForecastLine, ForecastRequest, FoundParty, Invitation } from "./protocol.js" */
/** @import { Command, DeviceCode, Linked, Me, NewPhrase, YourMove } from "./protocol.js" */
/** @import { CardList, CardNote, Exploration, OpeningPlay, QuestionPlay, Shots, Today } from "./protocol.js" */
/** @import { ChangeList, ClubInvitation, ClubList, ClubSnapshot, FoundClub, MemberRecord, NewClub } from "./protocol.js" */
/** @import { RosterView, TournamentState } from "./protocol.js" */
/** @import { Options } from "./request.js" */
import { LONGEST_JOB, request } from "./request.js";

/** @param {Response} response */
async function read(response) {
  if (response.status === 204) return undefined;
  return response.headers.get("content-type")?.startsWith("text/") ? response.text() : response.json();
}

/**
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] Sent as JSON, unless it is a file.
 * @param {Options} [options]
 * @returns {Promise<T>}
 */
function call(method, path, body, options) {
  return request(`/api${path}`, read, {
    method,
    headers: { "content-type": body instanceof Blob ? "application/octet-stream" : "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
    ...options,
  });
}

const PATIENTLY = { wait: LONGEST_JOB };

export const api = {
  /** @type {(game: NewGame) => Promise<Snapshot>} */
  create: (game) => call("POST", "/games", game),
  /** @type {(finished: boolean, skip: number) => Promise<GameList>} */
  list: (finished, skip) => call("GET", `/games?finished=${finished}&skip=${skip}`),
  /** @type {(id: string) => Promise<void>} */
  delete: (id) => call("DELETE", `/games/${id}`),
  /** @type {() => Promise<YourMove>} */
  yourMove: () => call("GET", "/your-move"),
  /** @type {(id: string, isListed: boolean) => Promise<void>} */
  setListed: (id, isListed) => call(isListed ? "POST" : "DELETE", `/games/${id}/listing`),
  /** @type {(id: string, command: Command) => Promise<Snapshot>} */
  command: (id, command) => call("POST", `/games/${id}/commands`, command),
  /** @type {(id: string, seat: TakeSeat) => Promise<Snapshot>} */
  sit: (id, seat) => call("POST", `/games/${id}/seat`, seat),
  /** @type {(id: string) => Promise<Link>} */
  invitation: (id) => call("GET", `/games/${id}/invitation`),
  /** @type {(id: string) => Promise<Link>} */
  transfer: (id) => call("POST", `/games/${id}/transfer`),
  /** @type {(id: string) => Promise<RouteView>} */
  hint: (id) => call("POST", `/games/${id}/hint`),

  /** @type {(name: string, play: DrillPlay) => Promise<ExerciseState>} */
  drill: (name, play) => call("POST", `/drills/${name}`, play),
  /** @type {(play: QuestionPlay) => Promise<ExerciseState>} */
  question: (play) => call("POST", "/questions", play, PATIENTLY),
  /** @type {(play: OpeningPlay) => Promise<ExerciseState>} */
  opening: (play) => call("POST", "/openings/drill", play),
  /** @type {(rules: string, kind?: string) => Promise<Shots>} */
  shots: (rules, kind) => call("GET", `/shots?rules=${rules}${kind ? `&kind=${kind}` : ""}`),
  /** @type {() => Promise<Today>} */
  today: () => call("GET", "/today"),
  /** @type {(skip: number) => Promise<CardList>} */
  cards: (skip) => call("GET", `/cards?skip=${skip}`),
  /** @type {(note: CardNote) => Promise<void>} */
  noteCard: (note) => call("POST", "/cards", note),
  /** @type {(id: string) => Promise<void>} */
  deleteCard: (id) => call("DELETE", `/cards/${id}`),
  /** @type {(name: string, play: ExercisePlay) => Promise<ExerciseState>} */
  step: (name, play) => call("POST", `/lesson/${name}`, play),
  /** @type {() => Promise<Progress>} */
  progress: () => call("GET", "/progress"),
  /** @type {(progress: Progress) => Promise<Progress>} */
  addProgress: (progress) => call("POST", "/progress", progress),

  /** @type {() => Promise<Me>} */
  me: () => call("GET", "/me"),
  /** @type {(device: string) => Promise<DeviceCode>} */
  deviceCode: (device) => call("POST", "/me/code", { device }),
  /** @type {(proof: { code: string } | { phrase: string }, device: string) => Promise<Linked>} */
  linkThisDevice: (proof, device) => call("POST", "/me/devices", { ...proof, device }, PATIENTLY),
  /** @type {(id: string) => Promise<void>} */
  signOut: (id) => call("DELETE", `/me/devices/${id}`),
  /** @type {(device: string) => Promise<NewPhrase>} */
  newPhrase: (device) => call("POST", "/me/phrase", { device }),
  /** @type {(phrase: string) => Promise<void>} */
  confirmPhrase: (phrase) => call("PUT", "/me/phrase", { phrase }),
  /** @type {() => Promise<void>} */
  deleteMe: () => call("DELETE", "/me", undefined, PATIENTLY),

  /** @type {(file: Blob) => Promise<LoadReport>} */
  loadEverything: (file) => call("POST", "/everything", file, { wait: 5 * LONGEST_JOB }),

  /** @type {(play: Play) => Promise<PositionView>} */
  position: (play) => call("POST", "/positions", play),
  /** @type {(wanted: AnalysisRequest, signal: AbortSignal) => Promise<AnalysisView>} */
  analyse: (wanted, signal) => call("POST", "/positions/analysis", wanted, { signal }),
  /** @type {(rules: string, fen: string) => Promise<Exploration>} */
  explore: (rules, fen) => call("GET", `/openings?${new URLSearchParams({ rules, fen })}`),
  /** @type {(play: Play) => Promise<JudgedMove>} */
  judge: (play) => call("POST", "/positions/judgement", play),
  /** @type {(play: Play) => Promise<Link>} */
  positionLink: (play) => call("POST", "/positions/link", play),

  /** @type {(play: Play) => Promise<StudyState>} */
  draftStudy: (play) => call("POST", "/studies/draft", play),
  /** @type {(study: NewStudy) => Promise<StudyState>} */
  createStudy: (study) => call("POST", "/studies", study),
  /** @type {(id: string) => Promise<StudyState>} */
  study: (id) => call("GET", `/studies/${id}`),
  /** It is carried out even if the page closes. @type {(id: string, edit: EditRequest) => Promise<StudyState>} */
  editStudy: (id, edit) => call("POST", `/studies/${id}/edits`, edit, { keepalive: true }),
  /** @type {(id: string) => Promise<void>} */
  deleteStudy: (id) => call("DELETE", `/studies/${id}`),
  /** @type {(id: string) => Promise<ReviewState>} */
  review: (id) => call("GET", `/studies/${id}/review`, undefined, PATIENTLY),
  /** @type {(id: string, signal?: AbortSignal) => Promise<ReviewState>} */
  advanceReview: (id, signal) => call("POST", `/studies/${id}/review`, undefined, signal ? { signal } : PATIENTLY),
  /** @type {(id: string) => Promise<string>} */
  studyPdn: (id) => call("GET", `/studies/${id}/pdn`),
  /** @type {(id: string) => Promise<Link>} */
  studyLink: (id) => call("GET", `/studies/${id}/link`),

  /** @type {(search: URLSearchParams, skip: number) => Promise<LibraryPage>} */
  library: (search, skip) => call("GET", `/library?skip=${skip}&${search}`),
  /** @type {(file: Blob, manner: Record<string, string>) => Promise<ImportReport>} */
  import: (file, manner) => call("POST", `/library?${new URLSearchParams(manner)}`, file, PATIENTLY),
  /** @type {(search: URLSearchParams, skip: number) => Promise<GameList>} */
  playedGames: (search, skip) => call("GET", `/library/played?skip=${skip}&${search}`),
  /** @type {(undo: string) => Promise<unknown>} */
  undoDeletion: (undo) => call("POST", "/library/undo", { undo }, PATIENTLY),
  /** @type {(search: URLSearchParams) => Promise<Deleted>} */
  deleteFromLibrary: (search) => call("DELETE", `/library?${search}`, undefined, PATIENTLY),

  /** @type {() => Promise<PartySnapshot>} */
  createParty: () => call("POST", "/parties"),
  /** @type {() => Promise<PartyList>} */
  listParties: () => call("GET", "/parties"),
  /** @type {(id: string) => Promise<void>} */
  deleteParty: (id) => call("DELETE", `/parties/${id}`),
  /** @type {(game: ForecastRequest) => Promise<ForecastLine>} */
  forecast: (game) => call("POST", "/forecast", game),
  /** @type {(code: string) => Promise<FoundParty>} */
  findParty: (code) => call("GET", `/party-codes/${encodeURIComponent(code)}`),
  /** @type {(id: string) => Promise<Invitation>} */
  partyInvitation: (id) => call("GET", `/parties/${id}/invitation`),
  /** @type {(id: string, guest?: number) => Promise<Link>} */
  linkDevice: (id, guest) => call("POST", `/parties/${id}/transfer`, { guest }),
  /** @type {(id: string, key: string) => Promise<PartySnapshot>} */
  useDeviceLink: (id, key) => call("POST", `/parties/${id}/seat`, { key }),

  /** @type {(club: NewClub) => Promise<ClubSnapshot>} */
  createClub: (club) => call("POST", "/clubs", club),
  /** @type {() => Promise<ClubList>} */
  listClubs: () => call("GET", "/clubs"),
  /** @type {(id: string) => Promise<void>} */
  deleteClub: (id) => call("DELETE", `/clubs/${id}`),
  /** @type {(file: Blob) => Promise<RosterView>} */
  readRoster: (file) => call("POST", "/clubs/roster", file),
  /** @type {(id: string, number: string) => Promise<TournamentState>} */
  tournament: (id, number) => call("GET", `/clubs/${id}/tournaments/${Number(number)}`),
  /** @type {(id: string, number: string, skip: string) => Promise<MemberRecord>} */
  member: (id, number, skip) => call("GET", `/clubs/${id}/members/${Number(number)}?skip=${Number(skip)}`),
  /** @type {(id: string, skip: string) => Promise<ChangeList>} */
  clubChanges: (id, skip) => call("GET", `/clubs/${id}/changes?skip=${Number(skip)}`),
  /** @type {(id: string, game: string) => Promise<string>} */
  clubGame: (id, game) => call("GET", `/clubs/${id}/pdn?game=${game}`),
  /** @type {(id: string, replace: boolean) => Promise<ClubInvitation>} */
  clubInvitation: (id, replace) => call(replace ? "POST" : "GET", `/clubs/${id}/invitation`),
  /** @type {(id: string, member: number) => Promise<ClubInvitation>} */
  memberInvitation: (id, member) => call("POST", `/clubs/${id}/members/${member}/invitation`),
  /** @type {(code: string) => Promise<FoundClub>} */
  findClub: (code) => call("GET", `/clubs/codes/${encodeURIComponent(code)}`),
  /** @type {(code: string, name?: string) => Promise<ClubSnapshot>} */
  joinClub: (code, name) => call("POST", `/clubs/codes/${encodeURIComponent(code)}`, { name }),
  /** @type {(id: string, tournament: number) => Promise<Link>} */
  publicLink: (id, tournament) => call("POST", `/clubs/${id}/tournaments/${tournament}/link`),
  /** @type {(id: string, tournament: number) => Promise<void>} */
  endPublicLink: (id, tournament) => call("DELETE", `/clubs/${id}/tournaments/${tournament}/link`),
};
