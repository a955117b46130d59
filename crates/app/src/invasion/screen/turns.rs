//! Where the aliens are on some turns, and how they came there.

use serde::Serialize;

use super::opening::{InvasionRequest, Invasions};
use crate::Failure;
use crate::invasion::{Frame, Playback, Reach};

const MOST_TURNS: usize = 500;
const MOST_POSITIONS: usize = 50_000;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Turns(Vec<TurnMoves>);

/// An alien is its number, and a city its place among the cities.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TurnMoves {
    turn: u32,
    /// Each alien and its city, once all have moved and before they fight.
    met: Vec<(u32, usize)>,
    teleported: Vec<u32>,
    /// Those who then lose a life, each with the city that it escapes to if it has another.
    beaten: Vec<(u32, Option<usize>)>,
    held: Vec<usize>,
}

impl Invasions {
    pub fn turns(&self, request: InvasionRequest, from: u32) -> Result<Turns, Failure> {
        self.at(request, from, true, |experiment| turns(&mut experiment.playback))
    }
}

/// Whether an answer of this many turns and aliens' positions is large enough.
pub(super) fn is_full(turns: usize, positions: usize) -> bool {
    turns >= MOST_TURNS || positions > MOST_POSITIONS
}

fn turns(playback: &mut Playback) -> Turns {
    let mut turns = Vec::new();
    let mut positions = 0;
    while !is_full(turns.len(), positions) {
        let frame = playback.advance(Reach::Turns(1), || false, |_| {});
        positions += frame.aliens.len();
        turns.push(TurnMoves::of(&frame));
        if frame.fate.is_some() {
            break;
        }
    }
    Turns(turns)
}

impl TurnMoves {
    fn of(frame: &Frame) -> Self {
        let Frame { moves, aliens, .. } = frame;
        let met: Vec<_> =
            frame.before_fights().into_iter().map(|(alien, city)| (alien, city.index())).collect();
        let refuge = |loser| {
            aliens.iter().find(|alien| alien.number == loser).map(|alien| alien.city.index())
        };
        let losers = moves.fights.iter().flat_map(|fight| &fight.losers);
        let held = moves.fights.iter().filter(|fight| fight.is_held);
        let everyone = || met.iter().map(|&(alien, _)| alien).collect();
        Self {
            turn: frame.turn,
            teleported: if moves.is_mass_teleport { everyone() } else { moves.teleported.clone() },
            beaten: losers.map(|&loser| (loser, refuge(loser))).collect(),
            held: held.map(|fight| fight.city.index()).collect(),
            met,
        }
    }
}
