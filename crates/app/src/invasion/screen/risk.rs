//! Which cities are most and least at risk, as far as the trials can tell.

use oddsbox_invasion::lab::{Estimate, Odds};
use oddsbox_invasion::{City, Map};

use crate::text::{figure, percent};

/// Among many cities that are alike, the luckiest and the unluckiest lie further apart than their
/// 95% intervals. With intervals this much wider they do not, even among 10,000.
const WIDENING: f64 = 2.3;

/// The cities' chances of falling, the lowest first.
pub(super) struct Ranking<'a>(Vec<(&'a str, Estimate)>);

impl<'a> Ranking<'a> {
    pub fn of(map: &'a Map, chances: &[Estimate]) -> Self {
        let names = map.cities().map(|city| map.name(city));
        let mut cities: Vec<_> = names.zip(chances.iter().copied()).collect();
        cities.sort_by(|a, b| a.1.mean.total_cmp(&b.1.mean));
        Self(cities)
    }

    /// The least chance and the most, unless they could differ by luck alone.
    pub fn span(&self) -> Option<[f64; 2]> {
        let (least, most) = (self.0.first()?.1, self.0.last()?.1);
        is_below(least, most, WIDENING).then_some([least.mean, most.mean])
    }

    pub fn in_words(&self) -> String {
        let (Some(_), [safest, second, ..], [.., runner_up, riskiest]) =
            (self.span(), &self.0[..], &self.0[..])
        else {
            return "These invasions show no city to be safer than another.".into();
        };

        let verdict = |(name, chance): &(&str, Estimate), is_clear: bool, rank: &str| {
            if is_clear {
                format!("{name} is the {rank}, with a chance of {}.", with_range(*chance))
            } else {
                format!("No one city is clearly the {rank}.")
            }
        };
        format!(
            "{} {}",
            verdict(riskiest, is_below(runner_up.1, riskiest.1, 1.0), "likeliest to fall"),
            verdict(safest, is_below(safest.1, second.1, 1.0), "least likely to fall")
        )
    }
}

/// By city, its chance of falling.
pub(super) fn chances(odds: &Odds) -> Vec<Estimate> {
    odds.cities.iter().map(|&mean| odds.estimate(mean)).collect()
}

/// Tells of the city whose chance has moved furthest, if that is more than luck could do.
pub(super) fn clear_change(map: &Map, before: &[Estimate], after: &[Estimate]) -> Option<String> {
    let distance = |city: &City| (after[city.index()].mean - before[city.index()].mean).abs();
    let city = map.cities().max_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    let (was, is) = (before[city.index()], after[city.index()]);

    (is_below(was, is, WIDENING) || is_below(is, was, WIDENING)).then(|| {
        format!(
            "The chance that {} falls goes from {} to {}, each give or take {} points.",
            map.name(city),
            percent(was.mean),
            percent(is.mean),
            widest_margin(&[was, is])
        )
    })
}

/// In percentage points.
pub(super) fn widest_margin(chances: &[Estimate]) -> String {
    let margin = |chance: &Estimate| {
        let [low, high] = chance.bounds();
        (chance.mean - low).max(high - chance.mean)
    };
    figure(100.0 * chances.iter().map(margin).fold(0.0, f64::max), 1)
}

/// Whether the intervals are apart, even when they are made this many times as wide.
fn is_below(low: Estimate, high: Estimate, widening: f64) -> bool {
    let reach = (low.bounds()[1] - low.mean) + (high.mean - high.bounds()[0]);
    high.mean - low.mean > widening * reach
}

/// "12.0% (11.3% to 12.7%)".
pub(super) fn with_range(chance: Estimate) -> String {
    let [low, high] = chance.bounds().map(percent);
    format!("{} ({low} to {high})", percent(chance.mean))
}

#[test]
fn a_city_is_named_only_where_it_stands_apart() {
    let (map, _) = Map::read("A\nB\nC").unwrap();
    let words = |means: [f64; 3]| {
        let chances = means.map(|mean| Estimate { mean, ci95: Some([mean - 0.01, mean + 0.01]) });
        Ranking::of(&map, &chances).in_words()
    };
    assert!(words([0.20, 0.23, 0.205]).contains("no city to be safer"));
    assert_eq!(
        words([0.20, 0.5, 0.21]),
        "B is the likeliest to fall, with a chance of 50.0% (49.0% to 51.0%). No one city is \
         clearly the least likely to fall."
    );
}
