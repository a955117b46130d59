//! A match that browsers share: its latest events, its guests, and what each is shown.

use std::collections::VecDeque;

use oddsbox_table::{Action, Ask, Board, Command, Event, Game, Observer, View};
use web_time::Instant;

use super::Move;
use super::box_screen::BoxScreen;
use super::match_screen::{BoardScreen, Cue, HostTools, MatchScreen, Undo};
use super::quackey_screen::QuackeyScreen;
use super::setup::help;
use super::turn::{Guests, Step, Turn};
use super::verdicts::Verdicts;
use crate::wording::{Review, matches};
use crate::{App, Failure, FailureKind, Order, Outcome, Session};

const EVENTS_KEPT: usize = 2000;
/// Bounds the wait of a request that comes while bots play flat out.
const MOST_TICKS_AT_ONCE: usize = 500;
const MOST_CUES: usize = 3;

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

    /// The kept events after the first `seen`, with nothing hidden.
    pub fn events_after(&self, seen: u64) -> impl DoubleEndedIterator<Item = &Event> {
        let unseen = self.session.record().events().saturating_sub(seen);
        let kept = unseen.min(self.recent.len() as u64) as usize;
        self.recent.iter().skip(self.recent.len() - kept)
    }

    pub fn review(&self, observer: Observer, most: usize) -> Review {
        self.app.review(&self.session, observer, most)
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

    pub fn screen(
        &self,
        observer: Observer,
        seen: Option<u32>,
        now: Instant,
    ) -> Result<MatchScreen, Failure> {
        let view = self.session.view(observer, now);
        // A guest's view lacks a given rack, and so would not say that there is one round.
        let settings = &self.session.opening().settings;
        let turn = self.turn(&view, observer);
        let board = match (&settings.game, &view.board) {
            (Game::Box(game), Board::Box(board)) => BoardScreen::Box(
                BoxScreen::of(&self.session, observer, &view, game, board, &turn, &self.guests)
                    .into(),
            ),
            (Game::Quackey(game), Board::Quackey(board)) => BoardScreen::Quackey(
                QuackeyScreen::of(
                    &self.session,
                    observer,
                    &view,
                    game,
                    board,
                    &turn,
                    &self.verdicts,
                )
                .into(),
            ),
            _ => return Err(Failure::unavailable("the page cannot draw this game")),
        };

        let you = match observer {
            Observer::Seat(seat) => view.players.get(seat).map(|player| player.name().into()),
            _ => None,
        };
        Ok(MatchScreen {
            version: self.version.to_string(),
            seen: self.session.record().events() as u32,
            title: settings.game.title(),
            rules: matches::rules(settings),
            help: help(settings),
            you,
            host: HostTools::of(&view, observer, &self.guests),
            undo: self.undo(&view, observer),
            cues: self.cues(observer, seen),
            doubt: None,
            warnings: if observer == Observer::Host { self.warnings.clone() } else { Vec::new() },
            turn,
            board,
        })
    }

    fn turn(&self, view: &View, observer: Observer) -> Turn {
        Turn::of(view, observer, &self.guests, self.session.is_waiting_to_close())
    }

    fn undo(&self, view: &View, observer: Observer) -> Option<Undo> {
        let seat = view.last_entry?;
        self.session.check_allowed(observer, &Command::new(seat, Action::Undo)).ok()?;
        let is_guests = observer == Observer::Host && self.guests.invited.contains(&seat);
        Some(Undo { seat, guest: is_guests.then(|| view.players[seat].name().into()) })
    }

    fn cues(&self, observer: Observer, seen: Option<u32>) -> Vec<Cue> {
        let sight = self.session.sight(observer);
        let latest = self.events_after(seen.map_or(u64::MAX, u64::from)).rev().take(MOST_CUES);
        let mut cues: Vec<Cue> = latest.filter_map(|event| Cue::of(&sight.event(event)?)).collect();
        cues.reverse();
        cues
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
