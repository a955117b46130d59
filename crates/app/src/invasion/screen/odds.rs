//! How other invasions with the same map and rules are likely to go, and what the cuts change.

use std::collections::BTreeMap;

use oddsbox_invasion::Fate;
use oddsbox_invasion::lab::{Differences, Estimate, Odds, Ranking};
use serde::Serialize;

use super::opening::{InvasionRequest, Invasions};
use super::sampling::Sampling;
use crate::Failure;
use crate::invasion::risk;
use crate::invasion::unit::{Unit, show_chance};
use crate::invasion::wording::too_many_undecided;
use crate::text::{Grid, Section, figure, signed};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct InvasionOdds {
    /// Until every trial has been played. Asking again then gives better odds.
    progress: Option<String>,
    /// By city, its chance of falling, and the same in words with its range.
    falls: Vec<(f64, String)>,
    /// The least of those chances and the most, unless they could differ by luck alone.
    span: Option<[f64; 2]>,
    /// What the colours of the cities mean.
    caption: &'static str,
    /// What the legend says of them, with their margin.
    key: String,
    /// What the cuts do, in brief. It is empty if there are none.
    verdict: String,
    summary: Vec<Section>,
}

impl Invasions {
    pub fn odds(&self, request: InvasionRequest) -> Result<InvasionOdds, Failure> {
        let mut sampling = match self.samplings.take(&request) {
            Some(sampling) => sampling,
            None => Sampling::of(&self.open(&request)?)?,
        };
        sampling.run_a_spell();

        let odds = InvasionOdds::of(&sampling);
        self.samplings.keep(request, sampling);
        Ok(odds)
    }
}

impl InvasionOdds {
    fn of(sampling: &Sampling) -> Self {
        let odds = sampling.odds();
        let (trials, wanted) = (sampling.trials(), sampling.trials_wanted);
        let chances = odds.risks();
        let ranking = Ranking::of(chances.clone());
        let span = match ranking.lowest_first() {
            [least, .., most] if !ranking.is_level() => {
                Some([chances[*least].mean, chances[*most].mean])
            }
            _ => None,
        };

        let cuts = if sampling.cuts == 1 { "the cut" } else { "the cuts" };
        let mut title = String::from("The odds");
        let mut summary = Vec::new();
        let mut verdicts = Vec::new();
        if let Some(comparison) = sampling.contrast() {
            let differences = comparison.differences(0);
            title = format!("The odds with {cuts}");
            summary.push(changes(cuts, &differences));
            verdicts.push(verdict(cuts, differences.cities_destroyed, trials));
            verdicts.extend(risk::clear_change(&sampling.map, comparison, 0));
        }
        summary.push(outlook(
            title,
            &odds,
            trials,
            risk::verdicts(&ranking, &sampling.map).join(" "),
        ));

        let (caption, key) = match span {
            Some(_) => (
                "The redder a city, the likelier it is to fall",
                format!(
                    "Each city's chance of falling, give or take at most {} points:",
                    risk::widest_margin(&chances)
                ),
            ),
            None => (risk::ALL_ALIKE, "Tap a city for its chance of falling.".into()),
        };
        Self {
            progress: (trials < wanted).then(|| format!("Refining: {trials} of {wanted} played")),
            falls: chances.iter().map(|&chance| (chance.mean, show_chance(chance))).collect(),
            span,
            caption,
            key,
            verdict: verdicts.join(" "),
            summary,
        }
    }
}

fn outlook(title: String, odds: &Odds, trials: u64, risks: String) -> Section {
    let mut section = Section::new(title, []);
    section.say(format!("From {trials} invasions on this map, under these rules."));

    let counts = [odds.cities_destroyed, odds.aliens_left, odds.last_fight.estimate];
    section.show(table("Average", counts, &odds.fates, Unit::of_level));
    section.say(risks);
    if let Some(warning) = too_many_undecided(odds.fates[&Fate::Undecided].mean) {
        section.say(format!("{warning}."));
    }
    section
}

fn changes(cuts: &str, differences: &Differences) -> Section {
    let mut section = Section::new(format!("The effect of {cuts}"), []);
    section.say(format!(
        "Each invasion is played with and without {cuts}. A change whose range takes in 0 may be \
         luck."
    ));

    let counts = [differences.cities_destroyed, differences.aliens_left, differences.last_fight];
    section.show(table("Change", counts, &differences.fates, Unit::of_difference));
    section
}

fn table(
    heading: &str,
    [cities, aliens, last_fight]: [Estimate; 3],
    fates: &BTreeMap<Fate, Estimate>,
    unit_of: fn(bool) -> Unit,
) -> Grid {
    let row = |label: &str, estimate: Estimate, is_chance: bool, decimals: usize| {
        let unit = unit_of(is_chance);
        let decimals = unit.decimals_off_zero(estimate, decimals);
        let [low, high] = estimate.bounds().map(|end| unit.number(end, decimals));
        let mean = unit.number(estimate.mean, decimals) + if is_chance { "%" } else { "" };
        vec![label.into(), mean, format!("{low} to {high}")]
    };

    let mut table = Grid::of_figures(&["Outcome", heading, "95% range"]);
    table.rows.push(row("Cities that fall", cities, false, 2));
    table.rows.push(row("Aliens left", aliens, false, 2));
    table.rows.push(row("Turn of the last fight", last_fight, false, 1));
    for (fate, &chance) in fates {
        table.rows.push(row(fate.label(), chance, true, 1));
    }
    table
}

fn verdict(cuts: &str, cities: Estimate, trials: u64) -> String {
    let [low, high] = cities.bounds();
    let margin = (high - low) / 2.0;
    let decimals = if margin < 0.02 { 3 } else { 2 };
    let margin = figure(margin, decimals);

    if cities.excludes_zero() {
        let size = figure(cities.mean.abs(), decimals);
        let way = if cities.mean < 0.0 { "fewer" } else { "more" };
        format!(
            "Over {trials} invasions, {size} {way} cities fall on average with {cuts}, give or \
             take {margin}."
        )
    } else {
        format!(
            "Over {trials} invasions, about as many cities fall with {cuts} as without: {} on \
             average, give or take {margin}.",
            signed(cities.mean, decimals)
        )
    }
}

#[cfg(test)]
mod tests {
    use oddsbox_invasion::lab::{Comparison, Scenario, Terrain};
    use oddsbox_invasion::{Blueprint, Generator, Setup, Shape};

    use super::*;
    use crate::invasion::screen::experiment::Experiment;
    use crate::invasion::{Bundled, World};

    fn odds(world: World, cut: &str, setup: Setup) -> InvasionOdds {
        let experiment =
            Experiment::new(world, cut, setup.try_into().unwrap(), "1".parse().unwrap());
        let mut sampling = Sampling::of(&experiment.unwrap()).unwrap();
        sampling.trials_wanted = 500;
        while sampling.trials() < 500 {
            sampling.run_a_spell();
        }
        InvasionOdds::of(&sampling)
    }

    fn says(odds: &InvasionOdds, words: &str) -> bool {
        odds.summary[0].sentences().any(|text| text.contains(words))
    }

    #[test]
    fn it_warns_when_the_turn_limit_leaves_games_undecided() {
        let warns = |max_turns| {
            let setup = Setup { max_turns, ..Setup::default() };
            says(&odds(Bundled::Big.world(), "", setup), "on the turn limit")
        };
        assert_eq!([20, 10_000].map(warns), [true, false]);
    }

    #[test]
    fn on_a_torus_no_city_is_the_safest() {
        let blueprint = Blueprint { shape: Shape::Torus, cities: 49, ..Blueprint::default() };
        let world =
            World::generated(Generator::try_from(blueprint).unwrap(), &"1".parse().unwrap());
        let odds = odds(world, "", Setup::default());
        assert!(odds.span.is_none() && says(&odds, "No city is clearly safer"));
    }

    #[test]
    fn a_citys_change_is_judged_on_pairs_of_invasions() {
        let (world, setup) = (Bundled::Big.world(), Setup::default());
        let cut = world.map.link_named("Paris", "Rome").unwrap();
        let on = |map| Scenario::new(Terrain::Map(map), setup.try_into().unwrap()).unwrap();
        let variants = vec![on(world.map.with_cuts(&[cut]).into())];
        let mut comparison =
            Comparison::new(on(world.map.clone()), variants, &"1".parse().unwrap());
        comparison.run(1000);

        // Taken apart, the two chances could not be told from each other.
        let (city, _) = comparison.clear_city_changes(0)[0];
        let [was, is] = [comparison.base_odds(), comparison.variant_odds(0)]
            .map(|odds| odds.risks()[city.index()].among(odds.cities.len()).bounds());
        assert!(was[0] < is[1] && is[0] < was[1], "{was:?} {is:?}");
        let told = risk::clear_change(&world.map, &comparison, 0).unwrap();
        assert!(told.contains(world.map.name(city)), "{told}");
    }

    #[test]
    fn cutting_the_only_road_saves_cities() {
        let world = World::read("pair", "Ayr east=Bath").unwrap();
        let odds = odds(world, "0-1", Setup { aliens: 2, ..Setup::default() });
        let verdict = odds.verdict;
        assert!(verdict.contains("fewer cities fall on average with the cut"), "{verdict}");
        assert!(verdict.contains("The chance that Bath falls goes from 7"), "{verdict}");
    }
}
