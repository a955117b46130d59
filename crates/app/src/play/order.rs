//! The one way into a match. A key, the page and a script's route all pass these safeguards.

use jiff::civil::Date;
use oddsbox_shut_the_box::Presence;
use oddsbox_table::{Action, Ask, Command, Event, Game, Hint, Observer, Seat, Sighting};
use serde::Deserialize;
use web_time::Instant;

use super::Session;
use super::guests::Appeal;
use crate::boxes::CoachMeasure;
use crate::quackey::daily::Dailies;
use crate::{Failure, FailureKind};

/// No guest can grow a journal past this, which is thousands of rounds.
const MAX_JOURNAL_BYTES_FOR_GUESTS: u64 = 8 << 20;

/// What somebody does at a match.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Order {
    #[cfg_attr(test, ts(type = "number"))]
    pub seat: Seat,
    /// With neither this nor a signal, it ends a pause.
    pub action: Option<Action>,
    #[cfg_attr(test, ts(optional))]
    pub signal: Option<Signal>,
    /// Sent twice with one `once`, it is carried out once.
    pub once: Option<String>,
    /// The count of events on the screen that it answers, where that may be out of date.
    pub seen: Option<u32>,
    /// Whether the tutor has been answered.
    pub is_sure: bool,
    /// Whether the host has asked to move for a guest.
    pub is_for_guest: bool,
    /// A browser's own date, to which a daily belongs.
    #[cfg_attr(test, ts(optional, type = "string"))]
    pub today: Option<Date>,
}

/// What is said at the table that is no move, and so is not in the journal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Signal {
    SkipBot,
    /// The host is deciding on the next round, which waits. It is repeated for as long as that takes.
    Hold,
    Release,
    /// A guest asks the host to allow a refused word.
    Appeal,
    /// The host's no to the appeal of the order's seat.
    Decline,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    /// An order that is repeated or out of date, or that only starts a clock, makes no event.
    Done(Option<Event>),
    /// The tutor asks first. Nothing has been played.
    Doubt { cost: f64, question: String },
}

impl Order {
    pub fn new(seat: Seat, action: Action) -> Self {
        Self { seat, action: Some(action), ..Self::default() }
    }
}

impl Session {
    /// Carries out an order that this observer gives. The event is not filtered.
    pub fn carry_out(
        &mut self,
        observer: Observer,
        order: Order,
        now: Instant,
    ) -> Result<Response, Failure> {
        let is_stale = order.seen.is_some_and(|seen| u64::from(seen) != self.record().events());
        if let Some(signal) = order.signal {
            return self.hear(observer, order.seat, signal, now).map(|()| Response::Done(None));
        }

        let must_wait = observer != Observer::Host && self.is_held();
        let Some(action) = order.action else {
            if !is_stale && !must_wait {
                self.hurry();
            }
            return Ok(Response::Done(None));
        };

        let command = Command { seat: order.seat, id: order.once, action };
        if matches!(observer, Observer::Seat(own) if own != command.seat) {
            return Err(Failure::forbidden("a guest may move only that guest's own seat"));
        }
        if self.table.has_applied(&command) {
            return Ok(Response::Done(None));
        }
        if order.seen.is_some() && self.has_missed_its_moment(&command, is_stale) {
            return too_late(&command.action).map_or(Ok(Response::Done(None)), Err);
        }

        match observer {
            Observer::Host if order.is_for_guest => {}
            Observer::Host => self.check_not_a_guests(&command, now)?,
            Observer::Seat(_) => self.check_guest_may(&command)?,
        }
        if must_wait && matches!(command.action, Action::Again { .. }) {
            let message = "the host is deciding on the next round; wait a moment";
            return Err(Failure::new(FailureKind::Conflict, "held", message));
        }
        if self.awaits_other_guests(observer, &command, now) {
            return Ok(Response::Done(None));
        }

        if !order.is_sure
            && let Some(cost) = self.doubt(&command)
        {
            self.table.note_aid();
            let question = CoachMeasure::of(self.record()).doubt(cost);
            return Ok(Response::Doubt { cost, question });
        }

        if command.action == Action::Ready {
            self.note_sighting(order.today);
        }
        let event = self.table.submit(command, now)?;
        self.note_change(event.as_ref());
        Ok(Response::Done(event))
    }

    fn hear(
        &mut self,
        observer: Observer,
        seat: Seat,
        signal: Signal,
        now: Instant,
    ) -> Result<(), Failure> {
        let record = self.table.record();
        match (signal, observer) {
            (Signal::SkipBot, _) => self.skip_bot(now),
            (Signal::Hold, Observer::Host) => self.set_held(true, now),
            (Signal::Release, Observer::Host) => self.set_held(false, now),
            (Signal::Decline, Observer::Host) => {
                self.guests.set_appeal(seat, record, Appeal::Declined);
            }
            // The host's no stands, so that nobody is asked over and over.
            (Signal::Appeal, Observer::Seat(own)) => {
                let appeal = self.guests.appeal(own, record).unwrap_or(Appeal::Made);
                self.guests.set_appeal(own, record, appeal);
            }
            (Signal::Appeal, Observer::Host) => return Err(Failure::invalid("no guest has asked")),
            (Signal::Hold | Signal::Release | Signal::Decline, Observer::Seat(_)) => {
                return Err(Failure::forbidden("only the host may do that"));
            }
        }
        self.version += 1;
        Ok(())
    }

    /// The coach's ranking. If the choice is this observer's to make, it is marked as helped first.
    pub fn give_hint(&mut self, observer: Observer) -> Result<Hint, Failure> {
        let no_choice = || Failure::invalid("there is no choice to give a hint on");
        let hint = self.table.hint().ok_or_else(no_choice)?;

        let chooser = self.table.prompt().map(|prompt| Observer::Seat(prompt.seat));
        if observer == Observer::Host || Some(observer) == chooser {
            self.table.note_aid();
            self.version += 1;
        }
        Ok(hint)
    }

    /// Whether a daily counts is settled as its rack is shown, by the records of that moment.
    fn note_sighting(&mut self, today: Option<Date>) {
        let Some(date) = self.opening().settings.game.daily() else { return };
        let player = self.record().players().name(Seat::FIRST);
        let first = !Dailies::of(&self.app.records(), &player).has_seen(date);
        let on = self.app.today_at(today);
        self.table.note_sighting(Sighting { at: self.app.now(), on, first });
    }

    /// Words may be typed ahead of their answers. Any other move is for the screen that was seen.
    fn has_missed_its_moment(&self, command: &Command, is_stale: bool) -> bool {
        let ask = self.table.prompt_at(command.seat).map(|prompt| prompt.ask);
        if is_part_of_play(&command.action) {
            return !matches!(ask, Some(Ask::Word { .. }));
        }

        // On the same rack, others get ready meanwhile.
        let game = &self.opening().settings.game;
        let starts_together = matches!(game, Game::Quackey(game) if game.same_rack)
            && command.action == Action::Ready
            && ask == Some(Ask::Ready);
        let needs_no_turn = command.action.changes_seats() || command.action == Action::End;
        is_stale && !starts_together && !needs_no_turn
    }

    pub(super) fn check_guest_may(&self, command: &Command) -> Result<(), Failure> {
        if self.table.journal_bytes() >= MAX_JOURNAL_BYTES_FOR_GUESTS {
            let message = format!(
                "this match has reached its limit of {} MiB; ask the host to start another",
                MAX_JOURNAL_BYTES_FOR_GUESTS >> 20
            );
            return Err(Failure::new(FailureKind::Conflict, "match-full", message));
        }

        let record = self.record();
        let is_gone = || {
            let seats = record.box_seats();
            seats.get(command.seat.0).is_some_and(|own| own.presence != Presence::In)
        };
        let refusal = match command.action {
            Action::Undo if record.last_entry().is_some_and(|seat| seat != command.seat) => {
                "a guest may take back only that guest's own entry"
            }
            Action::Undo if record.undo_reopens_play() => {
                "the missed words have been shown, so only the host may reopen this turn"
            }
            Action::Accept => "only the host may allow a word",
            Action::End => "only the host may end the match",
            Action::Ante { .. } => "only the host may change the ante",
            Action::Join { .. } | Action::Leave { .. } => "only the host may change who plays",
            Action::Again { .. } if is_gone() => "that is for those who are still playing to say",
            Action::Roll { .. }
            | Action::Faces { .. }
            | Action::Shut { .. }
            | Action::Undo
            | Action::Again { .. }
            | Action::Ready
            | Action::Rack { .. }
            | Action::Word { .. }
            | Action::Drop { .. }
            | Action::Shuffle
            | Action::Done
            | Action::Typing { .. } => return Ok(()),
        };
        Err(Failure::forbidden(refusal))
    }

    fn check_not_a_guests(&self, command: &Command, now: Instant) -> Result<(), Failure> {
        if self.guests.invited.is_empty() {
            return Ok(());
        }

        let view = self.table.view(Observer::Host, now);
        let guest = match command.action {
            Action::Accept if self.guests.invited.contains(&command.seat) => {
                if self.guests.appeal(command.seat, self.record()) == Some(Appeal::Made) {
                    return Ok(());
                }
                let name = view.players.name(command.seat);
                return Err(Failure::forbidden(format!("{name} has not asked for that word")));
            }
            Action::Accept | Action::End | Action::Join { .. } | Action::Leave { .. } => None,
            Action::Undo => view.last_entry.filter(|seat| self.guests.invited.contains(seat)),
            Action::Again { yes: true } => self.guests.yet_to_agree(&view).first().copied(),
            _ => {
                let prompt = view.prompt.as_ref().filter(|prompt| prompt.ask != Ask::Again);
                prompt.map(|prompt| prompt.seat).filter(|seat| self.guests.invited.contains(seat))
            }
        };
        match guest {
            Some(seat) => {
                Err(Failure::forbidden(format!("that is for {} to do", view.players.name(seat))))
            }
            None => Ok(()),
        }
    }

    /// Takes a guest's yes to a changed stake, and says whether others have yet to give theirs.
    fn awaits_other_guests(&mut self, observer: Observer, command: &Command, now: Instant) -> bool {
        if observer == Observer::Host || command.action != (Action::Again { yes: true }) {
            return false;
        }
        self.guests.agreed.insert(command.seat);
        self.version += 1;
        !self.guests.yet_to_agree(&self.table.view(observer, now)).is_empty()
    }

    fn doubt(&self, command: &Command) -> Option<f64> {
        self.table.prompt().filter(|prompt| prompt.seat == command.seat)?;
        self.table.doubt(&command.action)
    }
}

fn is_part_of_play(action: &Action) -> bool {
    matches!(
        action,
        Action::Word { .. }
            | Action::Typing { .. }
            | Action::Drop { .. }
            | Action::Accept
            | Action::Shuffle
            | Action::Done
    )
}

/// Only a word is worth a mention.
fn too_late(action: &Action) -> Option<Failure> {
    let Action::Word { word } = action else { return None };
    let message = format!("{word:?} came after the clock had stopped, so it does not count");
    Some(Failure::new(FailureKind::Conflict, "too-late", message))
}
