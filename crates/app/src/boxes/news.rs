//! What there is to tell of each event at the box.

use oddsbox_shut_the_box::Money;
use oddsbox_table::{BoxBoard, Event, View};

use super::rules::PLAYING_FOR_TOTAL;
use super::{coach, wording};
use crate::play::News;

/// `board` is the one that follows the event.
pub(crate) fn news(event: &Event, view: &View, board: &BoxBoard) -> Vec<News> {
    match event {
        Event::RoundStart { round, .. } => round_start(*round, board),
        Event::TurnStart { .. } if board.round.is_solo() => Vec::new(),
        Event::TurnStart { player, .. } => {
            vec![News::Entrance(wording::turn_start(player, wording::to_beat(board)))]
        }
        Event::Rolled { player, dice, .. } => vec![News::Plain(wording::rolled(player, dice))],
        Event::Shut { player, tiles, .. } => vec![News::Plain(wording::shut(player, *tiles))],
        Event::TurnEnd { player, score: 0, .. } => {
            vec![News::Pieces, News::Celebration(wording::turn_result(player, 0))]
        }
        Event::TurnEnd { player, score, .. } => {
            vec![News::Pieces, News::Plain(wording::turn_result(player, *score))]
        }
        Event::RoundEnd { .. } => {
            let mut news = vec![News::Result(wording::round_result(&board.round))];
            news.extend(coach::solo_remark(view, &board.round).map(News::Plain));
            news.push(News::Scores);
            news.extend(coach::remarks(view, &board.round).into_iter().map(News::Coach));
            news
        }
        Event::Ante { .. } => vec![News::Plain(wording::new_ante(board))],
        Event::Joined { .. }
        | Event::Left { .. }
        | Event::Joining { .. }
        | Event::Leaving { .. } => {
            Vec::from_iter(wording::seat_change(event, board).map(News::Plain))
        }
        Event::MatchStart(_)
        | Event::Seen(_)
        | Event::Clock { .. }
        | Event::Undo { .. }
        | Event::Aided { .. }
        | Event::Rack { .. }
        | Event::Accepted { .. }
        | Event::Rejected { .. }
        | Event::Dropped { .. }
        | Event::Shuffled { .. }
        | Event::PlayEnd { .. }
        | Event::MatchEnd { .. } => Vec::new(),
    }
}

fn round_start(round: u32, board: &BoxBoard) -> Vec<News> {
    let mut news = Vec::new();
    if round == 1 && board.seats.iter().any(|seat| seat.points.is_some()) {
        news.push(News::Plain(PLAYING_FOR_TOTAL.into()));
    }
    news.push(News::Heading(match board.round.pot_cents {
        Money(0) => format!("Round {round}"),
        pot => format!("Round {round}, for a pot of {pot}"),
    }));
    news
}
