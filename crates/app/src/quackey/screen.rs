//! Quackey as every front end draws it.

use oddsbox_table::{
    Ask, Observer, PlayRecord, QuackeyBoard, QuackeySeat, QuackeySettings, View, called,
};
use serde::Serialize;

use super::disputes::{Dispute, OwnDispute};
use super::result::ResultPicture;
use super::{Lessons, PlayPicture, tips, wording};
use crate::play::{self, Asked, Badge, Mark, Question, Scoreboard, Session};
use crate::text::{Grid, or_dash, people};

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
    /// For the host.
    pub disputes: Vec<Dispute>,
    /// For a guest.
    own_dispute: Option<OwnDispute>,
    /// For somebody in their first play.
    tip: Option<String>,
    /// The game in one breath, for before a first rack.
    gist: String,
    /// Whether any play has been finished.
    pub has_begun: bool,
    /// For when there is neither a play nor a result to show, and the lessons have been seen.
    why_hidden: Option<&'static str>,
    has_real_dice: bool,
    is_daily: bool,
    /// Whether another person at this match is to have the same letters.
    #[serde(skip)]
    pub is_rack_shared: bool,
    pub scores: Scoreboard,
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

        let result = |play| {
            let lessons = Lessons::at_table(session.table(), observer, board);
            ResultPicture::of(play, game, session.table().sight(observer), &lessons)
        };
        let reviewed = board.review.as_ref().filter(|_| !is_in_play);
        let has_begun = board.seats.iter().any(|seat| seat.last_score.is_some());
        let (disputes, own_dispute) = match observer {
            Observer::Host => (Dispute::all(session, board, seat_in_play, verdict), None),
            Observer::Seat(own) => (Vec::new(), OwnDispute::of(session, own)),
        };
        let is_taught =
            asked.question == Question::Word && asked.is_own() && session.is_learning(asked.seat);
        Self {
            headline: headline(session, view, board, asked),
            briefing: briefing(view, game, board, asked),
            play: board.play.as_ref().zip(seat).map(picture),
            result: reviewed.and_then(result),
            disputes,
            own_dispute,
            tip: tips::tip(game.rules, board).filter(|_| is_taught),
            gist: wording::gist(game),
            has_begun,
            why_hidden: (has_begun && view.winners.is_none())
                .then_some("The words stay hidden until all have played"),
            has_real_dice: view.settings.real_dice,
            is_daily: game.daily.is_some(),
            is_rack_shared: game.shares_rack() && view.players.people().count() > 1,
            scores: scoreboard(
                session,
                view,
                wording::aim(&session.opening().settings, game),
                board,
            ),
        }
    }
}

fn headline(session: &Session, view: &View, board: &QuackeyBoard, asked: &Asked) -> String {
    match &view.winners {
        Some(winners) if board.seats.len() > 1 => return play::wording::winners(winners),
        Some(_) => return format!("The game is over, with {} points.", board.seats[0].total),
        None => {}
    }
    if session.is_held() && asked.question == Question::Wait {
        return play::wording::HOST_IS_DECIDING.into();
    }
    if let Some(question) = &asked.sentence {
        return question.clone();
    }

    let in_play = board.seats.iter().filter(|seat| seat.score.is_some());
    let in_play: Vec<_> = in_play.map(|seat| seat.name.clone()).collect();
    match (&view.prompt, &board.play) {
        (Some(prompt), _) if matches!(prompt.ask, Ask::Word { .. }) => {
            format!(
                "{} {} playing.",
                people(&in_play),
                if in_play.len() == 1 { "is" } else { "are" }
            )
        }
        (Some(_), _) if board.seats.iter().any(|seat| seat.ready) => {
            let awaited = board.seats.iter().filter(|seat| !seat.ready && !seat.finished);
            let awaited = awaited.filter(|seat| view.players.has_person(&seat.name));
            let awaited = Vec::from_iter(awaited.map(|seat| seat.name.clone()));
            format!("You all start together. Waiting for {}.", people(&awaited))
        }
        (Some(prompt), _) => format!("Waiting for {}.", prompt.player),
        (None, Some(PlayRecord { player, result: Some(result), .. })) => {
            match board.seats.iter().find(|seat| !seat.finished) {
                Some(next) => format!("{} plays next.", called(&next.name)),
                None => format!("{} scores {}.", called(player), result.score),
            }
        }
        (None, Some(play)) => {
            format!("{} is playing: {} points so far.", called(&play.player), board.score)
        }
        (None, None) if in_play.is_empty() => "The next turn is on its way.".into(),
        (None, None) => format!("{} is playing, out of sight.", people(&in_play)),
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

    let paused_ms = board.paused_ms.or(board.left_at_undo.get(&prompt.seat).copied());
    // Once the clock is known, how the match stands is of more use.
    let rivals = board.seats.iter().filter(|other| other.name != own.name);
    lines.push(match rivals.max_by_key(|rival| rival.total) {
        Some(best) if own.last_score.is_some() && paused_ms.is_none() => {
            format!("You have {}, and {} has {}.", own.total, called(&best.name), best.total)
        }
        _ => wording::clock_at_ready(game, prompt.seat, paused_ms),
    });
    lines
}

/// It shows the present round once somebody has begun that, and until then the one before.
fn scoreboard(session: &Session, view: &View, aim: String, board: &QuackeyBoard) -> Scoreboard {
    let finished = session.record().rounds_finished();
    let has_begun = |seat: &QuackeySeat| seat.finished || seat.score.is_some() || seat.ready;
    let is_mid_round = board.round > finished && board.seats.iter().any(has_begun) || finished == 0;
    let round = if is_mid_round { finished + 1 } else { finished };

    let to_play = view.prompt.as_ref().filter(|prompt| prompt.ask != Ask::Again);
    let mut table = Grid::of_figures(&["Player", &format!("Round {round}"), "Total"]);
    let mut badges = Vec::new();
    for (seat, colour) in board.seats.iter().zip(session.colours()) {
        let is_vulnerable = seat.vulnerable && view.winners.is_none();
        let name = called(&seat.name);
        let latest = match seat.score {
            Some(score) => format!("{score} so far"),
            None if seat.ready => "ready".into(),
            None => or_dash(seat.last_score.filter(|_| seat.finished || !is_mid_round)),
        };
        let label = format!("{name}{}", if is_vulnerable { " (vulnerable)" } else { "" });
        table.rows.push(vec![label, latest, seat.total.to_string()]);

        let mark = match &view.winners {
            Some(winners) if winners.contains(&seat.name) => Mark::Winner,
            None if seat.score.is_some() => Mark::ToPlay,
            None if to_play.is_some_and(|prompt| prompt.player == seat.name) => Mark::ToPlay,
            Some(_) | None => Mark::None,
        };
        let standing = match seat.score {
            Some(score) => format!("{score} so far"),
            None if seat.ready => "ready".into(),
            None => format!("total {}", seat.total),
        };
        badges.push(Badge { name, colour, mark, standing });
    }

    let title = format!("{} {round}", if is_mid_round { "Round" } else { "After round" });
    Scoreboard { title, table, badges, note: aim }
}
