// Generated from the protocol types by `UPDATE=1 cargo test -p kingme-app`.

export type ActionName = "move" | "drink" | "pass" | "undo" | "resign" | "offer_draw" | "claim_draw" | "claim_absence" | "rematch" | "accept" | "decline" | "choose" | "say";

export type AmountView = { halves: number, sips: number,
/**
 * Such as "3½ glasses and 2 sips".
 */
text: string, };

export type AnalysisRequest = { play?: Play,
/**
 * From 1, the default, to 4. Each takes about ten times as long as the one before.
 */
effort?: number, };

export type AnalysisView = {
/**
 * The three best moves, the best first. There are fewer if fewer are legal.
 */
lines: Array<LineView>,
/**
 * How many plies deep the best was searched.
 */
depth: number,
/**
 * The exact result, if the tables have the position.
 */
verdict: TableVerdict | null,
/**
 * Whether tables are being built, so that a later answer may have a verdict.
 */
preparing: boolean, };

export type BarView = {
/**
 * What the glasses on the board hold. At a party, a side without `own` has a stand-in.
 */
drinks: Sides<DrinkView>,
/**
 * False under Costly crown, where a king stays half full.
 */
kings_are_full: boolean, tally: Sides<TallyView>,
/**
 * What is still on the board and due to nobody.
 */
standing: AmountView, poured: AmountView,
/**
 * What waits for `drink` or `pass`. No move can be made until this is empty.
 */
waiting: Array<ServingView>,
/**
 * What a loser and a winner typically drink, until both sides have moved.
 */
forecast: string | null,
/**
 * What each side has chosen, where you may know. Only then are its `tally` and `waiting` exact.
 */
own: Sides<OwnView | null>,
/**
 * At a party: the `drinks` as anybody may see them, for a screen that others look at.
 */
stand_ins: Sides<DrinkView> | null, };

export type BoutView = {
/**
 * Its place in the evening, from 1.
 */
number: number,
/**
 * Black starts.
 */
players: Sides<number>, way: WayName, tossed: boolean,
/**
 * The id of its game, if that is on a screen.
 */
game: string | null, left: Sides<Left>, bar: BarView,
/**
 * The last tap, unless the game has ended since.
 */
last: LastTap | null, result: ResultName | null,
/**
 * The results that it can still have.
 */
endings: Array<ResultName>,
/**
 * Whether the house has changed its variations or glasses since it began.
 */
house_has_changed: boolean,
/**
 * How many guests have called each side to win.
 */
calls: Sides<number>,
/**
 * Whether they still can.
 */
takes_calls: boolean, };

export type CallerView = { guest: number, right: number, made: number, };

export type CardList = { total: number, cards: Array<ListedCard>, };

export type CardNote = { question: QuestionView,
/**
 * Whether rightly, and without help.
 */
right?: boolean, };

export type ChallengeView = { level: number,
/**
 * The men that it plays without.
 */
odds: number, };

export type ChangeList = { changes: Array<ChangeView>, more: boolean, };

export type ChangeView = { index: number, at: string,
/**
 * Null for what happened by itself, such as the result of a game on a screen.
 */
by: string | null, text: string, undone: boolean, };

export type ClientMessage = { "type": "command" } & Command | { "type": "party_command" } & PartyCommand | { "type": "club_command" } & ClubCommand | { "type": "ping" };

export type ClockChoice = {
/**
 * Each side's time: at most 10,800.
 */
seconds: number,
/**
 * The seconds that each turn adds: at most 180.
 */
increment: number, };

export type ClockView = { seconds: number, increment: number,
/**
 * In a game over days, those for each move. `seconds` is then the same time.
 */
days: number | null, left_ms: Sides<number>,
/**
 * Whose time runs. In a live game nobody's does until both sides have moved.
 */
running: Side | null,
/**
 * How much longer, at most, that time stands still for a drink.
 */
pause_ms: number, };

export type ClubAction = { "type": "challenge", opponent: number | null, days: number | null, rules: string | null, } | { "type": "accept", challenge: number, } | { "type": "decline", challenge: number, } | { "type": "leave" } | { "type": "name", name: string, } | { "type": "announce", event: NewEvent | null, } | { "type": "add", names: string, } | { "type": "rename", member: number, name: string, } | { "type": "set_role", member: number, role: RoleName, } | { "type": "become", member: number, } | { "type": "start", tournament: NewTournament, } | { "type": "amend", tournament: number, format: FormatChoice, } | { "type": "delete", tournament: number, } | { "type": "admit", tournament: number, division: number | null, name: string, } | { "type": "withdraw", tournament: number, member: number, } | { "type": "return", tournament: number, member: number, } | { "type": "score", game: string, result: ClubResult | null, whole_match?: boolean, } | { "type": "record", players: [number, number], result: ClubResult, } | { "type": "attach", game: string, sheet: string | null, } | { "type": "play", game: string, on: Screens, } | { "type": "undo", change: number, };

export type ClubCommand = {
/**
 * Any text, new for each of the sender's commands. Sent again, a command is carried out once.
 */
id: string, action: ClubAction, };

export type ClubEntry = { id: string, name: string, members: number, director: boolean, };

export type ClubGame = {
/**
 * For `/api/games`.
 */
id: string, names: [string, string], over_days: boolean, one_screen: boolean,
/**
 * Which of a tournament's games it is.
 */
game: string | null, };

export type ClubInvitation = { code: string, url: string,
/**
 * False if no other device can open it.
 */
reachable: boolean, qr: Qr | null, };

export type ClubList = { clubs: Array<ClubEntry>, };

export type ClubResult = "first_won" | "draw" | "second_won" | "first_forfeited" | "second_forfeited" | "both_forfeited";

export type ClubSnapshot = { club: ClubState, room: Lobby, you: ClubYou, };

export type ClubState = { id: string, name: string,
/**
 * The number of changes.
 */
version: number, last_change: ChangeView | null, next_event: EventView | null,
/**
 * The ladder: the best rating first, and then by name those who have none.
 */
members: Array<MemberView>,
/**
 * The latest first.
 */
tournaments: Array<TournamentEntry>, };

export type ClubYou = { member: number, director: boolean,
/**
 * Those of the room's games in which you have a seat.
 */
games: Array<string>, };

export type Command = {
/**
 * Any text, new for each of the sender's commands in this game. A command that is sent again
 * with the same id is acknowledged again and carried out once.
 */
id: string,
/**
 * The game's `version` as the sender last saw it. The command is stale if a move has been made
 * or taken back since; `drink` and `pass` also if the game has ended since, and `accept` and
 * `decline` after any change but a phrase. `resign` and `offer_draw` outlast the opponent's move.
 */
version: number, action: ActionName,
/**
 * For `move`: a route such as `11-15` or `2x9x18`.
 */
move?: string,
/**
 * Which side acts, where the sender holds both. Left out, it is the one that the action suits.
 */
side?: Side,
/**
 * For `drink`: the places on the `card`, from 0, that are passed.
 */
pass?: Array<number>,
/**
 * For `undo` at one screen: whether the answers to its drinks were mistakes too.
 */
with_answers?: boolean,
/**
 * For `choose`: the side's own drink. Left out, it stays as it is.
 */
drink?: DrinkChoice,
/**
 * For `choose`: the side's limit. Left out, there is none.
 */
limit?: LimitChoice,
/**
 * For `say`: one of `you.can_say`.
 */
phrase?: string, };

export type Computer = { level: number, name: string, };

export type Deleted = { deleted: number,
/**
 * If `found` was given, and the storage is not full: what `POST /api/library/undo` takes for ten minutes.
 */
undo: string | null, };

export type DepartureView = {
/**
 * The index of its first move that the book does not have.
 */
index: number,
/**
 * The book's best move there. Null if the book had come to its end.
 */
instead: string | null, };

export type Details = { black?: string, white?: string, event?: string, date?: string, result?: string, };

export type DeviceCode = {
/**
 * Eight letters to type.
 */
code: string, url: string,
/**
 * False if no other device can open it.
 */
reachable: boolean, qr: Qr | null, };

export type DeviceView = { id: string, name: string | null,
/**
 * When it was first listed, in RFC 3339.
 */
since: string | null, is_this: boolean, };

export type DivisionView = { name: string | null,
/**
 * Each round's matches, board by board.
 */
rounds: Array<Array<MatchView>>,
/**
 * The index of the round that is being played, or null once all are over.
 */
current: number | null, table: Array<TableRow>, };

export type DoorView = {
/**
 * Whether newcomers may join.
 */
open: boolean,
/**
 * How often the code has been replaced. From the first time on, `join` needs it.
 */
codes_replaced: number, };

export type DrillPlay = {
/**
 * The `start` of an earlier answer.
 */
start?: string,
/**
 * Both sides' moves since then, with your new one last.
 */
moves?: Array<string>, };

export type DrinkChoice = { name: string,
/**
 * As `#rrggbb`.
 */
color: string,
/**
 * Alcohol by volume, in percent.
 */
strength: number, };

export type DrinkForecast = { drink: DrinkView, guests: number,
/**
 * What one guest's side takes in one game, with top-ups, sips and replaced leftovers.
 */
ml_a_game: number,
/**
 * Against an opponent with the same drink.
 */
outlook: Outlook, };

export type DrinkView = { name: string,
/**
 * As `#rrggbb`.
 */
color: string,
/**
 * Alcohol by volume, in percent.
 */
strength: number, coloured_glass: boolean, };

export type Edit = { "type": "play", move: string,
/**
 * After the last move of a game with no result: whether it begins a variation. By default the game grows.
 */
variation?: boolean, } | { "type": "comment", text: string, } | { "type": "mark", mark: string, } | { "type": "promote" } | { "type": "remove" } | { "type": "describe", details: Details, } | { "type": "set_rules", rules: string, } | { "type": "keep_review" };

export type EditRequest = {
/**
 * The `version` that you last saw. After any other edit, this one is refused as `stale`.
 */
version: number,
/**
 * The index of the node that it concerns. `describe` and `keep_review` need none.
 */
node?: number, edit: Edit, };

export type EndingView = {
/**
 * Null in a draw.
 */
loser: Side | null,
/**
 * What follows the loser's name ("resigned"), or a draw's own clause.
 */
reason: string, };

export type EvaluationView = {
/**
 * In men. A forced win is near 100.
 */
men: number,
/**
 * The share of the points that Black can expect, from 0 to 1.
 */
chances: number,
/**
 * The winner's moves to the end, if a win is forced.
 */
moves_to_win: number | null, };

export type EveningView = { guest: number,
/**
 * The drink that they chose, even if the house is alcohol-free.
 */
chosen: DrinkView, limit: LimitChoice | null, due: MeasureView,
/**
 * After an undo this can be more than is due.
 */
drunk: MeasureView, passed: MeasureView,
/**
 * The side that they have called to win the last game.
 */
call: Side | null, };

export type EventView = { at: string, text: string, };

export type ExercisePlay = {
/**
 * Both sides' moves, with your new one last.
 */
moves?: Array<string>, };

export type ExerciseState = {
/**
 * The first position, as FEN.
 */
start: string, rules: string,
/**
 * Yours.
 */
side: Side,
/**
 * The names of squares 1 to 32.
 */
labels: Array<string>, moves: Array<MoveView>,
/**
 * Squares 1 to 32 as they stand now.
 */
board: string,
/**
 * The same as FEN.
 */
fen: string, stage: StageName,
/**
 * While `playing` a drill: your moves in the shortest sure win, or those that you still have to hold out for.
 */
moves_left: number | null,
/**
 * What is left to do, or how it ended, in words.
 */
task: string,
/**
 * What your last move did, as the words that follow it: "wins in 7".
 */
judgement: string | null,
/**
 * Every way to make a legal move. Empty unless `playing`.
 */
legal: Array<RouteView>,
/**
 * The best of them.
 */
hint: RouteView | null,
/**
 * The move counts that matter, in words.
 */
counts: Array<string>, explanation: ExplanationView | null, };

export type ExplanationView = {
/**
 * "This lets your opponent give one and take two."
 */
why: string,
/**
 * The squares of the pieces that it is about.
 */
marks: Array<number>,
/**
 * The play that bears it out.
 */
play: Array<MoveView>, };

export type Exploration = {
/**
 * The opening that it is, if that has a name.
 */
name: string | null,
/**
 * Every legal move: the book's first, from the best down.
 */
moves: Array<ExploredMove>, };

export type ExploredMove = { route: RouteView,
/**
 * The opening that it makes.
 */
name: string | null,
/**
 * The book's score for the mover, in men.
 */
score: number | null,
/**
 * That in a word: `best`, `good`, `playable`, `weak` or `losing`.
 */
verdict: string | null,
/**
 * Your own finished games, as they went for you.
 */
yours: Results,
/**
 * Your library's, as they went for the mover.
 */
library: Results, };

export type Fault = {
/**
 * Its number, and the place and cause of its first fault.
 */
message: string,
/**
 * That place, from 1.
 */
line: number | null, column: number | null,
/**
 * How many moves came before that.
 */
plies: number,
/**
 * Those moves as a record, which can be imported.
 */
pdn: string | null, };

export type FeatName = "jump" | "crown" | "win" | "streak";

export type ForecastLine = { text: string,
/**
 * Whether the text ends with a warning, about a drink as strong as wine or stronger.
 */
strong: boolean, };

export type ForecastRequest = { drinks: [DrinkChoice, DrinkChoice], costly_crown?: boolean, flying_kings?: boolean, split_the_rest?: boolean,
/**
 * Whether each drink gives way to the soft one that looks most like it.
 */
alcohol_free?: boolean,
/**
 * What a full glass holds: from 5 to 200, and 44 by default.
 */
glass_ml?: number, };

export type ForecastView = { simulated_games: number,
/**
 * What one side's glasses take before the first move.
 */
first_pour_ml: number,
/**
 * One for each drink that the guests have, or else for a usual one. Only the host has other guests'.
 */
drinks: Array<DrinkForecast>, };

export type FormatChoice = { name?: string,
/**
 * 4 (the default) or 2. A draw has half as many.
 */
win_points?: number,
/**
 * The tie-breaks, in order.
 */
ties?: Array<TieBreakName>, };

export type FoundClub = { id: string, name: string,
/**
 * The name that it claims. With none, you give your own.
 */
member: string | null,
/**
 * Whether you are in the club already.
 */
joined: boolean, };

export type FoundParty = {
/**
 * Its id.
 */
party: string,
/**
 * The code, as an invitation has it.
 */
code: string, };

export type GameList = { games: Array<Listed>,
/**
 * Whether there are more after these.
 */
more: boolean, };

export type GameState = { id: string,
/**
 * The number of events so far. Commands quote it.
 */
version: number,
/**
 * Such as "Pool Checkers".
 */
title: string, rules: string,
/**
 * The variations and settings that differ from the usual, in words.
 */
notes: Array<string>,
/**
 * Whether the players are at two devices.
 */
apart: boolean,
/**
 * The side of whoever began the match.
 */
host: Side,
/**
 * Whether a toss gave the players their sides.
 */
tossed: boolean, players: Sides<Player>,
/**
 * The seat that waits for a friend. Play begins once it is taken.
 */
free_seat: Side | null,
/**
 * The names of squares 1 to 32 in the game's notation.
 */
labels: Array<string>,
/**
 * The board before the first move: squares 1 to 32 as `b` and `w` men, `B` and `W` kings, and `.`.
 */
start: string,
/**
 * How many earlier moves `moves` leaves out. Only a socket's later messages leave any out.
 */
moves_from: number, moves: Array<MoveView>,
/**
 * The current position.
 */
fen: string, turn: Side,
/**
 * Every way to make a legal move. Empty while no move can be made.
 */
legal: Array<RouteView>,
/**
 * The draw counts that matter, in words.
 */
counts: Array<string>, offer: OfferView | null, clock: ClockView | null, bar: BarView | null, ending: EndingView | null,
/**
 * The games drawn in this match. Each player has their `wins`.
 */
draws: number,
/**
 * The id of the match's next game, once it has begun.
 */
rematch: string | null,
/**
 * Whether its party has abandoned it, or it is a loaded copy of an unfinished game between two devices.
 * It then takes no command.
 */
abandoned: boolean, };

export type GlassView = { drink: DrinkView,
/**
 * To the brim, and not half.
 */
full: boolean, };

export type GuestView = { name: string,
/**
 * The drink in their glasses if `drink_is_known`, and otherwise a stand-in.
 */
drink: DrinkView,
/**
 * It is to them and to the host.
 */
drink_is_known: boolean, here: boolean,
/**
 * Whether the host has sent them away.
 */
removed: boolean, has_phone: boolean, };

export type HeadToHead = { member: number, wins: number, draws: number, losses: number, };

export type Heading = { black: string, white: string, event: string, date: string,
/**
 * `1-0` if the first mover won, `0-1`, `1/2-1/2`, `*`, or some tournament's own scoring.
 */
result: string, };

export type HonorView = { guests: Array<number>, count: number, };

export type HouseRules = { costly_crown: boolean, flying_kings: boolean, split_the_rest: boolean, alcohol_free: boolean,
/**
 * What a full glass holds: from 5 to 200.
 */
glass_ml: number,
/**
 * Whether the winner stays at the table. Otherwise everybody plays in turn.
 */
winner_stays: boolean, };

export type ImportReport = { added: number,
/**
 * The games that had been imported before, and were left as they are.
 */
known: number,
/**
 * Those of them that have other notes here than in the library. `doubles=true` adds them too.
 */
differing: number,
/**
 * The games that could not be read.
 */
failed: number,
/**
 * The id of the first game that could.
 */
first: string | null,
/**
 * Which rules were taken.
 */
readings: Array<Reading>,
/**
 * The first hundred failures.
 */
faults: Array<Fault>,
/**
 * The first hundred slips that cost no game, each with its game and place.
 */
warnings: Array<string>,
/**
 * The rule sets that fit equally well, if the file does not decide between them. With `ask`, nothing was then added.
 */
in_doubt: Array<RulesView>,
/**
 * The encoding, if it had to be guessed.
 */
guessed_encoding: string | null, };

export type Invitation = {
/**
 * Six letters to type on the home page.
 */
code: string, url: string,
/**
 * False if no other device can open it.
 */
reachable: boolean, qr: Qr | null, };

export type JudgedMove = { side: Side,
/**
 * After the move.
 */
evaluation: EvaluationView, mistake: MistakeView | null,
/**
 * In a review, the words that follow a move that deserves them: "begins a two-for-one shot".
 */
praise: string | null, };

export type LastTap = { side: Side, what: TapName, };

export type Left = { men: number, kings: number,
/**
 * The taps that can happen to it now.
 */
possible: Array<TapName>, };

export type LibraryEntry = { id: string, heading: Heading, rules: string,
/**
 * Such as "Pool Checkers".
 */
title: string, first_mover: Side,
/**
 * The length of its main line.
 */
plies: number,
/**
 * Where that ends.
 */
board: string,
/**
 * When it last changed, in RFC 3339.
 */
updated: string, };

export type LibraryPage = { total: number, studies: Array<LibraryEntry>,
/**
 * Stands for all that it found. Pass it on with the same search, to download or delete just those.
 */
found: string, };

export type LimitChoice = { drinks: number, standard: StandardName, };

export type LineView = { evaluation: EvaluationView, route: RouteView,
/**
 * The play that the engine expects, from that move on.
 */
play: Array<string>, };

export type Link = { url: string,
/**
 * False if no other device can open it.
 */
reachable: boolean, qr: Qr | null, };

export type Linked = { me: Me,
/**
 * The games that the two had played against each other. Each stays, with both seats yours.
 */
games_against_each_other: number, };

export type Listed = { game: GameState, you: You,
/**
 * When it last changed, in RFC 3339.
 */
updated: string, };

export type ListedCard = { id: string, question: QuestionView, rules: string,
/**
 * Squares 1 to 32 as `b` and `w` men, `B` and `W` kings, and `.`.
 */
board: string, turn: Side,
/**
 * When it comes back, in RFC 3339: now, if it is due. Null once it is known.
 */
due: string | null,
/**
 * How many times it has been answered.
 */
answers: number, };

export type LoadReport = { games: Loaded, parties: Loaded, clubs: Loaded, studies: Loaded, exercises: Loaded, cards: Loaded, };

export type Loaded = { added: number,
/**
 * Those that were here, and of which the file had a later state.
 */
updated: number,
/**
 * Those that were here as the file has them, or in a later state.
 */
known: number, };

export type Lobby = {
/**
 * The members who follow the club's socket.
 */
here: Array<number>, challenges: Array<OpenChallenge>, games: Array<ClubGame>, };

export type MatchView = { players: [number, number],
/**
 * Whether a game of it is still to be played.
 */
open: boolean,
/**
 * What each has scored in it, once a game has a result.
 */
points: [number, number] | null, games: Array<PairedGame>, };

export type Me = { devices: Array<DeviceView>, has_phrase: boolean,
/**
 * Whether they have a game, a party, a study or a solved exercise to lose.
 */
has_anything: boolean, };

export type MeasureView = { halves: number, sips: number,
/**
 * Such as "3½ glasses and 2 sips".
 */
text: string, ml: number,
/**
 * In standard drinks of 14 g.
 */
us: number,
/**
 * In units of 8 g.
 */
uk: number,
/**
 * In standard drinks of 10 g.
 */
who: number, };

export type MemberGame = { id: string,
/**
 * The first moved first.
 */
players: [number, number], result: ClubResult, at: string,
/**
 * Null for a casual game.
 */
tournament: number | null, has_moves: boolean, };

export type MemberRecord = {
/**
 * Their rating after each week in which they played, the earliest first.
 */
ratings: Array<RatingPoint>,
/**
 * Forfeits are left out. The most frequent opponent comes first.
 */
opponents: Array<HeadToHead>,
/**
 * Fifty of them, the latest first.
 */
games: Array<MemberGame>, more: boolean, };

export type MemberView = { id: number, name: string, role: RoleName,
/**
 * Whether somebody has claimed the name.
 */
claimed: boolean,
/**
 * Whether they have been entered for any game.
 */
has_played: boolean,
/**
 * Null until their first rated game.
 */
rating: number | null, provisional: boolean, rated_games: number, };

export type MistakeView = {
/**
 * `inaccuracy`, `mistake` or `blunder`.
 */
severity: string,
/**
 * `?!`, `?` or `??`.
 */
mark: string,
/**
 * The mover's chances with the better move, from 0 to 1.
 */
chances_before: number,
/**
 * And with this one.
 */
chances_after: number,
/**
 * The words that follow the move: "allows a two-for-one shot: 19-15 10x19 24x8".
 */
reason: string,
/**
 * The kind of reason, such as `shot`, `breakthrough` or `trapped_king`. With `chances`, it is a general one.
 */
cause: string,
/**
 * The squares of the pieces that the reason is about, after the move.
 */
marks: Array<number>,
/**
 * The better move, and the play after it.
 */
better: Array<MoveView>,
/**
 * The play that punishes it.
 */
refutation: Array<MoveView>, };

export type MomentView = {
/**
 * The party's `version` when it happened.
 */
version: number, guest: number, feat: FeatName,
/**
 * The glasses that a `jump` took, or the wins of a `streak`.
 */
count: number | null, };

export type MoveView = { side: Side, route: RouteView,
/**
 * The board after it.
 */
board: string, };

export type NewClub = { name?: string,
/**
 * Your own name. If the tournament has it too, you are that player.
 */
director?: string, tournament?: NewTournament, };

export type NewEvent = {
/**
 * In Unix milliseconds.
 */
at_ms: number,
/**
 * At most 40 characters.
 */
text: string, };

export type NewGame = {
/**
 * `pool` (the default), `pool-forward`, `english`, `russian` or `brazilian`.
 */
rules?: string,
/**
 * Makes it Shot Glass Checkers, whose variations decide the rules.
 */
shot_glass?: ShotGlass, opponent?: Opponent,
/**
 * The creator's side. Left out, it is the first mover's, and in Shot Glass a toss.
 */
side?: SideChoice,
/**
 * The creator's name: at most 40 characters.
 */
name?: string,
/**
 * Whether pool's repetition rule and 13 count apply. They do by default.
 */
club_rules?: boolean,
/**
 * Whether the draw rules wait for a claim. By default they end the game at once.
 */
claim_draws?: boolean,
/**
 * A position to start from.
 */
fen?: string,
/**
 * In pool: start from a sound three-move opening, drawn by lot. A rematch has the same one.
 */
ballot?: boolean,
/**
 * Against the computer: it plays without so many men, three at most.
 */
odds?: number,
/**
 * Repeats the computer's play, and the toss and the ballot unless a friend is invited.
 */
seed?: number, };

export type NewPhrase = { phrase: string, };

export type NewStudy = {
/**
 * A position, and perhaps moves from it.
 */
play?: Play,
/**
 * The id of a game. One that you have studied already gives that study.
 */
game?: string,
/**
 * The id of a study to copy.
 */
study?: string, };

export type NewTournament = {
/**
 * One a line, or CSV. A line that ends in a colon begins a division. A new name becomes a member.
 */
names: string,
/**
 * As for a game. The default is `pool`.
 */
rules?: string,
/**
 * In a match: 1, 2 (the default) or 4.
 */
games?: number, format?: FormatChoice, };

export type NextGame = { players: [number, number],
/**
 * Whether their drinks are hard to tell apart. Only they and the host are told.
 */
look_alike: boolean,
/**
 * For each of `players`. Unless you are the host, your own drink stands in for one that you may not know.
 */
outlooks: [Outlook, Outlook],
/**
 * The same in a line, with any warning, for them and the host.
 */
forecast: string | null, };

export type NodeView = { parent: number | null,
/**
 * The next move of its line, then the variations that replace that.
 */
children: Array<number>,
/**
 * Null at the start, and where the pieces were set up anew.
 */
route: RouteView | null,
/**
 * The move's number: `12.`, or `12...` for a reply.
 */
number: string,
/**
 * Such as `!?`.
 */
mark: string,
/**
 * What is said before the move.
 */
intro: string,
/**
 * What a person has said of the move or, if nothing, what a review has.
 */
comment: string,
/**
 * What a review has.
 */
review: string, fen: string, board: string, turn: Side, };

export type OfferView = { by: Side, proposal: ProposalName, };

export type OpenChallenge = { id: number, challenger: number,
/**
 * Null for anybody.
 */
opponent: number | null,
/**
 * The game's name for people.
 */
title: string,
/**
 * Null for a game now.
 */
days: number | null, };

export type OpeningPlay = {
/**
 * `pool` or `english`.
 */
rules: string,
/**
 * As `GET /api/openings` gives it.
 */
name: string,
/**
 * Yours.
 */
side: Side,
/**
 * Both sides' moves from your first turn, with your new one last.
 */
moves?: Array<string>, };

export type Opponent = { "type": "computer", level: number, } | { "type": "here", name: string | null, } | { "type": "invited", clock: ClockChoice | null, days?: number, };

export type Outlook = { loser: MeasureView, winner: MeasureView,
/**
 * Whether they may be given a drink as strong as wine, or stronger.
 */
strong: boolean, };

export type OwnView = { drink: DrinkView, limit: LimitChoice | null, };

export type PairedGame = { id: string,
/**
 * The first moves first.
 */
players: [number, number], result: ClubResult | null,
/**
 * Whether the result was entered, and does not just follow from a withdrawal.
 */
entered: boolean, has_moves: boolean, };

export type PartyAction = { "type": "set_house", house: HouseRules, } | { "type": "join", name: string, drink: DrinkChoice, code?: string, } | { "type": "add", name: string, drink: DrinkChoice, } | { "type": "rename", guest: number, name: string, } | { "type": "set_drink", guest: number, drink: DrinkChoice, } | { "type": "set_limit", guest: number, limit: LimitChoice | null, } | { "type": "edit", guest: number, name?: string, drink?: DrinkChoice, limit?: LimitChoice, no_limit?: boolean, } | { "type": "skip", guest: number, } | { "type": "place", guest: number, place: number, } | { "type": "leave", guest: number, } | { "type": "return", guest: number, } | { "type": "remove", guest: number, } | { "type": "set_door", open: boolean, } | { "type": "replace_code" } | { "type": "call", guest: number, side: Side, } | { "type": "wrap_up" } | { "type": "start", players: [number, number], way: WayName, starter: number | null, coloured_glasses: boolean, } | { "type": "tap", side: Side, what: TapName, same_jump?: boolean, } | { "type": "end", result: ResultName, } | { "type": "undo", with_answers?: boolean, } | { "type": "drink", side: Side, pass?: Array<number>, } | { "type": "pass", side: Side, } | { "type": "had_before", side: Side, } | { "type": "reopen", side: Side, };

export type PartyCommand = {
/**
 * Any text, new for each of the sender's commands. Sent again, a command is carried out once.
 */
id: string,
/**
 * The party's `version` as the sender last saw it. A tap, an ending, an undo or an answer is
 * stale if another device has changed the game since, and an undo also after any other undo.
 */
version: number, action: PartyAction, };

export type PartyList = { parties: Array<PartySnapshot>, };

export type PartySnapshot = { party: PartyState, you: PartyYou, };

export type PartyState = { id: string,
/**
 * The number of events so far. Commands quote it.
 */
version: number,
/**
 * When it began, in RFC 3339.
 */
created: string, house: HouseRules, guests: Array<GuestView>,
/**
 * Who waits to play, the next first. The two who are playing are not in it.
 */
queue: Array<number>,
/**
 * Those who have finished a game, by wins.
 */
standings: Array<Standing>, bout: BoutView | null,
/**
 * The game that can begin, once none is running and two guests wait.
 */
next: NextGame | null, forecast: ForecastView, door: DoorView,
/**
 * The latest few, the last last.
 */
moments: Array<MomentView>,
/**
 * Those who have called a winner right, the best first.
 */
callers: Array<CallerView>,
/**
 * Once the host has ended the evening.
 */
recap: RecapView | null, };

export type PartyYou = { host: boolean,
/**
 * The guest whose phone this is.
 */
guest: number | null,
/**
 * Whether they may tap for the last game, and end it.
 */
can_tap: boolean, can_undo: boolean,
/**
 * Whether that would take back an answered drink, which they may undo too.
 */
undo_has_answers: boolean,
/**
 * Whether they may start the next game now.
 */
can_start: boolean,
/**
 * The sides whose waiting drink they may answer here.
 */
can_answer: Array<Side>, can_answer_had_before: Array<Side>, can_reopen: Array<Side>,
/**
 * A guest's own evening. The host has everybody's.
 */
evenings: Array<EveningView>, };

export type Play = {
/**
 * `pool` (the default), `pool-forward`, `english`, `russian` or `brazilian`.
 */
rules?: string,
/**
 * The position before the moves.
 */
fen?: string, moves?: Array<string>,
/**
 * Whether pool's repetition rule and 13 count apply. They do by default.
 */
club_rules?: boolean, };

export type Player = { name: string | null, computer: Computer | null,
/**
 * While a player of a live game is away: the wait until `claim_absence` is allowed.
 */
away_claim_ms: number | null,
/**
 * In this match, this game included.
 */
wins: number, };

export type PositionView = { rules: string, fen: string,
/**
 * Squares 1 to 32 as `b` and `w` men, `B` and `W` kings, and `.`.
 */
board: string, turn: Side,
/**
 * Every way to make a legal move. A record may play on past a draw, so they are there then too.
 */
legal: Array<RouteView>,
/**
 * The draw counts that matter, in words.
 */
counts: Array<string>, ending: EndingView | null, };

export type PourView = { drink: DrinkView, size: SizeName, };

export type Problem = {
/**
 * For programs: `bad_request`, `no_token`, `wrong_host`, `wrong_origin`, `forbidden`,
 * `not_found`, `refused`, `stale`, `too_large`, `too_many`, `damaged`, `engine_busy`, `full`,
 * `preparing`, `storage` or `interrupted`.
 */
code: string,
/**
 * For people.
 */
message: string,
/**
 * If an import, a load, a merge or a deletion was cut short: for how many things it was carried out.
 */
done?: number, };

export type Progress = { lesson: { [key in string]: Solves }, puzzles: { [key in string]: Solves }, drills: { [key in string]: Solves }, };

export type ProposalName = "draw" | "takeback" | "rematch";

export type Qr = { size: number, path: string, };

export type QuestionPlay = { question: QuestionView,
/**
 * Both sides' moves, with your new one last.
 */
moves?: Array<string>, };

export type QuestionView = { "type": "mistake", rules: string, fen: string, played: string, better: string, } | { "type": "shot", id: string, } | { "type": "opening", rules: string, name: string, fen: string, };

export type RatingPoint = { at: string, rating: number, deviation: number, };

export type Reading = { games: number, rules: string,
/**
 * The rules and the reason for them: "Pool Checkers, inferred from the moves".
 */
text: string,
/**
 * Whether they were worked out, and not stated.
 */
inferred: boolean, };

export type RecapView = {
/**
 * Those played to their end.
 */
games: number,
/**
 * By wins.
 */
champion: HonorView | null,
/**
 * By glasses taken in one jump.
 */
jump: HonorView | null,
/**
 * By wins in a row.
 */
streak: HonorView | null,
/**
 * By right calls.
 */
caller: HonorView | null, };

export type RemarkView = { by: Side, text: string,
/**
 * The game's `version` once it was said.
 */
version: number, };

export type ResultName = "black_won" | "white_won" | "drawn" | "abandoned";

export type Results = {
/**
 * With those that have no result.
 */
games: number, won: number, drawn: number, lost: number, };

export type ReviewState = {
/**
 * The index of the node that its first move is made from. The nodes of its moves follow that.
 */
start_node: number,
/**
 * Where the reviewed line ends.
 */
fen: string,
/**
 * How many moves there are to judge.
 */
total: number, moves: Array<JudgedMove>,
/**
 * The index among `moves` of the one that lost the game, once all are judged and if one did.
 */
losing_move: number | null, left_book: DepartureView | null, };

export type RoleName = "member" | "director" | "removed";

export type RosterView = {
/**
 * One a line.
 */
names: string,
/**
 * The players in each division.
 */
divisions: Array<number>, };

export type RouteView = {
/**
 * The full route in the game's notation. Send it as a command's `move`.
 */
text: string,
/**
 * The start square, then each landing square.
 */
squares: Array<number>,
/**
 * The square of the piece that each jump takes.
 */
taken: Array<number>,
/**
 * Whether it makes a king.
 */
crowns: boolean, };

export type RulesView = { rules: string, title: string, };

export type Screens = "one_screen" | "two_phones";

export type ServerMessage = { "type": "state" } & Snapshot | { "type": "party" } & PartySnapshot | { "type": "club" } & ClubSnapshot | { "type": "tournament" } & TournamentState | { "type": "done", id: string, } | { "type": "refused", id: string | null, problem: Problem, } | { "type": "pong" };

export type ServingView = {
/**
 * Who drinks.
 */
side: Side, amount: AmountView,
/**
 * Such as "2 half glasses of dark beer".
 */
items: Array<string>,
/**
 * The same, glass by glass. Sips have no glass.
 */
glasses: Array<GlassView>,
/**
 * On a real board, what to do about glasses that hold something else: "Swap the beer for cola".
 */
swaps: Array<string>,
/**
 * Such as "3 glasses, one of them full".
 */
instruction: string,
/**
 * Each glass and sip, as the drinker is to have it.
 */
card: Array<PourView>,
/**
 * The same as the room sees them, for a screen that others look at.
 */
table: Array<PourView>,
/**
 * Whether the drinker is to have something other than what stands there. On another guest's phone that they
 * share, this is all that is said.
 */
has_note: boolean, };

export type ShotGlass = { costly_crown?: boolean, flying_kings?: boolean, split_the_rest?: boolean,
/**
 * `beer` (the default), `spritzer`, `two-glasses`, `cola-apple` or `juice-water`.
 */
drinks?: string, };

export type Shots = {
/**
 * The id of one that you have not tried, and that fits your record.
 */
next: string | null, tried: number, total: number, };

export type Side = "black" | "white";

export type SideChoice = "black" | "white" | "toss";

export type Sides<T> = { black: T, white: T, };

export type SizeName = "full" | "half" | "sip";

export type SlipView = {
/**
 * The move, as `legal` writes it.
 */
text: string,
/**
 * "This gives away a man."
 */
why: string,
/**
 * The capture that follows.
 */
reply: RouteView,
/**
 * The squares of the pieces that are lost.
 */
marks: Array<number>, };

export type Snapshot = { game: GameState, you: You, };

export type Solves = {
/**
 * How many times.
 */
solved: number,
/**
 * How many of those were with no hint, and no move taken back.
 */
unaided: number, };

export type StageName = "playing" | "solved" | "failed";

export type StandardName = "us" | "uk" | "who";

export type Standing = {
/**
 * Those with equal wins share one.
 */
rank: number, guest: number, wins: number, draws: number, losses: number, };

export type StudyState = {
/**
 * Null for a board that has not been saved.
 */
id: string | null,
/**
 * The number of edits so far. The next edit quotes it.
 */
version: number,
/**
 * Whether you may edit it.
 */
yours: boolean,
/**
 * Whether its main line is as it came from a file or a game.
 */
imported: boolean, rules: string,
/**
 * Such as "Pool Checkers".
 */
title: string, club_rules: boolean, first_mover: Side,
/**
 * The names of squares 1 to 32.
 */
labels: Array<string>, heading: Heading,
/**
 * The start, and then each node before those that follow it. So the main line comes first.
 */
nodes: Array<NodeView>,
/**
 * The index of the node that an edit has led to, and otherwise 0.
 */
focus: number, };

export type TableRow = { member: number, name: string,
/**
 * Null for a player whose games are struck.
 */
place: number | null,
/**
 * Whether another has the same place.
 */
tied: boolean,
/**
 * The last tie-break that parted them from somebody with the same points.
 */
decided_by: TieBreakName | null, points: number, games: number, wins: number, sonneborn_berger: number,
/**
 * `forfeits` if they had played half of their games, which stand. Otherwise `struck`: none counts.
 */
withdrawal: "forfeits" | "struck" | null,
/**
 * The crosstable: their points against each row's player, where those count.
 */
against: Array<number | null>, };

export type TableVerdict = {
/**
 * The side that wins on the board. Null in a draw.
 */
side: Side | null,
/**
 * What follows its name ("wins in 7 moves"), or a draw's own clause.
 */
text: string, };

export type TakeSeat = {
/**
 * At most 40 characters. A moved seat keeps its name.
 */
name?: string,
/**
 * What follows `#seat=` in a transfer link.
 */
key?: string, };

export type TallyView = { due: AmountView,
/**
 * After an undo this can be more than is due.
 */
drunk: AmountView, passed: AmountView,
/**
 * What the last step did not serve again, since it was answered before an undo.
 */
had_before: AmountView | null, };

export type TapName = "glass_taken" | "king_taken" | "crowned";

export type TieBreakName = "own_match" | "sonneborn_berger" | "wins";

export type Today = {
/**
 * Some of the cards that are due.
 */
cards: Array<QuestionView>,
/**
 * New shots that fit your record, in the game that you practice most.
 */
shots: Array<QuestionView>, };

export type TournamentEntry = { id: number, name: string, began: string, players: number, games_left: number,
/**
 * Whether it has a public link.
 */
public: boolean, };

export type TournamentState = { id: number, name: string, club: string, began: string,
/**
 * The game's name for people.
 */
title: string,
/**
 * The side that a game's first player has.
 */
first_mover: Side,
/**
 * In a match.
 */
games: number, win_points: number, ties: Array<TieBreakName>, games_left: number, divisions: Array<DivisionView>, };

export type WayName = "real_board" | "one_screen" | "two_phones";

export type You = {
/**
 * The seats held: none for a spectator, both at a shared screen.
 */
sides: Array<Side>,
/**
 * The actions open now. `claim_absence` also waits for the opponent's `away_claim_ms`.
 */
can: Array<ActionName>, can_ask_for_hint: boolean,
/**
 * Whether `POST /api/studies` takes the game now.
 */
can_study: boolean, can_delete: boolean,
/**
 * The id of the game's party, for those who are at it. A spectator could join with it.
 */
party: string | null,
/**
 * The id of the game's club, for its players.
 */
club: string | null,
/**
 * The number of the tournament there that it counts for.
 */
tournament: number | null,
/**
 * The id of a later game at that party, which has begun and is theirs to play on this phone.
 */
next_game: string | null,
/**
 * Whether `undo` would take back a drink that was answered here. See `with_answers`.
 */
undo_has_answers: boolean,
/**
 * Whether they may `choose` a drink and a limit.
 */
can_choose: boolean,
/**
 * The phrases that they may `say` now.
 */
can_say: Array<string>,
/**
 * What the players have said, until the one who was told has moved. Spectators get none of it.
 */
said: Array<RemarkView>,
/**
 * The offer that has just been turned down, for the players.
 */
declined: OfferView | null,
/**
 * Against the lowest levels: their moves that lose a piece at once. Null in other games.
 */
slips: Array<SlipView> | null,
/**
 * Once a game against the computer is over: the opponent that fits them next.
 */
suggested: ChallengeView | null, };

export type YourMove = { count: number,
/**
 * The first twelve: the soonest deadline first, and then the one that has waited longest.
 */
games: Array<Listed>, };
