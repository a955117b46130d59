//! What `invasion optimize` found: as text, as JSON and as a plot.

use std::path::PathBuf;

use anyhow::Result;
use oddsbox_app::text::count;
use oddsbox_chance::Seed;
use oddsbox_invasion::Rules;
use oddsbox_invasion::lab::{Candidate, Finding, Goal, Tally};
use serde_json::{Value, json};

use super::estimates;
use crate::plot::{Plot, Scale, short};
use crate::storage::destination::Destination;
use crate::storage::files;
use crate::terminal::art::columns;
use crate::terminal::block::Block;
use crate::terminal::output::Look;

/// A longer list of trades is thinned out evenly.
const TRADES_SHOWN: usize = 10;

pub(super) struct SearchReport {
    pub goal: Goal,
    pub finding: Finding,
    pub baselines: Vec<(String, Tally)>,
    /// Where the best map is, unless it could not be saved.
    pub saved: Option<PathBuf>,
    pub replay: String,
}

/// Nothing, for a world whose roads all have a way back.
fn one_way_words(candidate: &Candidate) -> String {
    let share = candidate.generator.blueprint().one_way;
    if share == 0.0 { String::new() } else { format!(", {}% one-way", short(100.0 * share)) }
}

fn name(candidate: &Candidate) -> String {
    format!(
        "{} with {} each{}",
        count(candidate.generator.blueprint().cities, "city", "cities"),
        count(candidate.generator.mean_roads(), "road", "roads"),
        one_way_words(candidate)
    )
}

impl SearchReport {
    pub fn json(&self, seed: &Seed) -> Value {
        let Finding { candidates, winner, confirmed, rivals, bar, map_seed, map_tally, .. } =
            &self.finding;
        let setting = |candidate: &Candidate, tally| {
            estimates::with_json(json!(candidate.generator.blueprint()), tally)
        };
        let searched = |candidate| setting(candidate, &candidate.tally);
        let baseline =
            |(name, tally): &(String, Tally)| estimates::with_json(json!({ "map": name }), tally);
        let path = self.saved.as_ref().map(|path| path.to_string_lossy());
        let map = json!({ "path": path, "seed": map_seed, "replay": self.replay });
        json!({
            "goal": self.goal,
            "complete": self.finding.complete,
            "seed": seed,
            "least_destroyed": bar,
            "winner": setting(&candidates[*winner], confirmed),
            "rivals": rivals.iter().map(|&place| searched(&candidates[place])).collect::<Vec<_>>(),
            "trade": self.finding.trade().into_iter().map(|place| searched(&candidates[place])).collect::<Vec<_>>(),
            "settings": candidates.iter().map(searched).collect::<Vec<_>>(),
            "baselines": self.baselines.iter().map(baseline).collect::<Vec<_>>(),
            "map": estimates::with_json(map, map_tally),
        })
    }

    pub fn blocks(&self, seed: &Seed, look: Look) -> Vec<Block> {
        let Finding { candidates, winner, confirmed, rivals, bar, map_tally, .. } = &self.finding;
        let table = |rows: Vec<(String, &Tally)>| {
            let heading =
                std::iter::once(String::new()).chain(estimates::headings(confirmed)).collect();
            let rows = rows.into_iter().map(|(name, tally)| {
                std::iter::once(name).chain(estimates::cells(tally, look)).collect()
            });
            columns("<", &std::iter::once(heading).chain(rows).collect::<Vec<_>>())
        };
        let checks = [
            ("In the search", &candidates[*winner].tally),
            ("On fresh seeds", confirmed),
            ("Its best map", map_tally),
        ];
        let compared = checks
            .map(|(name, tally)| (name.to_owned(), tally))
            .into_iter()
            .chain(self.baselines.iter().map(|(name, tally)| (format!("The {name}"), tally)));
        let mut lines = table(compared.collect());
        lines.extend((self.goal == Goal::Swift).then(|| {
            format!("Only settings that destroy {} cities or more counted.", short(*bar))
        }));
        let named = |&place: &usize| (name(&candidates[place]), &candidates[place].tally);
        let rivals: Vec<_> = rivals.iter().map(named).collect();
        let trade = self.finding.trade();
        let trade = trade.iter().rev().step_by(trade.len().div_ceil(TRADES_SHOWN)).rev();
        let whereabouts = match &self.saved {
            Some(path) if path == "-" => "follows".into(),
            Some(path) => format!("is in {}", files::label(path)),
            None => "could not be saved".into(),
        };
        vec![
            Block {
                title: format!(
                    "Best of {} for {}: {}. Seed: {seed}",
                    candidates.len(),
                    self.goal,
                    name(&candidates[*winner])
                ),
                lines,
            },
            Block {
                title: "Too close to tell from it".into(),
                lines: if rivals.is_empty() { vec!["None.".into()] } else { table(rivals) },
            },
            Block {
                title: "The trade: no setting beats these at once for more damage, an earlier last fight and less isolation".into(),
                lines: table(trade.map(named).collect()),
            },
            // A title is never wrapped, so the command can be copied.
            Block {
                title: format!("The best map {whereabouts}. To replay it:\n{}", self.replay),
                lines: Vec::new(),
            },
        ]
    }

    pub fn draw(&self, file: &Destination, rules: Rules, scale: Scale) -> Result<()> {
        let measure = self.goal.measure();
        let mut plot = Plot {
            title: format!(
                "The search for {}, with {}; the winner is ringed",
                self.goal,
                count(rules.setup().aliens, "alien", "aliens")
            ),
            measure: measure.to_string().replace('_', " "),
            x_name: "cities".into(),
            scale,
            baselines: self
                .baselines
                .iter()
                .map(|(name, tally)| (name.clone(), tally.estimate(measure).mean))
                .collect(),
            ..Plot::default()
        };
        for (place, candidate) in self.finding.candidates.iter().enumerate() {
            let Candidate { generator, tally, .. } = candidate;
            let estimate = tally.estimate(measure);
            let x = plot.add(
                &generator.blueprint().cities.to_string(),
                &format!("roads {}{}", generator.mean_roads(), one_way_words(candidate)),
                estimate,
            );
            plot.winner =
                plot.winner.or((place == self.finding.winner).then_some((x, estimate.mean)));
        }
        plot.save(file, false)
    }
}
