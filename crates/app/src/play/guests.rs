//! The seats that are played on devices of their own.

use std::collections::{BTreeMap, BTreeSet};

use oddsbox_quackey::Word;
use oddsbox_table::{Ask, Board, Match, Seat, View};

/// Which seats belong to guests, and what they have said that is no move.
#[derive(Clone, Debug, Default)]
pub(crate) struct Guests {
    pub invited: BTreeSet<Seat>,
    /// To a changed stake.
    pub agreed: BTreeSet<Seat>,
    appeals: BTreeMap<Seat, (Word, Appeal)>,
}

/// How a guest's request stands, that the host allow a refused word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Appeal {
    Made,
    Declined,
}

impl Guests {
    /// The guests who have yet to agree to the next round's stake, where that has changed.
    pub fn yet_to_agree(&self, view: &View) -> Vec<Seat> {
        let is_asked = view.prompt.as_ref().is_some_and(|prompt| prompt.ask == Ask::Again);
        if !is_asked || !matches!(&view.board, Board::Box(board) if board.has_new_ante()) {
            return Vec::new();
        }
        self.invited.difference(&self.agreed).copied().filter(|&seat| view.is_in(seat)).collect()
    }

    /// An appeal is for one word, and lapses when another is refused.
    pub fn appeal(&self, seat: Seat, record: &Match) -> Option<Appeal> {
        let &(word, appeal) = self.appeals.get(&seat)?;
        (record.disputed(seat) == Some(word)).then_some(appeal)
    }

    pub fn set_appeal(&mut self, seat: Seat, record: &Match, appeal: Appeal) {
        self.appeals.extend(record.disputed(seat).map(|word| (seat, (word, appeal))));
    }
}
