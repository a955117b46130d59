//! Pictures in text that both terminal front ends draw.

use oddsbox_app::text::join;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::terminal::output::Look;

/// The three rows of a die's face.
pub(crate) fn pips(face: u32) -> [String; 3] {
    let row = |pips: [bool; 3]| join(pips.map(|shown| if shown { '●' } else { ' ' }), " ");
    [
        [face >= 2, false, face >= 4],
        [face == 6, face % 2 == 1, face == 6],
        [face >= 4, false, face >= 2],
    ]
    .map(row)
}

/// A bar that is `share` of `width` columns long.
pub(crate) fn bar(share: f64, width: usize, look: Look) -> String {
    let eighths = (share.clamp(0.0, 1.0) * (8 * width) as f64).round() as usize;
    let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    look.glyph("█".repeat(eighths / 8) + tip, "#".repeat((eighths + 4) / 8))
}

/// One column for each value from 0 to 1.
pub(crate) fn sparkline(values: impl Iterator<Item = f64>, look: Look) -> String {
    let levels = look
        .glyph(['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'], ['_', '.', ',', '-', '~', '=', '*', '#']);
    values.map(|value| levels[(value.clamp(0.0, 1.0) * 7.0).round() as usize]).collect()
}

/// Lines up cells by display width. `alignment` has a `<` or a `>` for each column.
pub(crate) fn columns(alignment: &str, rows: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell_width(cell)).max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let sides = alignment.chars().chain(std::iter::repeat('>'));
        let mut line = String::with_capacity(widths.iter().map(|width| width + 2).sum());
        for ((cell, width), side) in row.iter().zip(&widths).zip(sides) {
            let padding = width - cell_width(cell);
            let (before, after) = if side == '<' { (0, padding) } else { (padding, 0) };
            line.extend(std::iter::repeat_n(' ', before));
            line.push_str(cell);
            line.extend(std::iter::repeat_n(' ', after + 2));
        }
        line.truncate(line.trim_end().len());
        line
    };
    rows.iter().map(line).collect()
}

/// Most cells are ASCII, whose width needs no looking up. A long history has thousands.
fn cell_width(cell: &str) -> usize {
    if cell.is_ascii() { cell.len() } else { cell.width() }
}

/// The text, cut to this many columns with an ellipsis if it has more.
pub(crate) fn shortened(name: &str, columns: usize) -> String {
    if name.width() <= columns {
        return name.into();
    }
    let fits = |used: &mut usize, c: char| {
        *used += c.width().unwrap_or(0);
        (*used < columns).then_some(c)
    };
    name.chars().scan(0, fits).chain(['…']).collect()
}

/// A row for [`columns`], from anything that can be displayed.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}
pub(crate) use row;

/// A daily's lines to share, in the characters that this terminal has.
pub(crate) fn share(text: &str, look: Look) -> String {
    let [full, some, none] = oddsbox_app::quackey::daily::SQUARES;
    look.glyph(text.into(), text.replace(full, "#").replace(some, "+").replace(none, "."))
}
