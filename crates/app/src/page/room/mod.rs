//! A match that browsers share, with its latest events and its guests.

mod moves;
mod screen;

use std::collections::VecDeque;

use oddsbox_table::{Event, Observer};
use web_time::Instant;

use super::caller::told_to;
use super::turn::Guests;
use super::verdicts::Verdicts;
use crate::wording::Review;
use crate::{App, Failure, Order, Outcome, Session};

const EVENTS_KEPT: usize = 2000;
/// Bounds the wait of a request that comes while bots play flat out.
const MOST_TICKS_AT_ONCE: usize = 500;

pub struct Room {
    app: App,
    session: Session,
    version: u64,
    recent: VecDeque<Event>,
    warnings: Vec<String>,
    guests: Guests,
    verdicts: Verdicts,
}

impl Room {
    pub(super) fn new(app: App, mut session: Session) -> Self {
        session.set_waits_to_close(true);
        let mut room = Self {
            version: app.now().as_microsecond().unsigned_abs(),
            app,
            session,
            recent: VecDeque::new(),
            warnings: Vec::new(),
            guests: Guests::default(),
            verdicts: Verdicts::default(),
        };
        room.note_change(None);
        room
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Differs after every change, and between any two openings of the match.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// What could not be saved. They name the host's files.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub fn invited(&self) -> impl Iterator<Item = usize> {
        self.guests.invited.iter().copied()
    }

    /// Checks that a guest could take this seat.
    pub fn check_invitation(&self, seat: usize) -> Result<(), Failure> {
        if !self.session.record().players().is_person(seat) {
            return Err(Failure::invalid(format!("no person has seat {seat}; seats count from 0")));
        }
        Ok(())
    }

    /// From now on, the seat is a guest's.
    pub fn give_to_guest(&mut self, seat: usize) {
        if self.check_invitation(seat).is_ok() && self.guests.invited.insert(seat) {
            self.session.give_own_device(seat);
            self.version += 1;
        }
    }

    /// A script has no button to press, so for one a round closes by itself.
    pub fn set_waits_to_close(&mut self, waits: bool) {
        self.session.set_waits_to_close(waits);
    }

    /// Does all that is due, so that a move is never refused for coming a moment early.
    pub fn catch_up(&mut self, now: Instant) {
        for _ in 0..MOST_TICKS_AT_ONCE {
            if self.session.due(now).is_none_or(|due| due > now) {
                return;
            }
            let event = self.session.tick(now);
            self.note_change(event);
        }
    }

    pub fn sync(&mut self) {
        self.session.sync();
    }

    /// The kept events after the first `seen`, with nothing hidden.
    pub fn events_after(&self, seen: u64) -> impl DoubleEndedIterator<Item = &Event> {
        let unseen = self.session.record().events().saturating_sub(seen);
        let kept = unseen.min(self.recent.len() as u64) as usize;
        self.recent.iter().skip(self.recent.len() - kept)
    }

    pub fn review(&self, observer: Observer, most: usize) -> Review {
        self.app.review(&self.session, observer, most)
    }

    pub fn define(&self, observer: Observer, typed: &str) -> Result<Option<String>, Failure> {
        let definition = self.app.define(self.session.sight(observer), typed);
        definition.map_err(|failure| told_to(observer, failure))
    }

    /// Hears that this observer was shown the hint, which matters if the choice is theirs to make.
    pub fn note_hint(&mut self, observer: Observer) {
        let Some(prompt) = self.session.prompt() else { return };
        if observer == Observer::Host || observer == Observer::Seat(prompt.seat) {
            self.session.note_hint();
        }
    }

    /// Carries out an order as a script gives it, with none of the page's safeguards.
    pub fn act(
        &mut self,
        observer: Observer,
        order: Order,
        now: Instant,
    ) -> Result<Outcome, Failure> {
        let outcome = self.session.act(observer, order, now)?;
        if let Outcome::Done(event) = &outcome {
            self.note_change(event.clone());
        }
        Ok(outcome)
    }

    fn note_change(&mut self, event: Option<Event>) {
        self.version += 1;
        while let Some(warning) = self.session.take_warning() {
            self.warnings.push(warning);
        }

        self.verdicts.note(event.as_ref(), self.session.record());
        let Some(event) = event else { return };
        self.guests.agreed.clear();
        if self.recent.len() == EVENTS_KEPT {
            self.recent.pop_front();
        }
        self.recent.push_back(event);
    }
}
