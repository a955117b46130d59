//! Quackey as every front end draws it.

use oddsbox_table::{
    Ask, Observer, PlayRecord, QuackeyBoard, QuackeySeat, QuackeySettings, Seat, View,
};
use serde::Serialize;

use super::{Lessons, PlayPicture, Verdict, plays, wording};
use crate::play::{self, Asked, Scoreboard, Session};
use crate::text::{Grid, Mention, Section, list, or_dash};

const MISSED_SHOWN: usize = 16;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct QuackeyScreen {
    pub headline: String,
    /// What to know before a play.
    pub briefing: Vec<String>,
    /// The latest play that may be seen. Where there is a result too, that matters more.
    pub play: Option<PlayPicture>,
    /// The last finished play, while no person's is in progress.
    pub result: Option<ResultPicture>,
    pub disputes: Vec<Dispute>,
    /// Whether any play has been finished.
    pub has_begun: bool,
    /// For when there is neither a play nor a result to show, and the lessons have been seen.
    why_hidden: Option<&'static str>,
    has_real_dice: bool,
    is_daily: bool,
    /// Whether another person at this match is to have the same letters.
    pub is_rack_shared: bool,
    pub scores: Scoreboard,
    /// The others' points so far, where they are playing the same rack now.
    rivals: Vec<(String, i32)>,
}

/// A refused word that the host may allow.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Dispute {
    #[cfg_attr(test, ts(type = "number"))]
    seat: Seat,
    label: String,
    /// Whether it is the last entry of the play on this screen.
    is_latest: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ResultPicture {
    pub title: String,
    pub letters: String,
    score: i32,
    par: Option<i32>,
    perfect: i32,
    /// Whether that was good, and what par is.
    comment: String,
    about_missed: String,
    /// Each with what it would have added.
    missed: Vec<Mention>,
    /// The figures and the missed words, as sentences.
    pub in_brief: Vec<String>,
    pub lessons: Vec<Section>,
}

impl QuackeyScreen {
    pub(crate) fn of(
        session: &Session,
        observer: Observer,
        view: &View,
        game: &QuackeySettings,
        board: &QuackeyBoard,
        asked: &Asked,
    ) -> Self {
        let seat = board.play.as_ref().and_then(|play| view.players.seat(&play.player));
        let verdict = seat.and_then(|seat| session.verdicts().of(seat));
        let picture = |(play, seat)| PlayPicture::of(game, board, play, seat, verdict);

        // A bot's play does not push a person's result off the screen.
        let is_by_person = |play: &PlayRecord| view.players.has_person(&play.player);
        let has_own_result = board.review.as_ref().is_some_and(is_by_person);
        let is_in_play = board
            .play
            .as_ref()
            .is_some_and(|play| play.result.is_none() && (is_by_person(play) || !has_own_result));
        let seat_in_play = seat.filter(|_| is_in_play);

        let lessons = || Lessons::at_table(session.table(), observer, board).sections();
        let reviewed = board.review.as_ref().filter(|_| !is_in_play);
        let has_begun = board.seats.iter().any(|seat| seat.last_score.is_some());
        let is_host = observer == Observer::Host;
        Self {
            headline: headline(view, board, asked),
            briefing: briefing(view, game, board, asked),
            play: board.play.as_ref().zip(seat).map(picture),
            result: reviewed.and_then(|play| result(play, lessons())),
            disputes: if is_host { disputes(board, seat_in_play, verdict) } else { Vec::new() },
            has_begun,
            why_hidden: (has_begun || view.winners.is_some())
                .then_some("The words stay hidden until all have played"),
            has_real_dice: view.settings.real_dice,
            is_daily: game.daily.is_some(),
            is_rack_shared: game.shares_rack() && view.players.people().count() > 1,
            scores: scoreboard(view, wording::aim(&session.opening().settings, game), board),
            rivals: rivals(game, board, seat_in_play),
        }
    }
}

/// The host of a same-rack round allows a guest's word unseen, on the guest's say-so.
fn disputes(board: &QuackeyBoard, shown: Option<Seat>, verdict: Option<&Verdict>) -> Vec<Dispute> {
    let mut disputes = Vec::new();
    for (seat, line) in seats(board).filter(|(_, line)| line.disputed) {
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

fn seats(board: &QuackeyBoard) -> impl Iterator<Item = (Seat, &QuackeySeat)> {
    Seat::all(board.seats.len()).zip(&board.seats)
}

fn rivals(game: &QuackeySettings, board: &QuackeyBoard, shown: Option<Seat>) -> Vec<(String, i32)> {
    if !game.same_rack || shown.is_none() {
        return Vec::new();
    }
    let others = seats(board).filter(|(seat, _)| shown != Some(*seat));
    let points = |line: &QuackeySeat| line.score.or(line.last_score.filter(|_| line.finished));
    others.filter_map(|(_, line)| Some((line.name.clone(), points(line)?))).collect()
}

fn headline(view: &View, board: &QuackeyBoard, asked: &Asked) -> String {
    match &view.winners {
        Some(winners) if board.seats.len() > 1 => return play::wording::winners(winners),
        Some(_) => return format!("The game is over, with {} points.", board.seats[0].total),
        None => {}
    }
    if let Some(question) = &asked.sentence {
        return question.clone();
    }

    let in_play = board.seats.iter().filter(|seat| seat.score.is_some());
    let in_play: Vec<_> = in_play.map(|seat| &seat.name).collect();
    match (&view.prompt, &board.play) {
        (Some(prompt), _) if matches!(prompt.ask, Ask::Word { .. }) => {
            format!("{} {} playing.", list(&in_play), if in_play.len() == 1 { "is" } else { "are" })
        }
        (Some(prompt), _) if board.seats.iter().any(|seat| seat.ready) => {
            format!("You all start together. Waiting for {}.", prompt.player)
        }
        (Some(prompt), _) => format!("Waiting for {}.", prompt.player),
        (None, Some(PlayRecord { player, result: Some(result), .. })) => {
            format!("{player} scores {}.", result.score)
        }
        (None, Some(play)) => format!("{} is playing: {} points so far.", play.player, board.score),
        (None, None) if in_play.is_empty() => "The next play is on its way.".into(),
        (None, None) => format!("{} is playing, out of sight.", list(&in_play)),
    }
}

fn briefing(
    view: &View,
    game: &QuackeySettings,
    board: &QuackeyBoard,
    asked: &Asked,
) -> Vec<String> {
    let Some(prompt) = &view.prompt else { return Vec::new() };
    if !asked.is_own() || !matches!(prompt.ask, Ask::Ready | Ask::Rack { .. }) {
        return Vec::new();
    }

    let own = &board.seats[prompt.seat];
    let mut lines = Vec::new();
    if own.vulnerable {
        lines.push(format!("You are vulnerable: {}.", wording::vulnerability(game)));
    }

    // Once the clock is known, how the match stands is of more use.
    let rivals = board.seats.iter().filter(|other| other.name != own.name);
    lines.push(match rivals.max_by_key(|rival| rival.total) {
        Some(best) if own.last_score.is_some() && board.paused_ms.is_none() => {
            format!("You have {}, and {} has {}.", own.total, best.name, best.total)
        }
        _ => wording::clock_at_ready(game, prompt.seat, board.paused_ms),
    });
    lines
}

fn result(play: &PlayRecord, lessons: Vec<Section>) -> Option<ResultPicture> {
    let result = play.result.as_ref()?;
    let scored = format!("{} scores {}", play.player, result.score);
    let mut in_brief = vec![wording::verdict(&play.player, result)];
    in_brief.extend(wording::missed(result));
    Some(ResultPicture {
        title: if result.timed_out { format!("{} {scored}", wording::TIME_IS_UP) } else { scored },
        letters: play.letters.to_string(),
        score: result.score,
        par: (result.par != 0).then_some(result.par),
        perfect: result.max_score,
        comment: format!(
            "{} {}",
            wording::judgement(result),
            wording::yardsticks_explained(result)
        ),
        about_missed: format!(
            "Missed on {}, with what each would have added.",
            play.letters.to_string().to_uppercase()
        ),
        missed: plays::missed(result, MISSED_SHOWN),
        in_brief,
        lessons,
    })
}

fn scoreboard(view: &View, aim: String, board: &QuackeyBoard) -> Scoreboard {
    let to_play = view.prompt.as_ref().map(|prompt| &prompt.player);
    let to_play = to_play.or(board.play.as_ref().map(|play| &play.player));

    let mut table = Grid::of_figures(&["Player", "Last play", "Total"]);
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
