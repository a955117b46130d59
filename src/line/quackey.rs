//! Draws Quackey line by line.

use anstyle::{AnsiColor, Style};
use oddsbox_app::Session;
use oddsbox_app::wording::{join, quackey as words};
use oddsbox_chance::printable;
use oddsbox_quackey::Column;
use oddsbox_table::{Ask, Event, Game, Observer, PlayResult, Prompt, QuackeyBoard, SeenPlay, View};

use super::help;
use crate::terminal::art::{columns, row};
use crate::terminal::output::{BAD, BOLD, DIM, GOOD, Look, indented, wrap};

const TILE: Style = AnsiColor::Cyan.on_default();
const TILES_A_ROW: usize = 18;

pub(super) fn event(
    event: &Event,
    board: &QuackeyBoard,
    view: &View,
    session: &Session,
    look: Look,
) -> String {
    match event {
        Event::RoundStart { round, .. } => format!(
            "\n{BOLD}{0} Round {round} {1}{BOLD:#}\n",
            look.glyph("──", "--"),
            look.glyph("──", "--").repeat(12)
        ),
        Event::Rack { player, letters, vulnerable, .. } => {
            let tiles =
                if is_bot(player, session) { rack(letters.as_str(), look) } else { String::new() };
            format!(
                "\n{BOLD}{player} plays{BOLD:#}{}.\n{tiles}",
                if *vulnerable { ", and is vulnerable" } else { "" }
            )
        }
        Event::Accepted { word, score, allowed, .. } => {
            let how = if *allowed { "  allowed by the table" } else { "" };
            format!("{GOOD}{}{GOOD:#} {word:<10} {score:>6}{how}\n", look.glyph('✓', '+'))
        }
        Event::Rejected { word, message, .. } => {
            let is_disputed = board.disputed.is_some_and(|disputed| disputed.to_string() == *word);
            let way_round = if is_disputed { " /accept allows it." } else { "" };
            let cross = look.glyph('✗', 'x');
            format!("{BAD}{cross}{BAD:#} {}: {message}.{DIM}{way_round}{DIM:#}\n", printable(word))
        }
        Event::Dropped { word, .. } => format!("{word} is taken back.\n"),
        Event::PlayEnd { player, result, .. } => {
            play_end(player, result, board, view, session, look)
        }
        _ => String::new(),
    }
}

fn play_end(
    player: &str,
    result: &PlayResult,
    board: &QuackeyBoard,
    view: &View,
    session: &Session,
    look: Look,
) -> String {
    let mut text = String::new();
    if result.timed_out {
        let bell = if look.sound && look.terminal { "\u{7}" } else { "" };
        text += &format!("{BAD}Time is up.{BAD:#}{bell}\n");
    }
    let verdict = |player, result| format!("\n{GOOD}{}{GOOD:#}\n", words::verdict(player, result));

    // The saved sheet holds the answers, so even its place is kept back.
    if let Some(SeenPlay::Sealed { .. }) = latest_play(session) {
        text += &verdict(player, result);
        return text + "The words are shown once all have played.\n" + &totals(board);
    }

    let lessons = session.lessons(Observer::Host, view);
    if is_bot(player, session) {
        text += &format!("\n{}{}", sheet(&board.columns), verdict(player, result));
    } else {
        // The longest part comes first, which leaves the score in view.
        text.extend(lessons.every_word().iter().map(help::section));
        for taught in lessons.taught.iter().rev() {
            let Some(result) = &taught.play.result else { continue };
            text.extend(taught.sections().iter().rev().map(help::section));
            text += &verdict(&taught.play.player, result);
            text.extend(words::missed(result).as_deref().map(wrap));
        }
    }

    if session.record().is_between_rounds() {
        text.extend(lessons.side_by_side().as_ref().map(help::section));
    }
    if let Some(place) = session.sheet() {
        text += &format!("{DIM}Sheet: {}{DIM:#}\n", printable(&place));
    }
    text + &totals(board)
}

/// The seat that is being asked for words or letters, if another person plays the same rack.
pub(super) fn seat_with_secrets(session: &Session) -> Option<usize> {
    let Game::Quackey(game) = &session.opening().settings.game else { return None };
    let prompt = session.prompt()?;
    let shows_rack = matches!(prompt.ask, Ask::Word { .. } | Ask::Rack { .. });
    let people = session.record().players().iter().filter(|player| player.bot().is_none());
    (game.shares_rack() && shows_rack && people.count() > 1).then_some(prompt.seat)
}

fn latest_play(session: &Session) -> Option<SeenPlay<'_>> {
    session.sight(Observer::Host).plays().next_back()
}

fn is_bot(player: &str, session: &Session) -> bool {
    let players = session.record().players();
    players.seat(player).is_some_and(|seat| !players.is_person(seat))
}

pub(super) fn prompt(
    prompt: &Prompt,
    again: bool,
    board: &QuackeyBoard,
    session: &Session,
    look: Look,
) -> String {
    let name = format!("{BOLD}{}{BOLD:#}", prompt.player);
    let is_paused = matches!(latest_play(session), Some(SeenPlay::Sealed { score: None, .. }));
    let paused_ms = if is_paused { board.left_ms } else { None };
    let clock = match &session.opening().settings.game {
        Game::Quackey(game) if !again => {
            format!("\n{}\n", words::clock_at_ready(game, prompt.seat, paused_ms))
        }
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
                format!("{TILE}{}{TILE:#}  ", letters.to_uppercase())
            } else {
                sheet(&board.columns) + &indented([bonuses]) + &totals(board) + &rack(letters, look)
            };
            let time = board
                .left_ms
                .map_or(String::new(), |left| format!(", {} left", words::time_left(left)));
            format!("{scene}{name}, {score} points{time} > ")
        }
        Ask::Again => "Another play? (y/n) > ".into(),
        _ => String::new(),
    }
}

fn rack(letters: &str, look: Look) -> String {
    let row = |letters: &[char]| {
        let edge = |corners| {
            let [left, between, right] = look.glyph(corners, ["+"; 3]);
            format!(
                "{TILE}{left}{}{right}{TILE:#}",
                join(letters.iter().map(|_| look.glyph("───", "---")), between)
            )
        };
        let wall = format!("{TILE}{}{TILE:#}", look.glyph('│', '|'));
        let faces =
            letters.iter().map(|letter| format!(" {BOLD}{}{BOLD:#} ", letter.to_uppercase()));
        indented([
            edge(["╭", "┬", "╮"]),
            format!("{wall}{}{wall}", join(faces, &wall)),
            edge(["╰", "┴", "╯"]),
        ])
    };
    Vec::from_iter(letters.chars()).chunks(TILES_A_ROW).map(row).collect()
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
