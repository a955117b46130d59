//! The best sheet for a rack.
//!
//! Five of each length would be best but for the plural rule, which makes neighbouring lengths
//! compete for a word (prince, princes). So lengths are settled in turn, carrying forward only what
//! the next one needs to know: whether this one is full, and which plurals it bars.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::rules::FULL;
use crate::word::LONGEST;
use crate::{Entry, Rules};

/// Five shorter words and five longer ones bar at most ten, so five of any fifteen are free.
const ENOUGH: usize = 3 * FULL;

/// The greatest score for a rack, and a sheet that earns it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The final score, a vulnerable player's minimum included.
    pub score: i32,
    /// The commonest words that earn it, shortest first.
    pub play: Vec<Entry>,
}

impl Solution {
    /// Solves a rack, given its words. Those that the rules do not allow are passed over.
    pub fn of(words: &[Entry], rules: Rules) -> Self {
        let greedy = Shortlists::<FULL>::new(words, rules);
        let clash = |length| greedy.plurals(length).any(|plural| plural != 0);
        let play: Vec<Entry> = if rules.bars_plurals() && rules.lengths().any(clash) {
            untangle(&Shortlists::new(words, rules), rules)
        } else {
            rules.lengths().flat_map(|length| greedy.of(length)).copied().collect()
        };
        let mut counts = [0; LONGEST + 1];
        play.iter().for_each(|entry| counts[entry.length()] += 1);
        Self { score: rules.settle(rules.points(|length| counts[length])), play }
    }
}

/// The `N` commonest words of each length, commonest first.
struct Shortlists<const N: usize>([[Entry; N]; LONGEST + 2]);

impl<const N: usize> Shortlists<N> {
    const VACANT: Entry = Entry(u64::MAX);

    fn new(words: &[Entry], rules: Rules) -> Self {
        let mut lists = [[Self::VACANT; N]; LONGEST + 2];
        for &word in words {
            let list = &mut lists[word.length()];
            if N == FULL || word < list[N - 1] {
                // Sinking through every slot has no branch to mispredict.
                let mut carried = word;
                for slot in list {
                    (*slot, carried) = (Entry(slot.0.min(carried.0)), Entry(slot.0.max(carried.0)));
                }
            }
        }
        lists[..*rules.lengths().start()].fill([Self::VACANT; N]);
        Self(lists)
    }

    fn of(&self, length: usize) -> &[Entry] {
        let list = &self.0[length];
        &list[..list.partition_point(|&entry| entry != Self::VACANT)]
    }

    /// For each word of this length, the bit of its plural in the next list, or 0.
    fn plurals(&self, length: usize) -> impl Iterator<Item = Picks> {
        let longer = self.of(length + 1);
        self.of(length).iter().map(move |entry| {
            let plural = entry.word().plural();
            longer
                .iter()
                .position(|other| Some(other.word()) == plural)
                .map_or(0, |place| 1 << place)
        })
    }
}

/// A bit for each word of a shortlist.
type Picks = u16;

/// The best choice of words up to some length, for one way of constraining the next.
#[derive(Clone, Copy, Default)]
struct Partial {
    points: i32,
    rarity: u32,
    picks: [Picks; LONGEST + 1],
}

fn untangle(lists: &Shortlists<ENOUGH>, rules: Rules) -> Vec<Entry> {
    let mut partials = BTreeMap::from([((false, 0), Partial::default())]);
    for length in rules.lengths() {
        let (words, plurals) = (lists.of(length), lists.plurals(length).collect::<Vec<_>>());
        let mut extended = BTreeMap::new();
        for (&(shorter_is_full, barred), partial) in &partials {
            each_choice(&plurals, barred, 0, (0, 0), &mut |picks, bars| {
                let count = picks.count_ones() as usize;
                let mut next = *partial;
                next.points += rules.set.gain(length, count, shorter_is_full);
                next.rarity +=
                    picked(words, picks).map(|entry| u32::from(entry.rarity())).sum::<u32>();
                next.picks[length] = picks;
                let best: &mut Partial = extended.entry((count == FULL, bars)).or_insert(next);
                if next.merit() > best.merit() {
                    *best = next;
                }
            });
        }
        partials = extended;
    }
    let best = partials.into_values().max_by_key(Partial::merit).unwrap_or_default();
    rules.lengths().flat_map(|length| picked(lists.of(length), best.picks[length])).collect()
}

impl Partial {
    fn merit(&self) -> (i32, Reverse<u32>) {
        (self.points, Reverse(self.rarity))
    }
}

/// Visits the picks worth trying, with the plurals that each bars. Going from the commonest word
/// down, one that bars nothing is always taken, and one that does is tried both ways.
fn each_choice(
    plurals: &[Picks],
    barred: Picks,
    place: usize,
    (picks, bars): (Picks, Picks),
    visit: &mut impl FnMut(Picks, Picks),
) {
    let Some(&plural) = plurals.get(place).filter(|_| (picks.count_ones() as usize) < FULL) else {
        return visit(picks, bars);
    };
    let free = barred >> place & 1 == 0;
    if free {
        each_choice(plurals, barred, place + 1, (picks | 1 << place, bars | plural), visit);
    }
    if !free || plural != 0 {
        each_choice(plurals, barred, place + 1, (picks, bars), visit);
    }
}

fn picked(words: &[Entry], picks: Picks) -> impl Iterator<Item = Entry> {
    words
        .iter()
        .enumerate()
        .filter(move |(place, _)| picks >> place & 1 == 1)
        .map(|(_, &entry)| entry)
}
