//! The text sheet that each play leaves in the data folder.

use jiff::Zoned;
use oddsbox_quackey::{Review, Word, WordList};

use super::QuackeyState;
use crate::Opening;

const WORDS_A_LINE: usize = 7;

/// The sheet of the play that has just ended.
pub(crate) fn sheet(opening: &Opening, state: &QuackeyState, words: &WordList) -> Option<String> {
    let (record, play) = (state.plays.last()?, state.sheet.as_ref()?);
    let review = Review::of(play, words);
    let vulnerable = if record.vulnerable { ", vulnerable" } else { "" };
    let mut lines = vec![
        format!("Quackey, {} rules{vulnerable}", state.game.rules),
        format!("Date     {}", Zoned::now().strftime("%Y-%m-%d %H:%M")),
        format!("Match    {}, round {}", opening.id, record.round),
        format!("Seed     {}", opening.seed),
        format!("Player   {}", record.player),
        format!("Letters  {}", play.rack()),
        String::new(),
    ];
    for column in play.columns().iter().filter(|column| !column.words.is_empty()) {
        lines.push(format!(
            "{:>2} letters {:>6}  {}",
            column.length,
            column.points,
            spaced(&column.words)
        ));
    }
    let earned = play.bonuses().into_iter().filter(|bonus| bonus.needs == 0);
    lines.extend(earned.map(|bonus| format!("     bonus {:>6}", bonus.points)));
    lines.push(format!(
        "\nScore    {} (par {}, perfect {})",
        play.final_score(),
        review.par,
        review.max_score
    ));
    lines.push(format!("\nPossible words of seven letters or more: {}", review.long_words.len()));
    let by_length = review.long_words.chunk_by(|a, b| a.length() == b.length());
    lines.extend(by_length.flat_map(|words| words.chunks(WORDS_A_LINE)).map(spaced));
    Some(lines.join("\n") + "\n")
}

fn spaced(words: &[Word]) -> String {
    words.iter().map(Word::to_string).collect::<Vec<_>>().join(" ")
}
