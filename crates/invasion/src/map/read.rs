//! Reads a map in two passes. The first numbers the cities that open lines, which settles their
//! order. The second only looks names up, so it runs on every core.

use std::sync::Arc;

use rayon::prelude::*;

use super::assemble::assemble;
use super::doubts::Doubts;
use super::index::Index;
use super::lex::Lexer;
use super::openers::Openers;
use super::part::{CityLine, TextPart};
use super::{Map, MapError, Names, Warning, invisible, punctuation};
use crate::text::lines;

/// Starting threads costs more than they save on a shorter map.
const LINES_A_THREAD: usize = 1 << 15;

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

        let read_part = |lines: &[CityLine]| TextPart::read(text, lines, &index);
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
        Ok((
            Self {
                names,
                roads,
                has_compass: true,
                sites: None,
                written_backwards: Default::default(),
            },
            warnings,
        ))
    }

    /// Whether the first line that has more than a city goes on with a road such as `east=Berlin`.
    pub fn has_compass_roads(text: &str) -> bool {
        let after_city = |line| {
            let mut lexer = Lexer::new(line, 0);
            lexer.opener().and_then(|_| lexer.road()).transpose()
        };
        lines(text).find_map(after_city).is_some_and(|road| road.is_ok())
    }
}

/// The cities' names, once those that differ only by punctuation are one city everywhere.
fn settle_names(
    text: &str,
    index: Index,
    lines: &mut [CityLine],
    parts: &mut [TextPart<'_>],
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
