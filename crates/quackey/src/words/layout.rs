//! The word index: a tree over sorted letters, so that a search visits subsets of a rack and not
//! orderings of it. The build script shares this file, so it uses only `std`.

use std::collections::VecDeque;

use crate::word::{ALPHABET, Entry, LONGEST, Word, letter_at, pack};

/// The order of letters along a path of the tree. Those beyond z follow as they are.
const ORDER: &[u8; 26] = b"eiaosrntlcudpmghbyfkvwzxjq";

/// Each letter's place in [`ORDER`].
pub(crate) const PLACES: [u8; ALPHABET.len()] = {
    let mut places = [0; ALPHABET.len()];
    let mut place = 0;
    while place < places.len() {
        let letter = if place < ORDER.len() { (ORDER[place] - b'a') as usize } else { place };
        places[letter] = place as u8;
        place += 1;
    }
    places
};

/// Three little-endian `u32`: a bit for each child's letter, the first child, the first entry.
/// A node's children lie side by side, and its entries end where the next node's begin.
pub(crate) type NodeBytes = [u8; 12];
pub(crate) type EntryBytes = [u8; 8];

pub(crate) struct Layout {
    pub nodes: Vec<NodeBytes>,
    pub entries: Vec<EntryBytes>,
}

/// The places of a word's letters in rising order: the path to its node.
pub(crate) fn path(word: Word) -> impl Iterator<Item = u8> {
    let mut places = [u8::MAX; LONGEST];
    places
        .iter_mut()
        .zip(word.letters())
        .for_each(|(place, letter)| *place = PLACES[usize::from(letter)]);
    places.sort_unstable();
    places.into_iter().take(word.length())
}

pub(crate) fn lay_out(entries: Vec<Entry>) -> Layout {
    let mut keyed: Vec<_> =
        entries.into_iter().map(|entry| (pack(path(entry.word())), entry)).collect();
    keyed.sort_unstable();
    keyed.dedup();

    let mut layout = Layout { nodes: Vec::new(), entries: Vec::with_capacity(keyed.len()) };
    let mut waiting = VecDeque::from([(&keyed[..], 0)]);
    while let Some((below, depth)) = waiting.pop_front() {
        let first_child = layout.nodes.len() + 1 + waiting.len();
        let first_entry = layout.entries.len();
        let mut children = 0;
        for group in below.chunk_by(|a, b| letter_at(a.0, depth) == letter_at(b.0, depth)) {
            match letter_at(group[0].0, depth) {
                None => layout.entries.extend(group.iter().map(|(_, entry)| entry.0.to_le_bytes())),
                Some(place) => {
                    children |= 1 << place;
                    waiting.push_back((group, depth + 1));
                }
            }
        }
        layout.nodes.push(node([children, first_child as u32, first_entry as u32]));
    }
    layout.nodes.push(node([0, 0, layout.entries.len() as u32]));
    layout
}

fn node(fields: [u32; 3]) -> NodeBytes {
    std::array::from_fn(|byte| fields[byte / 4].to_le_bytes()[byte % 4])
}
