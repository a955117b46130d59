//! The page's moves, and their safeguards against a repeat, a stale screen and another's turn.

use oddsbox_table::{Action, Ask, Command, Game, Observer, View};
use web_time::Instant;

use super::Room;
use crate::page::turn::Step;
use crate::page::{MatchScreen, Move};
use crate::{Failure, FailureKind, Order, Outcome};

impl Room {
    /// Makes a move from the page, and gives the screen that follows.
    pub fn make_move(
        &mut self,
        observer: Observer,
        chosen: Move,
        now: Instant,
    ) -> Result<MatchScreen, Failure> {
        self.set_waits_to_close(true);
        let seen = chosen.seen;
        let doubt = self.try_move(observer, chosen, now)?;
        self.catch_up(now);
        Ok(MatchScreen { doubt, ..self.screen(observer, Some(seen), now)? })
    }

    /// Gives the tutor's question, if it has one.
    fn try_move(
        &mut self,
        observer: Observer,
        chosen: Move,
        now: Instant,
    ) -> Result<Option<String>, Failure> {
        let needs_no_turn = chosen.action.as_ref().is_some_and(Action::changes_seats);
        let is_stale = u64::from(chosen.seen) != self.session.record().events() && !needs_no_turn;
        let Some(action) = chosen.action else {
            if !is_stale {
                self.session.hurry();
            }
            return Ok(None);
        };

        let mut command = Command::new(chosen.seat, action);
        command.id = Some(chosen.once);
        if self.session.has_applied(&command) {
            return Ok(None);
        }

        // Words may be typed ahead of their answers. Any other move is for the screen that was seen.
        let is_in_play = is_part_of_play(&command.action);
        let is_still_asked = self.is_still_asked(&command);
        if is_stale && !is_in_play && !is_still_asked {
            return Ok(None);
        }
        self.session.check_allowed(observer, &command)?;
        if is_in_play && !is_still_asked {
            return too_late(&command.action).map_or(Ok(None), Err);
        }

        let view = self.session.view(observer, now);
        if observer == Observer::Host && !chosen.is_for_guest && !needs_no_turn {
            self.check_not_a_guests(&view, &command)?;
        }
        if self.awaits_others(&view, observer, &command) {
            return Ok(None);
        }

        if chosen.saw_hint {
            self.note_hint(observer);
        }
        match self.act(observer, Order { command, sure: chosen.is_sure }, now)? {
            Outcome::Done(_) => Ok(None),
            Outcome::Doubt { question, .. } => Ok(Some(question)),
        }
    }

    fn check_not_a_guests(&self, view: &View, command: &Command) -> Result<(), Failure> {
        let turn = self.turn(view, Observer::Host);
        let guest = match command.action {
            Action::Undo => self.undo(view, Observer::Host).and_then(|undo| undo.guest),
            Action::Again { yes: true } => turn.guests.first().cloned(),
            Action::Accept => None,
            _ if turn.step == Step::Again => None,
            _ => turn.guests.first().cloned(),
        };
        match guest {
            Some(name) => Err(Failure::forbidden(format!("that is for {name} to do"))),
            None => Ok(()),
        }
    }

    /// Takes a guest's yes to a changed stake, and says whether others have yet to give theirs.
    fn awaits_others(&mut self, view: &View, observer: Observer, command: &Command) -> bool {
        if observer == Observer::Host || command.action != (Action::Again { yes: true }) {
            return false;
        }
        self.guests.agreed.insert(command.seat);
        self.version += 1;
        !self.guests.yet_to_agree(view).is_empty()
    }

    /// Whether the seat is still asked what this command answers. Others' moves do not change that.
    fn is_still_asked(&self, command: &Command) -> bool {
        match self.session.prompt_at(command.seat).map(|prompt| prompt.ask) {
            Some(Ask::Word { .. }) => is_part_of_play(&command.action),
            Some(Ask::Ready) => command.action == Action::Ready && self.is_on_same_rack(),
            _ => false,
        }
    }

    fn is_on_same_rack(&self) -> bool {
        matches!(&self.session.opening().settings.game, Game::Quackey(game) if game.same_rack)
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
