//! Reads an edge list: a road a row, as networkx, SNAP and spreadsheets write it.

use std::borrow::Cow;

use super::builder::{Builder, Refusal};
use crate::map::lex::direction_named;
use crate::map::{Map, MapError};
use crate::records::{Ending, Records};
use crate::text::{lines, quote};

/// In the order in which the first row is searched for them. Without any, it is spaces.
const SEPARATORS: [char; 3] = ['\t', ';', ','];
/// What a heading may call the two ends of a road.
const HEADINGS: [[&str; 2]; 2] = [["source", "target"], ["from", "to"]];
/// Later columns of a row with spaces are not looked at, so that an endless one takes no memory.
const MOST_WORDS: usize = 1000;

impl Map {
    /// Reads an edge list: two names a row, any further columns ignored, `#` comments, and an
    /// optional heading with `source` and `target`, or `from` and `to`.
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

        let mut rows = Rows::new(is_two_way);
        let read = match separator(text) {
            Some(separator) => read_separated(text, separator, &mut rows),
            None => read_spaced(text, &mut rows),
        };
        let read = read.and_then(|()| rows.check_late_heading());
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
    /// The line of the first later row that looks like a heading.
    late_heading: Option<usize>,
    /// Whether an ordinary row has a city called `source` or the like, as a network of flows does.
    has_city_like_a_heading: bool,
}

impl Rows {
    fn new(is_two_way: bool) -> Self {
        Self {
            builder: Builder::new(),
            is_two_way,
            columns: None,
            late_heading: None,
            has_city_like_a_heading: false,
        }
    }

    fn add(&mut self, line: usize, cells: &[Cow<'_, str>]) -> Result<(), Refusal> {
        let Some(first) = cells.iter().find(|cell| !cell.is_empty()) else { return Ok(()) };
        let heading = heading_columns(cells);
        if self.columns.is_none() && heading.is_some() {
            self.columns = heading;
            return Ok(());
        }

        let columns = *self.columns.get_or_insert([0, 1]);
        let name = |column| cells.get(column).filter(|cell: &&Cow<'_, str>| !cell.is_empty());
        let [Some(from), Some(to)] = columns.map(name) else {
            return Err(Refusal(
                format!("the row {} lacks one of its two names", quote(first)),
                "write both, with the separator that the first row has, or start a title with #",
            ));
        };

        if is_compass_road(to) {
            let cause = format!("{} is a road of a plain map, not a name", quote(to));
            return Err(Refusal(cause, "set --map-format to plain"));
        }

        if heading.is_some() {
            self.late_heading.get_or_insert(line);
        } else if is_heading_word(from) || is_heading_word(to) {
            self.has_city_like_a_heading = true;
        }
        self.builder.road(from, to, self.is_two_way)
    }

    /// A heading under a title, or where two files were joined, would pass for a road.
    fn check_late_heading(&self) -> Result<(), (usize, Refusal)> {
        match self.late_heading {
            Some(line) if !self.has_city_like_a_heading => {
                let cause = "this looks like a heading, but is not the first row".into();
                let fix = "start any title above it with #, or remove it if it is repeated";
                Err((line, Refusal(cause, fix)))
            }
            _ => Ok(()),
        }
    }
}

/// The columns of the source and the target, if these cells are a heading.
pub(super) fn heading_columns(cells: &[impl AsRef<str>]) -> Option<[usize; 2]> {
    let column = |name| cells.iter().position(|cell| cell.as_ref().eq_ignore_ascii_case(name));
    HEADINGS.into_iter().find_map(|[source, target]| Some([column(source)?, column(target)?]))
}

fn is_compass_road(name: &str) -> bool {
    name.split_once('=').is_some_and(|(before, _)| direction_named(before).is_some())
}

fn is_heading_word(name: &str) -> bool {
    HEADINGS.as_flattened().iter().any(|word| name.eq_ignore_ascii_case(word))
}

/// The lines, with those emptied that open the file with `%`, as KONECT's comments do.
fn lines_of_rows(text: &str) -> impl Iterator<Item = &str> {
    let mut is_opening = true;
    lines(text).map(move |line| {
        is_opening &= line.starts_with('%');
        if is_opening { "" } else { line }
    })
}

fn separator(text: &str) -> Option<char> {
    let first =
        lines_of_rows(text).map(|line| without_comment(line).trim()).find(|row| !row.is_empty())?;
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
    for (line, row) in (1..).zip(lines_of_rows(text)) {
        let row = row.split('#').next().unwrap_or_default();
        rows.add(line, &words(row)).map_err(|refusal| (line, refusal))?;
    }
    Ok(())
}

/// A word in quotes may hold spaces, as R writes it.
fn words(row: &str) -> Vec<Cow<'_, str>> {
    let mut words = Vec::new();
    let mut rest = row.trim_start();
    while !rest.is_empty() && words.len() < MOST_WORDS {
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
    let bare: String = lines_of_rows(text).flat_map(|line| [without_comment(line), "\n"]).collect();
    let mut records = Records::new(bare.as_bytes(), separator as u8);
    loop {
        let read = match records.advance().expect("reading memory cannot fail") {
            Ending::Nothing => return Ok(()),
            Ending::LineEnd | Ending::Unended => rows.add(records.line as usize, &records.cells()),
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
