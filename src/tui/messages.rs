//! What passes between the window, the worker and the terminal.

use std::sync::Arc;

use oddsbox_app::Failure;
use oddsbox_app::challenge::ChallengeLink;
use oddsbox_app::forms::SeedChoice;
use oddsbox_app::invasion::atlas::Atlas;
use oddsbox_app::invasion::{Frame, MapSource, Reach, World};
use oddsbox_app::play::{MatchScreen, Order, Session};
use oddsbox_app::players::Roster;
use oddsbox_app::quackey::Practice;
use oddsbox_app::quackey::daily::DailyResult;
use oddsbox_app::quackey::study::{DueWord, Sitting, Studied};
use oddsbox_app::records::Records;
use oddsbox_app::records::transfer::{TwoWays, Way};
use oddsbox_app::text::Section;
use oddsbox_chance::Seed;
use oddsbox_invasion::Rules;
use oddsbox_table::{Action, Settings};
use ratatui::crossterm::event::Event as TerminalEvent;

/// The feed shows the latest events, so the first thousands of a landing need not be kept.
pub(super) const FEED_LINES: usize = 200;

/// What wakes the event loop.
pub(super) enum Message {
    Input(TerminalEvent),
    Reply(Reply),
    Control(Control),
}

/// What only the program as a whole can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Control {
    Quit,
    Interrupt,
    Suspend,
}

pub(super) enum Request {
    ReadRecords,
    Change(RecordsEdit),
    Start(Box<Settings>, SeedChoice),
    Resume(String),
    Play(Box<Session>),
    /// Today's, for whoever is playing.
    Daily,
    OpenStudy,
    Study(Box<Sitting>),
    AnswerStudy {
        question: DueWord,
        typed: String,
    },
    Act(Order),
    Hint,
    Rematch,
    /// From the last round of the match in play.
    Challenge,
    /// The strategy card for the match in play.
    Card,
    Hurry,
    /// Of the match in play.
    Review,
    ReviewSaved(String),
    Define(String),
    Invade(InvasionPlan),
    /// From where the invasion is, unless a turn is given.
    Advance(Option<u32>, Reach),
    /// Leaves the table, the study or the invasion.
    Close,
}

/// A change to the records. They are read again after it.
#[derive(Clone)]
pub(super) enum RecordsEdit {
    Choose { name: String, takes_unnamed: bool },
    Rename { old: String, new: String, may_merge: bool },
    Delete(String),
    BringBack(String),
    Keep(String, Way),
}

/// The records, with what takes time to work out from them.
pub(super) struct Reading {
    pub records: Arc<Records>,
    pub roster: Roster,
    pub practice: Practice,
    pub two_ways: Vec<TwoWays>,
}

pub(super) enum Reply {
    Records(Box<Reading>),
    /// Somebody has said who is playing.
    Chosen,
    /// Any other change is made, and this says so.
    Changed(String),
    Studying(Option<DueWord>),
    Studied {
        studied: Studied,
        next: Option<DueWord>,
    },
    DailyOver {
        player: String,
        result: DailyResult,
    },
    Challenge(ChallengeLink),
    Seated(Box<MatchScreen>),
    Table(Box<MatchScreen>),
    /// The rules do not allow the action, for this reason.
    Refused(String),
    Doubt(Doubt),
    Review {
        title: &'static str,
        sections: Vec<Section>,
        help: Vec<Section>,
    },
    /// The match that has just ended, beside the challenges that it answers.
    SideBySide(Vec<Section>),
    Meaning {
        text: String,
    },
    WorldReady {
        world: World,
        atlas: Arc<Atlas>,
    },
    Frame(Box<InvasionUpdate>),
    /// The request changed nothing.
    Failed(Failure),
    /// Something went wrong, but the game goes on.
    Warning(String),
}

/// The tutor's question about an action, which has not been taken.
#[derive(Clone, Debug)]
pub(super) struct Doubt {
    pub action: Action,
    pub question: String,
}

/// An invasion after some turns.
#[derive(Clone, Debug)]
pub(super) struct InvasionUpdate {
    pub frame: Frame,
    /// The latest events of those turns, in words, each with its turn.
    pub events: Vec<(u32, String)>,
    /// How many events they had in all.
    pub event_count: usize,
    pub ending: Option<Section>,
}

/// All that one invasion needs.
#[derive(Clone, Debug)]
pub(super) struct InvasionPlan {
    pub world: WorldChoice,
    pub rules: Rules,
    pub seed: Seed,
}

#[derive(Clone, Debug)]
pub(super) enum WorldChoice {
    Loaded(World),
    ToLoad(MapSource),
}
