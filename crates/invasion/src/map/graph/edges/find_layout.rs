//! Finds an edge list's heading, and the two columns that hold its roads.

use super::layout::{CHOOSE_COLUMNS, Layout, comes_again, names_a_column};
use super::pairs::usual_pairs;
use super::table::{Row, Table, is_number, no_roads};
use super::{shapes, ways};
use crate::map::graph::options::{Columns, EdgeOptions};
use crate::map::{MapError, MapSetting};
use crate::text::quote;

/// The most rows that a title may take.
const TITLE_ROWS: usize = 10;

impl Layout {
    pub fn of(table: &Table<'_>, options: &EdgeOptions) -> Result<Self, MapError> {
        if table.row_count() == 0 {
            return Err(no_roads());
        }
        let told = options.has_heading.or(table.says_no_heading().then_some(false));
        let top = if told == Some(false) { 0 } else { place_under_title(table) };
        let has_heading = match told {
            Some(has_heading) => has_heading,
            None => is_heading(table, top, options.columns.as_ref()),
        };
        if top > 0 && !has_heading {
            return Err(table.lacks_a_name(table.row(0)));
        }

        let heading = if has_heading {
            Some(table.row(top).cells().map(String::from).collect())
        } else {
            heading_in_comment(table)
        };
        let mut layout =
            Self { heading, first_road: top + usize::from(has_heading), columns: [0, 1] };
        match &options.columns {
            Some(columns) => layout.columns = layout.chosen_columns(table, columns)?,
            None => layout.find_columns(table)?,
        }

        // People type a dash in a cell that has nothing.
        let is_blank = |cell: &str| cell.is_empty() || table.is_spreadsheet && cell == "-";
        let lacks_a_name =
            |row: &Row<'_>| layout.columns.iter().any(|&column| is_blank(row.cell(column)));
        if let Some(row) = layout.rows(table).find(lacks_a_name) {
            return Err(table.lacks_a_name(row));
        }
        if told != Some(false) {
            shapes::check_late_heading(table, &layout)?;
        }
        if told.is_none() {
            shapes::check_first_row(table, &layout, options.columns.as_ref())?;
        }
        Ok(layout)
    }

    fn find_columns(&mut self, table: &Table<'_>) -> Result<(), MapError> {
        match usual_pairs(self.heading_cells())[..] {
            [] => shapes::check_unnamed_columns(table, self),
            [pair] => {
                self.columns = pair;
                shapes::check_rows_fit_heading(table, self)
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
fn place_under_title(table: &Table<'_>) -> usize {
    let filled = |place: usize| table.row(place).filled_cells().count();
    let mut places = 0..table.row_count().min(TITLE_ROWS + 1);

    let is_usual_heading = |&place: &usize| {
        let row = table.row(place);
        (0..place).all(|above| filled(above) != filled(place))
            && !row.cells().any(is_number)
            && has_usual_heading(table, place)
    };
    let usual = places.clone().find(is_usual_heading);
    usual.or_else(|| places.find(|&place| filled(place) > 1)).unwrap_or(0)
}

fn is_heading(table: &Table<'_>, place: usize, chosen: Option<&Columns>) -> bool {
    let row = table.row(place);
    has_usual_heading(table, place)
        || chosen.is_some_and(|chosen| names_a_column(row, chosen))
        || stands_over_numbers(table, place)
        || ways::column_in(row.cells(), table.rows_from(place + 1)).is_some()
}

fn has_usual_heading(table: &Table<'_>, place: usize) -> bool {
    let pairs = usual_pairs(table.row(place).cells());
    pairs.first().is_some_and(|&pair| !comes_again(table, place, pair))
}

fn stands_over_numbers(table: &Table<'_>, place: usize) -> bool {
    let below = table.rows_from(place + 1);
    let is_over_numbers = |(column, cell): (usize, &str)| {
        !cell.is_empty() && !is_number(cell) && below.clone().all(|row| is_number(row.cell(column)))
    };
    below.len() > 0 && table.row(place).cells().enumerate().any(is_over_numbers)
}

/// As in SNAP's `# FromNodeId ToNodeId`.
fn heading_in_comment(table: &Table<'_>) -> Option<Vec<String>> {
    let comment = table.comments.last()?.trim_start_matches(['#', '%']).trim();
    let cells: Vec<&str> = if table.separator != ' ' && comment.contains(table.separator) {
        comment.split(table.separator).map(str::trim).collect()
    } else {
        comment.split_whitespace().collect()
    };
    let fits =
        cells.len() == table.row(0).width() && !usual_pairs(cells.iter().copied()).is_empty();
    fits.then(|| cells.into_iter().map(String::from).collect())
}

