//! One player's lifetime figures at one game, each with its label.

use oddsbox_shut_the_box::Money;
use oddsbox_table::{BoxStats, QuackeyStats, TrendPoint};
use serde::Serialize;

use super::charts::Chart;
use crate::text::{Figure, figure, or_dash, percent, signed};

pub const NOTHING_YET: &str = "Finish a round, and your figures will be here.";
pub const BOX_GLOSSARY: &str = "Accuracy is the share of choices, made with no help, that were as \
                                good as any. Luck is what everyone's dice gave beyond average \
                                rolls, so plus is lucky. Slips are what your choices gave away, \
                                and gifts are what others' slips gave you.";
pub const QUACKEY_GLOSSARY: &str = "Par is the best score from common words only.";

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StatsCard {
    pub game: &'static str,
    pub figures: Vec<Figure>,
    pub charts: Vec<Chart>,
}

impl StatsCard {
    /// Unless no round has been finished.
    pub(super) fn of_box(stats: &BoxStats) -> Option<Self> {
        if stats.rounds == 0 {
            return None;
        }

        let mut figures = vec![Figure::new("Rounds", stats.rounds)];
        if stats.solo_rounds > 0 {
            figures.push(Figure::new("Rounds alone", stats.solo_rounds));
        }
        if stats.solo_rounds < stats.rounds {
            figures.push(Figure::new("Rounds won", stats.wins));
        }
        figures.push(Figure::new("Boxes shut", stats.shuts));
        if stats.winnings_cents != Money(0) {
            figures.push(Figure::new("Winnings", format!("{:+}", stats.winnings_cents)));
        }

        figures.push(Figure::new("Choices", stats.skill.decisions));
        figures.push(Figure::new("Accuracy", or_dash(stats.skill.accuracy.map(percent))));
        figures.extend(lately(&stats.trend));
        figures.extend(luck(stats));

        let charts = [
            Chart::of_skill("Accuracy", &stats.trend),
            Chart::of_luck(&stats.trend),
            Chart::of_faces(&stats.dice),
        ];
        Some(Self { game: "Shut the Box", figures, charts: charts.into_iter().flatten().collect() })
    }

    /// Unless no play has been finished.
    pub(super) fn of_quackey(stats: &QuackeyStats) -> Option<Self> {
        let mean = stats.total_score.checked_div(stats.plays.into())?;
        let mut figures = vec![
            Figure::new("Turns", stats.plays),
            Figure::new("Words", stats.words),
            Figure::new("Matches won", stats.wins),
            Figure::new("Best score", or_dash(stats.best_score)),
            Figure::new("Mean score", mean),
            Figure::new("Share of par", or_dash(stats.share_of_par.map(percent))),
        ];
        figures.extend(lately(&stats.trend));

        let charts = Chart::of_skill("Share of par", &stats.trend).into_iter().collect();
        Some(Self { game: "Quackey", figures, charts })
    }
}

/// Rounds that are played to be won count in wins, and those for a low score in points.
fn luck(stats: &BoxStats) -> Vec<Figure> {
    let in_wins = |label, value| Figure::new(label, value).noting("rounds");
    let in_points = |label, value| Figure::new(label, value).noting("points");

    let mut figures = Vec::new();
    if stats.luck != 0.0 {
        figures.push(in_wins("Luck gave", signed(stats.luck, 2)));
        figures.push(in_wins("Slips cost", figure(stats.cost, 2)));
        figures.push(in_wins("Gifts added", figure(stats.others_cost, 2)));
    }
    if stats.solo_luck != 0.0 {
        figures.push(in_points("Luck saved", signed(stats.solo_luck, 1)));
        figures.push(in_points("Slips cost", figure(stats.solo_cost, 1)));
    }
    figures
}

/// The later half of the matches against the earlier.
fn lately(trend: &[TrendPoint]) -> Option<Figure> {
    let mean = |points: &[TrendPoint]| {
        100.0 * points.iter().map(|point| point.skill).sum::<f64>() / points.len() as f64
    };
    let (earlier, later) = trend.split_at(trend.len() / 2);
    (!earlier.is_empty()).then(|| {
        let at_first = format!("from {:.0}%", mean(earlier));
        Figure::new("Lately", format!("{:.0}%", mean(later))).noting(at_first)
    })
}
