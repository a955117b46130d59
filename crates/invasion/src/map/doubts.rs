//! What was read from a map, but may not be what its author meant.

use hashbrown::HashMap;
use serde::Serialize;

use super::{Direction, Names};
use crate::text::line_ends;

const WARNINGS_OF_A_KIND: usize = 5;
/// How many doubts pile up before those that will never be shown are dropped.
const MOST_KEPT: usize = 4096;
/// One for each group of [`DoubtKind`].
const SUMMARIES: [&str; 6] = [
    "names in another case",
    "repeated roads",
    "directions that lead to several cities",
    "roads glued to their city",
    "names with stray punctuation",
    "marks of text direction",
];

/// Something in a map that was read, but may not be what its author meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Warning {
    /// The line, from 1.
    pub line: usize,
    /// What was found, and how it was read.
    pub message: String,
}

/// A doubt about the text at some byte. Only the few that are shown are put into words.
#[derive(Clone, Copy)]
pub(super) struct MapDoubt {
    pub at: u32,
    pub kind: DoubtKind,
}

/// `end` is where an odd spelling ends.
#[derive(Clone, Copy)]
pub(super) enum DoubtKind {
    Miscased { city: u32, end: u32 },
    SameRoad { city: u32, direction: Direction, to: u32 },
    ForkedRoad { city: u32, direction: Direction },
    Glued { city: u32 },
    Punctuated { city: u32, end: u32 },
    DirectionMark(char),
}

/// Doubts, in memory that does not grow when a text repeats itself.
#[derive(Default)]
pub(super) struct Doubts<'a> {
    /// At least the earliest few of each group.
    kept: Vec<MapDoubt>,
    totals: [usize; SUMMARIES.len()],
    /// A spelling in another case counts once, where it first stands.
    miscased: HashMap<&'a str, MapDoubt>,
}

impl<'a> Doubts<'a> {
    #[cold]
    pub fn add(&mut self, doubt: MapDoubt) {
        self.totals[doubt.kind.group()] += 1;
        self.kept.push(doubt);
        if self.kept.len() >= MOST_KEPT {
            self.keep_earliest();
        }
    }

    #[cold]
    pub fn add_miscased(&mut self, spelling: &'a str, doubt: MapDoubt) {
        let earliest = self.miscased.entry(spelling).or_insert(doubt);
        if doubt.at < earliest.at {
            *earliest = doubt;
        }
    }

    pub fn join(&mut self, other: Self) {
        self.kept.extend(other.kept);
        for (total, more) in self.totals.iter_mut().zip(other.totals) {
            *total += more;
        }
        for (spelling, doubt) in other.miscased {
            self.add_miscased(spelling, doubt);
        }
    }

    /// Follows the cities to their new numbers.
    pub fn renumber(&mut self, numbers: &[u32]) {
        let renumber = |city: &mut u32| *city = numbers[*city as usize];
        for doubt in self.kept.iter_mut().chain(self.miscased.values_mut()) {
            match &mut doubt.kind {
                DoubtKind::SameRoad { city, to, .. } => {
                    renumber(city);
                    renumber(to);
                }
                DoubtKind::Miscased { city, .. }
                | DoubtKind::ForkedRoad { city, .. }
                | DoubtKind::Glued { city }
                | DoubtKind::Punctuated { city, .. } => renumber(city),
                DoubtKind::DirectionMark(_) => {}
            }
        }
    }

    pub fn into_warnings(mut self, text: &str, names: &Names) -> Vec<Warning> {
        for doubt in std::mem::take(&mut self.miscased).into_values() {
            self.add(doubt);
        }
        self.keep_earliest();

        let mut warnings = Vec::new();
        let mut seen = [0; SUMMARIES.len()];
        let mut line = 1;
        let mut counted = 0;
        for doubt in self.kept {
            let group = doubt.kind.group();
            seen[group] += 1;
            let more = self.totals[group].saturating_sub(WARNINGS_OF_A_KIND);
            let message = if seen[group] > WARNINGS_OF_A_KIND && more > 1 {
                format!("and {more} more {} from here on", SUMMARIES[group])
            } else {
                doubt.describe(text, names)
            };

            line += line_ends(&text[counted..doubt.at as usize]);
            counted = doubt.at as usize;
            warnings.push(Warning { line, message });
        }
        warnings
    }

    /// Keeps those that are shown, and one more of each group to place its summary.
    fn keep_earliest(&mut self) {
        // Of a name's doubts, its spelling comes before the road that is glued to it.
        self.kept.sort_by_key(|doubt| (doubt.at, matches!(doubt.kind, DoubtKind::Glued { .. })));
        let mut seen = [0; SUMMARIES.len()];
        self.kept.retain(|doubt| {
            seen[doubt.kind.group()] += 1;
            seen[doubt.kind.group()] <= WARNINGS_OF_A_KIND + 1
        });
    }
}

impl DoubtKind {
    fn group(self) -> usize {
        match self {
            Self::Miscased { .. } => 0,
            Self::SameRoad { .. } => 1,
            Self::ForkedRoad { .. } => 2,
            Self::Glued { .. } => 3,
            Self::Punctuated { .. } => 4,
            Self::DirectionMark(_) => 5,
        }
    }
}

impl MapDoubt {
    fn describe(self, text: &str, names: &Names) -> String {
        let spelling = |end: u32| &text[self.at as usize..end as usize];
        match self.kind {
            DoubtKind::Miscased { city, end } => {
                format!("{} is read as {}; spell a city one way", spelling(end), names.get(city))
            }
            DoubtKind::SameRoad { city, direction, to } => format!(
                "{} has {}={} twice, and keeps it once; remove one",
                names.get(city),
                direction.name(),
                names.get(to)
            ),
            DoubtKind::ForkedRoad { city, direction } => format!(
                "{} has several roads {}, and keeps them all; check their directions",
                names.get(city),
                direction.name()
            ),
            DoubtKind::Glued { city } => format!(
                "a road is glued to {}, and is read apart from it; add a space",
                names.get(city)
            ),
            DoubtKind::Punctuated { city, end } => format!(
                "{} is read as {}; remove the punctuation around it",
                spelling(end),
                names.get(city)
            ),
            DoubtKind::DirectionMark(mark) => format!(
                "U+{:04X}, an invisible mark of text direction, is left out; remove it",
                u32::from(mark)
            ),
        }
    }
}
