//! The charts of the statistics, with what their axes say.

use oddsbox_table::{DiceStats, TrendPoint};
use serde::Serialize;

use crate::text::signed;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chart {
    /// What the upright axis measures.
    pub title: String,
    pub shape: ChartShape,
    /// Evenly spaced, from left to right.
    pub values: Vec<f64>,
    pub low: f64,
    pub high: f64,
    /// The marks of the upright axis, evenly spaced from `low` to `high`.
    pub up: Vec<String>,
    /// The marks of the other: at the two ends of a line, or under each bar.
    pub across: Vec<String>,
    pub across_label: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ChartShape {
    Line,
    Bars,
}

impl Chart {
    /// One match makes no line.
    pub(super) fn of_skill(measure: &str, trend: &[TrendPoint]) -> Option<Self> {
        let values: Vec<f64> = trend.iter().map(|point| 100.0 * point.skill).collect();
        // Rare words can beat par, and a vulnerable player can score less than nothing.
        let high =
            values.iter().fold(100.0, |high, value| ((value / 50.0).ceil() * 50.0).max(high));
        let low = values.iter().fold(0.0, |low, value| ((value / 50.0).floor() * 50.0).min(low));
        (values.len() > 1).then(|| Self {
            title: measure.into(),
            shape: ChartShape::Line,
            up: marks(low, high, |mark| format!("{:.0}%", mark + 0.0)),
            across: vec!["1".into(), values.len().to_string()],
            across_label: "Match",
            values,
            low,
            high,
        })
    }

    pub(super) fn of_luck(trend: &[TrendPoint]) -> Option<Self> {
        let mut values = vec![0.0];
        for luck in trend.iter().filter_map(|point| point.luck) {
            values.push(values[values.len() - 1] + luck);
        }

        let reach = values.iter().fold(1.0, |reach, luck: &f64| luck.abs().ceil().max(reach));
        (values.len() > 2).then(|| Self {
            title: "Rounds won by luck".into(),
            shape: ChartShape::Line,
            up: marks(-reach, reach, |mark| signed(mark, 0)),
            across: vec!["0".into(), (values.len() - 1).to_string()],
            across_label: "Match",
            values,
            low: -reach,
            high: reach,
        })
    }

    pub(super) fn of_faces(dice: &DiceStats) -> Option<Self> {
        let most = dice.seen.into_iter().max().filter(|&most| most > 0)?;
        let high = f64::from(most.next_multiple_of(2));
        Some(Self {
            title: format!("Times rolled; fair is {:.0}", dice.expected[0]),
            shape: ChartShape::Bars,
            values: dice.seen.map(f64::from).into(),
            low: 0.0,
            high,
            up: marks(0.0, high, |mark| mark.to_string()),
            across: (1..=dice.seen.len()).map(|face| face.to_string()).collect(),
            across_label: "Face",
        })
    }

    /// How far up the chart a value is, from 0 to 1.
    pub fn height_of(&self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low)
    }
}

fn marks(low: f64, high: f64, word: impl Fn(f64) -> String) -> Vec<String> {
    [low, f64::midpoint(low, high), high].map(word).into()
}

#[test]
fn an_axis_reaches_a_play_that_beats_par() {
    let point = |skill| TrendPoint { started: jiff::Timestamp::UNIX_EPOCH, skill, luck: None };
    let chart = Chart::of_skill("Share of par", &[0.0, 0.4, 1.2].map(point)).unwrap();
    assert_eq!(chart.up, ["0%", "75%", "150%"]);
    assert_eq!(chart.across, ["1", "3"]);
    assert!(Chart::of_skill("Share of par", &[point(0.4)]).is_none());
}
