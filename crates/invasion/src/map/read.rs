//! Reads a map in two passes. The first numbers the cities that open lines, which settles their
//! order. The second only looks names up, so it runs on every core.

use std::sync::Arc;

use rayon::prelude::*;

use super::assemble::assemble;
use super::doubts::{Doubt, DoubtKind, Doubts};
use super::hashed_name::Name;
use super::index::Index;
use super::lex::Lexer;
use super::part::{BATCH, Line, Part, intern};
use super::problem::Flaw;
use super::{Map, MapError, Names, Warning, invisible, punctuation};

/// Starting threads costs more than they save on a shorter map.
const LINES_A_THREAD: usize = 1 << 15;
/// Room is made beforehand for no more cities than lines of this length would hold.
const SHORT_LINE_BYTES: usize = 16;

/// The result of the first pass.
struct Openers {
    index: Index,
    lines: Vec<Line>,
}

impl Map {
    /// Reads a map: one city a line, then its roads, as in `Boston east=Berlin west=Honolulu`.
    ///
    /// Warnings come in the order of their lines, and those of one kind are summed up after five.
    pub fn read(text: &str) -> Result<(Self, Vec<Warning>), MapError> {
        if text.len() as u64 > Self::MAX_BYTES {
            return Err(MapError::too_large());
        }
        let (text, mut doubts) = invisible::cleared(text);
        let text = &*text;
        let (Openers { mut index, mut lines }, first_flaw) = Openers::read(text, &mut doubts);

        let read_part = |lines: &[Line]| Part::read(text, lines, &index);
        let parts: Vec<_> = if lines.len() > LINES_A_THREAD {
            lines.par_chunks(LINES_A_THREAD).map(read_part).collect()
        } else {
            vec![read_part(&lines)]
        };
        let parts = parts.into_iter().chain(first_flaw.map(Err)).collect::<Result<Vec<_>, _>>();
        let mut parts = parts.map_err(|flaw| MapError::at(text, flaw))?;
        if lines.is_empty() {
            return Err(MapError::no_cities());
        }

        for part in &mut parts {
            doubts.join(std::mem::take(&mut part.doubts));
            part.admit_strangers(text, &mut index, &mut doubts);
        }
        let names = settle_names(text, index, &mut lines, &mut parts, &mut doubts);
        let roads = Arc::new(assemble(names.count(), lines, parts, &mut doubts));
        let warnings = doubts.into_warnings(text, &names);
        Ok((Self { names, roads, has_compass: true }, warnings))
    }
}

/// The cities' names, once those that differ only by punctuation are one city everywhere.
fn settle_names(
    text: &str,
    index: Index,
    lines: &mut [Line],
    parts: &mut [Part<'_>],
    doubts: &mut Doubts<'_>,
) -> Names {
    let Some(joined) = punctuation::join_twins(text, &index) else { return index.into_names() };

    let openers = lines.iter_mut().map(|line| &mut line.city);
    let targets = parts.iter_mut().flat_map(|part| &mut part.targets);
    for city in openers.chain(targets) {
        *city = joined.numbers[*city as usize];
    }

    doubts.renumber(&joined.numbers);
    for doubt in joined.doubts {
        doubts.add(doubt);
    }
    joined.names
}

impl Openers {
    /// Reads up to the first line that opens badly.
    fn read<'a>(text: &'a str, doubts: &mut Doubts<'a>) -> (Self, Option<Flaw>) {
        let line_count = memchr::memchr_iter(b'\n', text.as_bytes()).count();
        let room = line_count.min(text.len() / SHORT_LINE_BYTES) + 1;
        let mut openers =
            Self { index: Index::with_capacity(room), lines: Vec::with_capacity(room) };

        let mut batch = Vec::with_capacity(BATCH);
        let mut first_flaw = None;
        let later_starts = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).map(|end| end + 1);
        for start in std::iter::once(0).chain(later_starts) {
            let mut lexer = Lexer::new(text, start);
            if let Some(name) = lexer.tidy_opener() {
                batch.push((name, false));
            } else {
                match lexer.opener() {
                    Ok(opener) => batch.extend(opener),
                    Err(flaw) => {
                        first_flaw = Some(flaw);
                        break;
                    }
                }
            }
            if batch.len() == BATCH {
                openers.add(text, &mut batch, doubts);
            }
        }
        openers.add(text, &mut batch, doubts);
        (openers, first_flaw)
    }

    /// Each name comes with whether a road is glued on to it.
    fn add<'a>(&mut self, text: &'a str, batch: &mut Vec<(Name, bool)>, doubts: &mut Doubts<'a>) {
        // Only to bring the table's slots into the cache together.
        batch.iter().for_each(|&(name, _)| _ = std::hint::black_box(self.index.guess(name)));

        for (name, glued) in batch.drain(..) {
            let known = self.index.names().count();
            let city = intern(&mut self.index, text, name, doubts);
            if glued {
                doubts.add(Doubt { at: name.start, kind: DoubtKind::Glued { city } });
            }

            // A known city with no road says nothing new, and so takes no memory.
            let is_new = city as usize == known;
            if is_new || !matches!(Lexer::new(text, name.end as usize).road(), Ok(None)) {
                self.lines.push(Line { city, rest: name.end });
            }
        }
    }
}
