//! Shut the Box's scoreboard as lines of text, as tight as they can be read.

use oddsbox_app::boxes::ScoreSheet;
use oddsbox_app::text::Grid;
use unicode_width::UnicodeWidthStr;

use super::art::shortened;

/// Names give way to this much of the rounds before the latest.
const ROOM_FOR_ROUNDS: usize = 6;
const LEAST_FOR_NAMES: usize = 9;

/// Each block is a line of headings, and then one for each of the scoreboard's lines.
pub(crate) struct ScoreBlocks {
    /// Oldest first.
    pub earlier: Vec<Vec<String>>,
    pub latest: Vec<String>,
}

impl ScoreBlocks {
    pub fn of(scores: &ScoreSheet, width: usize) -> Self {
        let longest = scores.lines.iter().map(|line| line.name.width() + line.suffix.len()).max();
        let most = width.saturating_sub(scores.least_room() + ROOM_FOR_ROUNDS).max(LEAST_FOR_NAMES);
        let names = longest.unwrap_or(0).clamp("Round".len(), most);

        let room = width.saturating_sub(names);
        let block = |table: &Grid| block(scores, table, names);
        Self {
            earlier: scores.earlier(room).iter().map(block).collect(),
            latest: block(&scores.latest(room)),
        }
    }
}

fn block(scores: &ScoreSheet, table: &Grid, name_width: usize) -> Vec<String> {
    let mut lines = vec![table.headings[0].clone()];
    for line in &scores.lines {
        let name = shortened(&line.name, name_width.saturating_sub(line.suffix.len()));
        lines.push(name + line.suffix);
    }
    for line in &mut lines {
        *line += &" ".repeat(name_width.saturating_sub(line.width()));
    }

    for column in 1..table.headings.len() {
        let cells = std::iter::once(&table.headings).chain(&table.rows).map(|row| &row[column]);
        let width = cells.clone().map(String::len).fold(2, usize::max);
        for (line, cell) in lines.iter_mut().zip(cells) {
            *line += &format!(" {cell:>width$}");
        }
    }
    lines
}
