//! Bands and fights won by numbers, as a traced invasion shows them.

use std::collections::BTreeMap;

use oddsbox_invasion::{Allies, City, Enemies, Event, Landing, Rules, Setup};
use proptest::prelude::*;

use crate::simulation::{any_rules, start};
use crate::{any_map, map, rules, seeded};

/// By city: the team that held it, if one did, and the losers.
type Fights = BTreeMap<City, (Option<u32>, Vec<u32>)>;

fn fights_due(rules: Rules, places: &BTreeMap<u32, City>) -> Fights {
    let side = |alien: u32| rules.team(alien).unwrap_or(alien);
    let mut fights = Fights::new();
    for &city in places.values() {
        let crowd: Vec<u32> =
            places.keys().copied().filter(|alien| places[alien] == city).collect();
        let strength = |team| crowd.iter().filter(|&&alien| side(alien) == team).count();
        let enemies_of =
            |team| crowd.iter().map(|&alien| side(alien)).filter(move |&other| other != team);
        if enemies_of(side(crowd[0])).next().is_none() {
            continue;
        }

        let holds = |&team: &u32| {
            rules.setup().enemies == Enemies::Outnumber
                && enemies_of(team).all(|other| strength(other) < strength(team))
        };
        let holder = crowd.iter().map(|&alien| side(alien)).find(holds);
        let losers = crowd.iter().copied().filter(|&alien| Some(side(alien)) != holder);
        fights.insert(city, (holder, losers.collect()));
    }
    fights
}

#[test]
fn both_choices_need_teams() {
    let mut setup = Setup { enemies: Enemies::Outnumber, ..Setup::default() };
    assert!(
        Rules::try_from(setup)
            .unwrap_err()
            .to_string()
            .starts_with("enemies outnumber needs teams")
    );
    setup.allies = Allies::Band;
    assert!(Rules::try_from(setup).unwrap_err().to_string().starts_with("allies band needs teams"));
}

#[test]
fn two_hold_a_city_against_one_until_its_lives_are_gone() {
    let rules = rules(|setup| {
        (setup.aliens, setup.teams, setup.lives) = (3, Some(2), 3);
        setup.enemies = Enemies::Outnumber;
        // It never comes, because a city that is held counts as a fight.
        setup.mass_teleport = Some(1);
    });
    let mut events = Vec::new();
    let aftermath = start(&map("A"), rules, 1).unwrap().finish(|event| match event {
        Event::Held { turn, team, aliens, .. } => events.push((turn, team, aliens.to_vec())),
        other => assert!(matches!(other, Event::Escaped { alien: 2, .. }), "{other:?}"),
    });
    assert_eq!(events, [0, 1, 2].map(|turn| (turn, 1, vec![2])));
    let outcome = aftermath.outcome;
    assert_eq!((outcome.winning_team, outcome.cities_left, outcome.last_fight), (Some(1), 1, 2));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn bands_keep_together_and_numbers_decide(map in any_map(), rules in any_rules(), seed: u32) {
        let Some(simulation) = start(&map, rules, seed) else { return Ok(()) };
        let mut simulation = simulation.traced();
        let mut before = BTreeMap::new();
        loop {
            let mut places = before.clone();
            let mut fights = Fights::new();
            let mut jumped = false;
            let outcome = simulation.step(|event| match event {
                Event::Landed { alien, city, .. } | Event::Teleported { alien, city, .. } => {
                    places.insert(alien, city);
                }
                Event::Moved { alien, from, city, .. } => {
                    assert_eq!(places.insert(alien, city), Some(from));
                }
                Event::Destroyed { city, aliens, .. } => {
                    fights.insert(city, (None, aliens.to_vec()));
                }
                Event::Held { city, team, aliens, .. } => {
                    fights.insert(city, (Some(team), aliens.to_vec()));
                }
                Event::MassTeleport { .. } => jumped = true,
                _ => {}
            });

            let is_truce = before.is_empty() && rules.setup().landing == Landing::Truce;
            let due = if is_truce { Fights::new() } else { fights_due(rules, &places) };
            prop_assert_eq!(&fights, &due);

            if rules.setup().allies == Allies::Band && !jumped {
                let mut bands = BTreeMap::new();
                for (alien, from) in &before {
                    let band = bands.entry((from, rules.team(*alien))).or_insert(places[alien]);
                    prop_assert_eq!(*band, places[alien]);
                }
            }

            before = simulation.aliens().map(|alien| (alien.number, alien.city)).collect();
            for (alien, city) in &places {
                let has_lost = fights.values().any(|(_, losers)| losers.contains(alien));
                prop_assert!(has_lost || before.get(alien) == Some(city));
            }
            if outcome.is_some() {
                prop_assert_eq!(outcome, Some(start(&map, rules, seed).unwrap().finish(|_| {}).outcome));
                break;
            }
        }
    }
}
