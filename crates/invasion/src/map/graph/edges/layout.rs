//! Where an edge list has its heading and its roads.

use super::edge_list::{EdgeList, Row};
use crate::map::graph::options::{Columns, EdgeColumn};
use crate::map::{MapError, MapSetting};
use crate::text::quote;

pub(super) const CHOOSE_COLUMNS: &str = "choose the two columns that hold a road's cities";

pub(super) struct ListLayout {
    pub heading: Option<Vec<String>>,
    /// The place of the first row that is a road.
    pub first_road: usize,
    /// From 0.
    pub columns: [usize; 2],
}

impl ListLayout {
    pub fn rows<'a>(
        &self,
        list: &'a EdgeList<'a>,
    ) -> impl ExactSizeIterator<Item = Row<'a>> + Clone {
        list.rows_from(self.first_road)
    }

    pub fn heading_cells(&self) -> impl Iterator<Item = &str> {
        self.heading.iter().flatten().map(String::as_str)
    }

    pub fn heading_of_columns(&self) -> Option<[String; 2]> {
        let heading = self.heading.as_ref()?;
        Some(self.columns.map(|column| heading.get(column).cloned().unwrap_or_default()))
    }

    pub fn chosen_columns(
        &self,
        list: &EdgeList<'_>,
        chosen: &Columns,
    ) -> Result<[usize; 2], MapError> {
        let refuse = |cause| MapError::whole(cause, CHOOSE_COLUMNS).settled_by(MapSetting::Columns);
        let width = list.rows_from(0).map(Row::width).max().unwrap_or(0);
        let find = |column: &EdgeColumn| match column {
            EdgeColumn::Number(number) if (1..=width).contains(number) => Ok(number - 1),
            EdgeColumn::Number(number) => Err(refuse(format!("no row has a column {number}"))),
            EdgeColumn::Name(name) => self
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

/// Whether the row has one of the names by which columns were chosen.
pub(super) fn names_a_column(row: Row<'_>, chosen: &Columns) -> bool {
    chosen.0.iter().any(|column| match column {
        EdgeColumn::Name(name) => row.cells().any(|cell| is_named(cell, name)),
        EdgeColumn::Number(_) => false,
    })
}

/// Whether one of a row's two names is a city further down. A mere copy of the row does not count,
/// since files that were joined repeat their heading.
pub(super) fn comes_again(list: &EdgeList<'_>, place: usize, columns: [usize; 2]) -> bool {
    let names = columns.map(|column| list.row(place).cell(column));
    let mut below = list.rows_from(place + 1).map(|row| columns.map(|column| row.cell(column)));
    below.any(|others| others != names && others.iter().any(|other| names.contains(other)))
}

fn is_named(cell: &str, name: &str) -> bool {
    cell.to_lowercase() == name.to_lowercase()
}
