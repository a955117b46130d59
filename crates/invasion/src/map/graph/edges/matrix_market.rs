//! Matrix Market's coordinate format: an edge list of numbered cities, under a banner and a size line.

use super::edge_list::EdgeList;
use super::layout::ListLayout;
use super::no_roads;
use crate::map::MapError;
use crate::map::graph::builder::{Builder, Objection};
use crate::map::graph::options::EdgeOptions;
use crate::text::quote;

/// A size line of a few bytes must not be able to fill the memory.
const MOST_ROADLESS_CITIES: usize = 1_000_000;

/// The words of the first line, in lower case.
pub(super) struct Banner(Vec<String>);

impl Banner {
    pub fn is_symmetric(&self) -> Option<bool> {
        self.0.iter().find_map(|word| match word.as_str() {
            "symmetric" | "skew-symmetric" | "hermitian" => Some(true),
            "general" => Some(false),
            _ => None,
        })
    }
}

pub(super) fn banner(list: &EdgeList<'_>) -> Option<Banner> {
    list.comments.iter().find_map(|comment| {
        let line = comment.trim_start_matches(['%', ' ']).to_lowercase();
        let words = line.strip_prefix("matrixmarket")?.split_whitespace();
        Some(Banner(words.map(String::from).collect()))
    })
}

/// Checks the entries against the size line, and adds every city that it counts.
pub(super) fn layout(
    list: &EdgeList<'_>,
    banner: &Banner,
    options: &EdgeOptions,
    builder: &mut Builder,
) -> Result<ListLayout, MapError> {
    if banner.0.iter().any(|word| word == "array") {
        let cause = "this matrix is an array, which lists no roads".into();
        return Err(MapError::whole(cause, "save it as a sparse one, in the coordinate format"));
    }
    let size_line = list.rows_from(0).next().ok_or_else(no_roads)?;
    let refuse = |cause, fix| Err(list.error(size_line, cause, fix));

    let sizes: Option<Vec<usize>> = size_line.cells().map(|cell| cell.parse().ok()).collect();
    let Some(&[cities, columns, entries]) = sizes.as_deref() else {
        return refuse("this is no size line".into(), "give the rows, the columns and the entries");
    };
    let listed = list.row_count() - 1;
    if cities != columns {
        let cause = format!("the matrix has {cities} rows and {columns} columns");
        return refuse(cause, "use a square one, with a row and a column for each city");
    }
    if entries != listed {
        let cause = format!("the size line counts {entries} entries, but the file has {listed}");
        return refuse(cause, "save or copy it again");
    }
    if cities > 2 * listed + MOST_ROADLESS_CITIES {
        let cause = format!("its cities with no road are past the limit of {MOST_ROADLESS_CITIES}");
        return refuse(cause, "leave them out");
    }

    for row in list.rows_from(1) {
        let is_city = |cell: &&str| {
            !cell.starts_with(['0', '+'])
                && cell.parse().is_ok_and(|number: usize| number <= cities)
        };
        if let Some(stranger) = [row.cell(0), row.cell(1)].into_iter().find(|cell| !is_city(cell)) {
            let cause = format!("{} is not a city from 1 to {cities}", quote(stranger));
            return Err(list.error(row, cause, "mend it, or the size line"));
        }
    }
    for city in 1..=cities {
        let added = builder.city(&city.to_string());
        added.map_err(|Objection(cause, fix)| list.error(size_line, cause, fix))?;
    }

    let mut layout = ListLayout { heading: None, first_road: 1, columns: [0, 1] };
    if let Some(chosen) = &options.columns {
        layout.columns = layout.chosen_columns(list, chosen)?;
    }
    Ok(layout)
}
