//! Isolation, against a plain search over pairs of places.

use std::collections::{BTreeSet, HashSet};

use oddsbox_invasion::{
    Alien, City, End, Event, Fate, Landing, Map, Rules, Setup, Shape, Simulation,
};
use proptest::prelude::*;

use crate::simulation::{any_rules, start};
use crate::{any_map, generator, map, rules, seeded};

/// Where an alien in each city can be a turn later.
fn moves(map: &Map, rules: Rules, simulation: &Simulation) -> Vec<Vec<City>> {
    let fallen: HashSet<City> = simulation.fallen().collect();
    let exits = |city| -> Vec<City> {
        map.roads(city).map(|road| road.to).filter(|to| !fallen.contains(to)).collect()
    };
    let has_exit = |city: &City| !fallen.contains(city) && !exits(*city).is_empty();
    let teleports: Vec<City> = map.cities().filter(has_exit).collect();
    let from = |city| match exits(city) {
        exits if !exits.is_empty() => exits,
        _ if rules.setup().advanced_tech && !teleports.is_empty() => teleports.clone(),
        _ => vec![city],
    };
    map.cities().map(from).collect()
}

fn is_isolated_by_search(map: &Map, rules: Rules, simulation: &Simulation) -> bool {
    let side = |alien: Alien| rules.team(alien.number).unwrap_or(alien.number);
    let mut pairs = Vec::new();
    for a in simulation.aliens() {
        pairs.extend(simulation.aliens().filter(|&b| side(a) < side(b)).map(|b| (a.city, b.city)));
    }
    if pairs.is_empty() || rules.setup().mass_teleport.is_some() {
        return false;
    }

    let moves = moves(map, rules, simulation);
    let mut seen = HashSet::new();
    while let Some((a, b)) = pairs.pop() {
        for &a in &moves[a.index()] {
            for &b in &moves[b.index()] {
                if a == b {
                    return false;
                } else if seen.insert((a, b)) {
                    pairs.push((a, b));
                }
            }
        }
    }
    true
}

/// Steps to the end, checking every turn, and then checks what finishing says.
fn check(map: &Map, rules: Rules, seed: u32) -> Option<Fate> {
    let mut simulation = start(map, rules, seed)?;
    assert!(!simulation.is_isolated(), "nobody has landed");

    let mut last_fight = 0;
    let mut cut_off = None;
    let outcome = loop {
        let outcome = simulation.step(|event| {
            if let Event::Destroyed { turn, .. } | Event::Held { turn, .. } = event {
                last_fight = turn;
            }
        });
        let is_isolated = cut_off.is_some() || is_isolated_by_search(map, rules, &simulation);
        assert_eq!(simulation.is_isolated(), is_isolated, "turn {:?}", simulation.turn());
        if is_isolated && cut_off.is_none() {
            cut_off = Some((simulation.turn(), simulation.aliens().collect::<Vec<_>>()));
        }
        if let Some(outcome) = outcome {
            break outcome;
        }
    };
    assert_eq!(outcome.last_fight, last_fight);
    assert_eq!(outcome.fate == Fate::Isolated, cut_off.is_some());
    assert_eq!(
        outcome.fate == Fate::Undecided,
        outcome.reason == End::TurnLimit && cut_off.is_none()
    );

    let aftermath = start(map, rules, seed)?.finish(|_| {});
    assert_eq!(aftermath.outcome, outcome);
    assert!(
        aftermath.places().iter().all(|&known| simulation.aliens().any(|alien| alien == known))
    );
    assert_eq!(aftermath.cut_off().is_some(), cut_off.is_some());
    if let Some((found, (turn, aliens))) = aftermath.cut_off().zip(cut_off) {
        assert_eq!(Some(found.turn), turn);
        assert!(found.places.iter().all(|known| aliens.contains(known)));
        assert!(last_fight > 2 || found.places.len() == aliens.len());
    }
    Some(outcome.fate)
}

prop_compose! {
    /// One-way rings of many periods, and a few roads that lead on from one to a later one.
    fn any_rings()(
        lengths in prop::collection::vec(prop::sample::select(vec![0, 0, 0, 1, 2, 3, 4, 6, 12]), 2..7),
        links in prop::collection::vec((0..7usize, 0..12usize, 0..7usize, 0..12usize), 0..9),
    ) -> Map {
        let mut text = String::new();
        for (ring, &length) in lengths.iter().enumerate() {
            text += &format!("R{ring}-0\n");
            text.extend((0..length).map(|at| format!("R{ring}-{at} east=R{ring}-{}\n", (at + 1) % length)));
        }
        let city = |ring: usize, at: usize| format!("R{ring}-{}", at % lengths[ring].max(1));
        for (a, from, b, to) in links {
            let (a, b) = (a % lengths.len(), b % lengths.len());
            text += &format!("{} south={}\n", city(a.min(b), from), city(a.max(b), to));
        }
        map(&text)
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn isolation_is_what_a_search_of_pairs_finds(
        map in prop_oneof![any_map(), any_rings()],
        rules in any_rules(),
        seed: u32,
    ) {
        check(&map, rules, seed);
    }

    #[test]
    fn two_aliens_keep_the_rhythm_of_every_ring_on_their_way(map in any_rings(), tech: bool) {
        let rules = rules(|setup| (setup.aliens, setup.advanced_tech, setup.max_turns) = (2, tech, 0));
        for seed in 0..8 {
            check(&map, rules, seed);
        }
    }
}

#[test]
fn larger_generated_worlds_agree_with_the_search_too() {
    let rules = rules(|setup| (setup.aliens, setup.max_turns) = (4, 2));
    let mut fates = Vec::new();
    for (shape, roads, one_way) in
        [(Shape::Grid, 2.2, 0.0), (Shape::Torus, 2.0, 0.7), (Shape::Random, 1.5, 0.3)]
    {
        let generator = generator(shape, 256, Some(roads), one_way).unwrap();
        for seed in 0..12 {
            fates.extend(check(&generator.map(&seed.to_string().parse().unwrap()), rules, seed));
        }
    }
    assert!(fates.contains(&Fate::Isolated) && fates.contains(&Fate::Undecided), "{fates:?}");
}

#[test]
fn aliens_on_a_long_one_way_ring_are_isolated_and_not_walked_to_the_limit() {
    let text: String = (0..50_000).map(|n| format!("C{n} east=C{}\n", (n + 1) % 50_000)).collect();
    let rules = rules(|setup| {
        setup.aliens = 5000;
        setup.landing = Landing::Spread;
        setup.lives = 2;
        setup.advanced_tech = true;
        setup.max_turns = *Setup::TURNS.end();
    });
    let aftermath = start(&map(&text), rules, 1).unwrap().finish(|_| {});
    assert_eq!((aftermath.outcome.fate, aftermath.outcome.turn), (Fate::Isolated, 1_000_000_000));
    assert_eq!(aftermath.cut_off().map(|cut| (cut.turn, cut.places.len())), Some((0, 5000)));
}

/// One-way rivers, in which each city leads to the next two. Each ends in the first city of a
/// one-way ring, which `ring_of` gives by the river's number.
fn rivers(length: usize, ring_length: usize, ring_of: [&str; 2]) -> Map {
    let mut text = String::new();
    for (river, ring) in ring_of.into_iter().enumerate() {
        let city = |at| if at < length { format!("R{river}-{at}") } else { format!("{ring}-0") };
        for at in 0..length {
            text += &format!("{} east={} south={}\n", city(at), city(at + 1), city(at + 2));
        }
    }
    for ring in BTreeSet::from(ring_of) {
        for at in 0..ring_length {
            text += &format!("{ring}-{at} east={ring}-{}\n", (at + 1) % ring_length);
        }
    }
    map(&text)
}

#[test]
fn phases_that_span_several_blocks_of_bits_agree_with_the_search() {
    let rules = rules(|setup| (setup.aliens, setup.max_turns) = (2, 0));
    for ring_length in [7, 128, 129, 300] {
        let map = rivers(280, ring_length, ["Sea", "Sea"]);
        let fates: Vec<Fate> = (0..12).filter_map(|seed| check(&map, rules, seed)).collect();
        assert!(fates.contains(&Fate::Undecided), "{fates:?}");
        assert!(ring_length < 128 || fates.contains(&Fate::Isolated), "{fates:?}");
    }
}

/// Following every phase down these rivers would take minutes.
#[test]
fn aliens_on_two_long_rivers_to_two_rings_are_isolated() {
    let map = rivers(100_000, 100_000, ["East", "West"]);
    let rules = rules(|setup| (setup.aliens, setup.max_turns) = (2, 1));
    let is_on = |simulation: &Simulation, river| {
        simulation.aliens().any(|alien| map.name(alien.city).starts_with(river))
    };

    let landed = (0..100).map(|seed| {
        let mut simulation = start(&map, rules, seed).unwrap();
        simulation.step(|_| {});
        simulation
    });
    let mut apart = landed.filter(|landed| is_on(landed, "R0") && is_on(landed, "R1"));
    assert!(apart.next().unwrap().is_isolated());
}
