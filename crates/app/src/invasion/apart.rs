//! Says why survivors can never meet, which is not plain to see when they are side by side.

use std::collections::VecDeque;

use oddsbox_invasion::{Alien, Map, Rules, Simulation};

/// The aliens must be isolated.
pub(super) fn why_apart(
    aliens: &[Alien],
    simulation: &Simulation,
    map: &Map,
    rules: Rules,
) -> String {
    let mut stands = vec![true; map.cities().len()];
    for city in simulation.fallen() {
        stands[city.index()] = false;
    }

    let Some([one, other]) = enemies_on_shared_roads(aliens, &stands, map, rules) else {
        return "No roads could bring two enemies together.".into();
    };
    let pair = format!(
        "Alien {} in {} and alien {} in {}",
        one.number,
        map.name(one.city),
        other.number,
        map.name(other.city)
    );
    let why = "Neither may wait, so whichever roads they take, they never reach a city on the same \
               turn.";

    match [map.has_road(one.city, other.city), map.has_road(other.city, one.city)] {
        [true, true] => format!(
            "{pair} are neighbours, but out of step. {why} On the road between them, they only \
             pass each other."
        ),
        [false, false] => format!("{pair} can reach the same places, but are out of step. {why}"),
        _ => format!("{pair} are neighbours, but out of step. {why}"),
    }
}

/// Two enemies who can both walk to one city. Neighbours are found before any others.
fn enemies_on_shared_roads(
    aliens: &[Alien],
    stands: &[bool],
    map: &Map,
    rules: Rules,
) -> Option<[Alien; 2]> {
    let side = |alien: Alien| rules.team(alien.number).unwrap_or(alien.number);
    let mut first_to_reach = vec![None; stands.len()];
    let mut to_visit = VecDeque::new();
    for &alien in aliens {
        first_to_reach[alien.city.index()] = Some(alien);
        to_visit.push_back((alien, alien.city));
    }

    while let Some((alien, city)) = to_visit.pop_front() {
        for road in map.roads(city).filter(|road| stands[road.to.index()]) {
            match first_to_reach[road.to.index()] {
                Some(other) if side(other) != side(alien) => return Some([alien, other]),
                Some(_) => {}
                None => {
                    first_to_reach[road.to.index()] = Some(alien);
                    to_visit.push_back((alien, road.to));
                }
            }
        }
    }
    None
}

#[test]
fn neighbours_are_said_to_be_out_of_step_and_islanders_are_not() {
    use oddsbox_invasion::{Landing, Setup};

    let reason = |text| {
        let (map, _) = Map::read(text).unwrap();
        let setup = Setup { aliens: 2, landing: Landing::Spread, ..Setup::default() };
        let rules = setup.try_into().unwrap();
        let mut simulation = Simulation::new(&map, rules, &"1".parse().unwrap()).unwrap();
        simulation.step(|_| {});
        assert!(simulation.is_isolated());
        why_apart(&simulation.aliens().collect::<Vec<_>>(), &simulation, &map, rules)
    };
    assert!(reason("A east=B\nB west=A").ends_with("they only pass each other."));
    let one_way = reason("A east=B\nB east=C\nC east=A");
    assert!(one_way.contains("are neighbours, but out of step") && !one_way.contains("pass"));
    assert_eq!(reason("A\nB"), "No roads could bring two enemies together.");
}
