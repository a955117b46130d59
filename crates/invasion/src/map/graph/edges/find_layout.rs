//! Finds an edge list's heading, and the two columns that hold its roads.

use super::edge_list::{EdgeList, Row, no_roads};
use super::layout::{CHOOSE_COLUMNS, ListLayout, comes_again, names_a_column};
use super::number::is_number;
use super::pairs::usual_pairs;
use super::{shapes, ways};
use crate::map::graph::options::{Columns, EdgeOptions};
use crate::map::{MapError, MapSetting};
use crate::text::quote;

/// The most rows that a title may take.
const TITLE_ROWS: usize = 10;

impl ListLayout {
    pub fn of(list: &EdgeList<'_>, options: &EdgeOptions) -> Result<Self, MapError> {
        if list.row_count() == 0 {
            return Err(no_roads());
        }
        let told = options.has_heading.or(list.says_no_heading().then_some(false));
        let top = if told == Some(false) { 0 } else { place_under_title(list) };
        let has_heading = match told {
            Some(has_heading) => has_heading,
            None => is_heading(list, top, options.columns.as_ref()),
        };
        if top > 0 && !has_heading {
            return Err(list.lacks_a_name(list.row(0)));
        }

        let heading = if has_heading {
            Some(list.row(top).cells().map(String::from).collect())
        } else {
            heading_in_comment(list)
        };
        let mut layout =
            Self { heading, first_road: top + usize::from(has_heading), columns: [0, 1] };
        match &options.columns {
            Some(columns) => layout.columns = layout.chosen_columns(list, columns)?,
            None => layout.find_columns(list)?,
        }

        // People type a dash in a cell that has nothing.
        let is_blank = |cell: &str| cell.is_empty() || list.is_spreadsheet && cell == "-";
        let lacks_a_name =
            |row: &Row<'_>| layout.columns.iter().any(|&column| is_blank(row.cell(column)));
        if let Some(row) = layout.rows(list).find(lacks_a_name) {
            return Err(list.lacks_a_name(row));
        }
        if told != Some(false) {
            shapes::check_late_heading(list, &layout)?;
        }
        if told.is_none() {
            shapes::check_first_row(list, &layout, options.columns.as_ref())?;
        }
        Ok(layout)
    }

    fn find_columns(&mut self, list: &EdgeList<'_>) -> Result<(), MapError> {
        match usual_pairs(self.heading_cells())[..] {
            [] => shapes::check_unnamed_columns(list, self),
            [pair] => {
                self.columns = pair;
                shapes::check_rows_fit_heading(list, self)
            }
            [first, second, ..] => {
                let [first, second] = [first, second].map(|pair| {
                    let name = |column| quote(self.heading_cells().nth(column).unwrap_or_default());
                    pair.map(name).join(" to ")
                });
                let cause = format!("a road may lead from {first}, or from {second}");
                Err(MapError::whole(cause, CHOOSE_COLUMNS).settled_by(MapSetting::Columns))
            }
        }
    }
}

/// A title's rows have one cell. Above a usual heading, they may have any number but its own.
fn place_under_title(list: &EdgeList<'_>) -> usize {
    let filled = |place: usize| list.row(place).filled_cells().count();
    let mut places = 0..list.row_count().min(TITLE_ROWS + 1);

    let is_usual_heading = |&place: &usize| {
        let row = list.row(place);
        (0..place).all(|above| filled(above) != filled(place))
            && !row.cells().any(is_number)
            && has_usual_heading(list, place)
    };
    let usual = places.clone().find(is_usual_heading);
    usual.or_else(|| places.find(|&place| filled(place) > 1)).unwrap_or(0)
}

fn is_heading(list: &EdgeList<'_>, place: usize, chosen: Option<&Columns>) -> bool {
    let row = list.row(place);
    has_usual_heading(list, place)
        || chosen.is_some_and(|chosen| names_a_column(row, chosen))
        || stands_over_numbers(list, place)
        || ways::column_in(row.cells(), list.rows_from(place + 1)).is_some()
}

fn has_usual_heading(list: &EdgeList<'_>, place: usize) -> bool {
    let pairs = usual_pairs(list.row(place).cells());
    pairs.first().is_some_and(|&pair| !comes_again(list, place, pair))
}

fn stands_over_numbers(list: &EdgeList<'_>, place: usize) -> bool {
    let below = list.rows_from(place + 1);
    let is_over_numbers = |(column, cell): (usize, &str)| {
        !cell.is_empty() && !is_number(cell) && below.clone().all(|row| is_number(row.cell(column)))
    };
    below.len() > 0 && list.row(place).cells().enumerate().any(is_over_numbers)
}

/// As in SNAP's `# FromNodeId ToNodeId`.
fn heading_in_comment(list: &EdgeList<'_>) -> Option<Vec<String>> {
    let comment = list.comments.last()?.trim_start_matches(['#', '%']).trim();
    let cells: Vec<&str> = if list.separator != ' ' && comment.contains(list.separator) {
        comment.split(list.separator).map(str::trim).collect()
    } else {
        comment.split_whitespace().collect()
    };
    let fits = cells.len() == list.row(0).width() && !usual_pairs(cells.iter().copied()).is_empty();
    fits.then(|| cells.into_iter().map(String::from).collect())
}
