use std::collections::{BTreeMap, BTreeSet};

use oddsbox_invasion::{Allies, City, End, Enemies, Event, Landing, Map, Rules, Setup, Simulation};
use proptest::option;
use proptest::prelude::*;

use crate::{any_map, map, seeded};

prop_compose! {
    pub fn any_rules()(
        aliens in 1..9u32,
        landing in prop::sample::select(vec![Landing::Fight, Landing::Truce, Landing::Spread]),
        advanced_tech in prop::bool::weighted(0.25),
        lives in option::weighted(0.25, 2..4u32),
        teams in option::weighted(0.3, 2..4u32),
        mass_teleport in option::weighted(0.2, 1..5u32),
        max_turns in 0..600u32,
        band: bool,
        outnumber: bool,
    ) -> Rules {
        let mut setup = Setup { aliens, landing, advanced_tech, lives: lives.unwrap_or(1), teams, mass_teleport, max_turns, ..Setup::default() };
        if teams.is_some() && band {
            setup.allies = Allies::Band;
        }
        if teams.is_some() && outnumber {
            setup.enemies = Enemies::Outnumber;
        }
        setup.try_into().unwrap()
    }
}

pub fn start(map: &Map, rules: Rules, seed: u32) -> Option<Simulation> {
    Simulation::new(map, rules, &seed.to_string().parse().unwrap()).ok()
}

#[test]
fn aliens_that_swap_cities_pass_each_other() {
    let setup =
        Setup { aliens: 2, landing: Landing::Spread, max_turns: 1_000_000_000, ..Setup::default() };
    let outcome = start(&map("A east=B\nB west=A"), setup.try_into().unwrap(), 1)
        .unwrap()
        .finish(|_| {})
        .outcome;
    assert_eq!(
        (outcome.reason, outcome.turn, outcome.aliens_left),
        (End::TurnLimit, 1_000_000_000, 2)
    );
}

#[test]
fn a_truce_in_a_dead_end_is_no_stalemate() {
    let setup = Setup { landing: Landing::Truce, ..Setup::default() };
    let outcome = start(&map("A"), setup.try_into().unwrap(), 1).unwrap().finish(|_| {}).outcome;
    assert_eq!((outcome.reason, outcome.turn), (End::Extinct, 1));
}

#[test]
fn a_spread_landing_needs_room() {
    let setup = Setup { landing: Landing::Spread, ..Setup::default() };
    let refused = Simulation::new(&map("A\nB"), setup.try_into().unwrap(), &"1".parse().unwrap());
    let complaint = "10 aliens cannot each have one of 2 cities; lower aliens or change landing";
    assert_eq!(refused.unwrap_err().to_string(), complaint);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_turn_keeps_the_rules(map in any_map(), rules in any_rules(), seed: u32) {
        let Some(mut simulation) = start(&map, rules, seed) else { return Ok(()) };
        let (mut before, mut fallen) = (BTreeMap::<u32, City>::new(), BTreeSet::new());
        loop {
            let (mut moved_to, mut escaped, mut teleported) =
                (BTreeMap::new(), BTreeSet::new(), BTreeSet::new());
            let mut jumped = false;
            let outcome = simulation.step(|event| match event {
                Event::Destroyed { city, aliens, .. } | Event::Held { city, aliens, .. } => {
                    moved_to.extend(aliens.iter().map(|&alien| (alien, city)))
                }
                Event::Escaped { alien, .. } => assert!(escaped.insert(alien)),
                Event::Teleported { alien, .. } => assert!(teleported.insert(alien)),
                _ => jumped = true,
            });
            let after: BTreeMap<u32, City> =
                simulation.aliens().map(|alien| (alien.number, alien.city)).collect();
            for (&alien, &from) in before.iter().filter(|_| !jumped) {
                let to = *moved_to.get(&alien).or(after.get(&alien)).expect("only a fight kills");
                let exits: Vec<City> =
                    map.roads(from).map(|road| road.to).filter(|to| !fallen.contains(to)).collect();
                prop_assert!(!fallen.contains(&to), "no road leads to a fallen city");
                if exits.is_empty() {
                    prop_assert!(to == from || teleported.contains(&alien));
                } else {
                    prop_assert!(
                        exits.contains(&to) && !teleported.contains(&alien),
                        "an alien with a road moves"
                    );
                }
            }
            fallen = simulation.fallen().collect();
            prop_assert!(
                after.values().all(|city| !fallen.contains(city)),
                "no alien stands in a fallen city"
            );
            let mut hosts = BTreeMap::new();
            for (&alien, city) in after.iter().filter(|(alien, _)| !escaped.contains(alien)) {
                let side = rules.team(alien).unwrap_or(alien);
                let truce = before.is_empty() && rules.setup().landing == Landing::Truce;
                prop_assert!(
                    *hosts.entry(city).or_insert(side) == side || truce,
                    "enemies that meet fight"
                );
            }
            if let Some(outcome) = outcome {
                prop_assert_eq!(outcome.aliens_left as usize, after.len());
                prop_assert_eq!(outcome.cities_left as usize, map.cities().len() - fallen.len());
                break;
            }
            before = after;
        }
    }

    #[test]
    fn finishing_gives_what_stepping_gives(map in any_map(), rules in any_rules(), seed: u32) {
        let Some(mut stepped) = start(&map, rules, seed) else { return Ok(()) };
        let (mut slow, mut fast) = (Vec::new(), Vec::new());
        let outcome =
            std::iter::repeat_with(|| stepped.step(|event| slow.push(format!("{event:?}"))))
                .flatten()
                .next();
        let aftermath =
            start(&map, rules, seed).unwrap().finish(|event| fast.push(format!("{event:?}")));
        let survivors: BTreeSet<u32> = stepped.aliens().map(|alien| alien.number).collect();
        prop_assert_eq!((slow, outcome), (fast, Some(aftermath.outcome)));
        prop_assert!(survivors.iter().eq(aftermath.survivors()));
    }
}
