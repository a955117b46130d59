//! `oddsbox box solve`.

use anyhow::Result;
use oddsbox_app::text::{fine_percent, or_dash};
use oddsbox_shut_the_box::{Report, Rules, Solver};

use crate::terminal::art::{self, columns, row};
use crate::terminal::block::{Block, print_blocks};
use crate::terminal::output::{Look, print_json};

const HISTOGRAM_ROWS: usize = 16;

pub(super) fn run(players: u8, rules: Rules, look: Look) -> Result<()> {
    let report = Solver::new(rules).report(players.into())?;
    if look.json { print_json(&report) } else { print_blocks(report_blocks(rules, &report, look)) }
}

fn report_blocks(rules: Rules, report: &Report, look: Look) -> Vec<Block> {
    let block = |title: &str, alignment, rows: Vec<Vec<String>>| Block {
        title: title.into(),
        lines: columns(alignment, &rows),
    };
    let mut blocks = vec![block(
        &format!("Perfect play: {}", rules.summary()),
        "<><",
        vec![
            row![
                "Chance to shut the box",
                fine_percent(report.shut),
                format!("= {}", report.shut_exact)
            ],
            row![
                "Least expected score",
                format!("{:.6}", report.score),
                format!("= {}", report.score_exact)
            ],
        ],
    )];
    let seats = (1..)
        .zip(&report.seats)
        .map(|(seat, &share)| row![format!("Seat {seat}"), fine_percent(share)]);
    if !report.seats.is_empty() {
        blocks.push(block("Chance to win, with ties shared", "<>", seats.collect()));
    }

    let mut bots =
        vec![row!["", "shuts", "score", "points lost", "wins against perfect", "wins lost"]];
    bots.extend(report.bots.iter().map(|bot| {
        let share = or_dash(bot.share.map(fine_percent));
        let lost = or_dash(bot.share_lost.map(fine_percent));
        row![
            bot.bot,
            fine_percent(bot.shut),
            format!("{:.3}", bot.score),
            format!("{:.3}", bot.score_lost),
            share,
            lost
        ]
    }));
    if report.seats.is_empty() {
        bots.iter_mut().for_each(|row| row.truncate(4));
    }

    blocks.push(block("What each bot gives up", "<", bots));
    blocks.push(block("Final scores, playing for the least", ">><", histogram(report, look)));
    blocks
}

/// The shut box on a row of its own, and then the other scores in even groups.
fn histogram(report: &Report, look: Look) -> Vec<Vec<String>> {
    let (shut, others) = report.spread.split_at(usize::from(report.spread[0].score == 0));
    let groups = shut.chunks(1).chain(others.chunks(others.len().div_ceil(HISTOGRAM_ROWS).max(1)));
    let groups: Vec<_> = groups
        .map(|group| {
            (
                group[0].score,
                group[group.len() - 1].score,
                group.iter().map(|end| end.chance).sum::<f64>(),
            )
        })
        .collect();
    let tallest = groups.iter().map(|group| group.2).fold(0.0, f64::max);
    let line = |(low, high, chance): (u32, u32, f64)| {
        let scores = if low == high { low.to_string() } else { format!("{low}-{high}") };
        row![scores, format!("{:.2}%", 100.0 * chance), art::bar(chance / tallest, 40, look)]
    };
    groups.into_iter().map(line).collect()
}
