//! An invasion for the page to animate, some turns at a time.

use std::sync::{Mutex, PoisonError};

use oddsbox_chance::printable;
use oddsbox_invasion::{MapError, Rules};
use serde::Serialize;

use super::Fields;
use super::setup::filled;
use crate::invasion::atlas::{Atlas, Point};
use crate::invasion::{MapReading, MapSource, Playback, Reach, World};
use crate::settings::{GameName, Plan, in_form_words};
use crate::wording::invasion::ending;
use crate::{App, Excerpt, Failure};

const MAX_MAP_BYTES: usize = 1 << 20;
const MAX_CITIES: u32 = 10_000;
const MAX_ALIENS: u32 = 2000;
const MAX_TURNS: u32 = 10_000;
const TURNS_A_CHUNK: usize = 500;
const POSITIONS_A_CHUNK: usize = 50_000;
const PLAYBACKS_KEPT: usize = 4;
const EXCERPT_CHARS: usize = 60;
const UPLOAD_NAME: &str = "your map";

/// One invasion, if its fields give a seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvasionRequest {
    pub fields: Fields,
    /// The text of a player's own map.
    pub map: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct InvasionChunk {
    seed: String,
    /// It comes with the landing alone.
    world: Option<WorldPicture>,
    frames: Vec<TurnPicture>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorldPicture {
    name: String,
    size: Point,
    warnings: Vec<String>,
    cities: Vec<CityPicture>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CityPicture {
    name: String,
    at: Point,
    /// Where they lead, by place among the cities.
    roads: Vec<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TurnPicture {
    turn: u32,
    /// Each one's number, city and team.
    aliens: Vec<(u32, usize, Option<u32>)>,
    fallen: Vec<usize>,
    lines: Vec<String>,
    last: bool,
}

/// The latest invasions, so that each chunk goes on from the one before.
#[derive(Default)]
pub(super) struct Invasions(Mutex<Vec<(InvasionRequest, Playback)>>);

impl Invasions {
    pub fn chunk(
        &self,
        app: &App,
        mut request: InvasionRequest,
        from: u32,
    ) -> Result<InvasionChunk, Failure> {
        let mut playback = match self.take(&request) {
            Some(playback) => playback,
            None => open(app, &request)?,
        };
        if !playback.seek(from) {
            return Err(Failure::invalid(format!("the invasion is over before turn {from}")));
        }

        let chunk = InvasionChunk {
            seed: playback.seed().as_str().into(),
            world: (from == 0).then(|| picture(playback.world())),
            frames: frames(&mut playback),
        };
        request.fields.insert("seed".into(), chunk.seed.clone());
        self.keep(request, playback);
        Ok(chunk)
    }

    fn take(&self, wanted: &InvasionRequest) -> Option<Playback> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let place = kept.iter().position(|(request, _)| request == wanted)?;
        Some(kept.remove(place).1)
    }

    fn keep(&self, request: InvasionRequest, playback: Playback) {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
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
        (Some(text), _) => uploaded(text, form.map_reading()?)?,
        (None, MapSource::Bundled(which)) => which.world(),
        (None, MapSource::Generated(generator)) => {
            check_limit("cities", generator.blueprint().cities, MAX_CITIES)?;
            World::generated(generator, &seed)
        }
        (None, MapSource::File(..)) => {
            return Err(Failure::invalid("a browser cannot name a file"));
        }
    };
    Playback::new(world, rules, seed).map_err(|error| in_form_words(GameName::Invasion, error))
}

fn uploaded(text: &str, reading: MapReading) -> Result<World, Failure> {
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

    let world = World::read_as(UPLOAD_NAME, text, reading).map_err(|error| explain(&error))?;
    check_limit("cities", world.map.cities().len() as u32, MAX_CITIES)?;
    Ok(world)
}

fn explain(error: &MapError) -> Failure {
    let Some(line) = error.line else { return Failure::invalid(format!("{UPLOAD_NAME}: {error}")) };
    let mut failure = in_form_words(GameName::Invasion, format!("{UPLOAD_NAME}:{line}: {error}"));
    failure.excerpt = excerpt(error).map(Box::new);
    failure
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

fn picture(world: &World) -> WorldPicture {
    let map = &world.map;
    let atlas = Atlas::of(map);
    let city = |city| CityPicture {
        name: map.name(city).into(),
        at: atlas.places[city.index()],
        roads: map.roads(city).map(|road| road.to.index()).collect(),
    };
    WorldPicture {
        name: world.name.clone(),
        size: atlas.size,
        warnings: world.located_warnings(),
        cities: map.cities().map(city).collect(),
    }
}

fn frames(playback: &mut Playback) -> Vec<TurnPicture> {
    let mut frames = Vec::new();
    let mut positions = 0;
    while frames.len() < TURNS_A_CHUNK && positions <= POSITIONS_A_CHUNK {
        let frame = next_turn(playback);
        let is_last = frame.last;
        positions += frame.aliens.len();
        frames.push(frame);
        if is_last {
            break;
        }
    }
    frames
}

fn next_turn(playback: &mut Playback) -> TurnPicture {
    let rules = playback.rules();
    let mut lines = Vec::new();
    let frame = playback.advance(Reach::Turns(1), || false, |event| lines.push(event.to_string()));

    let aliens = frame.aliens.iter();
    let mut aliens: Vec<_> =
        aliens.map(|alien| (alien.number, alien.city.index(), rules.team(alien.number))).collect();
    aliens.sort_unstable();

    if let Some(outcome) = &frame.outcome {
        let survivors: Vec<u32> = aliens.iter().map(|&(number, ..)| number).collect();
        lines.push(ending(outcome, &survivors));
    }
    let fallen = frame.fallen.iter().map(|city| city.index()).collect();
    TurnPicture { turn: frame.turn, aliens, fallen, lines, last: frame.outcome.is_some() }
}
