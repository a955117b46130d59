//! Draws Quackey line by line.

use anstyle::{AnsiColor, Style};
use oddsbox_quackey::Column;
use oddsbox_table::{Ask, Event, Game, Prompt, QuackeyBoard, QuackeySettings, Settings, Table};

use crate::describe::{join, quackey as words};
use crate::files;
use crate::terminal::art::{columns, row};
use crate::terminal::output::{BAD, BOLD, DIM, GOOD, Look, escape, indented, wrap};

const TILE: Style = AnsiColor::Cyan.on_default();
const TILES_A_ROW: usize = 18;

pub(super) fn event(event: &Event, board: &QuackeyBoard, table: &Table, look: Look) -> String {
    let players = table.record().players();
    let by_bot = event
        .player()
        .and_then(|name| players.seat(name))
        .is_some_and(|seat| players[seat].bot().is_some());
    match event {
        Event::RoundStart { round, .. } => format!(
            "\n{BOLD}{0} Round {round} {1}{BOLD:#}\n",
            look.glyph("──", "--"),
            look.glyph("──", "--").repeat(12)
        ),
        Event::Rack { player, letters, vulnerable, .. } => {
            let tiles = if by_bot { rack(letters.as_str(), look) } else { String::new() };
            format!(
                "\n{BOLD}{player} plays{BOLD:#}{}.\n{tiles}",
                if *vulnerable { ", and is vulnerable" } else { "" }
            )
        }
        Event::Accepted { word, score, .. } => {
            format!("{GOOD}{}{GOOD:#} {word:<10} {score:>6}\n", look.glyph('✓', '+'))
        }
        Event::Rejected { word, message, .. } => {
            format!("{BAD}{}{BAD:#} {}: {message}.\n", look.glyph('✗', 'x'), escape(word))
        }
        Event::Dropped { word, .. } => format!("{word} is taken back.\n"),
        Event::PlayEnd { player, result, .. } => {
            let bell = if look.sound && look.terminal { "\u{7}" } else { "" };
            let mut text = if result.timed_out {
                format!("{BAD}Time is up.{BAD:#}{bell}\n")
            } else {
                String::new()
            };
            text += &format!(
                "\n{}{GOOD}{}{GOOD:#}\n",
                sheet(&board.columns),
                words::verdict(player, result)
            );
            text.extend(
                words::missed(result)
                    .filter(|_| !by_bot && board.review.is_some())
                    .map(|missed| wrap(&missed)),
            );
            text.extend(
                table.sheet().map(|path| format!("{DIM}Sheet: {}{DIM:#}\n", files::label(path))),
            );
            text + &totals(board)
        }
        _ => String::new(),
    }
}

pub(super) fn prompt(
    prompt: &Prompt,
    again: bool,
    board: &QuackeyBoard,
    settings: &Settings,
    look: Look,
) -> String {
    let name = format!("{BOLD}{}{BOLD:#}", prompt.player);
    let clock = match &settings.game {
        Game::Quackey(game) if !again => format!("\n{}\n", words::clock(game)),
        _ => String::new(),
    };
    match &prompt.ask {
        Ask::Ready => {
            format!("{clock}{name}, press Enter to see the letters and start the clock > ")
        }
        Ask::Rack { size, .. } => {
            format!("{clock}{name}, roll {size} dice and type their letters > ")
        }
        Ask::Word { letters, score, .. } => {
            let minimum = board
                .minimum
                .map_or(String::new(), |minimum| format!(" Score {minimum}, or lose {minimum}."));
            let bonuses = format!("{DIM}{}{minimum}{DIM:#}", words::bonuses(&board.bonuses));
            let scene = if again {
                String::new()
            } else {
                sheet(&board.columns) + &indented([bonuses]) + &totals(board) + &rack(letters, look)
            };
            let time = board
                .left_ms
                .map_or(String::new(), |left| format!(", {} left", words::time_left(left)));
            format!("{scene}{name}, {score} points{time} > ")
        }
        _ => "Another play? (y/n) > ".into(),
    }
}

pub(super) fn commands(game: &QuackeySettings) -> String {
    let drop = if game.rules.allows_drop() { "  /drop WORD  take a word back\n" } else { "" };
    let empty = if game.rules.ends_on_empty_entry() { ", as does an empty line" } else { "" };
    format!("  /shuffle    reorder the rack\n{drop}  /done       end the play{empty}\n")
}

fn rack(letters: &str, look: Look) -> String {
    let row = |letters: &[u8]| {
        let edge = |corners| {
            let [left, between, right] = look.glyph(corners, ["+"; 3]);
            format!(
                "{TILE}{left}{}{right}{TILE:#}",
                join(letters.iter().map(|_| look.glyph("───", "---")), between)
            )
        };
        let wall = format!("{TILE}{}{TILE:#}", look.glyph('│', '|'));
        let faces = letters
            .iter()
            .map(|letter| format!(" {BOLD}{}{BOLD:#} ", char::from(letter.to_ascii_uppercase())));
        indented([
            edge(["╭", "┬", "╮"]),
            format!("{wall}{}{wall}", join(faces, &wall)),
            edge(["╰", "┴", "╯"]),
        ])
    };
    letters.as_bytes().chunks(TILES_A_ROW).map(row).collect()
}

/// A column for each length, with its points beneath.
fn sheet(lengths: &[Column]) -> String {
    let across = |cell: &dyn Fn(&Column) -> String| {
        lengths
            .iter()
            .map(|column| format!("{:<width$}", cell(column), width = column.length.max(5) + 2))
            .collect::<String>()
            .trim_end()
            .to_owned()
    };
    let depth = lengths.iter().map(|column| column.words.len()).max().unwrap_or(0);
    if depth == 0 {
        return String::new();
    }
    let heading = across(&|column| {
        format!("{}{}", column.length, if column.room == 0 { " full" } else { "" })
    });
    let words = (0..depth).map(|row| {
        across(&|column| column.words.get(row).map_or(String::new(), ToString::to_string))
    });
    let points = across(&|column| column.points.to_string());
    indented(
        std::iter::once(format!("{BOLD}{heading}{BOLD:#}"))
            .chain(words)
            .chain([format!("{DIM}{points}{DIM:#}")]),
    )
}

fn totals(board: &QuackeyBoard) -> String {
    if board.seats.len() == 1 && board.round == 1 {
        return String::new();
    }
    let rows = board
        .seats
        .iter()
        .map(|seat| row![seat.name, seat.total, if seat.vulnerable { "vulnerable" } else { "" }]);
    indented(columns("<><", &rows.collect::<Vec<_>>()))
}
