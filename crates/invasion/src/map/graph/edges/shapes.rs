//! Refuses the shapes of an edge list that could mean two things.

use hashbrown::HashSet;

use super::edge_list::{EdgeList, Row, is_attributes};
use super::layout::{CHOOSE_COLUMNS, ListLayout, comes_again, names_a_column};
use super::number::{is_missing_number, is_number};
use super::pairs::{USUAL_WORDS, usual_pairs};
use super::ways;
use crate::map::graph::options::Columns;
use crate::map::{MapError, MapSetting};
use crate::text::quote;

/// Fewer rows than this count up, or match a count, too often by chance.
const FEWEST_TELLING_ROWS: usize = 3;

/// For columns that no usual pair names: the first two are the road only if nothing else could be.
pub(super) fn check_unnamed_columns(
    list: &EdgeList<'_>,
    layout: &ListLayout,
) -> Result<(), MapError> {
    let rows = layout.rows(list);
    let Some(first) = rows.clone().next() else { return Ok(()) };

    let ways_column = ways::column_in(layout.heading_cells(), rows.clone());
    if let Some(column) = ways_column.filter(|ways| layout.columns.contains(&ways.place)) {
        let cause = format!("column {} holds directions, not cities", column.place + 1);
        return Err(columns_error(list, first, cause));
    }
    for row in rows.clone() {
        check_others_are_numbers(list, layout, row, ways_column.map(|ways| ways.place))?;
    }

    let has_third = !first.cell(2).is_empty() && !is_attributes(first.cell(2));
    if has_third && counts_up(rows, 0) {
        let cause = "the first column counts up by one, so it may number the rows";
        return Err(columns_error(list, first, cause.into()));
    }
    if is_grid(list, layout) {
        let cause = "this may be a matrix, with a row and a column for each city".into();
        let fix = "list its roads one a row or, if it does, choose their columns";
        return Err(list.error(first, cause, fix).settled_by(MapSetting::Columns));
    }
    Ok(())
}

/// A row that is wider than its heading may have a separator in a name, or a number before it.
pub(super) fn check_rows_fit_heading(
    list: &EdgeList<'_>,
    layout: &ListLayout,
) -> Result<(), MapError> {
    let width = layout.heading_cells().count();
    let is_wider = |row: &Row<'_>| row.cells().skip(width).any(|cell| !cell.is_empty());
    for row in layout.rows(list).filter(is_wider) {
        check_others_are_numbers(list, layout, row, None)?;
    }

    let rows = layout.rows(list);
    let is_numbered = |row: Row<'_>| is_wider(&row) && !is_attributes(row.cell(width));
    if rows.clone().all(is_numbered) && counts_up(rows, 0) {
        let cause = "the rows are wider than the heading, and may start with their numbers";
        return Err(columns_error(list, list.row(layout.first_road), cause.into()));
    }
    Ok(())
}

/// For a first row of which nobody has said whether it is a heading.
pub(super) fn check_first_row(
    list: &EdgeList<'_>,
    layout: &ListLayout,
    chosen: Option<&Columns>,
) -> Result<(), MapError> {
    let place = layout.first_road.saturating_sub(1);
    let row = list.row(place);
    let [from, to] = layout.columns.map(|column| row.cell(column));
    let names = format!("{} and {}", quote(from), quote(to));
    let is_among_cities = comes_again(list, place, layout.columns);

    let cause = if layout.first_road > 0 {
        // Otherwise it was taken for a heading by a word above numbers, which may be only `NA`.
        let is_sure = !usual_pairs(row.cells()).is_empty()
            || chosen.is_some_and(|chosen| names_a_column(row, chosen));
        if is_sure {
            return Ok(());
        } else if is_among_cities {
            format!("{names} look like a heading, but one of them is a city below")
        } else if row.cells().any(is_missing_number) {
            format!("{names} may be a heading, or a road that lacks its number")
        } else {
            return Ok(());
        }
    } else if is_count(row, list.row_count() - 1) {
        format!("{names} may be a road, or a count of cities and roads")
    } else if list.is_spreadsheet && layout.heading.is_none() && !is_among_cities {
        format!("{names} never come again, so they may be a heading")
    } else {
        return Ok(());
    };
    let fix = "say whether this row is a heading, and so no road,";
    Err(list.error(row, cause, fix).settled_by(MapSetting::Heading))
}

/// A heading under a title that looks like a road, or where two files were joined, would pass for a road.
pub(super) fn check_late_heading(list: &EdgeList<'_>, layout: &ListLayout) -> Result<(), MapError> {
    let own = layout.heading_of_columns();
    let is_like_heading = |row: Row<'_>| {
        let names = layout.columns.map(|column| row.cell(column));
        let is_pair =
            |pair: [&str; 2]| (0..2).all(|end| names[end].eq_ignore_ascii_case(pair[end]));
        let is_own = own.as_ref().is_some_and(|[from, to]| !is_number(from) && names == [from, to]);
        // Single letters are too often cities.
        is_own || USUAL_WORDS.into_iter().filter(|pair| pair[0].len() > 1).any(is_pair)
    };
    let Some(late) = layout.rows(list).position(is_like_heading) else { return Ok(()) };
    let late = list.row(layout.first_road + late);

    let names = layout.columns.map(|column| late.cell(column));
    let has_such_a_city = layout.rows(list).any(|row| {
        !is_like_heading(row)
            && layout.columns.iter().any(|&column| names.contains(&row.cell(column)))
    });
    let has_own_direction = ways::column_in(layout.heading_cells(), [late].into_iter()).is_some();
    if has_such_a_city || has_own_direction {
        return Ok(());
    }
    let cause = "this looks like a heading, but is not the first row".into();
    Err(list.error(late, cause, "start any title above it with #, or remove it if it is repeated"))
}

/// A line that starts with `#` is a comment, but so would be a road from a city such as `#rust`.
pub(super) fn check_commented_roads(
    list: &EdgeList<'_>,
    layout: &ListLayout,
) -> Result<(), MapError> {
    let names = layout.rows(list).flat_map(|row| layout.columns.map(|column| row.cell(column)));
    let marked: HashSet<&str> =
        names.filter(|name| name.starts_with('#') && *name != "#").collect();
    if marked.is_empty() {
        return Ok(());
    }

    let Some((line, name)) = list.commented_lines().find(|(_, name)| marked.contains(name)) else {
        return Ok(());
    };
    let cause = format!("this may be a comment, or a road from {}", quote(name));
    Err(list.error_at(line, cause, "put the name in quotation marks, or remove the line"))
}

/// KONECT numbers each side of a bipartite network from 1.
pub(super) fn check_bipartite(list: &EdgeList<'_>) -> Result<(), MapError> {
    if !list.comments.iter().any(|comment| comment.split_whitespace().take(2).eq(["%", "bip"])) {
        return Ok(());
    }
    let cause = "the network is bipartite, so one number in both columns may be two cities".into();
    let fix = "rename those of one side, and then choose the two columns";
    Err(MapError::whole(cause, fix).settled_by(MapSetting::Columns))
}

/// A matrix may be written a pair to a row, with 0 for those that no road joins.
pub(super) fn check_zeros(
    list: &EdgeList<'_>,
    layout: &ListLayout,
    roads: &[[u32; 2]],
    cities: usize,
) -> Result<(), MapError> {
    let all_pairs = cities as u64 * (cities as u64 - 1) / 2;
    if all_pairs == 0 || (roads.len() as u64) < all_pairs {
        return Ok(());
    }
    let pairs = roads.iter().filter(|[from, to]| from != to);
    let pairs: HashSet<_> = pairs.map(|&[from, to]| [from.min(to), from.max(to)]).collect();
    if (pairs.len() as u64) < all_pairs {
        return Ok(());
    }

    let rows = layout.rows(list);
    let ways_column = ways::column_in(layout.heading_cells(), rows.clone()).map(|ways| ways.place);
    let numbering = counts_up(rows.clone(), 0).then_some(0);
    let is_zero = |(column, cell): (usize, &str)| {
        let is_value =
            !layout.columns.contains(&column) && ![ways_column, numbering].contains(&Some(column));
        is_value && cell.replace(',', ".").parse() == Ok(0.0)
    };
    let Some(row) = rows.clone().find(|row| row.cells().enumerate().any(is_zero)) else {
        return Ok(());
    };
    let cause = "every pair of cities is listed, so this 0 may mean that there is no road".into();
    let fix = "remove such rows or, to keep them as roads, choose the cities' two columns";
    Err(list.error(row, cause, fix).settled_by(MapSetting::Columns))
}

fn check_others_are_numbers(
    list: &EdgeList<'_>,
    layout: &ListLayout,
    row: Row<'_>,
    ways_column: Option<usize>,
) -> Result<(), MapError> {
    let may_be_city = |&(column, cell): &(usize, &str)| {
        let is_known = layout.columns.contains(&column) || ways_column == Some(column);
        !(is_known || cell.is_empty() || is_number(cell) || is_attributes(cell))
    };
    let Some((column, cell)) = row.cells().enumerate().find(may_be_city) else { return Ok(()) };

    let mut cause = format!("{} in column {} may be a city too", quote(cell), column + 1);
    if list.separator == ' ' {
        cause += " (names with spaces need commas or tabs between them)";
    }
    Err(columns_error(list, row, cause))
}

fn columns_error(list: &EdgeList<'_>, row: Row<'_>, cause: String) -> MapError {
    list.error(row, cause, CHOOSE_COLUMNS).settled_by(MapSetting::Columns)
}

fn counts_up<'a>(rows: impl ExactSizeIterator<Item = Row<'a>> + Clone, column: usize) -> bool {
    let numbers = rows.map(|row| row.cell(column).parse::<u32>().ok().map(u64::from));
    let mut steps = numbers.clone().zip(numbers.clone().skip(1));
    numbers.len() >= FEWEST_TELLING_ROWS
        && steps.all(|(number, next)| number.is_some_and(|number| next == Some(number + 1)))
}

/// Cities and roads, or a matrix's rows, columns and entries.
fn is_count(row: Row<'_>, rows_below: usize) -> bool {
    let numbers: Option<Vec<usize>> = row.filled_cells().map(|cell| cell.parse().ok()).collect();
    let count = match numbers.as_deref() {
        Some(&[_, roads]) => roads,
        Some(&[rows, columns, entries]) if rows == columns => entries,
        _ => return false,
    };
    count == rows_below && count >= FEWEST_TELLING_ROWS
}

/// Whether the heading repeats the first column, or the rows are a square of 0 and 1.
fn is_grid(list: &EdgeList<'_>, layout: &ListLayout) -> bool {
    let rows = layout.rows(list);
    let is_labelled = |top: Row<'_>, skipped| {
        let first_column = list.rows_from(1).map(|row| row.cell(0));
        list.row_count() > FEWEST_TELLING_ROWS && top.cells().skip(skipped).eq(first_column)
    };
    let is_square_of_bits = rows.len() >= FEWEST_TELLING_ROWS
        && rows
            .clone()
            .all(|row| row.width() == rows.len() && row.cells().all(|c| c == "0" || c == "1"));
    is_labelled(list.row(0), 1) || is_labelled(list.row(0), 0) || is_square_of_bits
}
