//! How an invasion ended, in plain words, for the viewers.

use oddsbox_invasion::{Alien, City, Fate, Map, Rules, Simulation};

use super::apart::why_apart;
use super::wording::whereabouts;
use crate::text::{Section, count, list};

const CITIES_NAMED: usize = 60;

pub(crate) fn of(fate: Fate, simulation: &Simulation, map: &Map, rules: Rules) -> Section {
    let mut aliens: Vec<Alien> = simulation.aliens().collect();
    aliens.sort_unstable();
    let turn = simulation.turn().unwrap_or(0);

    let title = match (fate, aliens.first()) {
        (Fate::LastStanding, Some(alien)) => match rules.team(alien.number) {
            Some(team) => format!("Team {team} wins"),
            None => format!("Alien {} is the last", alien.number),
        },
        (Fate::LastStanding | Fate::Extinct | Fate::Isolated | Fate::Undecided, _) => {
            fate.label().into()
        }
    };
    let mut section = Section::new(title, []);
    if fate == Fate::Isolated {
        let since = if turn == 0 { "the landing".into() } else { format!("turn {turn}") };
        section.say(format!("They are cut off from {since} on."));
        section.say(why_apart(&aliens, simulation, map, rules));
    } else {
        section.say(format!("It ended on turn {turn}."));
    }
    if simulation.last_fight() > 0 && simulation.last_fight() < turn {
        section.say(format!("The last fight was on turn {}.", simulation.last_fight()));
    }
    if !aliens.is_empty() {
        section.say(format!("Alive: {}.", whereabouts(&aliens, aliens.len(), map)));
    }
    section.say(standing(simulation, map));
    section
}

/// It names the standing cities, or else the fallen, whichever are few enough.
fn standing(simulation: &Simulation, map: &Map) -> String {
    let names = |cities: Vec<City>| {
        list(&cities.into_iter().map(|city| map.name(city)).collect::<Vec<_>>())
    };
    let mut fallen: Vec<City> = simulation.fallen().collect();
    fallen.sort_unstable();

    let all = map.cities().len();
    let left = all - fallen.len();
    let figure = format!(
        "{left} of {} {}",
        count(all, "city", "cities"),
        if left == 1 { "stands" } else { "stand" }
    );
    if left == 0 || left == all {
        format!("{figure}.")
    } else if left <= CITIES_NAMED {
        let stands = |city: &City| fallen.binary_search(city).is_err();
        format!("{figure}: {}.", names(map.cities().filter(stands).collect()))
    } else if fallen.len() <= CITIES_NAMED {
        format!("{figure}: all but {}.", names(fallen))
    } else {
        format!("{figure}.")
    }
}

#[cfg(test)]
mod tests {
    use oddsbox_invasion::{Landing, Setup};

    use super::*;

    #[test]
    fn of_many_survivors_the_first_few_are_placed_and_the_rest_counted() {
        let islands: String = (1..=20).map(|island| format!("Isle{island}\n")).collect();
        let (map, _) = Map::read(&islands).unwrap();
        let mut setup = Setup::default();
        (setup.aliens, setup.landing) = (20, Landing::Spread);
        let rules = setup.try_into().unwrap();
        let mut simulation = Simulation::new(&map, rules, &"1".parse().unwrap()).unwrap();
        let fate = simulation.step(|_| {}).unwrap().fate;

        let ending = of(fate, &simulation, &map, rules);
        let alive = ending.sentences().find(|text| text.starts_with("Alive: alien 1 in Isle"));
        assert_eq!(alive.unwrap().matches(" in Isle").count(), 12);
        assert!(alive.unwrap().ends_with(" and 8 more elsewhere."));
    }
}
