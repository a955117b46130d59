//! The seats that are played on devices of their own.

use std::collections::BTreeSet;

use oddsbox_table::{Ask, Board, Seat, View};

/// Which seats belong to guests, and who has agreed to a changed stake.
#[derive(Clone, Debug, Default)]
pub(crate) struct Guests {
    pub invited: BTreeSet<Seat>,
    pub agreed: BTreeSet<Seat>,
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
}
