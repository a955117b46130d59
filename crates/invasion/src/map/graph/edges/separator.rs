//! Finds what parts the cells of an edge list.

use super::number::is_number;
use crate::map::MapError;

/// The likeliest first.
const SEPARATORS: [char; 3] = ['\t', ';', ','];
/// How many rows are looked at to find the separator.
const SAMPLED_ROWS: usize = 20;

/// The one that most of the first rows have, so that a title does not mislead. Else it is a space.
pub(super) fn separator_of<'a>(
    body: impl Iterator<Item = &'a str>,
    has_spreadsheet_ending: bool,
) -> Result<char, MapError> {
    let rows = body.map(str::trim).filter(|row| !row.is_empty() && !row.starts_with('#'));
    let rows: Vec<&str> = rows.take(SAMPLED_ROWS).collect();

    if !has_spreadsheet_ending && rows.iter().all(|row| is_spaced_with_numbers(row)) {
        return Ok(' ');
    }

    let count = |separator: char| {
        let is_parted = |row: &&&str| {
            let without_attributes = row.split("{'").next().unwrap_or_default();
            let names = without_attributes.split(" # ").next().unwrap_or_default();
            let names = if has_spreadsheet_ending { without_attributes } else { names };
            names.split('"').step_by(2).any(|unquoted| unquoted.contains(separator))
        };
        rows.iter().filter(is_parted).count()
    };
    let least = if has_spreadsheet_ending { 1 } else { rows.len().div_ceil(2) };
    let counted = SEPARATORS.into_iter().rev().map(|separator| (separator, count(separator)));
    let best = counted.filter(|&(_, rows)| rows >= least).max_by_key(|&(_, rows)| rows);
    let separator = best.map_or(' ', |(separator, _)| separator);

    if separator == ';' && rows.iter().all(|row| has_two_names_before_semicolon(row)) {
        let cause = "every row has both commas and semicolons, and either may part its cells";
        return Err(MapError::whole(cause.into(), "add a first line that says sep=, or sep=;"));
    }
    Ok(separator)
}

/// As `Oak,Elm,bus;rail` has. One comma may be part of a name, as in `Portland, OR;Salem, OR`.
fn has_two_names_before_semicolon(row: &str) -> bool {
    let first_cell = row.split([';', '"']).next().unwrap_or_default();
    first_cell.matches(',').count() >= 2
}

/// A tab among numbers, as KONECT has them, or a decimal comma in a weight does not part the names.
fn is_spaced_with_numbers(row: &str) -> bool {
    let words: Vec<&str> = row.splitn(3, [' ', '\t']).collect();
    let [from, to, rest] = words[..] else { return false };
    let are_names = |is_name: fn(&str) -> bool| is_name(from) && is_name(to);
    let has_names = if row.contains('\t') {
        are_names(|word| word.parse::<u64>().is_ok())
    } else {
        are_names(|word| !word.contains(SEPARATORS))
    };
    has_names && rest.split_whitespace().all(is_number)
}
