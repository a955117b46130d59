//! A match as people play it: the table, its guests, its latest events and its pace.

use std::collections::VecDeque;

use oddsbox_table::{Event, Match, Opening, Seat, Table};
use web_time::Instant;

use super::guests::Guests;
use crate::quackey::Verdicts;
use crate::{App, Failure};

const EVENTS_KEPT: usize = 2000;
/// Bounds the wait of a request that comes while bots play flat out.
const MOST_TICKS_AT_ONCE: usize = 500;

/// Only an [`Order`](super::Order) or a tick changes its match.
#[derive(Debug)]
pub struct Session {
    pub(super) app: App,
    pub(super) table: Table,
    pub(super) guests: Guests,
    pub(super) version: u64,
    verdicts: Verdicts,
    recent: VecDeque<Event>,
    /// Whether, with real dice, a round or a match closes only once somebody has said so.
    waits_to_close: bool,
    /// The count of events at which somebody last said so.
    cleared_at: Option<u64>,
    is_resumed: bool,
    warnings_told: usize,
}

impl Session {
    pub(super) fn new(app: &App, table: Table, is_resumed: bool) -> Self {
        Self {
            verdicts: Verdicts::at(table.record()),
            app: app.clone(),
            table,
            guests: Guests::default(),
            version: app.now().as_microsecond().unsigned_abs(),
            recent: VecDeque::new(),
            waits_to_close: false,
            cleared_at: None,
            is_resumed,
            warnings_told: 0,
        }
    }

    /// Its record hides nothing. What a person is shown comes from [`Session::screen`].
    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn record(&self) -> &Match {
        self.table.record()
    }

    pub fn opening(&self) -> &Opening {
        self.record().opening()
    }

    pub fn is_resumed(&self) -> bool {
        self.is_resumed
    }

    /// Differs after every change, and between any two openings of the match.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// The kept events after the first `seen`, with nothing hidden.
    pub fn events_after(&self, seen: u64) -> impl DoubleEndedIterator<Item = &Event> {
        let unseen = self.record().events().saturating_sub(seen);
        let kept = unseen.min(self.recent.len() as u64) as usize;
        self.recent.iter().skip(self.recent.len() - kept)
    }

    pub(crate) fn verdicts(&self) -> &Verdicts {
        &self.verdicts
    }

    pub(crate) fn guests(&self) -> &Guests {
        &self.guests
    }

    /// The table's warnings since this was last asked.
    pub fn new_warnings(&mut self) -> &[String] {
        let warnings = self.table.warnings();
        &warnings[std::mem::replace(&mut self.warnings_told, warnings.len())..]
    }

    /// Saves the match without waiting for its first roll or rack.
    pub fn save(&mut self) {
        self.table.save();
    }

    /// Makes all that has been played outlast a power cut. Call it before waiting for anybody.
    pub fn sync(&mut self) {
        self.table.sync();
    }

    /// See [`App::check_unspoilt`].
    pub fn check_unspoilt(&self, viewer: Option<&str>) -> Result<(), Failure> {
        self.app.check_unspoilt(self.record(), viewer)
    }

    pub(crate) fn check_unspoilt_for_chosen(&self) -> Result<(), Failure> {
        self.app.check_unspoilt_for_chosen(self.record())
    }

    /// Checks that a guest could take this seat.
    pub fn check_invitation(&self, seat: Seat) -> Result<(), Failure> {
        if !self.record().players().is_person(seat) {
            let message = format!("no person has seat {}; seats count from 0", seat.0);
            return Err(Failure::invalid(message));
        }
        Ok(())
    }

    /// From now on, the seat is played away from the host's screen.
    pub fn give_to_guest(&mut self, seat: Seat) {
        if self.check_invitation(seat).is_ok() && self.guests.invited.insert(seat) {
            self.table.give_own_device(seat);
            self.version += 1;
        }
    }

    /// Makes bots and scoring take the time that people need to follow them.
    pub fn set_paced(&mut self, paced: bool) {
        self.table.set_paced(paced);
    }

    /// Keeps the last entry of a round with real dice open to undo, until [`Session::hurry`].
    pub fn set_waits_to_close(&mut self, waits: bool) {
        self.waits_to_close = waits;
    }

    pub(super) fn is_waiting_to_close(&self) -> bool {
        let record = self.record();
        self.waits_to_close
            && record.is_between_rounds()
            && record.last_entry().is_some()
            && self.table.prompt().is_none()
            && self.cleared_at != Some(record.events())
    }

    /// Ends the present pause, or the wait for a round to close.
    pub fn hurry(&mut self) {
        self.cleared_at = Some(self.record().events());
        self.table.hurry();
    }

    /// When [`Session::tick`] next has something to do, if it will without an order.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        self.event_due(now).into_iter().chain(self.table.clock_note_due()).min()
    }

    /// The same, for what anybody will see.
    pub fn event_due(&self, now: Instant) -> Option<Instant> {
        if self.is_waiting_to_close() { None } else { self.table.due(now) }
    }

    /// The part of a tick that nobody sees.
    pub fn note_clocks(&mut self, now: Instant) {
        self.table.note_clocks(now);
    }

    /// Does one thing that is due and needs no person. The event is not filtered.
    pub fn tick(&mut self, now: Instant) -> Option<Event> {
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

    pub(super) fn note_change(&mut self, event: Option<&Event>) {
        self.version += 1;
        let Some(event) = event else { return };

        self.verdicts.note(event, self.table.record());
        self.guests.agreed.clear();
        if self.recent.len() == EVENTS_KEPT {
            self.recent.pop_front();
        }
        self.recent.push_back(event.clone());
    }
}
