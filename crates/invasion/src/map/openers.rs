//! The first pass of reading a map, which numbers the cities that open lines.
//!
//! They must be numbered in order, so all that a second core can do is to find the next ones.

use super::doubts::{DoubtKind, Doubts, MapDoubt};
use super::hashed_name::Name;
use super::index::Index;
use super::lex::Lexer;
use super::part::{BATCH, CityLine, intern};
use super::problem::Flaw;

/// Room is made beforehand for no more cities than lines of this length would hold.
const SHORT_LINE_BYTES: usize = 16;
/// A shorter map is one stretch, and starts no thread.
const NAMES_A_STRETCH: usize = 1 << 13;

/// The result of the first pass.
pub(super) struct Openers {
    pub index: Index,
    pub lines: Vec<CityLine>,
}

impl Openers {
    /// Reads up to the first line that opens badly.
    pub fn read<'a>(text: &'a str, doubts: &mut Doubts<'a>) -> (Self, Option<Flaw>) {
        let line_count = memchr::memchr_iter(b'\n', text.as_bytes()).count();
        let room = line_count.min(text.len() / SHORT_LINE_BYTES) + 1;
        let mut openers =
            Self { index: Index::with_capacity(room), lines: Vec::with_capacity(room) };

        let mut stretch = Stretch::read(text, 0);
        while let Some(next_start) = stretch.next_start {
            let add = || openers.add(text, &stretch.names, doubts);
            let ((), next) = rayon::join(add, || Stretch::read(text, next_start));
            stretch = next;
        }
        openers.add(text, &stretch.names, doubts);
        (openers, stretch.flaw)
    }

    fn add<'a>(&mut self, text: &'a str, names: &[(Name, bool)], doubts: &mut Doubts<'a>) {
        for batch in names.chunks(BATCH) {
            // Only to bring the table's slots into the cache together.
            batch.iter().for_each(|&(name, _)| _ = std::hint::black_box(self.index.guess(name)));

            for &(name, is_glued) in batch {
                let known = self.index.names().count();
                let city = intern(&mut self.index, text, name, doubts);
                if is_glued {
                    doubts.add(MapDoubt { at: name.start, kind: DoubtKind::Glued { city } });
                }

                // A known city with no road says nothing new, and so takes no memory.
                let is_new = city as usize == known;
                if is_new || !matches!(Lexer::new(text, name.end as usize).road(), Ok(None)) {
                    self.lines.push(CityLine { city, rest: name.end });
                }
            }
        }
    }
}

/// The names that open some lines.
struct Stretch {
    /// Each with whether a road is glued on to it.
    names: Vec<(Name, bool)>,
    /// Unless the text has ended, or a flaw has ended the reading.
    next_start: Option<usize>,
    flaw: Option<Flaw>,
}

impl Stretch {
    fn read(text: &str, first_start: usize) -> Self {
        let room = NAMES_A_STRETCH.min(text.len() / SHORT_LINE_BYTES);
        let mut stretch = Self { names: Vec::with_capacity(room), next_start: None, flaw: None };
        let ends = memchr::memchr2_iter(b'\n', b'\r', &text.as_bytes()[first_start..]);
        let later_starts = ends.map(|end| first_start + end + 1);
        for start in std::iter::once(first_start).chain(later_starts) {
            if stretch.names.len() == NAMES_A_STRETCH {
                stretch.next_start = Some(start);
                break;
            }

            let mut lexer = Lexer::new(text, start);
            if let Some(name) = lexer.tidy_opener() {
                stretch.names.push((name, false));
                continue;
            }
            match lexer.opener() {
                Ok(opener) => stretch.names.extend(opener),
                Err(flaw) => {
                    stretch.flaw = Some(flaw);
                    break;
                }
            }
        }
        stretch
    }
}
