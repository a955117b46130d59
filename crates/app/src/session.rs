//! A match as people play it: who may do what, the tutor, and the pace.

use std::collections::VecDeque;

use oddsbox_shut_the_box::Presence;
use oddsbox_table::{
    Action, Board, Command, Event, Game, Hint, Log, Match, Observer, Opening, Prompt, Sight, Table,
    View,
};
use web_time::Instant;

use crate::wording::boxes::Measure;
use crate::{Failure, FailureKind, Lessons, Taught};

/// No guest can grow a journal past this, which is thousands of rounds.
const MAX_JOURNAL_BYTES_FOR_GUESTS: u64 = 8 << 20;

/// A command, and whether its sender has answered the tutor already.
#[derive(Clone, Debug)]
pub struct Order {
    pub command: Command,
    pub sure: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// A repeated command, or one that only starts a clock, makes no event.
    Done(Option<Event>),
    /// The tutor asks first. Nothing has changed.
    Doubt { cost: f64, question: String },
}

#[derive(Debug)]
pub struct Session {
    table: Table,
    /// Whether, with real dice, a round or a match closes only once somebody has said so.
    waits_to_close: bool,
    /// The count of events at which somebody last said so.
    cleared_at: Option<u64>,
    has_told_fault: bool,
    has_been_reopened: bool,
    warnings: VecDeque<String>,
}

impl Session {
    pub(crate) fn new(table: Table) -> Self {
        Self {
            table,
            waits_to_close: false,
            cleared_at: None,
            has_told_fault: false,
            has_been_reopened: false,
            warnings: VecDeque::new(),
        }
    }

    pub(crate) fn reopened(table: Table) -> Self {
        Self { has_been_reopened: true, ..Self::new(table) }
    }

    pub fn has_been_reopened(&self) -> bool {
        self.has_been_reopened
    }

    /// The match with nothing hidden. What a person is shown comes from [`Session::sight`].
    pub fn record(&self) -> &Match {
        self.table.record()
    }

    pub fn opening(&self) -> &Opening {
        self.table.record().opening()
    }

    pub fn sight(&self, observer: Observer) -> Sight<'_> {
        self.table.sight(observer)
    }

    pub fn view(&self, observer: Observer, now: Instant) -> View {
        self.table.view_for(observer, now)
    }

    /// What is asked of whoever is to play.
    pub fn prompt(&self) -> Option<Prompt> {
        self.table.prompt()
    }

    /// What is asked of this seat. On the same rack, several may be asked at once.
    pub fn prompt_at(&self, seat: usize) -> Option<Prompt> {
        self.table.prompt_at(seat)
    }

    /// Hears that a seat is played away from the host's screen.
    pub fn give_own_device(&mut self, seat: usize) {
        self.table.give_own_device(seat);
    }

    /// What there is to learn from the finished plays in this observer's view.
    pub fn lessons(&self, observer: Observer, view: &View) -> Lessons {
        let (Game::Quackey(game), Board::Quackey(board), Some(words)) =
            (&view.settings.game, &view.board, self.table.words())
        else {
            return Lessons::default();
        };

        let mut plays = Vec::from_iter(&board.review);
        for play in &board.same_rack {
            if observer == Observer::Host
                && self.is_at_hosts(&play.player)
                && !plays.contains(&play)
            {
                plays.push(play);
            }
        }
        let taught = plays.into_iter().map(|play| Taught::of(play.clone(), game.rules, words));
        Lessons { taught: taught.collect(), same_rack: board.same_rack.clone() }
    }

    /// The lesson of the play that this player has just ended, with nothing hidden.
    pub fn lesson_of(&self, player: &str) -> Option<Taught> {
        let Game::Quackey(game) = &self.opening().settings.game else { return None };
        let Log::Plays(plays) = self.record().log() else { return None };
        let play = plays.iter().rfind(|play| play.player == player)?;
        Some(Taught::of(play.clone(), game.rules, self.table.words()?))
    }

    fn is_at_hosts(&self, player: &str) -> bool {
        let players = self.record().players();
        let seat = players.seat(player);
        seat.is_some_and(|seat| players.is_person(seat) && !self.table.has_own_device(seat))
    }

    /// Shut the Box has no secrets, so every observer gets the same.
    pub fn hint(&self) -> Option<Hint> {
        self.table.hint()
    }

    /// Hears that the hint was shown, so that the choice that is due is left out of accuracy.
    pub fn note_hint(&mut self) {
        self.table.note_aid();
    }

    /// The share of perfectly played turns at this box that score more than this.
    pub fn better_than(&self, score: u32) -> Option<f64> {
        self.table.better_than(score)
    }

    pub fn is_saved(&self) -> bool {
        self.table.is_saved()
    }

    /// Saves the match without waiting for its first roll or rack.
    pub fn save(&mut self) {
        self.table.save();
    }

    /// Makes all that has been played outlast a power cut. Call it before waiting for anybody.
    pub fn sync(&mut self) {
        self.table.sync();
    }

    /// Where the sheet of the last play of Quackey was saved.
    pub fn sheet(&self) -> Option<String> {
        self.table.sheet().map(|place| place.to_string_lossy().into_owned())
    }

    pub(crate) fn warn(&mut self, warning: String) {
        self.warnings.push_back(warning);
    }

    /// What is doubtful in the word list, what could not be saved, or why the table has stopped.
    /// Each is given once.
    pub fn take_warning(&mut self) -> Option<String> {
        if let Some(warning) = self.warnings.pop_front() {
            return Some(warning);
        }
        if let Some(warning) = self.table.take_warning() {
            return Some(warning.to_string());
        }
        let fault = self.table.fault()?;
        let is_new = !std::mem::replace(&mut self.has_told_fault, true);
        is_new.then(|| fault.to_string())
    }

    pub fn has_fault(&self) -> bool {
        self.table.fault().is_some()
    }

    /// Makes bots and scoring take the time that people need to follow them.
    pub fn set_paced(&mut self, paced: bool) {
        self.table.set_paced(paced);
    }

    /// Keeps the last entry of a round with real dice open to undo, until [`Session::hurry`].
    pub fn set_waits_to_close(&mut self, waits: bool) {
        self.waits_to_close = waits;
    }

    pub(crate) fn is_waiting_to_close(&self) -> bool {
        let record = self.table.record();
        self.waits_to_close
            && record.is_between_rounds()
            && record.last_entry().is_some()
            && self.table.prompt().is_none()
            && self.cleared_at != Some(record.events())
    }

    /// Ends the present pause, or the wait for a round to close.
    pub fn hurry(&mut self) {
        self.cleared_at = Some(self.table.record().events());
        self.table.hurry();
    }

    /// When [`Session::tick`] next has something to do, if it will without an order.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        if self.is_waiting_to_close() { None } else { self.table.due(now) }
    }

    /// Does one thing that is due and needs no person. The event is not filtered.
    pub fn tick(&mut self, now: Instant) -> Option<Event> {
        if self.is_waiting_to_close() { None } else { self.table.tick(now) }
    }

    pub fn has_applied(&self, command: &Command) -> bool {
        self.table.has_applied(command)
    }

    /// Carries out an order that this observer gives. The event is not filtered.
    pub fn act(
        &mut self,
        observer: Observer,
        order: Order,
        now: Instant,
    ) -> Result<Outcome, Failure> {
        let Order { command, sure } = order;
        let is_repeat = observer == Observer::Seat(command.seat) && self.has_applied(&command);
        if !is_repeat {
            self.check_allowed(observer, &command)?;
        }

        if !sure && let Some(cost) = self.doubt(&command) {
            self.table.note_aid();
            let question = Measure::of(self.record()).doubt(cost);
            return Ok(Outcome::Doubt { cost, question });
        }
        Ok(Outcome::Done(self.table.submit(command, now)?))
    }

    /// The host may do anything that the rules allow, and a guest less.
    pub(crate) fn check_allowed(
        &self,
        observer: Observer,
        command: &Command,
    ) -> Result<(), Failure> {
        if observer == Observer::Host {
            return Ok(());
        }
        if observer != Observer::Seat(command.seat) {
            return Err(Failure::forbidden("a guest may move only that guest's own seat"));
        }

        if self.table.journal_bytes() >= MAX_JOURNAL_BYTES_FOR_GUESTS {
            let message = format!(
                "this match has reached its limit of {} MiB; ask the host to start another",
                MAX_JOURNAL_BYTES_FOR_GUESTS >> 20
            );
            return Err(Failure::new(FailureKind::Conflict, "match-full", message));
        }

        let record = self.table.record();
        let refusal = match command.action {
            Action::Undo if record.last_entry().is_some_and(|seat| seat != command.seat) => {
                "a guest may take back only that guest's own entry"
            }
            Action::Undo if record.undo_reopens_play() => {
                "the missed words have been shown, so only the host may reopen this play"
            }
            Action::Accept => "only the host may allow a word",
            Action::Ante { .. } => "only the host may change the ante",
            Action::Join { .. } | Action::Leave { .. } => "only the host may change who plays",
            Action::Again { .. } if self.is_gone(command.seat) => {
                "that is for those who are still playing to say"
            }
            _ => return Ok(()),
        };
        Err(Failure::forbidden(refusal))
    }

    fn is_gone(&self, seat: usize) -> bool {
        self.record().box_seats().get(seat).is_some_and(|own| own.presence != Presence::In)
    }

    fn doubt(&self, command: &Command) -> Option<f64> {
        let is_asked = self.table.prompt().is_some_and(|prompt| prompt.seat == command.seat);
        if !is_asked || self.has_applied(command) {
            return None;
        }
        self.table.doubt(&command.action)
    }
}
