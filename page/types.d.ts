// Made from crates/app/src/api by its test. Do not edit.

/**
 * The match in which a challenge is answered.
 */
export type Accepted = { id: string,
/**
 * Whether the player has had these dice or this rack already, so that the two can be compared.
 */
is_played: boolean, };

/**
 * Something that a person can do. Numbers are as typed: the table checks them.
 */
export type Action = { "do": "roll", dice?: number, } | { "do": "faces", faces: Array<number>, } | { "do": "shut", tiles: Array<number>, } | { "do": "undo" } | { "do": "ante", amount: string, } | { "do": "join", name: string, } | { "do": "leave", name: string, } | { "do": "again", yes: boolean, } | { "do": "end" } | { "do": "ready" } | { "do": "rack", letters: string, } | { "do": "word", word: string, } | { "do": "drop", word: string, } | { "do": "shuffle" } | { "do": "done" } | { "do": "accept" } | { "do": "typing", word: string, };

export type AlienStory = { team: number | null,
/**
 * The turns on which it loses a life and escapes.
 */
escapes: Array<number>,
/**
 * The turn and the city.
 */
death: [number, number] | null, };

export type Align = "left" | "right";

export type Asked = { question: Question,
/**
 * The seat that a move goes out under.
 */
seat: number,
/**
 * The guests whose question it is, for whom the host must ask to move.
 */
guests: Array<string>,
/**
 * The question in words, where it is this screen's own.
 */
sentence: string | null, button: string,
/**
 * Whether a bot is playing, whose turn need not be watched.
 */
can_skip: boolean, takeover: Takeover | null, };

/**
 * One player at a glance.
 */
export type Badge = {
/**
 * As people are shown it.
 */
name: string,
/**
 * A bot has none.
 */
colour: Colour | null, mark: Mark,
/**
 * How they stand, in a few words.
 */
standing: string, };

export type BoardScreen = { "game": "box" } & BoxScreen | { "game": "quackey" } & QuackeyScreen;

export type BoxScreen = { headline: string,
/**
 * With real dice, the headline by how many faces have been given, from none.
 */
face_prompts: Array<string>,
/**
 * A second line, for a screen that has no room for the result and the moves.
 */
news: string | null, tiles: Array<number>, open: Array<number>, dice: Array<number>,
/**
 * Of the turn whose tiles these are, once it is over.
 */
outcome: TurnOutcome | null,
/**
 * For somebody in their first turn.
 */
tip: string | null, has_real_dice: boolean,
/**
 * What each seat stakes on the next round, where there are rivals to stake against.
 */
ante: string | null, is_round_over: boolean,
/**
 * How the last round went, until the next roll.
 */
result: RoundResult | null,
/**
 * Whether a hint can be asked for.
 */
can_hint: boolean,
/**
 * It is here only once the choice has been marked as helped.
 */
hint: Section | null,
/**
 * Every move that fits, in no order of merit.
 */
ways: Section | null, scores: Scoreboard,
/**
 * The rounds for which the scoreboard has no room, the latest first.
 */
earlier: Section | null,
/**
 * How the match is won.
 */
aim: string,
/**
 * Who is to join or leave once the round is over.
 */
waiting: string | null,
/**
 * For the host, while the match goes on.
 */
lineup: Lineup | null,
/**
 * The latest first.
 */
moves: Array<string>, };

export type Calendar = {
/**
 * The latest first: this month, the last, and any other that has a play.
 */
months: Array<Month>, weekdays: [string, string, string, string, string, string, string], key: string, };

export type CalendarDay = { date: string,
/**
 * Empty unless it was played.
 */
mark: string,
/**
 * The match of its first play, unless that would show the viewer a rack too early.
 */
opens: string | null, };

/**
 * Who is asking.
 */
export type Caller = { "role": "host" } | { "role": "guest", id: string, seat: number, };

/**
 * What a card plays for.
 */
export type CardGoal = "score" | "shut";

/**
 * The strategy card, to read or to print.
 */
export type CardScreen = { sections: Array<Section>, };

export type ChallengeLink = {
/**
 * The link's last part.
 */
code: string,
/**
 * What to send with it.
 */
message: string,
/**
 * Whether it goes back to a friend who sent these dice or this rack.
 */
is_answer: boolean, };

export type Chart = {
/**
 * What the upright axis measures.
 */
title: string, shape: ChartShape,
/**
 * Evenly spaced, from left to right.
 */
values: Array<number>, low: number, high: number,
/**
 * The marks of the upright axis, evenly spaced from `low` to `high`.
 */
up: Array<string>,
/**
 * The marks of the other: at the two ends of a line, or under each bar.
 */
across: Array<string>, across_label: string, };

export type ChartShape = "line" | "bars";

export type Choice = { value: string, label: string, };

export type CityPicture = { name: string, at: [number, number],
/**
 * Where they lead, by place among the cities.
 */
roads: Array<number>, };

export type Clock = { left_ms: number, full_ms: number, is_running: boolean, };

/**
 * Tells one player from another at a glance.
 */
export type Colour = "blue" | "orange" | "green" | "purple" | "red" | "teal" | "pink" | "brown";

export type ColumnPicture = { length: number, words: Array<string>, room: number, points: number,
/**
 * What one more word would score, with any bonus that it would complete.
 */
next_points: number, earns_bonus: boolean, };

/**
 * What a player is asked before something that cannot be undone.
 */
export type Confirmation = { question: string, consequence: string,
/**
 * What the button says that goes ahead.
 */
yes: string, };

/**
 * Something to hear, or to see move.
 */
export type Cue = "roll" | "shut" | "win" | "stuck" | "match-won" | "good" | "bad";

export type CutEffect = { title: string,
/**
 * The first that is not as it was with every road.
 */
first_changed_turn: number | null, text: string, };

/**
 * One player's dailies, for the statistics.
 */
export type DailyFigures = { figures: Array<Figure>, calendar: Calendar,
/**
 * Whether this is who is playing, who may then play any day.
 */
is_own: boolean,
/**
 * What a tap on a day does.
 */
how_to_open: string, };

/**
 * How a daily ended.
 */
export type DailyResult = { date: string, score: number, par: number, first: boolean, streak: number,
/**
 * If this play has made the streak longer.
 */
cheer: string | null,
/**
 * A few lines that give no word away.
 */
share: string, };

export type Deletion = {
/**
 * The match's whole id.
 */
id: string,
/**
 * Whether it is now deleted.
 */
deleted: boolean, message: string, };

/**
 * A word that the host may allow.
 */
export type Dispute = { seat: number, label: string,
/**
 * Whether it is the last entry of the play on this screen.
 */
is_latest: boolean,
/**
 * For a guest's word.
 */
to_allow: Confirmation | null, };

export type DueWord = { letters: string, language: string,
/**
 * What the word was worth when it was missed.
 */
points: number,
/**
 * How many are due, with this one.
 */
due: number,
/**
 * For a player who asks for it.
 */
clue: string,
/**
 * Its language and worth, in words.
 */
message: string, };

export type Duel = { player: string, score: number, rival: string, rival_score: number,
/**
 * Whether the player did better, unless it is a draw.
 */
won: boolean | null, round: number, title: string, running_score: string | null, sections: Array<Section>, };

export type Ending = { title: string,
/**
 * Why the winner won.
 */
why: string,
/**
 * The winners first.
 */
places: Array<Badge>, settling_up: string | null, };

/**
 * A line of text, with the part that is at fault set apart.
 */
export type Excerpt = { before: string, marked: string, after: string, };

export type Export = {
/**
 * A name for its file.
 */
name: string, text: string, matches: number,
/**
 * Why each journal or word list that is missing from it was left out.
 */
left_out: Array<string>,
/**
 * All that in words.
 */
lines: Array<string>, };

/**
 * Why a request changed nothing.
 */
export type Failure = {
/**
 * A fixed name for programs, such as `wrong-sum`.
 */
reason: string,
/**
 * The cause and the fix, for people.
 */
message: string,
/**
 * The key of the form's field that is at fault.
 */
field?: string,
/**
 * The line of a file that is at fault.
 */
excerpt?: Excerpt, };

export type Field = { key: string, label: string, help: string, input: Input, value: string, choices: Array<Choice>, is_main: boolean,
/**
 * Whether it makes any difference, given the other fields.
 */
applies: boolean,
/**
 * Whether its value is not the usual one.
 */
is_changed: boolean, };

export type FightTurn = { turn: number, fallen: Array<number>,
/**
 * The status line from then on.
 */
standing: string, };

/**
 * A number under its label.
 */
export type Figure = { label: string, value: string,
/**
 * What follows it, such as its unit.
 */
note: string | null, };

export type GameCard = { game: GameName, title: string, about: string, offers: Array<Offer>,
/**
 * Those for which the first screen has no room.
 */
more_offers: Array<Offer>, };

export type GameName = "box" | "quackey" | "invasion";

/**
 * A named game, with the fields that choosing it fills in.
 */
export type GameOffer = { label: string, about: string, fields: { [key in string]?: string }, is_chosen: boolean, };

export type Grid = { headings: Array<string>, alignment: Array<Align>,
/**
 * The first cell of each names the row.
 */
rows: Array<Array<string>>, };

export type Hello = { caller: Caller, has_server: boolean, };

export type HistoryFilter = { player: string | null, game: TableGame | null, shown: Shown, };

export type HistoryScreen = {
/**
 * The latest first.
 */
matches: Array<MatchLine>,
/**
 * How many older ones there are.
 */
left_out: number,
/**
 * How many of each kind pass the filter's player and game.
 */
unfinished: number, deleted: number,
/**
 * Those by whom it can be narrowed.
 */
players: Array<string>, running_scores: Array<string>, two_ways: Array<TwoWays>, warnings: Array<string>, };

export type HomeScreen = { roster: Roster, games: Array<GameCard>, practice: Practice, unfinished: Array<MatchLine>, more_unfinished: number, };

/**
 * What only the host is offered.
 */
export type HostTools = { game: TableGame, seed: string, to_end: Confirmation | null,
/**
 * The rules and seed, with no names, for a friend to play the same dice.
 */
same_dice: { [key in string]?: string },
/**
 * Whether one person plays.
 */
is_solo: boolean, can_challenge: boolean,
/**
 * Alone, a challenge takes the place of this. Nobody can roll real dice again.
 */
can_share_dice: boolean,
/**
 * Whether the match is over, and has a friend's round to be compared with.
 */
has_answered: boolean, people: Array<Person>, };

export type ImportReport = {
/**
 * Matches that were not here.
 */
added: number,
/**
 * Matches that the export had played further.
 */
continued: number,
/**
 * Matches of which all was here already.
 */
unchanged: number,
/**
 * The names under which the damaged journals that it replaced are kept.
 */
restored: Array<string>,
/**
 * The names of the journals that disagree with the one here, and are kept apart.
 */
apart: Array<string>,
/**
 * Answers in study that were not here.
 */
studied: number,
/**
 * Word lists that were not here.
 */
lists: number,
/**
 * Renames, deletions and the like that were not here.
 */
changes: number,
/**
 * Matches that were left out, since they have been deleted.
 */
deleted: number,
/**
 * All that in words.
 */
lines: Array<string>, };

export type Input = "switch" | "choice" | "text" | "seat" | "file" | "upload";

export type InvasionOdds = {
/**
 * Until every trial has been played. Asking again then gives better odds.
 */
progress: string | null,
/**
 * By city, its chance of falling, and the same in words with its range.
 */
falls: Array<[number, string]>,
/**
 * The least of those chances and the most, unless they could differ by luck alone.
 */
span: [number, number] | null,
/**
 * What the colours of the cities mean.
 */
caption: string,
/**
 * What the legend says of them, with their margin.
 */
key: string,
/**
 * What the cuts do, in brief. It is empty if there are none.
 */
verdict: string, summary: Array<Section>, };

/**
 * One invasion, if its fields give a seed.
 */
export type InvasionRequest = { fields: { [key in string]?: string },
/**
 * The text of a player's own map.
 */
map: string | null,
/**
 * What that map's file was called. Only its ending is used, to choose the format.
 */
map_name: string | null,
/**
 * The roads that are cut, as in `0-4.2-3`: each is its cities' places, the lower first.
 */
cut: string | null, };

export type Invitation = {
/**
 * One for each way to reach the server, the likeliest first.
 */
links: Array<Link>,
/**
 * Whether any of them works from another device.
 */
is_reachable: boolean, };

export type KnownPlayer = { name: string,
/**
 * Those in which something has happened.
 */
matches: number, colour: Colour, };

export type Lineup = { players: Array<LineupPlayer>, bots: Array<Choice>,
/**
 * When a change takes effect, and how a newcomer starts.
 */
note: string, };

export type LineupPlace = "playing" | "joining" | "leaving" | "left" | "out";

export type LineupPlayer = { name: string, place: LineupPlace,
/**
 * That place in words, unless it is the usual one.
 */
status: string | null, called: string,
/**
 * What is asked before a player who is in leaves.
 */
leaving: Confirmation | null, };

export type Link = {
/**
 * Which network it is on.
 */
label: string, url: string,
/**
 * Its QR code, as SVG.
 */
qr: string, };

export type Mark = "none" | "to-play" | "winner" | "gone";

export type MatchLine = { id: string, title: string, date: string, players: string, result: string, winnings: string | null,
/**
 * Whether it was left part of the way through.
 */
is_unfinished: boolean,
/**
 * Whether more can be played, as it also can after a solo round.
 */
can_go_on: boolean,
/**
 * Whether it can be compared with a friend's game.
 */
is_compared: boolean, };

export type MatchScreen = { id: string,
/**
 * Differs after every change, and between any two openings of the match.
 */
version: string,
/**
 * The count of events so far.
 */
seen: number, title: string, round: number, rules: string, help: Array<Section>,
/**
 * A guest's own name.
 */
you: string | null, host: HostTools | null, asked: Asked, undo: Undo | null,
/**
 * What has happened since the screen was last drawn.
 */
cues: Array<Cue>,
/**
 * The tutor's question about the move that this answers, which has not been made.
 */
doubt: Confirmation | null,
/**
 * Who pays whom, if the players stop here.
 */
farewell: string | null, ending: Ending | null, warnings: Array<string>, board: BoardScreen, };

export type Mention = { word: string,
/**
 * Its section says what a star means.
 */
is_starred: boolean,
/**
 * Such as "+900", or nothing.
 */
note: string, };

export type Month = {
/**
 * With its year.
 */
name: string,
/**
 * How many days of its first week belong to the month before.
 */
blanks: number,
/**
 * None is after today.
 */
days: Array<CalendarDay>, };

/**
 * How to ask for a new player's name.
 */
export type NameQuestion = { question: string, note: string,
/**
 * The name that an empty answer stands for, if it may be left empty.
 */
if_empty: string | null, };

/**
 * One way to begin.
 */
export type Offer = { label: string,
/**
 * What it starts.
 */
detail: string, fields: { [key in string]?: string },
/**
 * Whether it opens the set-up screen, and does not start at once.
 */
needs_setup: boolean, };

/**
 * A word to take away from a play.
 */
export type OneThing = { word: string, sentence: string, };

export type OneWay = { label: string, result: string,
/**
 * The first round or play in which it differs, where that may be shown.
 */
parting: Section | null, };

/**
 * What somebody does at a match.
 */
export type Order = { seat: number,
/**
 * With neither this nor a signal, it ends a pause.
 */
action: Action | null, signal?: Signal,
/**
 * Sent twice with one `once`, it is carried out once.
 */
once: string | null,
/**
 * The count of events on the screen that it answers, where that may be out of date.
 */
seen: number | null,
/**
 * Whether the tutor has been answered.
 */
is_sure: boolean,
/**
 * Whether the host has asked to move for a guest.
 */
is_for_guest: boolean,
/**
 * A browser's own date, to which a daily belongs.
 */
today?: string, };

/**
 * A guest's own refused word.
 */
export type OwnDispute = { label: string, can_ask: boolean, };

export type Part = { "sentence": string } | { "table": Grid } | { "words": WordTable };

export type Person = { seat: number, name: string, is_invited: boolean,
/**
 * What the host is asked before an invitation is withdrawn.
 */
to_withdraw: Confirmation, };

export type PlayPicture = {
/**
 * Differs from play to play.
 */
key: string, player: string, letters: string,
/**
 * The letters that stand for each one with an accent, in that language.
 */
spellings: { [key in string]?: string }, score: number, clock: Clock | null, columns: Array<ColumnPicture>, last_word: string | null,
/**
 * Any minimum that a vulnerable player must score, and the nearest bonus.
 */
note: string, can_take_back: boolean, to_finish: Confirmation, verdict: Verdict | null, };

export type PlayerFigures = { name: string,
/**
 * A bot has none.
 */
colour: Colour | null, cards: Array<StatsCard>, daily: DailyFigures | null, };

/**
 * What a first screen says of them.
 */
export type Practice = { daily: string,
/**
 * The match of today's first play, once that is finished.
 */
played_today: string | null, study: string, };

export type QuackeyScreen = { headline: string,
/**
 * What to know before a play.
 */
briefing: Array<string>,
/**
 * The latest play that may be seen. Where there is a result too, that matters more.
 */
play: PlayPicture | null,
/**
 * The last finished play, while no person's is in progress.
 */
result: ResultPicture | null,
/**
 * For the host.
 */
disputes: Array<Dispute>,
/**
 * For a guest.
 */
own_dispute: OwnDispute | null,
/**
 * For somebody in their first play.
 */
tip: string | null,
/**
 * The game in one breath, for before a first rack.
 */
gist: string,
/**
 * Whether any play has been finished.
 */
has_begun: boolean,
/**
 * For when there is neither a play nor a result to show, and the lessons have been seen.
 */
why_hidden: string | null, has_real_dice: boolean, is_daily: boolean, scores: Scoreboard, };

export type Question = { "kind": "wait" } | { "kind": "roll", dice: Array<number>, } | { "kind": "faces", dice: Array<number>, } | { "kind": "tiles", total: number, moves: Array<TileMove>, } | { "kind": "ready" } | { "kind": "rack", size: number, } | { "kind": "word" } | { "kind": "finish" } | { "kind": "again" } | { "kind": "close" } | { "kind": "over" };

export type Renamed = { from: string, to: string,
/**
 * How many were carried over.
 */
matches: number, merged: boolean, message: string, };

/**
 * What answers each request, by its `ask`.
 */
export type Replies = { hello: Hello, home: HomeScreen, setup: SetupScreen, card: CardScreen, start: Started, history: HistoryScreen, delete: Deletion, "bring-back": Deletion, "keep-way": string, players: Roster, "choose-player": Roster, "rename-player": Renamed, stats: StatsScreen, export: Export, import: ImportReport, invasion: Story, "invasion-turns": Turns, "invasion-odds": InvasionOdds, daily: Started, "daily-result": DailyResult | null, "make-challenge": ChallengeLink, welcome: Welcome, accept: Accepted, versus: VersusScreen, study: StudyScreen, review: Review, watch: MatchScreen | null, move: MatchScreen, hint: MatchScreen, "keep-list": string, define: string | null, leave: null, rematch: Started, withdraw: null, invite: Invitation, };

export type Request = { "ask": "hello" } | { "ask": "home", today: string | null, } | { "ask": "setup", game: GameName, fields: { [key in string]?: string }, } | { "ask": "card", fields: { [key in string]?: string }, goal: CardGoal, } | { "ask": "start", game: TableGame, fields: { [key in string]?: string }, once: string, } | { "ask": "history", most: number, filter: HistoryFilter, } | { "ask": "delete", id: string, } | { "ask": "bring-back", id: string, } | { "ask": "keep-way", id: string, way: Way, } | { "ask": "players" } | { "ask": "choose-player", name: string, takes_unnamed: boolean, } | { "ask": "rename-player", from: string, to: string, merge: boolean, } | { "ask": "stats", today: string | null, } | { "ask": "daily", date: string | null, today: string | null, } | { "ask": "daily-result", id: string, today: string | null, } | { "ask": "make-challenge", id: string, round: number | null, } | { "ask": "welcome", link: string, today: string | null, } | { "ask": "accept", link: string, today: string | null, } | { "ask": "versus", id: string, } | { "ask": "study", request: StudyRequest, } | { "ask": "export" } | { "ask": "import", text: string, } | { "ask": "keep-list", file_name: string, text: string, } | { "ask": "invasion", which: InvasionRequest, } | { "ask": "invasion-turns", which: InvasionRequest, from: number, } | { "ask": "invasion-odds", which: InvasionRequest, } | { "ask": "review", id: string, most: number, } | { "ask": "watch", id: string, version: string | null, seen: number | null, } | { "ask": "move", id: string, order: Order, } | { "ask": "hint", id: string,
/**
 * The count of events on the screen that asks. A choice that has passed is not marked.
 */
seen: number, } | { "ask": "define", word: string, id: string, } | { "ask": "leave", id: string, } | { "ask": "rematch", id: string, once: string, } | { "ask": "withdraw", id: string, seat: number, } | { "ask": "invite", id: string, seat: number, };

export type ResultPicture = {
/**
 * Who won the round, or until that is known what the play scored.
 */
title: string, letters: string, player: string, score: number, par: number | null, perfect: number,
/**
 * Whether that was good.
 */
comment: string,
/**
 * Everyone's words, where they had one rack.
 */
found: Section | null,
/**
 * Why the score is what it is.
 */
reckoning: Section,
/**
 * The same for the round's other plays, once their words may be seen.
 */
other_reckonings: Array<Section>, lesson: OneThing | null, lessons: Array<Section>, };

/**
 * A match's log with the coach's comments, as far as its reader may see it.
 */
export type Review = { heading: Section,
/**
 * Its latest rounds or plays, oldest first.
 */
log: Array<Section>,
/**
 * How many came before those.
 */
left_out: number, findings: Array<Section>, };

export type Roster = {
/**
 * By name. No bot is among them.
 */
players: Array<KnownPlayer>,
/**
 * Who is playing, once somebody has said.
 */
chosen: string | null,
/**
 * Whether to ask who is playing: there are records, and nobody has said.
 */
must_ask: boolean,
/**
 * What to ask somebody who gives a new name, if matches have been played with none.
 */
offer: string | null, name_question: NameQuestion, };

export type RoundResult = { title: string,
/**
 * Who won, unless the headline says, and one thing to learn.
 */
lines: Array<string>,
/**
 * The coach's other figures.
 */
more: Array<string>, };

/**
 * The scores, with a mark on whoever is to play or has won.
 */
export type Scoreboard = { title: string, table: Grid,
/**
 * By row.
 */
badges: Array<Badge>, note: string, };

/**
 * A heading and what comes under it.
 */
export type Section = { title: string, parts: Array<Part>, };

export type SetupScreen = { title: string, named_games: Array<GameOffer>, fields: Array<Field>,
/**
 * What Start would start, if it can.
 */
summary: string | null, problem: Failure | null,
/**
 * How a list of the player's own has been read, and what is doubtful in it.
 */
list_notes: Array<string>, help: Array<Section>, };

export type Shown = "all" | "unfinished" | "deleted";

/**
 * What is said at the table that is no move, and so is not in the journal.
 */
export type Signal = "skip-bot" | "hold" | "release" | "appeal" | "decline";

export type Started = { id: string, };

export type StatsCard = { game: string, figures: Array<Figure>, charts: Array<Chart>, };

export type StatsScreen = {
/**
 * Those who have any figure: whoever is playing, then other people, and then bots.
 */
players: Array<PlayerFigures>,
/**
 * What the figures mean, or that there are none.
 */
note: string,
/**
 * For a player who has none.
 */
nothing_yet: string, warnings: Array<string>, };

export type Story = { seed: string,
/**
 * With every road, cut or not.
 */
world: WorldPicture,
/**
 * By city, how far it lies from its place on the grid, if the map has coordinates.
 */
shifts: Array<[number, number]> | null,
/**
 * Whether another seed would make another map.
 */
is_generated: boolean,
/**
 * Those that make a difference.
 */
rules: Array<Field>,
/**
 * How many each alien lands with.
 */
lives: number,
/**
 * From the first.
 */
aliens: Array<AlienStory>,
/**
 * The status line before any fight.
 */
standing: string,
/**
 * The turns that have a fight.
 */
fights: Array<FightTurn>, events: Array<StoryEvent>,
/**
 * What to say if some teleports, escapes, deaths and held cities are not among them.
 */
events_left_out: string | null,
/**
 * The last that is worth watching.
 */
last_turn: number, ending: Section | null,
/**
 * If any road is cut.
 */
effect: CutEffect | null, invitation: string, help: Array<Section>, };

export type StoryEvent = { turn: number, text: string, city: number | null, aliens: Array<number>, };

export type Studied = { letters: string,
/**
 * The answer if that was right, and otherwise the word that was missed.
 */
word: string, correct: boolean,
/**
 * The other words of these letters.
 */
anagrams: Array<string>, definition: string | null, returns_in_days: number,
/**
 * All that but the definition, in words.
 */
message: string, };

export type StudyAnswer = { letters: string, language: string, typed: string,
/**
 * Sent twice with one `once`, it is recorded once.
 */
once: string, };

export type StudyRequest = {
/**
 * As the last screen gave it, unless the sitting is new.
 */
began: string | null, answer: StudyAnswer | null, };

export type StudyScreen = { began: string, studied: Studied | null, question: DueWord | null,
/**
 * The letters that stand for each one with an accent, in the question's language.
 */
spellings: { [key in string]?: string },
/**
 * The question in words, or that there is none.
 */
prompt: string, warnings: Array<string>, };

export type TableGame = "box" | "quackey";

/**
 * How the host is asked before moving for guests.
 */
export type Takeover = { button: string, confirmation: Confirmation, };

export type TileMove = {
/**
 * The highest first.
 */
tiles: Array<number>,
/**
 * For the button that plays it.
 */
label: string, };

/**
 * An alien is its number, and a city its place among the cities.
 */
export type TurnMoves = { turn: number,
/**
 * Each alien and its city, once all have moved and before they fight.
 */
met: Array<[number, number]>, teleported: Array<number>,
/**
 * Those who then lose a life, each with the city that it escapes to if it has another.
 */
beaten: Array<[number, number | null]>, held: Array<number>, };

/**
 * Why a turn ended, and why its score is what it is.
 */
export type TurnOutcome = { is_shut: boolean, title: string, reckoning: string, };

export type Turns = Array<TurnMoves>;

export type TwoWays = {
/**
 * The match.
 */
id: string, question: string,
/**
 * The way that counts for now.
 */
here: OneWay, other: OneWay, };

/**
 * The entry that this screen may take back.
 */
export type Undo = { seat: number,
/**
 * What the host is asked first, if the entry is a guest's.
 */
confirmation: Confirmation | null, };

export type Verdict = { is_good: boolean, text: string,
/**
 * What an accepted word added, and how much of that is a bonus.
 */
points: number, bonus: number, };

export type VersusScreen = {
/**
 * The latest first.
 */
comparisons: Array<Duel>,
/**
 * With the fields, what starts a round on fresh dice to send back.
 */
game: TableGame, fields: { [key in string]?: string }, };

export type Way = "here" | "other";

/**
 * All that may be known of a challenge before it has been played.
 */
export type Welcome = { code: string, game: TableGame, title: string, score: number, sentences: Array<string>,
/**
 * What the button says, unless the challenge is this player's own or their try is spent.
 */
button: string | null, };

export type WordRow = { label: string, cells: Array<Array<Mention>>, };

/**
 * Words of Quackey, each of which a front end may offer to define.
 */
export type WordTable = {
/**
 * Of the labels and then of each column, unless it needs none.
 */
headings: Array<string>, rows: Array<WordRow>, };

export type WorldPicture = { name: string, size: [number, number], warnings: Array<string>, cities: Array<CityPicture>, };
