//! What `invasion optimize` found: as text, as JSON and as a plot.

use std::path::PathBuf;

use anyhow::Result;
use oddsbox_app::invasion::unit::{Unit, short};
use oddsbox_app::text::count;
use oddsbox_chance::Seed;
use oddsbox_invasion::Rules;
use oddsbox_invasion::Shape;
use oddsbox_invasion::lab::{Candidate, Finding, Goal, Tally};
use serde_json::{Value, json};

use super::figure::FigureFile;
use super::{estimates, measures};
use crate::plot::{Plot, Scale};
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

fn roads_in_words(Candidate { generator, .. }: &Candidate) -> String {
    measures::roads_asked(generator.mean_roads(), generator.blueprint().shape == Shape::Grid)
}

fn name(candidate: &Candidate) -> String {
    format!(
        "{} with {} each{}",
        count(candidate.generator.blueprint().cities, "city", "cities"),
        roads_in_words(candidate),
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
            ("The best map", map_tally),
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
                title: format!("{}. Seed: {seed}", self.verdict()),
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
                title: format!("A map of that kind {whereabouts}. To replay it:\n{}", self.replay),
                lines: Vec::new(),
            },
        ]
    }

    /// It calls a setting the best only if no other is too close to tell from it.
    fn verdict(&self) -> String {
        let Finding { candidates, winner, rivals, .. } = &self.finding;
        let (tried, goal, winner) = (candidates.len(), self.goal, name(&candidates[*winner]));
        if rivals.is_empty() {
            return format!("Best of {tried} for {goal}: {winner}");
        }
        let rivals = count(rivals.len(), "other", "others");
        format!("No clear best of {tried} for {goal}: {winner} is tied with {rivals}")
    }

    pub fn draw(&self, figure: &FigureFile, rules: Rules, scale: Scale) -> Result<()> {
        let Finding { candidates, winner, rivals, bar, .. } = &self.finding;
        let aliens = count(rules.setup().aliens, "alien", "aliens");
        let title = match self.goal {
            Goal::Swift => format!("The worlds that {aliens} ruin soonest"),
            Goal::Destruction => format!("The worlds where {aliens} destroy most"),
            Goal::Finish => format!("The worlds where {aliens} are likeliest to finish"),
        };
        let mut notes = vec![format!("{} (ringed). Bars are 95% intervals.", self.verdict())];
        if self.goal == Goal::Swift {
            notes.push(format!("Only worlds that lose {} cities or more counted.", short(*bar)));
        }

        let measure = self.goal.measure();
        let baseline =
            |(name, tally): &(String, Tally)| (name.clone(), tally.estimate(measure).mean);
        let mut plot = Plot {
            heading: figure.heading(&title, notes),
            measure: measures::label(measure).into(),
            unit: Unit::of_level(measure.is_chance()),
            x_name: "Cities".into(),
            scale,
            baselines: self.baselines.iter().map(baseline).collect(),
            ..Plot::default()
        };
        for (place, candidate) in candidates.iter().enumerate() {
            let Candidate { generator, tally, .. } = candidate;
            let roads = roads_in_words(candidate);
            let series = format!("{roads} a city{}", one_way_words(candidate));
            let estimate = tally.estimate(measure);
            let x = plot.add(&generator.blueprint().cities.to_string(), &series, estimate);
            if place == *winner || rivals.contains(&place) {
                plot.ringed.push((x, estimate.mean));
            }
        }
        plot.save_lines(&figure.file)
    }
}
