//! What is to happen next, as the dealer of either game tells the table.

use std::time::Duration;

use oddsbox_chance::Seat;

use crate::{Ask, Event};

/// What a dealer is waiting for.
pub(crate) enum Next {
    Ask(Seat, Ask),
    /// Nobody: it acts by itself, after a pause if the table is paced.
    Act(Duration),
}

/// What a dealer makes of a command or a tick.
pub(crate) enum Dealt {
    Event(Event),
    EndMatch,
    /// The command is carried out, and leaves no mark in the journal.
    Unrecorded,
    /// It does not count as a move, so it uses up no id and restarts no pause.
    NoMove,
}

/// What the table is about to do by itself, where that is worth a player's notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upcoming {
    /// At the box, a round after the first.
    Round,
    /// At the box, a turn that follows another in its round.
    Turn {
        from: Seat,
        to: Seat,
    },
    BotMove,
}
