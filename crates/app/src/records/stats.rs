//! Lifetime figures in words.

use oddsbox_shut_the_box::Money;
use oddsbox_table::{BoxStats, DiceStats, QuackeyStats, TrendPoint};

use crate::text::{count, figure, join, or_dash, percent, signed};

pub const NOTHING_YET: &str = "Finish a round, and your figures will be here.";
pub const GLOSSARY: &str = "Accuracy is the share of choices, made with no help, that were as good \
                            as any. Luck is what everyone's dice gave beyond average rolls, so \
                            plus is lucky. Slips are what choices gave away. \
                            Par is the best score from common words only.";

pub fn shut_the_box(stats: &BoxStats) -> Vec<String> {
    let rounds = count(stats.rounds, "round", "rounds");
    let shuts = count(stats.shuts, "box", "boxes");
    let winnings = match stats.winnings_cents {
        Money(0) => String::new(),
        net => format!(", winnings {net:+}"),
    };
    let wins = stats.wins;
    let played = match stats.solo_rounds {
        0 => format!("{rounds}, {wins} won"),
        solo if solo == stats.rounds => format!("{rounds} alone"),
        solo => format!("{rounds} ({solo} alone), {wins} won"),
    };
    let accuracy = or_dash(stats.skill.accuracy.map(percent));
    let choices = count(stats.skill.decisions, "choice", "choices");

    let mut lines = vec![
        format!("{played}, {shuts} shut{winnings}"),
        format!("Accuracy {accuracy} over {choices}{}", movement(&stats.trend)),
    ];
    let BoxStats { luck, cost, others_cost, solo_luck, solo_cost, .. } = *stats;
    if luck != 0.0 {
        let (luck, cost, gifts) = (signed(luck, 2), figure(cost, 2), figure(others_cost, 2));
        lines.push(format!("Luck {luck} wins; slips cost {cost}, others' gave {gifts}"));
    }
    if solo_luck != 0.0 {
        let (luck, cost) = (signed(solo_luck, 1), figure(solo_cost, 1));
        lines.push(format!("For a low score: luck {luck} points; slips {cost}"));
    }
    lines
}

pub fn faces(dice: &DiceStats) -> String {
    format!("Faces 1 to 6: {} ({:.1} expected)", join(dice.seen, " "), dice.expected[0])
}

pub fn quackey(stats: &QuackeyStats) -> Vec<String> {
    let plays = count(stats.plays, "play", "plays");
    let words = count(stats.words, "word", "words");
    let mean = stats.total_score / i64::from(stats.plays.max(1));
    let share = or_dash(stats.share_of_par.map(percent));
    vec![
        format!("{plays}, {words}, {} won", count(stats.wins, "match", "matches")),
        format!("Best score {}, mean {mean}", or_dash(stats.best_score)),
        format!("Share of par {share}{}", movement(&stats.trend)),
    ]
}

/// The earlier half of the matches against the later.
fn movement(trend: &[TrendPoint]) -> String {
    let mean = |points: &[TrendPoint]| {
        100.0 * points.iter().map(|point| point.skill).sum::<f64>() / points.len() as f64
    };
    let (earlier, later) = trend.split_at(trend.len() / 2);
    if earlier.is_empty() {
        return String::new();
    }
    format!(" ({:.0}% at first, {:.0}% lately)", mean(earlier), mean(later))
}
