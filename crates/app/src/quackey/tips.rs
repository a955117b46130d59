//! A first play of Quackey, taught a sentence at a time.

use oddsbox_quackey::RuleSet;
use oddsbox_table::QuackeyBoard;

pub(super) fn tip(rules: RuleSet, board: &QuackeyBoard) -> Option<String> {
    let shortest = board.columns.first()?.length;
    let is_any_full = board.columns.iter().any(|column| column.room == 0);
    Some(match board.play.as_ref()?.words.len() {
        0 => format!("Spell a word of {shortest} letters or more, and press Enter."),
        1 => "You have all the letters back. Make another word.".into(),
        2 => "The first word of each length is worth most, and a long one far more.".into(),
        3 => "Stuck? Shuffle the letters, or press Finish.".into(),
        4..=7 if is_any_full => rules.bonus_explanation().into(),
        _ => return None,
    })
}
