//! Lifetime figures in words.

use oddsbox_shut_the_box::Money;
use oddsbox_table::{BoxStats, QuackeyStats, TrendPoint};

use super::{count, join, or_dash, percent};

pub(crate) fn shut_the_box(stats: &BoxStats) -> Vec<String> {
    let winnings = if stats.winnings_cents == Money(0) {
        String::new()
    } else {
        format!(", winnings {:+}", stats.winnings_cents)
    };
    let mut lines = vec![
        format!(
            "{}, {} won, {} shut{winnings}",
            count(stats.rounds, "round", "rounds"),
            stats.wins,
            count(stats.shuts, "box", "boxes")
        ),
        format!(
            "Accuracy {} over {}{}",
            or_dash(stats.accuracy.map(percent)),
            count(stats.decisions, "choice", "choices"),
            movement(&stats.trend)
        ),
    ];
    lines.extend(
        (stats.luck != 0.0)
            .then(|| format!("Luck {:+.2} pots; slips cost {:.2}", stats.luck, stats.cost)),
    );
    lines.extend((stats.solo_luck != 0.0).then(|| {
        format!("Solo luck {:+.1} points; slips cost {:.1}", stats.solo_luck, stats.solo_cost)
    }));
    lines.push(format!(
        "Faces 1 to 6: {} ({:.1} expected)",
        join(stats.dice.seen, " "),
        stats.dice.expected[0]
    ));
    lines
}

pub(crate) fn quackey(stats: &QuackeyStats) -> Vec<String> {
    vec![
        format!(
            "{}, {}, {} won",
            count(stats.plays, "play", "plays"),
            count(stats.words, "word", "words"),
            count(stats.wins, "match", "matches")
        ),
        format!(
            "Best score {}, mean {}",
            or_dash(stats.best_score),
            stats.total_score / i64::from(stats.plays.max(1))
        ),
        format!(
            "Share of par {}{}",
            or_dash(stats.share_of_par.map(percent)),
            movement(&stats.trend)
        ),
    ]
}

/// The earlier half of the matches against the later.
fn movement(trend: &[TrendPoint]) -> String {
    let mean = |points: &[TrendPoint]| {
        100.0 * points.iter().map(|point| point.skill).sum::<f64>() / points.len() as f64
    };
    let (earlier, later) = trend.split_at(trend.len() / 2);
    if earlier.is_empty() {
        String::new()
    } else {
        format!(" ({:.0}% at first, {:.0}% lately)", mean(earlier), mean(later))
    }
}
