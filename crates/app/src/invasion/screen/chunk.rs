//! Some turns of an invasion, as the route for scripts gives them: up to the rules' own end.

use serde::Serialize;

use super::experiment::Experiment;
use super::opening::{InvasionRequest, Invasions};
use super::turns::is_full;
use super::world::{WorldPicture, picture};
use crate::Failure;
use crate::invasion::atlas::Atlas;
use crate::invasion::wording::{NamedEvent, ending};
use crate::invasion::{Playback, Reach};

#[derive(Clone, Debug, Serialize)]
pub struct InvasionChunk {
    seed: String,
    /// It comes with the landing alone.
    world: Option<WorldPicture>,
    frames: Vec<TurnPicture>,
}

#[derive(Clone, Debug, Serialize)]
struct TurnPicture {
    turn: u32,
    /// Each one's number, city and team.
    aliens: Vec<(u32, usize, Option<u32>)>,
    fallen: Vec<usize>,
    lines: Vec<String>,
    last: bool,
}

impl Invasions {
    pub fn chunk(&self, request: InvasionRequest, from: u32) -> Result<InvasionChunk, Failure> {
        self.at(request, from, false, |Experiment { playback, .. }| InvasionChunk {
            seed: playback.seed().as_str().into(),
            world: (from == 0)
                .then(|| picture(playback.world(), &Atlas::of(&playback.world().map))),
            frames: frames(playback),
        })
    }
}

fn frames(playback: &mut Playback) -> Vec<TurnPicture> {
    let mut frames = Vec::new();
    let mut positions = 0;
    while !is_full(frames.len(), positions) {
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
    let frame = playback.advance(
        Reach::Turns(1),
        || false,
        |event| {
            // A script gets the lines that `start` prints.
            if !matches!(event, NamedEvent::Died { .. }) {
                lines.push(event.to_string());
            }
        },
    );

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
