//! Sets up the invasion that a browser asks for, within a browser's limits.

use oddsbox_chance::printable;
use oddsbox_invasion::{MapError, Rules};
use serde::Deserialize;

use super::experiment::Experiment;
use super::recent::Recent;
use super::sampling::Sampling;
use crate::forms::{Fields, GameName, Plan, filled};
use crate::invasion::{MapReading, MapSource, World};
use crate::{App, Excerpt, Failure};

const MAX_MAP_BYTES: usize = 1 << 20;
const MAX_CITIES: u32 = 10_000;
const MAX_ALIENS: u32 = 2000;
const MAX_TURNS: u32 = 10_000;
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
    /// The roads that are cut, as in `0-4.2-3`: each is its cities' places, the lower first.
    pub cut: Option<String>,
}

/// The latest invasions, and their odds so far.
pub struct Invasions {
    app: App,
    experiments: Recent<InvasionRequest, Experiment>,
    pub(super) samplings: Recent<InvasionRequest, Sampling>,
}

impl Invasions {
    pub(crate) fn new(app: App) -> Self {
        Self { app, experiments: Recent::new(), samplings: Recent::new() }
    }

    /// Lends the invasion, just before this turn.
    pub(super) fn at<T>(
        &self,
        mut request: InvasionRequest,
        turn: u32,
        stops_at_cut_off: bool,
        read: impl FnOnce(&mut Experiment) -> T,
    ) -> Result<T, Failure> {
        let mut experiment = match self.experiments.take(&request) {
            Some(experiment) => experiment,
            None => self.open(&request)?,
        };
        experiment.playback.set_stops_at_cut_off(stops_at_cut_off);
        if !experiment.playback.seek(turn) {
            return Err(Failure::invalid(format!("the invasion is over before turn {turn}")));
        }

        let answer = read(&mut experiment);
        request.fields.insert("seed".into(), experiment.playback.seed().as_str().into());
        self.experiments.keep(request, experiment);
        Ok(answer)
    }

    pub(super) fn open(&self, request: &InvasionRequest) -> Result<Experiment, Failure> {
        let form = filled(GameName::Invasion, &request.fields)?;
        let plan = form.plan()?;
        let Plan::Invasion { source, rules, seed } = plan else {
            return Err(Failure::invalid("that is not an invasion"));
        };
        check_rules(rules)?;
        let seed = self.app.seed(&seed)?;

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
        Experiment::new(world, request.cut.as_deref().unwrap_or_default(), rules, seed)
    }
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
