use multiversion::multiversion;

use super::layout::PLACES;
use super::list::{Node, WordList, entry};
use crate::word::{ALPHABET, LONGEST};
use crate::{Entry, Rack};

/// Most nodes have no more entries than this, and are copied without a branch on how many.
const USUAL_ANAGRAMS: usize = 4;

/// Finds the words of racks, keeping its buffers from one to the next.
pub struct Search<'a> {
    list: &'a WordList,
    walk: Walk,
    found: Vec<Entry>,
}

#[derive(Default)]
struct Walk {
    /// The nodes whose letters the rack has.
    reached: Vec<Node>,
    children: Vec<u32>,
    /// Where the entries of reached nodes begin and end.
    spans: Vec<[u32; 2]>,
}

impl<'a> Search<'a> {
    pub fn new(list: &'a WordList) -> Self {
        Self { list, walk: Walk::default(), found: Vec::new() }
    }

    /// Every word of the list that the rack can make, in no promised order.
    pub fn words(&mut self, rack: &Rack) -> &[Entry] {
        let mut counts = [0; ALPHABET.len()];
        let mut places = 0;
        for letter in rack.letters() {
            let place = PLACES[usize::from(letter)];
            counts[usize::from(place)] += 1;
            places |= 1 << place;
        }
        let spans = reach(self.list, &mut self.walk, &counts, places);
        let found = self.collect(spans);
        &self.found[..found]
    }

    fn collect(&mut self, spans: usize) -> usize {
        let spans = &self.walk.spans[..spans];
        let total: u32 = spans.iter().map(|[first, end]| end - first).sum();
        let found = room(&mut self.found, total as usize + USUAL_ANAGRAMS, Entry(0));
        let mut count = 0;
        for &[first, end] in spans {
            let (rest, anagrams) = (&self.list.entries[first as usize..], (end - first) as usize);
            match rest.first_chunk::<USUAL_ANAGRAMS>() {
                Some(chunk) if anagrams <= USUAL_ANAGRAMS => {
                    found[count..count + USUAL_ANAGRAMS].copy_from_slice(&chunk.map(entry));
                }
                _ => (0..anagrams).for_each(|at| found[count + at] = entry(rest[at])),
            }
            count += anagrams;
        }
        count
    }
}

/// Extends every node reached so far by each letter in turn, and returns how many have entries.
/// `places` has a bit for each letter whose count is not 0.
///
/// The loops always write and only sometimes advance, as a branch here would be a coin toss.
#[multiversion(targets("x86_64+popcnt+bmi1+bmi2"))]
fn reach(
    list: &WordList,
    walk: &mut Walk,
    counts: &[u8; ALPHABET.len()],
    mut places: u32,
) -> usize {
    let Walk { reached, children, spans } = walk;
    room(reached, 1, Node::default())[0] = list.node(0).0;
    let (mut reached_count, mut span_count) = (1, 0);
    while places != 0 {
        let place = places.trailing_zeros() as u8;
        places &= places - 1;
        let copies = counts[usize::from(place)];

        // A second copy of a letter extends only the nodes that took the first.
        let mut from = 0;
        for _ in 0..copies.min(LONGEST as u8) {
            let children = room(children, reached_count - from + 1, 0);
            let mut child_count = 0;
            for node in &reached[from..reached_count] {
                children[child_count] = node.child(place);
                child_count += usize::from(node.has(place));
            }
            from = reached_count;
            let reached = room(reached, reached_count + child_count + 1, Node::default());
            let spans = room(spans, span_count + child_count + 1, [0; 2]);
            for &child in &children[..child_count] {
                let (node, span) = list.node(child);
                reached[reached_count] = node;
                reached_count += usize::from(node.children != 0);
                spans[span_count] = span;
                span_count += usize::from(span[0] != span[1]);
            }
        }
    }
    span_count
}

/// The buffer, grown to hold at least `needed` items.
#[inline(always)]
fn room<T: Copy>(buffer: &mut Vec<T>, needed: usize, filler: T) -> &mut [T] {
    if buffer.len() < needed {
        buffer.resize(needed, filler);
    }
    buffer
}
