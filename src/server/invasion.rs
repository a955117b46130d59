//! An invasion for the page to animate, some turns at a time.
//!
//! The server keeps nothing between requests: with the same seed, it plays to the same place.

use std::collections::HashMap;
use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, QueryRejection};
use axum::extract::{Extension, Query, State};
use oddsbox_invasion::{Event, Map, Simulation};
use serde_json::{Value, json};

use super::failure::{Answer, Failure};
use super::tokens::Caller;
use super::{Server, lobby};
use crate::atlas::Atlas;
use crate::describe::invasion::{Told, ending};
use crate::form::{Campaign, Source};
use crate::worlds::World;

pub(super) const MAX_MAP_BYTES: usize = 1 << 20;
const MAX_CITIES: u32 = 10_000;
const MAX_ALIENS: u32 = 2000;
const MAX_TURNS: u32 = 10_000;
const TURNS_AN_ANSWER: u32 = 500;
const POSITIONS_AN_ANSWER: usize = 50_000;

/// The query holds the form's fields, and `from`, the first turn wanted. The body may be a map.
pub(super) async fn play(
    State(server): State<Arc<Server>>,
    Extension(caller): Extension<Caller>,
    fields: Result<Query<HashMap<String, String>>, QueryRejection>,
    upload: Result<Bytes, BytesRejection>,
) -> Answer<Json<Value>> {
    caller.host_only()?;
    let (Query(mut fields), upload) = (fields?, upload?);
    let from = fields
        .remove("from")
        .map_or(Ok(0), |from| from.parse())
        .map_err(|_| Failure::invalid("`from` is the number of a turn"))?;
    server
        .heavy(move |_| {
            let mut campaign = lobby::filled(lobby::invasion_form(), fields)?
                .campaign()
                .map_err(Failure::invalid)?;
            let mut warnings = Vec::new();
            if !upload.is_empty() {
                let world = World::decode("your map", &upload).map_err(Failure::invalid)?;
                warnings = world.located_warnings();
                campaign.source = Source::Loaded(world.name, world.map.into());
            }
            check_size(&campaign)?;
            let (name, map) = campaign.map().map_err(Failure::invalid)?;
            let frames = frames(&map, &campaign, from)?;
            let world = (from == 0).then(|| world(&name, &map, &warnings));
            Ok(Json(json!({ "seed": campaign.seed, "world": world, "frames": frames })))
        })
        .await
}

fn check_size(campaign: &Campaign) -> Answer<()> {
    let cities = match &campaign.source {
        Source::Generated(generator) => generator.blueprint().cities,
        Source::Loaded(_, map) => map.cities().len() as u32,
        Source::Bundled(_) | Source::File(_) => 0,
    };
    let setup = campaign.rules.setup();
    let counts = [
        (cities, MAX_CITIES, "cities"),
        (setup.aliens, MAX_ALIENS, "aliens"),
        (setup.max_turns, MAX_TURNS, "turns"),
    ];
    match counts.into_iter().find(|(count, most, _)| count > most) {
        Some((count, most, what)) => Err(Failure::invalid(format!(
            "{count} {what} are past the browser's limit of {most}; `oddsbox invasion watch` \
             takes more"
        ))),
        None => Ok(()),
    }
}

fn world(name: &str, map: &Map, warnings: &[String]) -> Value {
    let atlas = Atlas::of(map);
    let city = |city| {
        let roads: Vec<_> = map.roads(city).map(|road| road.to.index()).collect();
        json!({ "name": map.name(city), "at": atlas.places[city.index()], "roads": roads })
    };
    let cities: Vec<_> = map.cities().map(city).collect();
    json!({ "name": name, "size": atlas.size, "warnings": warnings, "cities": cities })
}

/// Each turn's aliens as number, city and team, its fallen cities, and its events in words.
fn frames(map: &Map, campaign: &Campaign, from: u32) -> Answer<Vec<Value>> {
    let mut simulation =
        Simulation::new(map, campaign.rules, &campaign.seed).map_err(Failure::invalid)?;
    if (0..from).any(|_| simulation.step(|_| {}).is_some()) {
        return Err(Failure::invalid(format!("the invasion is over before turn {from}")));
    }
    let (mut frames, mut positions) = (Vec::new(), 0);
    for turn in from..from + TURNS_AN_ANSWER {
        let (mut fallen, mut lines) = (Vec::new(), Vec::new());
        let outcome = simulation.step(|event| {
            if let Event::Destroyed { city, .. } = event {
                fallen.push(city.index());
            }
            lines.extend(Told::new(event, map).map(|told| told.to_string()));
        });
        let mut aliens: Vec<_> = simulation
            .aliens()
            .map(|alien| (alien.number, alien.city.index(), campaign.rules.team(alien.number)))
            .collect();
        aliens.sort_unstable();
        positions += aliens.len();
        lines.extend(outcome.map(|outcome| {
            ending(&outcome, &aliens.iter().map(|alien| alien.0).collect::<Vec<_>>())
        }));
        frames.push(json!({
            "turn": turn,
            "aliens": aliens,
            "fallen": fallen,
            "lines": lines,
            "last": outcome.is_some(),
        }));
        if outcome.is_some() || positions > POSITIONS_AN_ANSWER {
            break;
        }
    }
    Ok(frames)
}
