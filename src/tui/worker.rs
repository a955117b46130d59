//! Carries out the window's requests on the app, away from the thread that draws.

use std::time::Instant;

use oddsbox_app::boxes::{CardGoal, card};
use oddsbox_app::challenge::Duel;
use oddsbox_app::forms::SeedChoice;
use oddsbox_app::invasion::atlas::Atlas;
use oddsbox_app::play::{Order, Response, Review, Session, wording};
use oddsbox_app::quackey::study::Sitting;
use oddsbox_app::quackey::{Practice, daily, meaning};
use oddsbox_app::text::sentence;
use oddsbox_app::{App, Failure};
use oddsbox_table::{Event, Game, Match, Observer, Seat, Settings, Sight};

use super::invasion_runner::InvasionRunner;
use super::messages::{Doubt, InvasionPlan, Reading, RecordsEdit, Reply, Request};

/// All who play here share one screen.
const OBSERVER: Observer = Observer::Host;
const EVERY_ROUND: usize = usize::MAX;

pub(super) struct Worker {
    app: App,
    is_paced: bool,
    session: Option<Session>,
    sitting: Option<Sitting>,
    invasion: Option<InvasionRunner>,
    /// The saved match that was last reviewed.
    reviewed: Option<Match>,
    /// The journals that could not be read last time, which need no second warning.
    record_warnings: Vec<String>,
}

impl Worker {
    pub fn new(app: App, is_paced: bool) -> Self {
        Self {
            app,
            is_paced,
            session: None,
            sitting: None,
            invasion: None,
            reviewed: None,
            record_warnings: Vec::new(),
        }
    }

    pub fn due(&self, now: Instant) -> Option<Instant> {
        self.session.as_ref()?.due(now)
    }

    pub fn sync(&mut self) {
        self.session.iter_mut().for_each(Session::sync);
    }

    pub fn tick(&mut self, now: Instant) -> Vec<Reply> {
        let Some(session) = &mut self.session else { return Vec::new() };
        let mut replies = Vec::new();
        let seen = session.record().events() as u32;
        if let Some(event) = session.tick(now) {
            replies.push(Reply::Table(session.screen(OBSERVER, Some(seen), now).into()));
            if matches!(event, Event::MatchEnd { .. }) {
                let result = daily::result(&self.app, session.record(), self.app.today());
                let player = session.record().players().name(Seat::FIRST);
                replies.extend(result.map(|result| Reply::DailyOver { player, result }));
                replies.extend(side_by_side(&self.app.comparisons(session.record())));
            }
        }
        self.add_warnings(&mut replies);
        replies
    }

    pub fn handle(&mut self, request: Request, now: Instant) -> Vec<Reply> {
        let mut replies = match self.attempt(request, now) {
            Ok(replies) => replies,
            Err(failure) => vec![Reply::Failed(failure)],
        };
        self.add_warnings(&mut replies);
        replies
    }

    fn attempt(&mut self, request: Request, now: Instant) -> Result<Vec<Reply>, Failure> {
        Ok(match (request, &mut self.session) {
            (Request::ReadRecords, _) => self.read_records(),
            (Request::Change(change), _) => {
                let mut replies = vec![self.change(change)?];
                replies.extend(self.read_records());
                replies
            }
            (Request::Start(settings, seed), _) => self.sit(self.app.start(*settings, &seed)?, now),
            (Request::Resume(id), _) => {
                self.read_unspoilt(&id)?;
                self.sit(self.app.resume(&id)?, now)
            }
            (Request::Play(session), _) => self.sit(*session, now),
            (Request::Daily, _) => {
                let records = self.app.records();
                let player = records.player_or_guess();
                self.sit(daily::open(&self.app, &records, player, None, self.app.today())?, now)
            }
            (Request::OpenStudy, _) => {
                let records = self.app.records();
                self.study(Sitting::open(&self.app, &records, records.player_or_guess(), None)?)
            }
            (Request::Study(sitting), _) => self.study(*sitting),
            (Request::AnswerStudy { question, typed }, _) => {
                let Some(sitting) = &mut self.sitting else { return Ok(Vec::new()) };
                let studied = sitting.answer(&question.letters, question.language, &typed, None)?;
                vec![Reply::Studied { studied, next: sitting.question() }]
            }
            (Request::Act(order), Some(session)) => vec![act(session, order, now)],
            (Request::Hint, Some(session)) => {
                session.give_hint(OBSERVER)?;
                vec![Reply::Table(session.screen(OBSERVER, None, now).into())]
            }
            (Request::Rematch, Some(session)) => {
                let settings = session.rematch()?;
                self.attempt(Request::Start(settings.into(), SeedChoice::Fresh), now)?
            }
            (Request::Challenge, Some(session)) => {
                // The match is on the screen already, so nothing is left to spoil.
                let record = session.record();
                let player = record.players().name(Seat::FIRST);
                let link = self.app.records().make_challenge(record, None, Some(&player))?;
                vec![Reply::Challenge(link)]
            }
            (Request::Card, Some(session)) => {
                let Game::Box(game) = &session.opening().settings.game else {
                    return Ok(Vec::new());
                };
                let sections = card(game.rules, CardGoal::Score);
                vec![Reply::Review { title: "Strategy card", sections, help: Vec::new() }]
            }
            (Request::Hurry, Some(session)) => {
                session.hurry();
                Vec::new()
            }
            (Request::Review, Some(session)) => {
                let review = self.app.review(session.table().sight(OBSERVER), EVERY_ROUND);
                vec![review_reply(review, &session.opening().settings)]
            }
            (
                Request::Act(_)
                | Request::Hint
                | Request::Rematch
                | Request::Challenge
                | Request::Card
                | Request::Hurry
                | Request::Review,
                None,
            ) => Vec::new(),
            (Request::Define(word), _) => vec![self.define(&word)],
            (Request::ReviewSaved(id), _) => {
                let record = self.read_unspoilt(&id)?;
                let review = self.app.review(Sight::of_saved(&record, OBSERVER), EVERY_ROUND);
                let reply = review_reply(review, &record.opening().settings);
                self.reviewed = Some(record);
                vec![reply]
            }
            (Request::Invade(plan), _) => self.invade(plan)?,
            (Request::Advance(from, reach), _) => {
                let Some(invasion) = &mut self.invasion else { return Ok(Vec::new()) };
                vec![Reply::Frame(invasion.advance(from, reach).into())]
            }
            (Request::Close, _) => {
                self.session = None;
                self.sitting = None;
                self.invasion = None;
                Vec::new()
            }
        })
    }

    fn change(&self, change: RecordsEdit) -> Result<Reply, Failure> {
        Ok(Reply::Changed(match change {
            RecordsEdit::Choose { name, takes_unnamed } => {
                self.app.choose_player(&name, takes_unnamed)?;
                return Ok(Reply::Chosen);
            }
            RecordsEdit::Rename { old, new, may_merge } => {
                self.app.rename_player(&old, &new, may_merge)?.message
            }
            RecordsEdit::Delete(id) => self.app.delete(&id)?.message,
            RecordsEdit::BringBack(id) => self.app.bring_back(&id)?.message,
            RecordsEdit::Keep(id, way) => self.app.keep_way(&id, way)?,
        }))
    }

    fn read_unspoilt(&self, id: &str) -> Result<Match, Failure> {
        let record = self.app.read(id)?;
        self.app.check_unspoilt(&record, None)?;
        Ok(record)
    }

    fn define(&self, word: &str) -> Reply {
        let found = match (&self.session, &self.reviewed) {
            (Some(session), _) => self.app.define(session.table().sight(OBSERVER), word),
            (None, Some(record)) => self.app.define(Sight::of_saved(record, OBSERVER), word),
            (None, None) => Ok(None),
        };
        let text = match found {
            Ok(definition) => meaning(word, definition.as_deref()),
            Err(failure) => sentence(&failure.message),
        };
        Reply::Meaning { text }
    }

    fn read_records(&mut self) -> Vec<Reply> {
        let records = self.app.records();
        let is_new = |warning: &&String| !self.record_warnings.contains(warning);
        let warnings: Vec<_> = records.warnings.iter().filter(is_new).cloned().collect();
        self.record_warnings.clone_from(&records.warnings);

        let practice =
            Practice::of(&self.app, &records, records.player_or_guess(), self.app.today());
        let (roster, two_ways) = (records.roster(), self.app.two_ways(&records));
        let reading = Reading { records: records.into(), roster, practice, two_ways };
        let mut replies = vec![Reply::Records(reading.into())];
        replies.extend(warnings.into_iter().map(Reply::Warning));
        replies
    }

    fn sit(&mut self, mut session: Session, now: Instant) -> Vec<Reply> {
        session.set_paced(self.is_paced);
        let session = self.session.insert(session);
        vec![Reply::Seated(session.screen(OBSERVER, None, now).into())]
    }

    fn study(&mut self, sitting: Sitting) -> Vec<Reply> {
        let mut replies = vec![Reply::Studying(sitting.question())];
        replies.extend(sitting.warnings().iter().cloned().map(Reply::Warning));
        self.sitting = Some(sitting);
        replies
    }

    fn invade(&mut self, plan: InvasionPlan) -> Result<Vec<Reply>, Failure> {
        let invasion = self.invasion.insert(InvasionRunner::new(plan)?);
        let world = invasion.world().clone();
        let atlas = Atlas::of(&world.map).into();
        Ok(vec![Reply::WorldReady { world, atlas }])
    }

    fn add_warnings(&mut self, replies: &mut Vec<Reply>) {
        if let Some(session) = &mut self.session {
            replies.extend(session.new_warnings().iter().cloned().map(Reply::Warning));
        }
    }
}

fn act(session: &mut Session, order: Order, now: Instant) -> Reply {
    let seen = session.record().events() as u32;
    match (session.carry_out(OBSERVER, order.clone(), now), order.action) {
        (Ok(Response::Doubt { question, .. }), Some(action)) => {
            Reply::Doubt(Doubt { action, question })
        }
        (Ok(_), _) => Reply::Table(session.screen(OBSERVER, Some(seen), now).into()),
        (Err(failure), _) => Reply::Refused(failure.message),
    }
}

fn side_by_side(comparisons: &[Duel]) -> Option<Reply> {
    let sections: Vec<_> = comparisons.iter().flat_map(Duel::sections).collect();
    (!sections.is_empty()).then_some(Reply::SideBySide(sections))
}

fn review_reply(review: Review, settings: &Settings) -> Reply {
    let help = vec![wording::glossary(settings)];
    Reply::Review { title: "Review", sections: review.into_sections(), help }
}
