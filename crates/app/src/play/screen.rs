//! A match as one observer sees it. The page and both terminal front ends draw this one value.

use oddsbox_chance::printable;
use oddsbox_table::{Action, Board, Command, Event, Game, Observer, Seat, Settings, View};
use serde::Serialize;
use web_time::Instant;

use super::{Asked, Ending, Session, wording};
use crate::boxes::BoxScreen;
use crate::challenge::why_no_challenge;
use crate::forms::{Fields, MatchDraft, TableGame, fields_of};
use crate::quackey::{ListCopy, QuackeyScreen};
use crate::text::{Confirmation, Section};
use crate::{Failure, names};

const MOST_CUES: usize = 3;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MatchScreen {
    pub id: String,
    /// Differs after every change, and between any two openings of the match.
    pub version: String,
    /// The count of events so far.
    pub seen: u32,
    pub title: &'static str,
    pub round: u32,
    pub rules: String,
    pub help: Vec<Section>,
    /// A guest's own name.
    pub you: Option<String>,
    pub host: Option<HostTools>,
    pub asked: Asked,
    pub undo: Option<Undo>,
    /// What has happened since the screen was last drawn.
    pub cues: Vec<Cue>,
    /// The tutor's question about the move that this answers, which has not been made.
    pub doubt: Option<Confirmation>,
    /// Who pays whom, if the players stop here.
    pub farewell: Option<String>,
    pub ending: Option<Ending>,
    pub warnings: Vec<String>,
    pub board: BoardScreen,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum BoardScreen {
    Box(Box<BoxScreen>),
    Quackey(Box<QuackeyScreen>),
}

/// What only the host is offered.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HostTools {
    game: TableGame,
    pub seed: String,
    /// How to go on in a terminal, if the match is saved and unfinished.
    #[serde(skip)]
    pub how_to_resume: Option<String>,
    pub to_end: Option<Confirmation>,
    /// The rules and seed, with no names, for a friend to play the same dice.
    same_dice: Fields,
    /// Whether one person plays.
    is_solo: bool,
    pub can_challenge: bool,
    /// Alone, a challenge takes the place of this. Nobody can roll real dice again.
    can_share_dice: bool,
    /// Whether the match is over, and has a friend's round to be compared with.
    has_answered: bool,
    people: Vec<Person>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Person {
    #[cfg_attr(test, ts(type = "number"))]
    seat: Seat,
    name: String,
    is_invited: bool,
    /// What the host is asked before an invitation is withdrawn.
    to_withdraw: Confirmation,
}

/// The entry that this screen may take back.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Undo {
    #[cfg_attr(test, ts(type = "number"))]
    seat: Seat,
    /// What the host is asked first, if the entry is a guest's.
    confirmation: Option<Confirmation>,
}

/// Something to hear, or to see move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Cue {
    Roll,
    Shut,
    /// The box is shut.
    Win,
    Stuck,
    MatchWon,
    Good,
    Bad,
}

impl Session {
    /// `seen` is the count of events on the screen that this one is to replace.
    pub fn screen(&self, observer: Observer, seen: Option<u32>, now: Instant) -> MatchScreen {
        let view = self.table.view(observer, now);
        let asked = self.asked(&view, observer);
        // A guest's view lacks a given rack, and so would not say that there is one round.
        let settings = &self.opening().settings;
        let (round, has_stakes) = match &view.board {
            Board::Box(board) => (board.round.round, board.is_wagered()),
            Board::Quackey(board) => (board.round, false),
        };

        let (you, warnings) = match observer {
            Observer::Seat(seat) => (view.players.get(seat.0), &[][..]),
            Observer::Host => (None, self.table.warnings()),
        };
        MatchScreen {
            id: view.id.clone(),
            version: self.version.to_string(),
            seen: self.record().events() as u32,
            title: settings.game.title(),
            round: round.max(1),
            rules: self.rules(),
            help: self.help(observer),
            you: you.map(|player| player.name().into()),
            host: self.host_tools(&view),
            undo: self.undo(&view, observer),
            cues: self.cues(observer, seen),
            doubt: None,
            farewell: has_stakes.then(|| wording::settling_up_at(self.record())).flatten(),
            ending: self.ending(),
            warnings: warnings.into(),
            board: self.board_of(&view, observer, &asked),
            asked,
        }
    }

    /// The board alone, for a front end that draws it after every turn.
    pub fn board(&self, observer: Observer, now: Instant) -> BoardScreen {
        let view = self.table.view(observer, now);
        self.board_of(&view, observer, &self.asked(&view, observer))
    }

    /// Another match like this one, for those who are here now.
    pub fn rematch(&self) -> Result<Settings, Failure> {
        Ok(MatchDraft::rematch_of(self.record()).settings()?)
    }

    pub(super) fn how_to_resume(&self) -> Option<String> {
        let can_resume = self.table.is_saved() && self.record().winners().is_none();
        can_resume
            .then(|| format!("The match is saved. To go on: oddsbox resume {}", self.opening().id))
    }

    /// Until a challenge is answered, the score to beat comes first.
    fn rules(&self) -> String {
        let rules = wording::rules(&self.record().present_settings());
        match self.rivals.last().filter(|_| self.record().rounds_finished() == 0) {
            Some(rival) => format!("{}; {rules}", rival.to_beat()),
            None => rules,
        }
    }

    fn help(&self, observer: Observer) -> Vec<Section> {
        let mut sections = wording::help(&self.opening().settings);
        if let (Observer::Host, Some(sheet)) = (observer, self.table.sheet_path()) {
            let place =
                format!("The last turn's sheet is in {}", printable(&sheet.to_string_lossy()));
            sections.push(Section::new("Sheets", [place]));
        }
        sections
    }

    fn board_of(&self, view: &View, observer: Observer, asked: &Asked) -> BoardScreen {
        match (&self.opening().settings.game, &view.board) {
            (Game::Box(game), Board::Box(board)) => {
                BoardScreen::Box(BoxScreen::of(self, observer, view, game, board, asked).into())
            }
            (Game::Quackey(game), Board::Quackey(board)) => BoardScreen::Quackey(
                QuackeyScreen::of(self, observer, view, game, board, asked).into(),
            ),
            (Game::Box(_) | Game::Quackey(_), _) => unreachable!("a board is of its match's game"),
        }
    }

    /// Only the host's view has the seed.
    fn host_tools(&self, view: &View) -> Option<HostTools> {
        let seed = view.seed.as_ref()?.to_string();
        let settings = &view.settings;

        let mut draft = MatchDraft { real_dice: false, ..MatchDraft::of(settings) };
        if let Game::Quackey(game) = &settings.game {
            // A link can name no file, so the friend is asked for the list by its name.
            draft.word_list = draft.word_list.map(|_| ListCopy::name_without_path(&game.word_list));
        }
        let mut same_dice = fields_of(&draft);
        same_dice.insert("seed".into(), view.seed.as_ref()?.as_str().into());
        for number in settings.players.people().map(Seat::number) {
            same_dice.insert(format!("seat-{number}"), names::unnamed(number));
        }

        let person = |seat| {
            let name = view.players.name(seat);
            let to_withdraw = Confirmation {
                question: format!("Take back {name}'s seat?"),
                consequence: format!(
                    "The link stops working at once, and {name} plays on this screen. A new \
                     invitation makes a new link."
                ),
                yes: "Withdraw the invitation",
            };
            Person { seat, name, is_invited: self.guests.invited.contains(&seat), to_withdraw }
        };
        let is_solo = view.players.len() == 1 && view.players.is_person(Seat::FIRST);
        Some(HostTools {
            game: TableGame::of(settings),
            seed,
            how_to_resume: self.how_to_resume(),
            to_end: self.asking_to_end(),
            same_dice,
            is_solo,
            can_challenge: why_no_challenge(self.record()).is_none(),
            can_share_dice: !is_solo && !settings.real_dice,
            has_answered: self.has_answered(),
            people: view.players.people().map(person).collect(),
        })
    }

    fn undo(&self, view: &View, observer: Observer) -> Option<Undo> {
        let seat = view.last_entry?;
        if let Observer::Seat(own) = observer {
            self.check_guest_may(&Command::new(own, Action::Undo)).ok()?;
        }
        let is_guests = observer == Observer::Host && self.guests.invited.contains(&seat);
        let confirmation = is_guests.then(|| Confirmation {
            question: format!("Take back {}'s last entry?", view.players.name(seat)),
            consequence: "It was made on another device.".into(),
            yes: "Take it back",
        });
        Some(Undo { seat, confirmation })
    }

    fn cues(&self, observer: Observer, seen: Option<u32>) -> Vec<Cue> {
        let sight = self.table.sight(observer);
        let latest = self.events_after(seen.map_or(u64::MAX, u64::from)).rev().take(MOST_CUES);
        let mut cues: Vec<Cue> = latest.filter_map(|event| cue(&sight.event(event)?)).collect();
        cues.reverse();
        cues
    }
}

fn cue(event: &Event) -> Option<Cue> {
    match event {
        Event::Rolled { .. } | Event::Rack { .. } => Some(Cue::Roll),
        Event::Shut { .. } => Some(Cue::Shut),
        Event::TurnEnd { score: 0, .. } => Some(Cue::Win),
        Event::TurnEnd { .. } => Some(Cue::Stuck),
        Event::MatchEnd { winners, totals, .. } if totals.len() > 1 && !winners.is_empty() => {
            Some(Cue::MatchWon)
        }
        Event::Accepted { .. } => Some(Cue::Good),
        Event::Rejected { .. } => Some(Cue::Bad),
        Event::PlayEnd { result, .. } if result.timed_out => Some(Cue::Bad),
        _ => None,
    }
}
