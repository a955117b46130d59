//! Draws Quackey line by line.

use anstyle::{AnsiColor, Style};
use oddsbox_app::quackey::{ColumnPicture, PlayPicture, Verdict};
use oddsbox_app::text::join;

use crate::terminal::output::{BAD, BOLD, DIM, GOOD, Look, indented, wrap};

const TILE: Style = AnsiColor::Cyan.on_default();
const TILES_A_ROW: usize = 18;

/// What comes before the prompt for a word. If nothing has changed, that is only the letters.
pub(super) fn scene(play: &PlayPicture, again: bool, look: Look) -> String {
    if again {
        return format!("{TILE}{}{TILE:#}  ", play.letters.as_str().to_uppercase());
    }
    sheet(play) + &wrap(&format!("  {DIM}{}{DIM:#}", play.note)) + &rack(play, look)
}

pub(super) fn verdict(verdict: &Verdict, look: Look) -> String {
    let (style, mark) = if verdict.is_good {
        (GOOD, look.glyph('✓', '+'))
    } else {
        (BAD, look.glyph('✗', 'x'))
    };
    format!("{style}{mark}{style:#} {}\n", verdict.text)
}

pub(super) fn rack(play: &PlayPicture, look: Look) -> String {
    let row = |letters: &[char]| {
        let edge = |corners| {
            let [left, between, right] = look.glyph(corners, ["+"; 3]);
            let sides = join(letters.iter().map(|_| look.glyph("───", "---")), between);
            format!("{TILE}{left}{sides}{right}{TILE:#}")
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
    Vec::from_iter(play.letters.as_str().chars()).chunks(TILES_A_ROW).map(row).collect()
}

/// A column for each length, with its points beneath.
pub(super) fn sheet(play: &PlayPicture) -> String {
    let depth = play.columns.iter().map(|column| column.words.len()).max().unwrap_or(0);
    if depth == 0 {
        return String::new();
    }

    let across = |cell: &dyn Fn(&ColumnPicture) -> String| {
        let padded =
            |column: &ColumnPicture| format!("{:<1$}", cell(column), column.length.max(5) + 2);
        play.columns.iter().map(padded).collect::<String>().trim_end().to_owned()
    };
    let heading = across(&|column| {
        format!("{}{}", column.length, if column.room == 0 { " full" } else { "" })
    });

    let mut lines = vec![format!("{BOLD}{heading}{BOLD:#}")];
    for row in 0..depth {
        lines.push(across(&|column| column.words.get(row).cloned().unwrap_or_default()));
    }
    lines.push(format!("{DIM}{}{DIM:#}", across(&|column| column.points.to_string())));
    indented(lines)
}
