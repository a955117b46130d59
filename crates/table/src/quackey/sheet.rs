//! The text sheet that each play leaves in the data folder.

use jiff::civil::DateTime;
use oddsbox_quackey::{Play, Review, Word, WordList};

use super::{PlayRecord, QuackeyState};
use crate::Opening;

const WORDS_A_LINE: usize = 7;

/// The sheet of a play that has just ended.
#[derive(Clone, Copy, Debug)]
pub struct Sheet<'a> {
    number: usize,
    opening: &'a Opening,
    record: &'a PlayRecord,
    play: &'a Play,
    words: &'a WordList,
}

impl<'a> Sheet<'a> {
    pub(crate) fn of(
        opening: &'a Opening,
        state: &'a QuackeyState,
        player: &str,
        words: &'a WordList,
    ) -> Option<Self> {
        let hand = state.hand(state.players.seat(player)?)?;
        let record = &state.plays[hand.play];
        Some(Self { number: hand.play + 1, opening, record, play: &hand.sheet, words })
    }

    /// The play's place in its match, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The sheet as a text file, under this local date.
    pub fn text(&self, date: DateTime) -> String {
        let Self { opening, record, play, .. } = *self;
        let vulnerable = if record.vulnerable { ", vulnerable" } else { "" };
        let mut lines = vec![
            format!("Quackey, {} rules{vulnerable}", play.rules().set),
            format!("Date     {}", date.strftime("%Y-%m-%d %H:%M")),
            format!("Match    {}, round {}", opening.id, record.round),
            format!("Seed     {}", opening.seed),
            format!("Player   {}", record.player),
            format!("Letters  {}", play.rack()),
            String::new(),
        ];

        for column in play.columns().iter().filter(|column| !column.words.is_empty()) {
            let words = spaced(&column.words);
            lines.push(format!("{:>2} letters {:>6}  {words}", column.length, column.points));
        }
        for bonus in play.bonuses().iter().filter(|bonus| bonus.needs == 0) {
            lines.push(format!("     bonus {:>6}", bonus.points));
        }

        let Review { par, max_score, long_words, .. } = Review::of(play, self.words);
        let par = if self.words.has_commonness() { format!("par {par}, ") } else { String::new() };
        lines.push(format!("\nScore    {} ({par}perfect {max_score})", play.final_score()));
        lines.push(format!("\nPossible words of seven letters or more: {}", long_words.len()));
        for same_length in long_words.chunk_by(|a, b| a.length() == b.length()) {
            lines.extend(same_length.chunks(WORDS_A_LINE).map(spaced));
        }
        lines.join("\n") + "\n"
    }
}

fn spaced(words: &[Word]) -> String {
    words.iter().map(Word::to_string).collect::<Vec<_>>().join(" ")
}
