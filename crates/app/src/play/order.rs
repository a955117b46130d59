//! The one way into a match. A key, the page and a script's route all pass these safeguards.

use jiff::civil::Date;
use oddsbox_shut_the_box::Presence;
use oddsbox_table::{Action, Ask, Command, Event, Game, Hint, Observer, Seat, Sighting};
use serde::Deserialize;
use web_time::Instant;

use super::Session;
use crate::boxes::Measure;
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
    /// With none, it lets a round close, or hurries the table.
    pub action: Option<Action>,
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
        let Some(action) = order.action else {
            if !is_stale {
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
        if self.awaits_other_guests(observer, &command, now) {
            return Ok(Response::Done(None));
        }

        if !order.is_sure
            && let Some(cost) = self.doubt(&command)
        {
            self.table.note_aid();
            let question = Measure::of(self.record()).doubt(cost);
            return Ok(Response::Doubt { cost, question });
        }

        if command.action == Action::Ready {
            self.note_sighting(order.today);
        }
        let event = self.table.submit(command, now)?;
        self.note_change(event.as_ref());
        Ok(Response::Done(event))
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
        is_stale && !starts_together && !command.action.changes_seats()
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
                "the missed words have been shown, so only the host may reopen this play"
            }
            Action::Accept => "only the host may allow a word",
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
            Action::Accept | Action::Join { .. } | Action::Leave { .. } => None,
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
