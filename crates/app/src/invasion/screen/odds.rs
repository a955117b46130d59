//! How other invasions with the same map and rules are likely to go.

use std::time::Duration;

use oddsbox_invasion::Fate;
use oddsbox_invasion::lab::{Odds, Sampler};
use serde::Serialize;
use web_time::Instant;

use super::opening::{InvasionRequest, Invasions};
use crate::Failure;
use crate::invasion::wording::too_many_undecided;
use crate::text::{Grid, Section, count, percent};

const MOST_TRIALS: u64 = 8192;
/// Each batch doubles the trials, so the whole takes up to about twice this.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct InvasionOdds {
    /// By city, its chance of falling.
    falls: Vec<f64>,
    summary: Section,
}

impl Invasions {
    pub fn odds(&self, request: InvasionRequest) -> Result<InvasionOdds, Failure> {
        let (map, sampler) = self.at(request, 0, true, |playback| {
            let map = playback.world().map.clone();
            (map.clone(), Sampler::new(map, playback.rules(), playback.seed()))
        })?;
        let mut sampler = sampler?;

        let began = Instant::now();
        while sampler.trials() < MOST_TRIALS && (sampler.trials() < 2 || began.elapsed() < PATIENCE)
        {
            sampler.run(sampler.trials().max(1));
        }

        let odds = sampler.odds();
        let mut summary = summary(&odds, sampler.trials());
        let mut by_risk: Vec<_> = map.cities().zip(&odds.cities).collect();
        by_risk.sort_by(|a, b| a.1.total_cmp(b.1));
        if let [(safest, least), .., (riskiest, most)] = by_risk[..] {
            summary.say(format!(
                "{} is likeliest to fall, at {}, and {} least likely, at {}.",
                map.name(riskiest),
                percent(*most),
                map.name(safest),
                percent(*least)
            ));
        }
        Ok(InvasionOdds { falls: odds.cities, summary })
    }
}

fn summary(odds: &Odds, trials: u64) -> Section {
    let mut fates = Grid::of_figures(&["Fate", "Chance", "Give or take"]);
    for (fate, chance) in &odds.fates {
        let [low, high] = chance.bounds().map(|share| 100.0 * share);
        fates.rows.push(vec![
            fate.label().into(),
            percent(chance.mean),
            format!("{:.1}", (high - low) / 2.0),
        ]);
    }

    let mut section = Section::new("The odds", []);
    section.say(format!(
        "From {} on this map, under these rules.",
        count(trials, "invasion", "invasions")
    ));
    section.show(fates);
    section.say("The last column is half the width of a 95% interval.");
    section.say(format!(
        "On average {:.1} cities fall. Half of the invasions have had their last fight by turn {}.",
        odds.cities_destroyed.mean, odds.last_fight.median
    ));
    if let Some(warning) = too_many_undecided(odds.fates[&Fate::Undecided].mean) {
        section.say(format!("{warning}."));
    }
    section
}

#[test]
fn it_warns_when_the_turn_limit_leaves_games_undecided() {
    let warns = |max_turns| {
        let setup = oddsbox_invasion::Setup { max_turns, ..Default::default() };
        let map = crate::invasion::Bundled::Big.world().map;
        let mut sampler =
            Sampler::new(map, setup.try_into().unwrap(), &"1".parse().unwrap()).unwrap();
        sampler.run(200);
        summary(&sampler.odds(), 200).sentences().any(|text| text.contains("on the turn limit"))
    };
    assert_eq!([20, 10_000].map(warns), [true, false]);
}
