//! Lays out a table of words, so that a screen can tell which piece is which word.

use oddsbox_app::text::{Mention, WordTable};
use textwrap::core::display_width;

const GAP: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Heading(String),
    Text(String),
    Word(String),
}

impl Piece {
    pub fn text(&self) -> &str {
        let (Self::Heading(text) | Self::Text(text) | Self::Word(text)) = self;
        text
    }
}

/// The table as lines of text that fit this width, or else have one word to a cell.
pub(crate) fn word_lines(table: &WordTable, width: usize) -> Vec<String> {
    let joined = |line: Vec<Piece>| line.iter().map(Piece::text).collect();
    word_pieces(table, width).into_iter().map(joined).collect()
}

pub(crate) fn word_pieces(table: &WordTable, width: usize) -> Vec<Vec<Piece>> {
    let labels = table.rows.iter().map(|row| &row.label).chain(table.headings.first());
    let label_width = labels.map(|label| display_width(label)).max().unwrap_or(0) + GAP;
    let columns = table.rows.first().map_or(1, |row| row.cells.len());
    let cell_width = width.saturating_sub(label_width) / columns;
    let start_of = |column: usize| label_width + column * cell_width;

    let mut lines = Vec::new();
    if let [first, others @ ..] = &table.headings[..] {
        let mut line = vec![Piece::Heading(first.clone())];
        for (column, heading) in others.iter().enumerate() {
            pad(&mut line, start_of(column));
            line.push(Piece::Heading(heading.clone()));
        }
        lines.push(line);
    }

    for row in &table.rows {
        let top = lines.len();
        lines.push(vec![Piece::Text(row.label.clone())]);
        for (column, cell) in row.cells.iter().enumerate() {
            for (down, pieces) in wrap(cell, cell_width.saturating_sub(GAP)).into_iter().enumerate()
            {
                lines.resize(lines.len().max(top + down + 1), Vec::new());
                pad(&mut lines[top + down], start_of(column));
                lines[top + down].extend(pieces);
            }
        }
    }
    lines
}

fn wrap(cell: &[Mention], width: usize) -> Vec<Vec<Piece>> {
    if cell.is_empty() {
        return vec![vec![Piece::Text("none".into())]];
    }

    let mut lines = Vec::new();
    let mut line = Vec::new();
    for (place, Mention { word, is_starred, note }) in cell.iter().enumerate() {
        let star = if *is_starred { "*" } else { "" };
        let space = if note.is_empty() { "" } else { " " };
        let comma = if place + 1 < cell.len() { "," } else { "" };
        let pieces =
            [Piece::Word(word.clone()), Piece::Text(format!("{star}{space}{note}{comma}"))];

        if !line.is_empty() && width_of(&line) + 1 + width_of(&pieces) > width {
            lines.push(std::mem::take(&mut line));
        }
        if !line.is_empty() {
            line.push(Piece::Text(" ".into()));
        }
        line.extend(pieces);
    }
    lines.push(line);
    lines
}

/// At least a space is added, so that a cell that overflows stays apart from the next.
fn pad(line: &mut Vec<Piece>, column: usize) {
    let spaces = column.saturating_sub(width_of(line)).max(1);
    line.push(Piece::Text(" ".repeat(spaces)));
}

fn width_of(pieces: &[Piece]) -> usize {
    pieces.iter().map(|piece| display_width(piece.text())).sum()
}

#[cfg(test)]
mod tests {
    use oddsbox_app::text::WordRow;

    use super::*;

    #[test]
    fn cells_wrap_side_by_side() {
        let cell = |words: &str| words.split_whitespace().map(Mention::plain).collect();
        let mut table = WordTable::headed(&["N", "Played", "Perfect"]);
        table
            .rows
            .push(WordRow { label: "3".into(), cells: vec![cell("cat"), cell("cat dog act")] });
        table.rows.push(WordRow { label: "4".into(), cells: vec![cell(""), cell("card")] });
        table.rows[0].cells[0][0].is_starred = true;

        let expected = [
            "N  Played      Perfect",
            "3  cat*        cat, dog,",
            "               act",
            "4  none        card",
        ];
        assert_eq!(word_lines(&table, 27), expected);
    }
}
