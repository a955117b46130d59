//! Which cities are most and least at risk, as far as the trials can tell.

use oddsbox_invasion::lab::{Comparison, Estimate, Ranking};
use oddsbox_invasion::{City, Map};

use crate::text::{figure, list, percent};

pub(super) const ALL_ALIKE: &str = "No city is clearly safer than another";
/// More cities than this that tie are counted and not named.
const TIES_NAMED: usize = 3;

/// A sentence on the riskiest cities and one on the safest, or one alone if all are alike.
pub fn verdicts(ranking: &Ranking, map: &Map) -> Vec<String> {
    if ranking.is_level() {
        return vec![format!("{ALL_ALIKE}.")];
    }

    let cities: Vec<City> = map.cities().collect();
    let verdict = |tied: Vec<usize>, rank: &str| {
        let names: Vec<&str> = tied.iter().map(|&place| map.name(cities[place])).collect();
        match names.len() {
            1 => format!("{} is the {rank}.", names[0]),
            2..=TIES_NAMED => {
                format!("{} are too close to tell which is the {rank}.", list(&names))
            }
            many => format!("{many} cities are too close to tell which is the {rank}."),
        }
    };
    vec![verdict(ranking.highest(), "riskiest"), verdict(ranking.lowest(), "safest")]
}

/// Tells of the city whose chance has moved furthest, of those where that is more than luck.
pub(super) fn clear_change(map: &Map, comparison: &Comparison, variant: usize) -> Option<String> {
    let &(city, difference) = comparison.clear_city_changes(variant).first()?;
    let was = comparison.base_odds().cities[city.index()];
    Some(format!(
        "The chance that {} falls goes from {} to {}, a change that is known to within {} points.",
        map.name(city),
        percent(was),
        percent(was + difference.mean),
        widest_margin(&[difference])
    ))
}

/// In percentage points.
pub(super) fn widest_margin(chances: &[Estimate]) -> String {
    let margin = |chance: &Estimate| {
        let [low, high] = chance.bounds();
        (chance.mean - low).max(high - chance.mean)
    };
    figure(100.0 * chances.iter().map(margin).fold(0.0, f64::max), 1)
}

#[test]
fn a_city_is_named_only_where_it_stands_apart() {
    let (map, _) = Map::read("A\nB\nC").unwrap();
    let words = |means: [f64; 3]| {
        let chances = means.map(|mean| Estimate { mean, ci95: Some([mean - 0.01, mean + 0.01]) });
        verdicts(&Ranking::of(chances.into()), &map).join(" ")
    };
    assert_eq!(words([0.20, 0.222, 0.205]), "No city is clearly safer than another.");
    assert_eq!(
        words([0.20, 0.5, 0.21]),
        "B is the riskiest. A and C are too close to tell which is the safest."
    );
}
