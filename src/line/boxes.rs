//! Draws Shut the Box line by line.

use anstyle::{AnsiColor, Style};
use oddsbox_app::settings::DiceColor;
use oddsbox_app::wording::boxes::{self as words, Mark, Measure, Scoreboard};
use oddsbox_app::wording::{join, list};
use oddsbox_shut_the_box::Money;
use oddsbox_table::{Ask, BoxBoard, Event, Game, Hint, Prompt, View};

use crate::terminal::art;
use crate::terminal::layout::table_lines;
use crate::terminal::output::{BOLD, DIM, GOOD, Look, NOTE, indented, wrap};
use crate::terminal::scores::ScoreBlocks;

const WOOD: Style = AnsiColor::Yellow.on_default();
/// What an 80-column terminal has left after the indent and the mark of whose turn it is.
const SCORES_WIDTH: usize = 75;

pub(super) fn event(event: &Event, board: &BoxBoard, view: &View, look: Look) -> String {
    let stuck = |open| format!("Nothing fits. Left open: {open}.");
    match event {
        Event::RoundStart { round, .. } => {
            let rule = look.glyph("──", "--");
            let pot = if board.ante_cents == Money(0) {
                String::new()
            } else {
                format!(", for a pot of {}", board.round.pot_cents)
            };
            let is_for_total = board.seats.iter().any(|seat| seat.points.is_some());
            let aim = if *round == 1 && is_for_total {
                wrap(words::PLAYING_FOR_TOTAL)
            } else {
                String::new()
            };
            format!("{aim}\n{BOLD}{rule} Round {round}{pot} {}{BOLD:#}\n", rule.repeat(12))
        }
        Event::TurnStart { player, .. } if !board.round.is_solo() => {
            let to_beat = words::to_beat(board);
            let target = to_beat.map_or(String::new(), |score| format!(", with {score} to beat"));
            format!("\n{BOLD}{player} takes the box{BOLD:#}{target}.\n")
        }
        Event::Rolled { player, dice, .. } => {
            let total = if dice.len() > 1 {
                format!(": {}", dice.iter().sum::<u32>())
            } else {
                String::new()
            };
            format!("{player} rolls {}{total}.\n", list(dice))
        }
        Event::Shut { player, tiles, .. } => format!("{player} shuts {tiles}.\n"),
        Event::TurnEnd { player, score: 0, .. } => {
            picture(board, look) + &celebration(player, look)
        }
        Event::TurnEnd { player, score, open, .. } => {
            format!(
                "{}{} {BOLD}{player} scores {score}.{BOLD:#}\n",
                picture(board, look),
                stuck(open)
            )
        }
        Event::RoundEnd { .. } => round_end(board, view, look),
        Event::Ante { cents, .. } => format!("The ante is now {}.\n", cents.money()),
        _ => words::seat_change(event, board).map_or(String::new(), |news| news + "\n"),
    }
}

fn round_end(board: &BoxBoard, view: &View, look: Look) -> String {
    let round = &board.round;
    let mut text = format!("\n{GOOD}{}{GOOD:#}\n", words::round_result(round));
    text.extend(words::solo_standing(round).map(|standing| wrap(&standing)));
    text += &scoreboard(board, view, look);
    for remark in words::remarks(view, round) {
        text += &wrap(&format!("{NOTE}Coach:{NOTE:#} {remark}"));
    }
    text
}

pub(super) fn prompt(
    prompt: &Prompt,
    again: bool,
    board: &BoxBoard,
    view: &View,
    look: Look,
) -> String {
    let question = match &prompt.ask {
        Ask::Roll { dice_allowed, .. } => match (view.settings.real_dice, *dice_allowed) {
            (true, [count]) => format!(
                "roll {} and type {}",
                words::dice(*count),
                if *count == 1 { "its face" } else { "their faces, as in 3 4" }
            ),
            (true, _) => "roll one die or two and type the faces".into(),
            (false, [count]) => format!("press Enter to roll {}", words::dice(*count)),
            (false, _) => "press Enter to roll two dice, or type 1 for one".into(),
        },
        Ask::Tiles { total, moves, .. } if moves.len() == 1 => {
            format!("only {} makes {total}; press Enter to shut it", moves[0])
        }
        Ask::Tiles { total, open, .. } => format!("make {BOLD}{total}{BOLD:#} from {open}"),
        Ask::Again if board.seats.len() == 1 => {
            return format!("Another round? (y/n, or {DIM}join NAME{DIM:#}) > ");
        }
        Ask::Again => {
            return format!(
                "Another round? (y/n, or {DIM}ante 5, join NAME, leave NAME{DIM:#}) > "
            );
        }
        _ => return String::new(),
    };
    let scene =
        if again { String::new() } else { picture(board, look) + &scoreboard(board, view, look) };
    format!("{scene}{BOLD}{}{BOLD:#}, {question} > ", prompt.player)
}

pub(super) fn cheat(prompt: Option<Prompt>) -> String {
    match prompt.map(|prompt| prompt.ask) {
        Some(Ask::Tiles { total, moves, .. }) => {
            wrap(&format!("Ways to make {total}: {}", join(moves, ", ")))
        }
        _ => "Roll first, and then there are moves to list.\n".into(),
    }
}

pub(super) fn hint(hint: &Hint, measure: Measure) -> String {
    let choices = indented(table_lines(&words::hint(hint, measure)));
    let mut key = format!("{NOTE}Coach:{NOTE:#} {}.", measure.direction());
    if !hint.moves.is_empty() {
        key += &format!(" {}", words::SAFE_ROLLS_EXPLAINED);
    }
    wrap(&key) + &choices
}

/// The box, with open tiles standing in its top row and shut ones lying below, and the dice.
fn picture(board: &BoxBoard, look: Look) -> String {
    let across = |[left, between, right]: [&str; 3], cell: &dyn Fn(u8) -> String| {
        let cells = join(board.tiles.iter().map(cell), &format!("{WOOD}{between}{WOOD:#}"));
        format!("{WOOD}{left}{WOOD:#}{cells}{WOOD}{right}{WOOD:#}")
    };
    let edge = |corners| {
        across(look.glyph(corners, ["+"; 3]), &|_| {
            format!("{WOOD}{}{WOOD:#}", look.glyph("───", "---"))
        })
    };
    let walls = [look.glyph("│", "|"); 3];
    let standing = |tile| {
        if board.open.contains(tile) { format!("{BOLD}{tile:>2} {BOLD:#}") } else { "   ".into() }
    };
    let lying = |tile| {
        if board.open.contains(tile) {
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
fn scoreboard(board: &BoxBoard, view: &View, look: Look) -> String {
    let scores = Scoreboard::of(board, None);
    let ScoreBlocks { earlier, latest } = ScoreBlocks::of(&scores, SCORES_WIDTH);
    let mut blocks = if board.round.is_over() { earlier } else { Vec::new() };
    blocks.push(latest);

    let mut lines = Vec::new();
    for block in blocks {
        lines.push(format!("  {DIM}{}{DIM:#}", block[0]));
        for (own, text) in scores.lines.iter().zip(&block[1..]) {
            let mark = if own.mark == Mark::ToPlay { look.glyph('▸', '>') } else { ' ' };
            lines.push(format!("{mark} {text}"));
        }
    }

    let mut notes = Vec::new();
    if let Game::Box(game) = &view.settings.game {
        notes.push(words::how_to_win(game, board.seats.len()));
    }
    notes.extend(words::to_beat(board).map(|score| format!("{score} to beat.")));
    if board.round.pot_cents != Money(0) && !board.round.is_over() {
        notes.push(format!("Pot {}.", board.round.pot_cents));
    }
    lines.push(format!("  {DIM}{}{DIM:#}", notes.join(" ")));
    indented(lines)
}

fn celebration(player: &str, look: Look) -> String {
    let colours =
        [AnsiColor::Red, AnsiColor::Yellow, AnsiColor::Green, AnsiColor::Cyan, AnsiColor::Magenta];
    let spark = |colour: &AnsiColor| {
        format!("{0}{1}{0:#} ", colour.on_default().bold(), look.glyph('✦', '*'))
    };
    let sparks: String = colours.iter().cycle().take(19).map(spark).collect();
    let bell = if look.sound { "\u{7}" } else { "" };
    format!("  {sparks}\n  {GOOD}{player} SHUTS THE BOX!{GOOD:#}{bell}\n  {sparks}\n")
}
