//! How an invasion ended, in plain words, for the viewers.

use oddsbox_chance::printable;
use oddsbox_invasion::{Alien, City, Fate, Map, Rules, Simulation};

use super::{Section, count, list};

const ALIENS_NAMED: usize = 8;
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
        _ => fate.label().into(),
    };
    let mut section = Section::new(title, []);
    section.say(match (fate, turn) {
        (Fate::Isolated, 0) => {
            "They are cut off from the landing on: no roads could bring two enemies together."
                .into()
        }
        (Fate::Isolated, _) => format!(
            "They are cut off from turn {turn} on: no roads could bring two enemies together."
        ),
        _ => format!("It ended on turn {turn}."),
    });
    if simulation.last_fight() > 0 && simulation.last_fight() < turn {
        section.say(format!("The last fight was on turn {}.", simulation.last_fight()));
    }
    if !aliens.is_empty() {
        section.say(survivors(&aliens, map));
    }
    section.say(standing(simulation, map));
    section
}

fn survivors(aliens: &[Alien], map: &Map) -> String {
    if aliens.len() > ALIENS_NAMED {
        return format!("{} aliens survive.", aliens.len());
    }
    let place =
        |alien: &Alien| format!("alien {} in {}", alien.number, printable(map.name(alien.city)));
    format!("Alive: {}.", list(&aliens.iter().map(place).collect::<Vec<_>>()))
}

/// It names the standing cities, or else the fallen, whichever are few enough.
fn standing(simulation: &Simulation, map: &Map) -> String {
    let names = |cities: Vec<City>| {
        list(&cities.into_iter().map(|city| printable(map.name(city))).collect::<Vec<_>>())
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
