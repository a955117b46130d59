//! The order in which the word index is downloaded. `pack` shares this file.

/// A whole number of the index's nodes, and of its entries.
const ROW_BYTES: usize = 24;

/// The place of each byte, column by column. Like bytes then lie together, and compress better.
pub(crate) fn places(length: usize) -> impl Iterator<Item = usize> {
    (0..ROW_BYTES).flat_map(move |column| (column..length).step_by(ROW_BYTES))
}
