//! Settles which of an edge list's roads have a way back.

use super::edge_list::{EdgeList, Row};
use super::layout::ListLayout;
use super::matrix_market;
use super::pairs::words;
use crate::map::graph::options::{Grounds, Ways};
use crate::map::{MapError, MapSetting};
use crate::text::quote;

/// An undirected list seldom has the way back of one in this many of its roads.
const ROADS_TO_A_WAY_BACK: usize = 10;

/// pandas writes a column of whole numbers with decimals if it has a gap.
const YES: [&str; 6] = ["1", "1.0", "true", "t", "yes", "y"];
const NO: [&str; 6] = ["0", "0.0", "false", "f", "no", "n"];

pub(super) struct Settled {
    /// For each row.
    pub is_two_way: Vec<bool>,
    pub grounds: Grounds,
}

impl Settled {
    pub fn ways(&self) -> Ways {
        match (self.is_two_way.contains(&true), self.is_two_way.contains(&false)) {
            (true, true) => Ways::Mixed,
            (true, false) => Ways::TwoWay,
            (false, _) => Ways::AsWritten,
        }
    }
}

pub(super) fn settle(
    list: &EdgeList<'_>,
    layout: &ListLayout,
    roads: &[[u32; 2]],
    asked: Option<bool>,
) -> Result<Settled, MapError> {
    let all =
        |is_two_way, grounds| Ok(Settled { is_two_way: vec![is_two_way; roads.len()], grounds });
    if let Some(is_two_way) = asked {
        return all(is_two_way, Grounds::Asked);
    }

    let column = column_in(layout.heading_cells(), layout.rows(list));
    if let Some(column) = column.or_else(|| column_in_other_words(list, layout)) {
        let of_row = |row: Row<'_>| {
            column.is_two_way(row).ok_or_else(|| {
                let cause = format!("{} is no direction", quote(row.cell(column.place)));
                let (one_way, two_way) = (column.one_way[0], column.two_way[0]);
                let fix = format!(
                    "write {one_way} or {two_way}, or say whether every road has a way back"
                );
                list.error(row, cause, &fix).settled_by(MapSetting::TwoWay)
            })
        };
        let is_two_way = layout.rows(list).map(of_row).collect::<Result<_, _>>()?;
        return Ok(Settled { is_two_way, grounds: Grounds::Declared });
    }

    match declared_in_comments(list)? {
        Some(is_two_way) => all(is_two_way, Grounds::Declared),
        None if lists_ways_back(roads) => all(false, Grounds::WaysBack),
        None => Err(refusal("the file does not say whether its roads are two-way")),
    }
}

/// A column that gives each row's direction.
#[derive(Clone, Copy)]
pub(super) struct WaysColumn {
    pub place: usize,
    one_way: &'static [&'static str],
    two_way: &'static [&'static str],
}

impl WaysColumn {
    fn named(place: usize, name: &str) -> Option<Self> {
        match words(name).concat().as_str() {
            "type" => Some(Self { place, one_way: &["directed"], two_way: &["undirected"] }),
            "directed" | "oneway" => Some(Self { place, one_way: &YES, two_way: &NO }),
            _ => None,
        }
    }

    fn is_yes_or_no(self) -> bool {
        self.one_way == YES
    }

    fn is_two_way(self, row: Row<'_>) -> Option<bool> {
        let says =
            |words: &[&str]| words.iter().any(|w| w.eq_ignore_ascii_case(row.cell(self.place)));
        (says(self.one_way) || says(self.two_way)).then(|| says(self.two_way))
    }
}

/// A `type` may as well be `rail` or `ferry`, so some row must have a direction in it.
pub(super) fn column_in<'a, 'b>(
    heading: impl Iterator<Item = &'a str>,
    rows: impl Iterator<Item = Row<'b>> + Clone,
) -> Option<WaysColumn> {
    let mut named = heading.enumerate().filter_map(|(place, name)| WaysColumn::named(place, name));
    named.find(|column| rows.clone().any(|row| column.is_two_way(row).is_some()))
}

/// A `oneway` column says something, even if it is not in words that are known here.
fn column_in_other_words(list: &EdgeList<'_>, layout: &ListLayout) -> Option<WaysColumn> {
    let others = layout.heading_cells().enumerate().filter(|(at, _)| !layout.columns.contains(at));
    let mut named = others.filter_map(|(place, name)| WaysColumn::named(place, name));
    let has_text =
        |column: &WaysColumn| layout.rows(list).any(|row| !row.cell(column.place).is_empty());
    named.find(|column| column.is_yes_or_no() && has_text(column))
}

fn declared_in_comments(list: &EdgeList<'_>) -> Result<Option<bool>, MapError> {
    if let Some(banner) = matrix_market::banner(list) {
        return Ok(banner.is_symmetric());
    }
    for comment in list.comments.iter().filter_map(|comment| comment.strip_prefix('%')) {
        match comment.split_whitespace().next() {
            Some("sym") => return Ok(Some(true)),
            Some("asym") => return Ok(Some(false)),
            _ => {}
        }
    }

    let comments: Vec<Vec<String>> = list.comments.iter().map(|line| plain_words(line)).collect();
    let mentions = |word: &str| comments.iter().flatten().any(|own| own == word);
    let is_denied = list.comments.iter().any(|line| denies_its_direction(line));
    match (mentions("undirected"), mentions("directed")) {
        (false, false) => Ok(None),
        (is_two_way, is_one_way) if is_two_way != is_one_way && !is_denied => Ok(Some(is_two_way)),
        _ => Err(refusal("the opening comments leave it unclear whether the roads are two-way")),
    }
}

fn plain_words(line: &str) -> Vec<String> {
    let words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// As `not a directed graph`, `directed: no` and `directed by Hitchcock` do.
fn denies_its_direction(line: &str) -> bool {
    let words = plain_words(line);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let is_denied_at = |at: usize| {
        matches!(words[..at], [.., "not" | "non" | "un" | "bi"] | [.., "not", "a" | "an"])
            || matches!(words[at + 1..], ["false" | "by", ..])
    };
    let is_declaration = |at: &usize| matches!(words[*at], "directed" | "undirected");

    // The comma of `directed, no loops` sets it apart from these.
    let tight = line.to_lowercase().replace(' ', "").replace(['=', '?'], ":");
    let is_answered_no = ["directed:no", "directed:0"].iter().any(|answer| tight.contains(answer));
    is_answered_no || (0..words.len()).filter(is_declaration).any(is_denied_at)
}

fn lists_ways_back(roads: &[[u32; 2]]) -> bool {
    let mut distinct: Vec<[u32; 2]> =
        roads.iter().copied().filter(|[from, to]| from != to).collect();
    distinct.sort_unstable();
    distinct.dedup();
    let has_way_back = |&&[from, to]: &&[u32; 2]| distinct.binary_search(&[to, from]).is_ok();
    distinct.iter().filter(has_way_back).count() * ROADS_TO_A_WAY_BACK >= distinct.len()
}

fn refusal(cause: &str) -> MapError {
    MapError::whole(cause.into(), "say whether they are,").settled_by(MapSetting::TwoWay)
}
