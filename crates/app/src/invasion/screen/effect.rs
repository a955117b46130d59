//! What cutting roads does to the one invasion that is being watched.

use oddsbox_invasion::{City, Map};
use serde::Serialize;

use super::experiment::Experiment;
use crate::invasion::{Frame, Playback, Reach, World};
use crate::text::list;

const CITIES_NAMED: usize = 3;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CutEffect {
    title: String,
    /// The first that is not as it was with every road.
    first_changed_turn: Option<u32>,
    text: String,
}

impl CutEffect {
    pub fn of(Experiment { uncut, cuts, playback, .. }: &Experiment) -> Option<Self> {
        let map = &uncut.map;
        let title = match cuts[..] {
            [] => return None,
            [[one, other]] => format!("{} to {} is cut", map.name(one), map.name(other)),
            _ => format!("{} roads are cut", cuts.len()),
        };

        let watch = |world: &World| {
            Playback::new(world.clone(), playback.rules(), playback.seed().clone())
                .expect("it has landed before")
        };
        let [mut before, mut after] = [uncut, playback.world()].map(watch);
        let first_changed_turn = first_changed_turn(&mut before, &mut after);

        let text = match first_changed_turn {
            None => "In this invasion, no alien moves differently.".into(),
            Some(turn) => {
                let toll = toll(&ruins(&mut before), &ruins(&mut after), map);
                format!("This invasion changes on turn {turn}. {toll}")
            }
        };
        Some(Self { title, first_changed_turn, text })
    }
}

fn first_changed_turn(before: &mut Playback, after: &mut Playback) -> Option<u32> {
    let next = |playback: &mut Playback| playback.advance(Reach::Turns(1), || false, |_| {});
    let battlefields =
        |frame: &Frame| frame.moves.fights.iter().map(|fight| fight.city).collect::<Vec<_>>();
    loop {
        let (was, is) = (next(before), next(after));
        if was.aliens != is.aliens || battlefields(&was) != battlefields(&is) {
            return Some(is.turn);
        }
        // A cut may part two enemies for good before either has come to it.
        if was.fate.is_some() || is.fate.is_some() {
            return (was.fate != is.fate).then_some(is.turn);
        }
    }
}

/// All that fall, in the map's order.
fn ruins(playback: &mut Playback) -> Vec<City> {
    playback.seek(0);
    let mut fallen = playback.advance(Reach::Turns(u32::MAX), || false, |_| {}).fallen;
    fallen.sort_unstable();
    fallen
}

fn toll(before: &[City], after: &[City], map: &Map) -> String {
    let only_in = |these: &[City], those: &[City]| {
        let cities = these.iter().filter(|city| those.binary_search(city).is_err());
        let names: Vec<&str> = cities.map(|&city| map.name(city)).collect();
        match names.len() {
            0 => None,
            1..=CITIES_NAMED => Some(list(&names)),
            many => Some(format!("{many} cities")),
        }
    };
    match (only_in(before, after), only_in(after, before)) {
        (Some(spared), Some(lost)) => format!("It spares {spared}, and destroys {lost} instead."),
        (Some(spared), None) => format!("It spares {spared}."),
        (None, Some(lost)) => format!("It also destroys {lost}."),
        (None, None) if after.is_empty() => "Still no city falls.".into(),
        (None, None) => "The same cities fall.".into(),
    }
}
