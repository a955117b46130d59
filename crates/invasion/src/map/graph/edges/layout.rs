//! Finds an edge list's heading, and the two columns that hold its roads.

use super::pairs::usual_pairs;
use super::table::{Row, Table, is_number};
use super::{no_roads, shapes, ways};
use crate::map::graph::options::{Column, Columns, EdgeOptions};
use crate::map::{MapError, MapSetting};
use crate::text::quote;

/// The most rows that a title may take.
const TITLE_ROWS: usize = 10;

pub(super) struct Layout {
    pub heading: Option<Vec<String>>,
    /// The place of the first row that is a road.
    pub first_road: usize,
    /// From 0.
    pub columns: [usize; 2],
}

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

    pub fn rows<'a>(&self, table: &'a Table<'a>) -> impl ExactSizeIterator<Item = Row<'a>> + Clone {
        table.rows_from(self.first_road)
    }

    pub fn heading_cells(&self) -> impl Iterator<Item = &str> {
        self.heading.iter().flatten().map(String::as_str)
    }

    pub fn heading_of_columns(&self) -> Option<[String; 2]> {
        let heading = self.heading.as_ref()?;
        Some(self.columns.map(|column| heading.get(column).cloned().unwrap_or_default()))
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
                Err(MapError::whole(cause, shapes::CHOOSE_COLUMNS).settled_by(MapSetting::Columns))
            }
        }
    }

    pub fn chosen_columns(
        &self,
        table: &Table<'_>,
        chosen: &Columns,
    ) -> Result<[usize; 2], MapError> {
        let refuse =
            |cause| MapError::whole(cause, shapes::CHOOSE_COLUMNS).settled_by(MapSetting::Columns);
        let width = table.rows_from(0).map(Row::width).max().unwrap_or(0);
        let find = |column: &Column| match column {
            Column::Number(number) if (1..=width).contains(number) => Ok(number - 1),
            Column::Number(number) => Err(refuse(format!("no row has a column {number}"))),
            Column::Name(name) => self
                .heading_cells()
                .position(|cell| is_named(cell, name))
                .ok_or_else(|| refuse(format!("no heading names a column {}", quote(name)))),
        };

        let columns = [find(&chosen.0[0])?, find(&chosen.0[1])?];
        if columns[0] == columns[1] {
            return Err(refuse(format!("column {} is chosen twice", columns[0] + 1)));
        }
        Ok(columns)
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

/// Whether the row has one of the names by which columns were chosen.
pub(super) fn names_a_column(row: Row<'_>, chosen: &Columns) -> bool {
    chosen.0.iter().any(|column| match column {
        Column::Name(name) => row.cells().any(|cell| is_named(cell, name)),
        Column::Number(_) => false,
    })
}

fn has_usual_heading(table: &Table<'_>, place: usize) -> bool {
    let pairs = usual_pairs(table.row(place).cells());
    pairs.first().is_some_and(|&pair| !comes_again(table, place, pair))
}

/// Whether one of a row's two names is a city further down. A mere copy of the row does not count,
/// since files that were joined repeat their heading.
pub(super) fn comes_again(table: &Table<'_>, place: usize, columns: [usize; 2]) -> bool {
    let names = columns.map(|column| table.row(place).cell(column));
    let mut below = table.rows_from(place + 1).map(|row| columns.map(|column| row.cell(column)));
    below.any(|others| others != names && others.iter().any(|other| names.contains(other)))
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

fn is_named(cell: &str, name: &str) -> bool {
    cell.to_lowercase() == name.to_lowercase()
}
