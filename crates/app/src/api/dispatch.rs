//! Says what each request needs done. Its carrier only finds the match, and does the waiting.

use std::sync::Arc;

use jiff::civil::Date;
use oddsbox_table::{Observer, Seat, Sight};
use serde::Serialize;
use web_time::Instant;

use super::replies::{CardScreen, Hello};
use super::setup::SetupScreen;
use super::{Caller, Carrier, Lobby, Request, told_to};
use crate::challenge::VersusScreen;
use crate::forms::{Fields, TableGame, filled};
use crate::play::{MatchScreen, Order, Response, Session};
use crate::quackey::study::StudyScreen;
use crate::records::{HistoryScreen, StatsScreen};
use crate::text::Confirmation;
use crate::{App, Failure};

/// As JSON.
pub type Reply = Result<String, Failure>;

type LobbyWork = Box<dyn FnOnce(&Lobby) -> Reply + Send>;
type LookWork = Arc<dyn Fn(&App, Sight<'_>) -> Reply + Send + Sync>;
pub type PlayWork = Arc<dyn Fn(&mut Session, Instant) -> Reply + Send + Sync>;

pub enum Job {
    /// It needs no match, and may take a while.
    InLobby(LobbyWork),
    /// Only the carrier knows which matches have guests.
    Home {
        today: Option<Date>,
    },
    /// The reply is the id of the match.
    Start {
        game: TableGame,
        fields: Fields,
        once: String,
    },
    /// It reads a match, which need not be open.
    Look {
        id: String,
        observer: Observer,
        work: LookWork,
    },
    /// It needs the match open, and may change it.
    Play {
        id: String,
        observer: Observer,
        work: PlayWork,
    },
    /// The work is to be done once the match is not of this version.
    Watch {
        id: String,
        observer: Observer,
        version: Option<u64>,
        work: PlayWork,
    },
    Leave {
        id: String,
    },
    Invite {
        id: String,
        seat: Seat,
    },
    Withdraw {
        id: String,
        seat: Seat,
    },
    /// The reply is the id of the new match.
    Rematch {
        id: String,
        once: String,
    },
}

impl Job {
    /// A guest may ask only about the match of the invitation.
    pub fn of(request: Request, caller: Caller) -> Result<Self, Failure> {
        let job = match request {
            Request::Hello => {
                return Ok(in_lobby(|at| {
                    Ok(Hello { caller, has_server: at.carrier == Carrier::Server })
                }));
            }
            Request::Review { id, most } => {
                return look(id, &caller, move |app, sight| {
                    app.check_unspoilt_for_chosen(sight.record())?;
                    json(&app.review(sight, most))
                });
            }
            Request::Define { id, word } => {
                return look(id, &caller, move |app, sight| json(&app.define(sight, &word)?));
            }
            Request::Watch { id, version, seen } => {
                let version = version.and_then(|version| version.parse().ok());
                let observer = caller.observer(&id)?;
                let work: PlayWork = Arc::new(move |session, now| {
                    // A play goes on, whoever is chosen meanwhile on another screen.
                    if version.is_none() {
                        session.check_unspoilt_for_chosen()?;
                        session.recall_rivals();
                    }
                    session.meet_company();
                    json(&session.screen(observer, seen, now))
                });
                return Ok(Self::Watch { id, observer, version, work });
            }
            Request::Move { id, order } => {
                let observer = caller.observer(&id)?;
                let work: PlayWork = Arc::new(move |session, now| {
                    json(&make_move(session, observer, order.clone(), now)?)
                });
                return Ok(Self::Play { id, observer, work });
            }
            Request::Hint { id, seen } => {
                let observer = caller.observer(&id)?;
                let work: PlayWork = Arc::new(move |session, now| {
                    if u64::from(seen) == session.record().events() {
                        session.give_hint(observer)?;
                    }
                    json(&session.screen(observer, None, now))
                });
                return Ok(Self::Play { id, observer, work });
            }

            Request::Start { game, fields, once } => Self::Start { game, fields, once },
            Request::Leave { id } => Self::Leave { id },
            Request::Invite { id, seat } => Self::Invite { id, seat },
            Request::Withdraw { id, seat } => Self::Withdraw { id, seat },
            Request::Rematch { id, once } => Self::Rematch { id, once },

            Request::Home { today } => Self::Home { today },
            Request::Setup { game, fields } => {
                in_lobby(move |at| SetupScreen::of(&at.app, &filled(game, &fields)?))
            }
            Request::Card { fields, goal } => in_lobby(move |_| CardScreen::of(&fields, goal)),
            Request::History { most, filter } => {
                in_lobby(move |at| Ok(HistoryScreen::of(&at.app, most, &filter)))
            }
            Request::Delete { id } => in_lobby(move |at| at.app.delete(&id)),
            Request::BringBack { id } => in_lobby(move |at| at.app.bring_back(&id)),
            Request::KeepWay { id, way } => in_lobby(move |at| at.app.keep_way(&id, way)),
            Request::Players => in_lobby(|at| Ok(at.app.records().roster())),
            Request::ChoosePlayer { name, takes_unnamed } => {
                in_lobby(move |at| at.app.choose_player(&name, takes_unnamed))
            }
            Request::RenamePlayer { from, to, merge } => {
                in_lobby(move |at| at.app.rename_player(&from, &to, merge))
            }
            Request::Stats { today } => {
                in_lobby(move |at| Ok(StatsScreen::of(&at.app.records(), at.app.today_at(today))))
            }
            Request::Daily { date, today } => in_lobby(move |at| at.daily(date, today)),
            Request::DailyResult { id, today } => in_lobby(move |at| at.daily_result(&id, today)),
            Request::MakeChallenge { id, round } => look(id, &caller, move |app, sight| {
                json(&app.records().make_challenge(sight.record(), round, None)?)
            })?,
            Request::Welcome { link, today } => in_lobby(move |at| at.welcome(&link, today)),
            Request::Accept { link, today } => in_lobby(move |at| at.accept(&link, today)),
            Request::Versus { id } => look(id, &caller, |app, sight| {
                app.check_unspoilt_for_chosen(sight.record())?;
                json(&VersusScreen::of(app, sight.record())?)
            })?,
            Request::Study { request } => in_lobby(move |at| StudyScreen::of(&at.app, request)),
            Request::Export => in_lobby(|at| at.app.export()),
            Request::Import { text } => in_lobby(move |at| at.app.import(&text)),
            Request::KeepList { file_name, text } => {
                in_lobby(move |at| at.keep_list(&file_name, &text))
            }
            Request::Invasion { which } => in_lobby(move |at| at.invasions.story(which)),
            Request::InvasionTurns { which, from } => {
                in_lobby(move |at| at.invasions.turns(which, from))
            }
            Request::InvasionOdds { which } => in_lobby(move |at| at.invasions.odds(which)),
        };
        caller.host_only()?;
        Ok(job)
    }
}

pub fn json(reply: &impl Serialize) -> Reply {
    serde_json::to_string(reply).map_err(Failure::unavailable)
}

fn in_lobby<T: Serialize>(work: impl FnOnce(&Lobby) -> Result<T, Failure> + Send + 'static) -> Job {
    Job::InLobby(Box::new(|lobby| json(&work(lobby)?)))
}

fn look(
    id: String,
    caller: &Caller,
    work: impl Fn(&App, Sight<'_>) -> Reply + Send + Sync + 'static,
) -> Result<Job, Failure> {
    let observer = caller.observer(&id)?;
    let work: LookWork =
        Arc::new(move |app, sight| work(app, sight).map_err(|why| told_to(observer, why)));
    Ok(Job::Look { id, observer, work })
}

fn make_move(
    session: &mut Session,
    observer: Observer,
    order: Order,
    now: Instant,
) -> Result<MatchScreen, Failure> {
    session.set_waits_to_close(true);
    session.meet_company();
    let seen = order.seen;
    let doubt = match session.carry_out(observer, order, now)? {
        Response::Done(_) => None,
        Response::Doubt { question: consequence, .. } => Some(Confirmation {
            question: "The coach asks".into(),
            consequence,
            yes: "Do it anyway",
        }),
    };
    session.catch_up(now);
    Ok(MatchScreen { doubt, ..session.screen(observer, seen, now) })
}
