//! What there is to tell of each event in Quackey.

use oddsbox_chance::printable;
use oddsbox_table::{Event, Game, Observer, PlayResult, QuackeyBoard, SeenPlay, View, called};

use super::{plays, wording};
use crate::play::{News, Session};

/// `board` is the one that follows the event.
pub(crate) fn news(
    event: &Event,
    session: &Session,
    view: &View,
    board: &QuackeyBoard,
) -> Vec<News> {
    let seat = event.player().and_then(|name| view.players.seat(name));
    let verdict = seat.and_then(|seat| session.verdicts().of(seat));
    let mut news = Vec::new();
    match event {
        Event::RoundStart { round, .. } => news.push(News::Heading(format!("Round {round}"))),
        Event::Rack { player, vulnerable, .. } => {
            let how = if *vulnerable { ", and is vulnerable" } else { "" };
            news.push(News::Entrance(format!("{} plays{how}.", called(player))));
            // A person's rack comes with the prompt.
            if !view.players.has_person(player) {
                news.push(News::Pieces);
            }
        }
        Event::Accepted { .. } | Event::Dropped { .. } => {
            news.extend(verdict.cloned().map(News::Verdict));
        }
        Event::Rejected { word, .. } => {
            news.extend(verdict.cloned().map(News::Verdict));
            if board.disputed.is_some_and(|disputed| disputed.to_string() == *word) {
                news.push(News::Aside("/accept allows it.".into()));
            }
        }
        Event::PlayEnd { player, result } => news = play_end(player, result, session, view, board),
        Event::MatchStart(_)
        | Event::Seen(_)
        | Event::Clock { .. }
        | Event::TurnStart { .. }
        | Event::Rolled { .. }
        | Event::Shut { .. }
        | Event::TurnEnd { .. }
        | Event::RoundEnd { .. }
        | Event::Undo { .. }
        | Event::Ante { .. }
        | Event::Joined { .. }
        | Event::Left { .. }
        | Event::Joining { .. }
        | Event::Leaving { .. }
        | Event::Aided { .. }
        | Event::Shuffled { .. }
        | Event::MatchEnd { .. } => {}
    }
    news
}

/// The result comes first, with one thing to learn. The rest is told on request.
fn play_end(
    player: &str,
    result: &PlayResult,
    session: &Session,
    view: &View,
    board: &QuackeyBoard,
) -> Vec<News> {
    let mut news = Vec::new();
    if result.timed_out {
        news.push(News::Alarm(wording::TIME_IS_UP.into()));
    }

    // Par tells how rich the rack is, and the saved sheet holds the answers, so both are kept back.
    let latest = session.table().sight(Observer::Host).plays().next_back();
    if let Some(SeenPlay::Sealed { .. }) = latest {
        news.push(News::Result(format!("{}.", wording::scored(player, result))));
        news.push(News::Plain(wording::WORDS_ARE_SEALED.into()));
        return news;
    }
    news.push(News::Result(wording::verdict(player, result)));

    let is_round_over = session.record().is_between_rounds();
    let is_person = view.players.has_person(player);
    if is_person {
        news.extend(wording::missed(result).map(News::Plain));
    } else {
        news.push(News::Sheet);
    }
    if is_round_over {
        if let Game::Quackey(game) = &view.settings.game {
            news.extend(plays::side_by_side(&board.same_rack, game).map(News::Section));
        }
        if view.players.len() > 1 || board.round > 1 {
            news.push(News::Scores);
        }
    }

    if is_person && !session.record().is_decided() {
        news.push(News::Aside("/words shows a perfect sheet, and every word of the rack.".into()));
    }
    if let Some(place) = session.table().sheet_path() {
        news.push(News::Aside(format!("Sheet: {}", printable(&place.to_string_lossy()))));
    }
    news
}
