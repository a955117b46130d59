//! What each browser in a room is shown.

use oddsbox_table::{Action, Board, Command, Game, Observer, View};
use web_time::Instant;

use super::Room;
use crate::Failure;
use crate::page::box_screen::BoxScreen;
use crate::page::match_screen::{BoardScreen, Cue, HostTools, MatchScreen, Undo};
use crate::page::quackey_screen::QuackeyScreen;
use crate::page::setup::help;
use crate::page::turn::Turn;
use crate::wording::matches;

const MOST_CUES: usize = 3;

impl Room {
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

    pub(super) fn turn(&self, view: &View, observer: Observer) -> Turn {
        Turn::of(view, observer, &self.guests, self.session.is_waiting_to_close())
    }

    pub(super) fn undo(&self, view: &View, observer: Observer) -> Option<Undo> {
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
}
