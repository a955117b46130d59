//! When the table goes on by itself, and when it waits for people.

use std::time::Duration;

use oddsbox_shut_the_box::Presence;
use oddsbox_table::{Event, Seat, Upcoming};
use web_time::Instant;

use super::Session;

/// Bounds the wait of a request that comes while bots play flat out.
const MOST_TICKS_AT_ONCE: usize = 500;
/// A screen that holds the table asks again well within this, so one that has gone stalls nobody.
const HOLD_LASTS: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, Default)]
pub(super) struct Pace {
    is_paced: bool,
    /// Whether the screens have a button to go on from a [`Pause`].
    waits_to_close: bool,
    /// The count of events at which somebody last pressed it.
    cleared_at: Option<u64>,
    /// While the host is deciding on the next round, when that lapses.
    held_until: Option<Instant>,
}

/// Something that stays on the screen until somebody has seen it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pause {
    /// The last entry of a round with real dice, which can still be undone.
    ToCheck,
    BeforeTurn(Seat),
    BeforeRound,
}

impl Session {
    /// Makes bots and scoring take the time that people need to follow them.
    pub fn set_paced(&mut self, paced: bool) {
        self.pace.is_paced = paced;
        self.table.set_paced(paced);
    }

    /// Keeps the end of a turn or a round on the screen, until [`Session::hurry`].
    pub fn set_waits_to_close(&mut self, waits: bool) {
        self.pace.waits_to_close = waits;
    }

    pub(super) fn pause(&self) -> Option<Pause> {
        let record = self.record();
        if !self.pace.waits_to_close || self.pace.cleared_at == Some(record.events()) {
            return None;
        }
        let may_undo = record.last_entry().is_some() && self.table.prompt().is_none();
        if record.is_between_rounds() && may_undo {
            return Some(Pause::ToCheck);
        }

        let is_person = |seat| record.players().is_person(seat);
        match self.table.upcoming().filter(|_| self.pace.is_paced)? {
            Upcoming::Turn { from, to } if is_person(from) || is_person(to) => {
                Some(Pause::BeforeTurn(to))
            }
            Upcoming::Round => {
                let seats = record.box_seats();
                let is_in = |seat: Seat| seats[seat].presence == Presence::In;
                record.players().people().any(is_in).then_some(Pause::BeforeRound)
            }
            Upcoming::Turn { .. } | Upcoming::BotMove => None,
        }
    }

    /// Ends the present pause.
    pub fn hurry(&mut self) {
        self.pace.cleared_at = Some(self.record().events());
        self.table.hurry();
    }

    /// Plays the rest of a bot's turn at once.
    pub(super) fn skip_bot(&mut self, now: Instant) {
        while self.table.upcoming() == Some(Upcoming::BotMove) {
            self.table.hurry();
            if matches!(self.tick(now), None | Some(Event::PlayEnd { .. })) {
                return;
            }
        }
    }

    pub(super) fn set_held(&mut self, is_held: bool, now: Instant) {
        self.pace.held_until = is_held.then(|| now + HOLD_LASTS);
        self.version += 1;
    }

    /// Whether the next round must wait for the host.
    pub(crate) fn is_held(&self) -> bool {
        let record = self.record();
        self.pace.held_until.is_some() && record.is_between_rounds() && !record.is_decided()
    }

    /// When [`Session::tick`] next has something to do, if it will without an order.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        [self.event_due(now), self.table.clock_note_due(), self.pace.held_until]
            .into_iter()
            .flatten()
            .min()
    }

    /// The same, for what anybody will see.
    pub fn event_due(&self, now: Instant) -> Option<Instant> {
        if self.pause().is_some() || self.is_held() { None } else { self.table.due(now) }
    }

    /// The part of a tick that nobody sees.
    pub fn note_clocks(&mut self, now: Instant) {
        self.table.note_clocks(now);
    }

    /// Does one thing that is due and needs no person. The event is not filtered.
    pub fn tick(&mut self, now: Instant) -> Option<Event> {
        if self.pace.held_until.is_some_and(|until| until <= now) {
            self.set_held(false, now);
        }
        if self.event_due(now).is_none_or(|due| due > now) {
            self.note_clocks(now);
            return None;
        }
        let event = self.table.tick(now);
        self.note_change(event.as_ref());
        event
    }

    /// Does all that is due, so that a move is never refused for coming a moment early.
    pub fn catch_up(&mut self, now: Instant) {
        std::iter::from_fn(|| self.tick(now)).take(MOST_TICKS_AT_ONCE).for_each(drop);
    }
}
