//! Draws Shut the Box line by line.

use anstyle::{AnsiColor, Style};
use oddsbox_app::boxes::BoxScreen;
use oddsbox_app::forms::DiceColor;
use oddsbox_app::play::Mark;
use oddsbox_app::text::join;

use crate::terminal::art;
use crate::terminal::output::{BOLD, DIM, GOOD, Look, indented};
use crate::terminal::scores::ScoreBlocks;

const WOOD: Style = AnsiColor::Yellow.on_default();
/// What an 80-column terminal has left after the indent and the mark of whose turn it is.
const SCORES_WIDTH: usize = 75;

/// The box, with open tiles standing in its top row and shut ones lying below, and the dice.
pub(super) fn picture(board: &BoxScreen, look: Look) -> String {
    let across = |[left, between, right]: [&str; 3], cell: &dyn Fn(u8) -> String| {
        let cells =
            join(board.tiles.iter().copied().map(cell), &format!("{WOOD}{between}{WOOD:#}"));
        format!("{WOOD}{left}{WOOD:#}{cells}{WOOD}{right}{WOOD:#}")
    };
    let edge = |corners| {
        across(look.glyph(corners, ["+"; 3]), &|_| {
            format!("{WOOD}{}{WOOD:#}", look.glyph("───", "---"))
        })
    };
    let walls = [look.glyph("│", "|"); 3];
    let standing = |tile| {
        if board.open.contains(&tile) { format!("{BOLD}{tile:>2} {BOLD:#}") } else { "   ".into() }
    };
    let lying = |tile| {
        if board.open.contains(&tile) {
            "   ".into()
        } else {
            format!("{WOOD}{}{WOOD:#}", look.glyph("▒▒▒", "###"))
        }
    };
    let mut rows = [
        edge(["┌", "┬", "┐"]),
        across(walls, &standing),
        edge(["├", "┼", "┤"]),
        across(walls, &lying),
        edge(["└", "┴", "┘"]),
    ];

    let paint = ansi(look.dice).on_default().bold();
    for &face in &board.dice {
        rows.iter_mut()
            .zip(die(face, look))
            .for_each(|(row, part)| *row += &format!("  {paint}{part}{paint:#}"));
    }
    indented(rows)
}

fn ansi(color: DiceColor) -> AnsiColor {
    match color {
        DiceColor::Red => AnsiColor::Red,
        DiceColor::Green => AnsiColor::Green,
        DiceColor::Yellow => AnsiColor::Yellow,
        DiceColor::Blue => AnsiColor::Blue,
        DiceColor::Magenta => AnsiColor::Magenta,
        DiceColor::Cyan => AnsiColor::Cyan,
        DiceColor::White => AnsiColor::White,
        DiceColor::Black => AnsiColor::Black,
    }
}

fn die(face: u32, look: Look) -> [String; 5] {
    let [a, b, c] = art::pips(face)
        .map(|pips| look.glyph(format!("│ {pips} │"), format!("| {} |", pips.replace('●', "o"))));
    [
        look.glyph("╭───────╮", ".-------.").into(),
        a,
        b,
        c,
        look.glyph("╰───────╯", "'-------'").into(),
    ]
}

/// During a round it has the latest rounds that fit across, and at the end the others above those.
pub(super) fn scoreboard(board: &BoxScreen, look: Look) -> String {
    let scores = &board.score_sheet;
    let ScoreBlocks { earlier, latest } = ScoreBlocks::of(scores, SCORES_WIDTH);
    let mut blocks = if board.is_round_over { earlier } else { Vec::new() };
    blocks.push(latest);

    let mut lines = Vec::new();
    for block in blocks {
        lines.push(format!("  {DIM}{}{DIM:#}", block[0]));
        for (own, text) in scores.lines.iter().zip(&block[1..]) {
            let mark = if own.mark == Mark::ToPlay { look.glyph('▸', '>') } else { ' ' };
            lines.push(format!("{mark} {text}"));
        }
    }

    lines.push(format!("  {DIM}{}. {}{DIM:#}", board.scores.title, board.aim));
    indented(lines)
}

pub(super) fn celebration(news: &str, look: Look) -> String {
    let colours =
        [AnsiColor::Red, AnsiColor::Yellow, AnsiColor::Green, AnsiColor::Cyan, AnsiColor::Magenta];
    let spark = |colour: &AnsiColor| {
        format!("{0}{1}{0:#} ", colour.on_default().bold(), look.glyph('✦', '*'))
    };
    let sparks: String = colours.iter().cycle().take(19).map(spark).collect();
    format!("  {sparks}\n  {GOOD}{news}{GOOD:#}\n  {sparks}\n")
}
