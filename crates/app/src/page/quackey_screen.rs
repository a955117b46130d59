//! Quackey as the page draws it.

use std::collections::BTreeMap;

use oddsbox_quackey::{Column, Language};
use oddsbox_table::{Ask, Observer, PlayRecord, QuackeyBoard, QuackeySeat, QuackeySettings, View};
use serde::Serialize;

use super::scoreboard::Scoreboard;
use super::turn::Turn;
use super::verdicts::{Verdict, Verdicts};
use crate::Session;
use crate::wording::{Mention, Section, Table, list, matches, or_dash, plays, quackey};

const MISSED_SHOWN: usize = 16;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct QuackeyScreen {
    headline: String,
    /// What to know before a play.
    briefing: Vec<String>,
    /// While a play is in progress, and may be seen.
    play: Option<PlayPicture>,
    /// The last finished play, while there is none in progress.
    result: Option<ResultPicture>,
    disputes: Vec<Dispute>,
    /// Whether any play has been finished.
    has_begun: bool,
    has_real_dice: bool,
    is_daily: bool,
    scores: Scoreboard,
    /// The others' points so far, where they are playing the same rack now.
    rivals: Vec<(String, i32)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlayPicture {
    /// Differs from play to play.
    key: String,
    player: String,
    letters: String,
    /// The letters that stand for each one with an accent, in the language of the list.
    spellings: BTreeMap<char, String>,
    score: i32,
    clock: Option<Clock>,
    columns: Vec<ColumnPicture>,
    /// The nearest bonus, and any minimum.
    note: String,
    can_take_back: bool,
    verdict: Option<Verdict>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Clock {
    left_ms: u32,
    full_ms: u32,
    is_running: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ColumnPicture {
    length: usize,
    words: Vec<String>,
    room: usize,
    /// What one more word would score, without any bonus.
    next_points: i32,
}

/// A refused word that the host may allow.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Dispute {
    seat: usize,
    label: String,
    /// Whether it is the last entry of the play on this screen.
    is_latest: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ResultPicture {
    title: String,
    letters: String,
    score: i32,
    par: Option<i32>,
    perfect: i32,
    /// Whether that was good, and what par is.
    comment: String,
    /// Each with what it would have added.
    missed: Vec<Mention>,
    lessons: Vec<Section>,
}

impl QuackeyScreen {
    pub(super) fn of(
        session: &Session,
        observer: Observer,
        view: &View,
        game: &QuackeySettings,
        board: &QuackeyBoard,
        turn: &Turn,
        verdicts: &Verdicts,
    ) -> Self {
        let in_progress = board.play.as_ref().filter(|play| play.result.is_none());
        let is_by_person = |play: &&PlayRecord| {
            let players = &view.settings.players;
            players.seat(&play.player).is_some_and(|seat| players.is_person(seat))
        };

        // A bot's play does not push a person's result off the screen.
        let has_own_result = board.review.as_ref().filter(is_by_person).is_some();
        let shown = in_progress.filter(|play| is_by_person(play) || !has_own_result);
        let seat = shown.and_then(|play| view.settings.players.seat(&play.player));
        let verdict = seat.and_then(|seat| verdicts.of(seat));
        let play = shown
            .zip(seat)
            .map(|(play, seat)| play_picture(game, board, play, game.seconds_of(seat), verdict));

        let reviewed = board.review.as_ref().filter(|_| play.is_none());
        let result =
            reviewed.and_then(|play| result(play, session.lessons(observer, view).sections()));
        let is_host = observer == Observer::Host;
        Self {
            headline: headline(view, board, turn),
            briefing: briefing(view, game, board, turn),
            play,
            result,
            disputes: if is_host { disputes(board, seat, verdict) } else { Vec::new() },
            has_begun: board.seats.iter().any(|seat| seat.last_score.is_some()),
            is_daily: game.daily.is_some(),
            has_real_dice: view.settings.real_dice,
            scores: scoreboard(view, quackey::aim(&session.opening().settings, game), board),
            rivals: rivals(game, board, seat),
        }
    }
}

/// The host of a same-rack round allows a guest's word unseen, on the guest's say-so.
fn disputes(board: &QuackeyBoard, shown: Option<usize>, verdict: Option<&Verdict>) -> Vec<Dispute> {
    let mut disputes = Vec::new();
    for (seat, line) in board.seats.iter().enumerate().filter(|(_, line)| line.disputed) {
        let word = board.disputed.filter(|_| shown == Some(seat)).map(|word| word.to_string());
        let last_refused = board.play.as_ref().and_then(|play| play.refused.last());
        let is_refused = verdict.is_some_and(|verdict| !verdict.is_good);
        let is_latest = is_refused && word.is_some() && word.as_ref() == last_refused;
        let label = match word {
            Some(word) => format!("Allow {word}"),
            None => format!("Allow {}'s refused word", line.name),
        };
        disputes.push(Dispute { seat, label, is_latest });
    }
    disputes
}

fn rivals(
    game: &QuackeySettings,
    board: &QuackeyBoard,
    shown: Option<usize>,
) -> Vec<(String, i32)> {
    if !game.same_rack || shown.is_none() {
        return Vec::new();
    }
    let others = board.seats.iter().enumerate().filter(|(seat, _)| shown != Some(*seat));
    let points = |line: &QuackeySeat| line.score.or(line.last_score.filter(|_| line.finished));
    others.filter_map(|(_, line)| Some((line.name.clone(), points(line)?))).collect()
}

/// Who is playing, where there may be several.
fn playing(board: &QuackeyBoard) -> String {
    let in_play = board.seats.iter().filter(|seat| seat.score.is_some());
    let names: Vec<_> = in_play.map(|seat| &seat.name).collect();
    format!("{} {} playing.", list(&names), if names.len() == 1 { "is" } else { "are" })
}

fn headline(view: &View, board: &QuackeyBoard, turn: &Turn) -> String {
    match (&view.winners, &view.prompt) {
        (Some(winners), _) if board.seats.len() > 1 => matches::winners(winners),
        (Some(_), _) => format!("The game is over, with {} points.", board.seats[0].total),
        (None, Some(prompt)) => {
            let player = &prompt.player;
            match prompt.ask {
                Ask::Again => "Another rack?".into(),
                Ask::Ready if !turn.is_own() && board.seats.iter().any(|seat| seat.ready) => {
                    format!("You all start together. Waiting for {player}.")
                }
                Ask::Ready | Ask::Rack { .. } if !turn.is_own() => format!("Waiting for {player}."),
                Ask::Ready => format!("{player}, are you ready?"),
                Ask::Rack { size, .. } => format!("{player}, roll {size} dice and type them."),
                _ => playing(board),
            }
        }
        (None, None) => match &board.play {
            Some(PlayRecord { player, result: Some(result), .. }) => {
                format!("{player} scores {}.", result.score)
            }
            Some(play) => format!("{} is playing: {} points so far.", play.player, board.score),
            None => "The next play is on its way.".into(),
        },
    }
}

fn briefing(view: &View, game: &QuackeySettings, board: &QuackeyBoard, turn: &Turn) -> Vec<String> {
    let Some(prompt) = &view.prompt else { return Vec::new() };
    if !turn.is_own() || !matches!(prompt.ask, Ask::Ready | Ask::Rack { .. }) {
        return Vec::new();
    }

    let mut lines = Vec::new();
    if board.seats[prompt.seat].vulnerable {
        lines.push(format!("You are vulnerable: {}.", quackey::vulnerability(game)));
    }

    // Once the clock is known, how the match stands is of more use.
    let has_played = board.seats[prompt.seat].last_score.is_some();
    if has_played && board.paused_ms.is_none() && board.seats.len() > 1 {
        lines.push(standing(board, prompt.seat));
    } else {
        lines.push(quackey::clock_at_ready(game, prompt.seat, board.paused_ms));
    }
    lines
}

fn standing(board: &QuackeyBoard, seat: usize) -> String {
    let own = &board.seats[seat];
    let rivals = board.seats.iter().filter(|other| other.name != own.name);
    match rivals.max_by_key(|rival| rival.total) {
        Some(best) => format!("You have {}, and {} has {}.", own.total, best.name, best.total),
        None => String::new(),
    }
}

fn play_picture(
    game: &QuackeySettings,
    board: &QuackeyBoard,
    play: &PlayRecord,
    seconds: Option<u32>,
    verdict: Option<&Verdict>,
) -> PlayPicture {
    let clock = board.left_ms.zip(seconds).map(|(left_ms, seconds)| Clock {
        left_ms,
        full_ms: 1000 * seconds,
        is_running: board.running,
    });
    let column = |column: &Column| {
        let [first, further] = game.rules.word_points(column.length).unwrap_or_default();
        ColumnPicture {
            length: column.length,
            words: column.words.iter().map(ToString::to_string).collect(),
            room: column.room,
            next_points: if column.words.is_empty() { first } else { further },
        }
    };

    let mut note = quackey::bonuses(&board.bonuses);
    if let Some(least) = board.minimum {
        note = format!("Vulnerable: score {least}, or lose {least}. {note}");
    }
    PlayPicture {
        key: format!("{} {}", play.round, play.player),
        player: play.player.clone(),
        letters: play.letters.to_string(),
        spellings: spellings(game.word_list.language()),
        score: board.score,
        clock,
        columns: board.columns.iter().map(column).collect(),
        note,
        can_take_back: game.rules.allows_drop(),
        verdict: verdict.cloned(),
    }
}

fn spellings(language: Language) -> BTreeMap<char, String> {
    let accented =
        if language.is_english() { "" } else { "àáâäåæçèéêëíîïñóôöœßùúûü" };
    accented.chars().map(|letter| (letter, language.fold(&letter.to_string()))).collect()
}

fn result(play: &PlayRecord, lessons: Vec<Section>) -> Option<ResultPicture> {
    let result = play.result.as_ref()?;
    let time_up = if result.timed_out { "Time is up. " } else { "" };
    Some(ResultPicture {
        title: format!("{time_up}{} scores {}", play.player, result.score),
        letters: play.letters.to_string(),
        score: result.score,
        par: (result.par != 0).then_some(result.par),
        perfect: result.max_score,
        comment: format!(
            "{} {}",
            quackey::judgement(result),
            quackey::yardsticks_explained(result)
        ),
        missed: plays::missed(result, MISSED_SHOWN),
        lessons,
    })
}

fn scoreboard(view: &View, aim: String, board: &QuackeyBoard) -> Scoreboard {
    let to_play = view.prompt.as_ref().map(|prompt| &prompt.player);
    let to_play = to_play.or(board.play.as_ref().map(|play| &play.player));

    let mut table = Table::of_figures(&["Player", "Last play", "Total"]);
    let mut marked = Vec::new();
    for seat in &board.seats {
        let is_vulnerable = seat.vulnerable && view.winners.is_none();
        let name = format!("{}{}", seat.name, if is_vulnerable { " (vulnerable)" } else { "" });
        let latest = match seat.score {
            Some(score) => format!("{score} so far"),
            None if seat.ready => "ready".into(),
            None => or_dash(seat.last_score),
        };
        table.rows.push(vec![name, latest, seat.total.to_string()]);
        marked.push(match &view.winners {
            Some(winners) => winners.contains(&seat.name),
            None => seat.score.is_some() || to_play == Some(&seat.name),
        });
    }

    let title = format!("Round {}", board.round.max(1));
    Scoreboard { title, table, marked, note: aim }
}
