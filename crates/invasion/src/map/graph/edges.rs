//! Reads an edge list: a road a row, as networkx, SNAP and spreadsheets write it.

use std::borrow::Cow;

use super::builder::{Builder, Refusal};
use crate::map::problem::{lines, quote};
use crate::map::{Map, MapError};
use crate::records::{Ending, Records};

/// In the order in which the first row is searched for them. Without any, it is spaces.
const SEPARATORS: [char; 3] = ['\t', ';', ','];

impl Map {
    /// Reads an edge list: two names a row, any further columns ignored, `#` comments, and an
    /// optional heading with `source` and `target`.
    ///
    /// The first row sets the separator: a tab, else a semicolon, else a comma, else spaces.
    ///
    /// ```
    /// let map = oddsbox_invasion::Map::read_edges("Ayr,New York\nAyr,Bath", true)?;
    /// let names: Vec<&str> = map.cities().map(|city| map.name(city)).collect();
    /// assert_eq!((names, map.road_count()), (vec!["Ayr", "New_York", "Bath"], 4));
    /// # Ok::<(), oddsbox_invasion::MapError>(())
    /// ```
    pub fn read_edges(text: &str, is_two_way: bool) -> Result<Self, MapError> {
        if text.len() as u64 > Self::MAX_BYTES {
            return Err(MapError::too_large());
        }
        let text = text.trim_start_matches('\u{feff}');

        let mut rows = Rows { builder: Builder::new(), is_two_way, columns: None };
        let read = match separator(text) {
            Some(separator) => read_separated(text, separator, &mut rows),
            None => read_spaced(text, &mut rows),
        };
        read.map_err(|(line, Refusal(cause, fix))| MapError::on_line(text, line, cause, fix))?;
        rows.builder.finish().ok_or_else(|| {
            MapError::whole(
                "the edge list has no roads".into(),
                "write one a line, as in: Boston Berlin",
            )
        })
    }
}

struct Rows {
    builder: Builder,
    is_two_way: bool,
    /// Those of the source and the target, once the first row has settled them.
    columns: Option<[usize; 2]>,
}

impl Rows {
    fn add(&mut self, cells: &[Cow<'_, str>]) -> Result<(), Refusal> {
        let Some(first) = cells.iter().find(|cell| !cell.is_empty()) else { return Ok(()) };

        if self.columns.is_none() {
            let column = |name| cells.iter().position(|cell| cell.eq_ignore_ascii_case(name));
            if let (Some(source), Some(target)) = (column("source"), column("target")) {
                self.columns = Some([source, target]);
                return Ok(());
            }
        }

        let [source, target] = *self.columns.get_or_insert([0, 1]);
        match (cells.get(source), cells.get(target)) {
            (Some(from), Some(to)) => self.builder.road(from, to, self.is_two_way),
            _ => Err(Refusal(
                format!("the row {} has no second name", quote(first)),
                "write two on each row, with the separator that the first row has",
            )),
        }
    }
}

fn separator(text: &str) -> Option<char> {
    let first = lines(text).map(|line| without_comment(line).trim()).find(|row| !row.is_empty())?;
    let names = match first.split_once('{') {
        Some((names, _)) if first.ends_with('}') => names,
        _ => first,
    };
    let is_unquoted =
        |separator: &char| names.split('"').step_by(2).any(|part| part.contains(*separator));
    SEPARATORS.into_iter().find(is_unquoted)
}

/// A `#` within quotes, or glued to a name as in `C#`, starts no comment.
fn without_comment(line: &str) -> &str {
    let mut is_quoted = false;
    let mut previous = ' ';
    for (at, c) in line.char_indices() {
        if c == '#' && !is_quoted && previous.is_whitespace() {
            return &line[..at];
        }
        is_quoted ^= c == '"';
        previous = c;
    }
    line
}

/// An error comes with its line.
fn read_spaced(text: &str, rows: &mut Rows) -> Result<(), (usize, Refusal)> {
    for (line, row) in (1..).zip(lines(text)) {
        let row = row.split('#').next().unwrap_or_default();
        rows.add(&words(row)).map_err(|refusal| (line, refusal))?;
    }
    Ok(())
}

/// A word in quotes may hold spaces, as R writes it.
fn words(row: &str) -> Vec<Cow<'_, str>> {
    let mut words = Vec::new();
    let mut rest = row.trim_start();
    while !rest.is_empty() {
        let quoted = rest.strip_prefix('"').and_then(|inside| inside.split_once('"'));
        let (word, after) = match quoted {
            Some((word, after)) if after.chars().next().is_none_or(char::is_whitespace) => {
                (word, after)
            }
            _ => rest.split_once(char::is_whitespace).unwrap_or((rest, "")),
        };
        words.push(word.into());
        rest = after.trim_start();
    }
    words
}

fn read_separated(text: &str, separator: char, rows: &mut Rows) -> Result<(), (usize, Refusal)> {
    let bare: String = lines(text).flat_map(|line| [without_comment(line), "\n"]).collect();
    let mut records = Records::new(bare.as_bytes(), separator as u8);
    loop {
        let read = match records.advance().expect("reading memory cannot fail") {
            Ending::Nothing => return Ok(()),
            Ending::LineEnd | Ending::Unended => rows.add(&records.cells()),
            Ending::OpenQuote => {
                Err(Refusal("a quotation mark is never closed".into(), "remove it"))
            }
            Ending::TooLong => Err(Refusal(
                "the row is too long for an edge list".into(),
                "close any quotation mark that is open, or leave out the further columns",
            )),
        };
        read.map_err(|refusal| (records.line as usize, refusal))?;
    }
}
