//! A match as people play it: the table, its guests and its latest events.

use std::collections::VecDeque;

use oddsbox_table::{Event, Match, Observer, Opening, Seat, Table};

use super::company::Company;
use super::guests::Guests;
use super::pace::Pace;
use crate::names::Colour;
use crate::quackey::Verdicts;
use crate::records::changes::Rival;
use crate::{App, Failure};

const EVENTS_KEPT: usize = 2000;

/// Only an [`Order`](super::Order) or a tick changes its match.
#[derive(Debug)]
pub struct Session {
    pub(super) app: App,
    pub(super) table: Table,
    pub(super) guests: Guests,
    pub(super) version: u64,
    verdicts: Verdicts,
    recent: VecDeque<Event>,
    pub(super) pace: Pace,
    /// Once a screen that shows it has asked for it.
    pub(super) company: Option<Company>,
    /// The friends who have had this match's dice or rack.
    pub(super) rivals: Vec<Rival>,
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
            pace: Pace::default(),
            company: None,
            rivals: Vec::new(),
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

    /// For a match that was saved a moment ago. If nothing has happened in it, it is not resumed.
    pub fn into_new(self) -> Self {
        Self { is_resumed: self.record().events() > 0, ..self }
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

    /// The same, for a match that is of no use unless it can be opened again. It gives the id.
    pub(crate) fn save_or_fail(&mut self) -> Result<String, Failure> {
        self.save();
        match self.table.warnings().last() {
            Some(cause) if !self.table.is_saved() => Err(Failure::unavailable(cause)),
            _ => Ok(self.opening().id.clone()),
        }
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
            self.table.set_own_device(seat, true);
            self.version += 1;
        }
    }

    pub fn take_back_seat(&mut self, seat: Seat) {
        self.guests.invited.remove(&seat);
        self.table.set_own_device(seat, false);
        self.version += 1;
    }

    /// Refuses a guest who no longer has the seat, and whose request was waiting meanwhile.
    pub fn check_seated(&self, observer: Observer) -> Result<(), Failure> {
        match observer {
            Observer::Seat(seat) if !self.guests.invited.contains(&seat) => {
                Err(Failure::forbidden("this invitation is no longer for this match"))
            }
            Observer::Seat(_) | Observer::Host => Ok(()),
        }
    }

    /// Reads the players' colours from the records, and who is new to the game.
    pub(crate) fn meet_company(&mut self) {
        if self.company.is_none() {
            self.company = Some(Company::of(&self.app.records(), self.opening()));
        }
    }

    /// A challenge may have been taken up since the match was opened.
    pub(crate) fn recall_rivals(&mut self) {
        let changes = self.app.changes().unwrap_or_default();
        self.rivals = changes.rivals_in(&self.record().opening().id).cloned().collect();
    }

    /// Whether the match is over, and has a friend's round to be compared with.
    pub(super) fn has_answered(&self) -> bool {
        let record = self.record();
        !self.rivals.is_empty() && record.winners().is_some() && record.rounds_finished() > 0
    }

    pub(crate) fn colours(&self) -> Vec<Option<Colour>> {
        let players = self.record().players();
        self.company.as_ref().map_or(vec![None; players.len()], |company| company.colours(players))
    }

    /// Whether this seat's player is in their first round of the game.
    pub(crate) fn is_learning(&self, seat: Seat) -> bool {
        let is_new = |company: &Company| company.is_newcomer(self.record().players()[seat].name());
        self.record().rounds_finished() == 0 && self.company.as_ref().is_some_and(is_new)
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
