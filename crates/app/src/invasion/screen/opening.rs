//! Sets up the invasion that a browser asks for, within a browser's limits.

use std::sync::{Mutex, PoisonError};

use oddsbox_chance::printable;
use oddsbox_invasion::{MapError, Rules};
use serde::Deserialize;

use crate::forms::{Fields, GameName, Plan, filled};
use crate::invasion::{MapReading, MapSource, Playback, World};
use crate::{App, Excerpt, Failure};

const MAX_MAP_BYTES: usize = 1 << 20;
const MAX_CITIES: u32 = 10_000;
const MAX_ALIENS: u32 = 2000;
const MAX_TURNS: u32 = 10_000;
const PLAYBACKS_KEPT: usize = 4;
const EXCERPT_CHARS: usize = 60;
const UPLOAD_NAME: &str = "your map";

/// One invasion, if its fields give a seed.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct InvasionRequest {
    pub fields: Fields,
    /// The text of a player's own map.
    pub map: Option<String>,
    /// What that map's file was called. Only its ending is used, to choose the format.
    pub map_name: Option<String>,
}

/// The latest invasions, so that each request goes on from the one before.
pub struct Invasions {
    app: App,
    kept: Mutex<Vec<(InvasionRequest, Playback)>>,
}

impl Invasions {
    pub(crate) fn new(app: App) -> Self {
        Self { app, kept: Mutex::default() }
    }

    /// Lends the invasion, just before this turn.
    pub(super) fn at<T>(
        &self,
        mut request: InvasionRequest,
        turn: u32,
        stops_at_cut_off: bool,
        read: impl FnOnce(&mut Playback) -> T,
    ) -> Result<T, Failure> {
        let mut playback = match self.take(&request) {
            Some(playback) => playback,
            None => open(&self.app, &request)?,
        };
        playback.set_stops_at_cut_off(stops_at_cut_off);
        if !playback.seek(turn) {
            return Err(Failure::invalid(format!("the invasion is over before turn {turn}")));
        }

        let answer = read(&mut playback);
        request.fields.insert("seed".into(), playback.seed().as_str().into());
        self.keep(request, playback);
        Ok(answer)
    }

    fn take(&self, wanted: &InvasionRequest) -> Option<Playback> {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let place = kept.iter().position(|(request, _)| request == wanted)?;
        Some(kept.remove(place).1)
    }

    fn keep(&self, request: InvasionRequest, playback: Playback) {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        kept.insert(0, (request, playback));
        kept.truncate(PLAYBACKS_KEPT);
    }
}

fn open(app: &App, request: &InvasionRequest) -> Result<Playback, Failure> {
    let form = filled(GameName::Invasion, &request.fields)?;
    let plan = form.plan()?;
    let Plan::Invasion { source, rules, seed } = plan else {
        return Err(Failure::invalid("that is not an invasion"));
    };
    check_rules(rules)?;
    let seed = app.seed(&seed)?;

    let world = match (&request.map, source) {
        (Some(text), _) => uploaded(request.map_name.as_deref(), text, &form.map_reading()?)?,
        (None, MapSource::Bundled(which)) => which.world(),
        (None, MapSource::Generated(generator)) => {
            check_limit("cities", generator.blueprint().cities, MAX_CITIES)?;
            World::generated(generator, &seed)
        }
        (None, MapSource::File(..)) => {
            return Err(Failure::invalid("a browser cannot name a file"));
        }
    };
    Ok(Playback::new(world, rules, seed)?)
}

fn uploaded(file_name: Option<&str>, text: &str, reading: &MapReading) -> Result<World, Failure> {
    if text.len() > MAX_MAP_BYTES {
        let message = format!("the map is past the browser's limit of {MAX_MAP_BYTES} bytes");
        return Err(Failure::invalid(message));
    }
    // A browser puts this mark wherever a file's bytes were not text.
    if let Some((good, _)) = text.split_once(char::REPLACEMENT_CHARACTER) {
        let line = good.matches('\n').count() + 1;
        let message = format!("{UPLOAD_NAME}:{line}: this is not UTF-8 text; save it as UTF-8");
        return Err(Failure::invalid(message));
    }

    let world = World::read_with(file_name.unwrap_or_default(), text, reading);
    let world = World { name: UPLOAD_NAME.into(), ..world.map_err(|error| explain(&error))? };
    check_limit("cities", world.map.cities().len() as u32, MAX_CITIES)?;
    Ok(world)
}

fn explain(error: &MapError) -> Failure {
    let excerpt = error.line.and_then(|_| excerpt(error)).map(Box::new);
    Failure { excerpt, ..error.complaint(UPLOAD_NAME).into() }
}

fn excerpt(error: &MapError) -> Option<Excerpt> {
    let source = &error.source_line;
    let start_of = |text: &str| printable(text).chars().take(EXCERPT_CHARS).collect();
    let before = source.get(..error.span.start)?;
    let skipped = before.chars().count().saturating_sub(EXCERPT_CHARS);
    Some(Excerpt {
        before: printable(&before.chars().skip(skipped).collect::<String>()).into(),
        marked: start_of(source.get(error.span.clone())?),
        after: start_of(source.get(error.span.end..)?),
    })
}

fn check_rules(rules: Rules) -> Result<(), Failure> {
    check_limit("aliens", rules.setup().aliens, MAX_ALIENS)?;
    check_limit("turns", rules.setup().max_turns, MAX_TURNS)
}

fn check_limit(what: &str, count: u32, most: u32) -> Result<(), Failure> {
    if count <= most {
        return Ok(());
    }
    Err(Failure::invalid(format!(
        "{count} {what} are past the browser's limit of {most}; `oddsbox invasion watch` takes more"
    )))
}
