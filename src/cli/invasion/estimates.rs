//! Means with their intervals, as a table's cells, as CSV and as JSON.

use oddsbox_app::invasion::unit::{Unit, short, show_chance};
use oddsbox_app::invasion::wording::too_many_undecided;
use oddsbox_app::text::{join, percent};
use oddsbox_invasion::lab::{Estimate, Measure, Tally};
use serde_json::{Value, json};
use strum::VariantArray;

use crate::terminal::output::{self, Look};

const SHOWN: [Measure; 5] = [
    Measure::CitiesDestroyed,
    Measure::AliensLeft,
    Measure::LastFight,
    Measure::Finish,
    Measure::Isolated,
];
const SHOWN_OF_FORMAT_1: [Measure; 4] =
    [Measure::CitiesDestroyed, Measure::AliensLeft, Measure::Turns, Measure::Finish];
pub(super) const ONLY_FORMAT_1: &str = "the file is in format 1, which has no fates or last fights; \
                                        for those, run the sweep with a new --out";

/// A count: "4.07 ± 0.02", or an exact mean to more digits.
pub(super) fn show(estimate: Estimate, look: Look) -> String {
    match estimate.ci95 {
        Some([low, high]) => format!(
            "{} {} {}",
            short(estimate.mean),
            look.glyph("±", "+-"),
            short((high - estimate.mean).max(estimate.mean - low))
        ),
        None => format!("{:.6}", estimate.mean),
    }
}

pub(super) fn show_mean(mean: f64, is_chance: bool) -> String {
    if is_chance { percent(mean) } else { short(mean) }
}

/// "-0.074 (-0.077 to -0.071)", with "points" after a difference of chances.
pub(super) fn show_difference(difference: Estimate, is_chance: bool) -> String {
    let unit = Unit::of_difference(is_chance);
    let figure = unit.with_interval(difference, unit.decimals(difference));
    if is_chance { figure + " points" } else { figure }
}

/// For each measure, the headings of its [`csv_cells`].
pub(super) fn csv_headings(measures: &[Measure]) -> String {
    join(measures.iter().map(|measure| format!("{measure},{measure}_low,{measure}_high")), ",")
}

/// The mean and the ends of its interval, which are empty if it has none.
pub(super) fn csv_cells(estimate: Estimate) -> [String; 3] {
    let [low, high] = estimate.ci95.map(|ends| ends.map(|end| end.to_string())).unwrap_or_default();
    [estimate.mean.to_string(), low, high]
}

fn shown(tally: &Tally) -> &'static [Measure] {
    if tally.has(Measure::LastFight) { &SHOWN } else { &SHOWN_OF_FORMAT_1 }
}

pub(super) fn cells(tally: &Tally, look: Look) -> impl Iterator<Item = String> {
    let estimates = shown(tally).iter().map(move |&measure| {
        let estimate = tally.estimate(measure);
        if measure.is_chance() { show_chance(estimate) } else { show(estimate, look) }
    });
    std::iter::once(tally.trials().to_string()).chain(estimates)
}

/// For the cells of this tally and its like.
pub(super) fn headings(tally: &Tally) -> impl Iterator<Item = String> {
    std::iter::once("trials".into()).chain(shown(tally).iter().map(Measure::to_string))
}

/// Adds the count of trials and every measure to an object.
pub(super) fn with_json(mut object: Value, tally: &Tally) -> Value {
    object["trials"] = json!(tally.trials());
    for &measure in Measure::VARIANTS {
        object[measure.to_string()] = json!(tally.has(measure).then(|| tally.estimate(measure)));
    }
    object
}

pub(super) fn warn_if_undecided(undecided: Estimate) {
    warn_if_undecided_at("", undecided);
}

/// `setting` names the one of several that this share is of, or is empty.
pub(super) fn warn_if_undecided_at(setting: &str, undecided: Estimate) {
    if let Some(warning) = too_many_undecided(undecided.mean) {
        let place = if setting.is_empty() { String::new() } else { format!("at {setting}, ") };
        output::warn(format_args!("{place}{warning}; raise --max-turns"));
    }
}
