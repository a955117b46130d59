//! Shut the Box as every front end draws it.

use oddsbox_shut_the_box::{Money, Presence, Rules};
use oddsbox_table::{Ask, BoxBoard, BoxRound, BoxSeat, BoxSettings, Game, Observer, View, called};
use serde::Serialize;

use super::score_sheet::{PHONE_ROOM, ScoreLine};
use super::{CoachMeasure, Lineup, ScoreSheet, coach, rules, tips, wording};
use crate::names::Colour;
use crate::play::{self, Asked, Badge, Question, Scoreboard, Session};
use crate::text::{Align, Grid, Section, join, list};

const ROUNDS_IN_MOVES: usize = 3;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoxScreen {
    pub headline: String,
    /// With real dice, the headline by how many faces have been given, from none.
    face_prompts: Vec<String>,
    /// A second line, for a screen that has no room for the result and the moves.
    pub news: Option<String>,
    pub tiles: Vec<u8>,
    pub open: Vec<u8>,
    pub dice: Vec<u32>,
    /// Of the turn whose tiles these are, once it is over.
    outcome: Option<TurnOutcome>,
    /// For somebody in their first turn.
    tip: Option<String>,
    pub has_real_dice: bool,
    /// What each seat stakes on the next round, where there are rivals to stake against.
    pub ante: Option<String>,
    pub is_round_over: bool,
    /// How the last round went, until the next roll.
    result: Option<RoundResult>,
    /// The coach's part of that.
    #[serde(skip)]
    pub remarks: Option<Section>,
    /// Whether a hint can be asked for.
    pub can_hint: bool,
    /// It is here only once the choice has been marked as helped.
    pub hint: Option<Section>,
    /// Every move that fits, in no order of merit.
    pub ways: Option<Section>,
    pub scores: Scoreboard,
    /// The rounds for which the scoreboard has no room, the latest first.
    pub earlier: Option<Section>,
    /// Both of those, for a front end that fits them to a width of its own.
    #[serde(skip)]
    pub score_sheet: ScoreSheet,
    /// How the match is won.
    pub aim: String,
    /// Who is to join or leave once the round is over.
    pub waiting: Option<String>,
    /// For the host, while the match goes on.
    pub lineup: Option<Lineup>,
    /// The latest first.
    pub moves: Vec<String>,
}

/// Why a turn ended, and why its score is what it is.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TurnOutcome {
    is_shut: bool,
    title: String,
    reckoning: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RoundResult {
    title: String,
    /// Who won, unless the headline says, and one thing to learn.
    lines: Vec<String>,
    /// The coach's other figures.
    more: Vec<String>,
}

impl BoxScreen {
    pub(crate) fn of(
        session: &Session,
        observer: Observer,
        view: &View,
        game: &BoxSettings,
        board: &BoxBoard,
        asked: &Asked,
    ) -> Self {
        let moves = moves(session.table().sight(observer).rounds());
        let ask = view.prompt.as_ref().map(|prompt| &prompt.ask);
        let can_hint = matches!(
            asked.question,
            Question::Roll { .. } | Question::Faces { .. } | Question::Tiles { .. }
        );
        let score_sheet = ScoreSheet::of(board, game, view.winners.as_deref());
        let headline = headline(session, view, board, asked, moves.first());
        Self {
            face_prompts: face_prompts(&headline, &asked.question),
            headline,
            news: news(session, view, board),
            tiles: board.tiles.into(),
            open: board.open.into(),
            dice: board.dice.clone(),
            outcome: outcome(game.rules, board),
            tip: tips::tip(game.rules, board, &asked.question)
                .filter(|_| asked.is_own() && session.is_learning(asked.seat)),
            has_real_dice: view.settings.real_dice,
            ante: (board.seats.len() > 1).then(|| board.ante_cents.to_string()),
            is_round_over: board.round.is_over(),
            result: board.result().map(|round| result(session, view, round, board)),
            remarks: board.result().and_then(|round| remarks(view, round)),
            can_hint,
            hint: if can_hint && session.table().is_aided() { hint(session, game) } else { None },
            ways: ask.and_then(|ask| ways(game.rules, ask)),
            scores: scoreboard(game, board, &score_sheet, &session.colours()),
            earlier: earlier_rounds(&score_sheet),
            score_sheet,
            aim: rules::how_to_win(game, board.seats.len()),
            waiting: wording::waiting(board),
            lineup: if observer == Observer::Host { Lineup::of(view, game, board) } else { None },
            moves,
        }
    }
}

fn headline(
    session: &Session,
    view: &View,
    board: &BoxBoard,
    asked: &Asked,
    last_move: Option<&String>,
) -> String {
    if let Some(winners) = &view.winners
        && view.players.len() > 1
    {
        return play::wording::winners(winners);
    }

    if session.is_held() && asked.question == Question::Wait {
        return play::wording::HOST_IS_DECIDING.into();
    }

    let last_move = last_move.cloned().unwrap_or_default();
    let Some(prompt) = &view.prompt else { return last_move };
    if prompt.ask != Ask::Again {
        return asked.sentence.clone().unwrap_or(format!("{} is playing.", called(&prompt.player)));
    }

    if !board.has_new_ante() {
        return last_move;
    }

    let awaited = view.players.names(session.guests().yet_to_agree(view));
    if asked.is_own() || awaited.is_empty() {
        wording::new_ante(board)
    } else {
        format!("{} Waiting for {} to agree.", wording::new_ante(board), list(&awaited))
    }
}

fn face_prompts(headline: &str, question: &Question) -> Vec<String> {
    let Question::Faces { dice } = question else { return Vec::new() };

    let check = "Is that right? To start again, give the first face.".into();
    if !dice.contains(&2) {
        return vec![format!("{headline} What does it show?"), check];
    }

    let if_two = if dice.contains(&1) { ", if you rolled two" } else { "" };
    let first = format!("{headline} What does the first die show?");
    vec![first, format!("And the second die{if_two}?"), check]
}

fn news(session: &Session, view: &View, board: &BoxBoard) -> Option<String> {
    let last_event = session.events_after(0).next_back();
    if let Some(change) = last_event.and_then(|event| wording::seat_change(event, board)) {
        return Some(change);
    }

    let Some(round) = board.result() else { return wording::waiting(board) };
    let sentences = result_unless_in_headline(view, round, board).into_iter();
    Some(join(sentences.chain(coach::solo_remark(view, round)), " "))
}

fn result_unless_in_headline(view: &View, round: &BoxRound, board: &BoxBoard) -> Option<String> {
    let has_moved_on = !board.round.is_over() || view.winners.is_some() && !round.is_solo();
    has_moved_on.then(|| wording::round_result(round))
}

fn outcome(rules: Rules, board: &BoxBoard) -> Option<TurnOutcome> {
    let turn = board.round.turns.last()?;
    let score = turn.score?;
    let is_shut = board.open.is_empty();
    let roll: u32 = board.dice.iter().sum();

    // A round's result stands beside its last turn, which need not be the winner's.
    let is_named = board.round.is_over() && !board.round.is_solo();
    let title = match (is_shut, is_named) {
        (true, true) => wording::turn_result(&turn.player, score),
        (true, false) => "The box is shut!".into(),
        (false, true) => format!("{} cannot make {roll}", called(&turn.player)),
        (false, false) => format!("No move makes {roll}"),
    };

    let scoring = rules.setup().scoring;
    let reckoning =
        if is_shut { "Nothing is left open".into() } else { scoring.reckoning(board.open, score) };
    Some(TurnOutcome { is_shut, title, reckoning })
}

fn result(session: &Session, view: &View, round: &BoxRound, board: &BoxBoard) -> RoundResult {
    let mut remarks = coach::remarks(view, round).into_iter();
    let mut lines = Vec::from_iter(result_unless_in_headline(view, round, board));
    lines.extend(remarks.next());
    let is_open_ended = view.prompt.as_ref().is_some_and(|prompt| prompt.ask == Ask::Again)
        && matches!(view.settings.game, Game::Box(game) if game.out_at.is_none());
    if is_open_ended && round.round == 1 && !round.is_solo() {
        lines.insert(0, "Play as many rounds as you like, and then end the match.".into());
    }

    let mut more = Vec::from_iter(remarks);
    let coached = round.turns.iter().filter(|turn| view.players.has_person(&turn.player));
    for turn in coached.filter(|_| !coach::is_off(view)) {
        if let Some(score) = turn.score
            && let Some(better_than) = session.table().better_than(score)
        {
            let standing = coach::standing(score, better_than);
            let is_alone = view.players.len() == 1;
            more.push(if is_alone { standing } else { format!("{}: {standing}", turn.player) });
        }
    }
    if !more.is_empty() {
        more.push(coach::REMARKS_EXPLAINED.into());
    }
    RoundResult { title: format!("How round {} went", round.round), lines, more }
}

fn remarks(view: &View, round: &BoxRound) -> Option<Section> {
    let remarks = coach::remarks(view, round);
    (!remarks.is_empty()).then(|| Section::new(format!("Coach: round {}", round.round), remarks))
}

fn hint(session: &Session, game: &BoxSettings) -> Option<Section> {
    let measure = CoachMeasure::of(session.record());
    let mut section = Section::new(format!("Hint: {}", measure.direction()), []);
    let hint = session.table().hint()?;
    section.show(coach::hint(&hint, measure));
    if !hint.moves.is_empty() {
        section.say(coach::SAFE_ROLLS_EXPLAINED);
    }
    if game.victory().is_by_total() {
        section.say(rules::PLAYING_FOR_TOTAL);
    }
    Some(section)
}

fn ways(rules: Rules, ask: &Ask) -> Option<Section> {
    if let Ask::Tiles { total, moves, .. } = ask {
        return Some(Section::new(format!("Ways to make {total}"), [join(moves, ", ")]));
    }
    let Ask::Roll { open, .. } = *ask else { return None };

    let mut table = Grid::of_figures(&["Roll", "Ways to make it"]);
    table.alignment[1] = Align::Left;
    for total in rules.possible_totals(open) {
        let moves = join(rules.moves(open, total), ", ");
        let ways = if moves.is_empty() { "none: the turn ends".into() } else { moves };
        table.rows.push(vec![total.to_string(), ways]);
    }

    let mut section = Section::new("What each roll would allow", []);
    section.show(table);
    Some(section)
}

fn scoreboard(
    game: &BoxSettings,
    board: &BoxBoard,
    sheet: &ScoreSheet,
    colours: &[Option<Colour>],
) -> Scoreboard {
    let when = if board.round.is_over() { "After round" } else { "Round" };
    let mut title = vec![format!("{when} {}", board.round.round.max(1))];
    if board.round.pot_cents != Money(0) {
        title.push(format!("pot {}", board.round.pot_cents));
    }
    if board.round.is_over() && board.has_new_ante() {
        title.push(format!("next ante {}", board.ante_cents));
    }
    title.extend(wording::to_beat(board).map(|score| format!("{score} to beat")));

    let aim = rules::how_to_win(game, board.seats.len());
    let badge = |line: &ScoreLine| Badge {
        name: line.name.clone(),
        colour: colours[line.seat],
        mark: line.mark,
        standing: standing(&board.seats[line.seat], board.seats.len()),
    };
    let notes = [Some(aim.as_str()), sheet.late_starts.as_deref(), sheet.odds_explained];
    Scoreboard {
        title: title.join(", "),
        table: sheet.latest(PHONE_ROOM),
        badges: sheet.lines.iter().map(badge).collect(),
        note: join(notes.into_iter().flatten(), " "),
    }
}

/// The score of this round once there is one, and until then how the match stands.
fn standing(seat: &BoxSeat, seats: usize) -> String {
    match (seat.presence, seat.score, seat.points) {
        (Presence::Left, ..) => "has left".into(),
        (Presence::Out, ..) => "is out".into(),
        (Presence::In, Some(score), _) => format!("scored {score}"),
        (Presence::In, None, Some(points)) => format!("total {points}"),
        (Presence::In, None, None) if seats > 1 => format!("{} won", seat.wins),
        (Presence::In, None, None) => String::new(),
    }
}

fn earlier_rounds(sheet: &ScoreSheet) -> Option<Section> {
    let mut section = Section::new("Earlier rounds", []);
    for table in sheet.earlier(PHONE_ROOM).into_iter().rev() {
        section.show(table);
    }
    sheet.rounds_left_out.into_iter().for_each(|note| section.say(note));
    (!section.parts.is_empty()).then_some(section)
}

fn moves(rounds: &[BoxRound]) -> Vec<String> {
    let mut lines = Vec::new();
    for round in &rounds[rounds.len().saturating_sub(ROUNDS_IN_MOVES)..] {
        for turn in &round.turns {
            lines.push(wording::turn_start(&turn.player, None));
            for step in &turn.steps {
                lines.push(wording::rolled(&turn.player, &step.dice));
                lines.extend(step.tiles.map(|tiles| wording::shut(&turn.player, tiles)));
            }
            lines.extend(turn.score.map(|score| wording::turn_result(&turn.player, score)));
        }
        if round.is_over() && !(round.is_solo() && round.out.is_empty()) {
            lines.push(wording::round_result(round));
        }
    }
    lines.reverse();
    lines
}
