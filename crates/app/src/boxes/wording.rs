//! What happens at the box.

use oddsbox_shut_the_box::{Money, Move, Yardstick};
use oddsbox_table::{BoxBoard, BoxRound, Event, SeatChange, called};

use crate::text::{join, list, people, victory};

pub fn dice(count: u8) -> &'static str {
    if count == 1 { "one die" } else { "two dice" }
}

pub fn rolled(player: &str, faces: &[u32]) -> String {
    format!("{} rolls {}.", called(player), list(faces))
}

pub fn shut(player: &str, tiles: Move) -> String {
    format!("{} shuts {tiles}.", called(player))
}

pub fn turn_start(player: &str, to_beat: Option<u32>) -> String {
    let player = called(player);
    match to_beat {
        Some(score) => format!("{player} takes the box, with {score} to beat."),
        None => format!("{player} takes the box."),
    }
}

pub fn new_ante(board: &BoxBoard) -> String {
    format!("The ante is now {}.", board.ante_cents)
}

pub fn turn_result(player: &str, score: u32) -> String {
    let player = called(player);
    match score {
        0 => format!("{player} shuts the box!"),
        _ => format!("{player} is stuck, and scores {score}."),
    }
}

/// The score to beat, while beating it is possible and wins something.
pub fn to_beat(board: &BoxBoard) -> Option<u32> {
    let has_prize = board.yardstick == Yardstick::Win || board.round.pot_cents != Money(0);
    if board.round.is_over() || !has_prize {
        return None;
    }
    board.to_beat.filter(|&score| score > 0)
}

/// Who won a round, and who went out in it.
pub fn round_result(round: &BoxRound) -> String {
    let best = round.turns.iter().filter_map(|turn| turn.score).min().unwrap_or_default();
    let prize = match round.pot_cents {
        Money(0) => format!("round {}", round.round),
        pot => format!("the pot of {pot}"),
    };
    let result = if round.is_solo() {
        format!("Round {} ends on {best}.", round.round)
    } else {
        format!("{} with {best}.", victory(&round.winners, &prize))
    };

    match &round.out[..] {
        [] => result,
        [one] => format!("{result} {} is out.", called(one)),
        several => format!("{result} {} are out.", people(several)),
    }
}

/// The news of an event that changes the seats, given the board that follows it.
pub fn seat_change(event: &Event, board: &BoxBoard) -> Option<String> {
    let player = event.player()?;
    let seat = board.seats.iter().find(|seat| seat.name == player);
    let player = called(player);
    Some(match event {
        Event::Joined { .. } => match seat?.points {
            Some(points) => format!("{player} joins, on a total of {points}."),
            None => format!("{player} joins."),
        },
        Event::Left { .. } => match seat?.winnings_cents {
            Money(0) => format!("{player} leaves."),
            Money(lost @ ..0) => format!("{player} leaves, {} down.", Money(-lost)),
            won => format!("{player} leaves, {won} up."),
        },
        Event::Joining { .. } => format!("{player} will play the next round."),
        Event::Leaving { .. } => format!("{player} will not play the next round."),
        _ => return None,
    })
}

/// Who is to join or leave once the round is over, if anybody is.
pub fn waiting(board: &BoxBoard) -> Option<String> {
    let changes = board.waiting.iter().map(|change| match change {
        SeatChange::Join(player) => format!("{} joins", called(player)),
        SeatChange::Leave(player) => format!("{} leaves", called(player)),
    });
    (!board.waiting.is_empty()).then(|| format!("After this round: {}.", join(changes, ", ")))
}
