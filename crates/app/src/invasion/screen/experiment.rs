//! An invasion on a map from which some roads may have been cut.

use oddsbox_chance::Seed;
use oddsbox_invasion::{Link, Map, Rules};

use crate::Failure;
use crate::invasion::{Playback, World};

pub(super) struct Experiment {
    pub uncut: World,
    pub cuts: Vec<Link>,
    /// On the map with its cuts.
    pub playback: Playback,
}

impl Experiment {
    /// `cut` is as a request has it.
    pub fn new(uncut: World, cut: &str, rules: Rules, seed: Seed) -> Result<Self, Failure> {
        let mut cuts = Vec::new();
        for text in cut.split_terminator('.') {
            let link = read_link(text, &uncut.map).ok_or_else(|| {
                Failure::invalid(format!("the link cuts {text:?}, which is no road of this map"))
            })?;
            if !cuts.contains(&link) {
                cuts.push(link);
            }
        }

        let world = World { map: uncut.map.with_cuts(&cuts).into(), ..uncut.clone() };
        Ok(Self { uncut, cuts, playback: Playback::new(world, rules, seed)? })
    }
}

fn read_link(text: &str, map: &Map) -> Option<Link> {
    let (one, other) = text.split_once('-')?;
    let city = |place: &str| map.cities().nth(place.parse().ok()?);
    let link = [city(one)?, city(other)?];

    // The page knows a cut road by this one spelling.
    let spelling = format!("{}-{}", link[0].index(), link[1].index());
    (link[0] < link[1] && text == spelling && map.has_link(link)).then_some(link)
}

#[test]
fn only_a_road_of_the_map_can_be_cut() {
    let (map, _) = Map::read("A east=B\nB\nC west=B").unwrap();
    let texts = ["0-1", "1-2", "0-2", "1-0", "0-01", "0-3", "A-B", ""];
    let roads: Vec<_> = texts.into_iter().filter(|text| read_link(text, &map).is_some()).collect();
    assert_eq!(roads, ["0-1", "1-2"]);
}
