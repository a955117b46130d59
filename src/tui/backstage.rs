//! The table, the data folder and the simulator, behind a queue of jobs.

use std::time::Instant;

use anyhow::{Context, Result};
use oddsbox_chance::Seed;
use oddsbox_table::{
    Action, Audience, Command, Event, Hint, Match, Refusal, Settings, Store, Table, View,
};

use super::watch::{Frame, Reach, Scene, Theatre};
use crate::describe::{self, Section};
use crate::form::Campaign;
use crate::{files, home};

pub(super) enum Job {
    ListMatches,
    Start(Box<Settings>, Seed),
    Resume(String),
    Sit(Box<Table>),
    /// Unless `sure`, the tutor may question it first.
    Act {
        command: Command,
        sure: bool,
    },
    Hurry,
    Review,
    Invade(Campaign),
    Advance(Reach),
    /// Leaves the table or the invasion.
    Close,
}

pub(super) enum News {
    Matches(Vec<Match>),
    Seated(Box<Update>),
    Table(Box<Update>),
    Refused(Refusal),
    Doubt(Action, f64),
    Review(Vec<Section>),
    Scene(Box<Scene>),
    Frame(Frame),
    Trouble(String),
}

/// The table after an event.
#[derive(Clone, Debug)]
pub(super) struct Update {
    pub view: View,
    pub event: Option<Event>,
    pub hint: Option<Hint>,
    pub sheet: Option<String>,
    pub saved: bool,
}

impl Update {
    /// The seed comes first, as the end may be cut off.
    pub fn caption(&self) -> String {
        format!(
            "seed {} · {}",
            describe::or_dash(self.view.seed.as_ref()),
            describe::rules(&self.view.settings)
        )
    }
}

pub(super) struct Backstage {
    store: Option<Store>,
    paced: bool,
    table: Option<Table>,
    theatre: Option<Theatre>,
}

impl Backstage {
    pub fn new(store: Option<Store>, paced: bool) -> Self {
        Self { store, paced, table: None, theatre: None }
    }

    pub fn due(&self, now: Instant) -> Option<Instant> {
        self.table.as_ref()?.due(now)
    }

    pub fn tick(&mut self, now: Instant) -> Vec<News> {
        match self.table.as_mut().and_then(|table| table.tick(now)) {
            Some(event) => self.update(News::Table, Some(event), now),
            None => Vec::new(),
        }
    }

    pub fn handle(&mut self, job: Job, now: Instant) -> Vec<News> {
        self.attempt(job, now).unwrap_or_else(|error| vec![News::Trouble(format!("{error:#}"))])
    }

    fn attempt(&mut self, job: Job, now: Instant) -> Result<Vec<News>> {
        Ok(match (job, &mut self.table) {
            (Job::ListMatches, _) => {
                let (matches, errors) = self.store.as_ref().map(Store::matches).unwrap_or_default();
                let trouble = errors.first().map(|error| News::Trouble(error.to_string()));
                std::iter::once(News::Matches(matches)).chain(trouble).collect()
            }
            (Job::Start(settings, seed), _) => {
                self.sit(home::start(*settings, seed, self.store.as_ref())?, now)
            }
            (Job::Resume(id), _) => self.sit(
                home::resume(self.store.as_ref().context("there is no data folder")?, &id)?,
                now,
            ),
            (Job::Sit(table), _) => self.sit(*table, now),
            (Job::Act { command, sure }, Some(table)) => {
                match table.doubt(&command.action).filter(|_| !sure) {
                    Some(cost) => vec![News::Doubt(command.action, cost)],
                    None => match table.submit(command, now) {
                        Ok(event) => self.update(News::Table, event, now),
                        Err(refusal) => vec![News::Refused(refusal)],
                    },
                }
            }
            (Job::Hurry, Some(table)) => {
                table.hurry();
                Vec::new()
            }
            (Job::Review, Some(table)) => vec![News::Review(describe::review(table.record()))],
            (Job::Invade(campaign), _) => {
                let (theatre, scene) = Theatre::open(campaign)?;
                self.theatre = Some(theatre);
                vec![News::Scene(Box::new(scene))]
            }
            (Job::Advance(reach), _) => {
                self.theatre.iter_mut().map(|theatre| News::Frame(theatre.advance(reach))).collect()
            }
            (Job::Close, _) => {
                self.table = None;
                self.theatre = None;
                Vec::new()
            }
            (Job::Act { .. } | Job::Hurry | Job::Review, None) => Vec::new(),
        })
    }

    fn sit(&mut self, mut table: Table, now: Instant) -> Vec<News> {
        table.set_paced(self.paced);
        self.table = Some(table);
        self.update(News::Seated, None, now)
    }

    fn update(
        &mut self,
        kind: fn(Box<Update>) -> News,
        event: Option<Event>,
        now: Instant,
    ) -> Vec<News> {
        let Some(table) = &mut self.table else { return Vec::new() };
        let (view, hint, sheet) =
            (table.view(Audience::Host, now), table.hint(), table.sheet().map(files::label));
        let update = kind(Box::new(Update { view, event, hint, sheet, saved: table.is_saved() }));
        std::iter::once(update)
            .chain(table.take_warning().map(|warning| News::Trouble(warning.to_string())))
            .collect()
    }
}
