//! Reads an edge list: a road a row, as networkx, SNAP, KONECT and spreadsheets write it.

mod edge_list;
mod find_layout;
mod layout;
mod matrix_market;
mod number;
mod pairs;
mod separator;
mod shapes;
mod ways;

pub(super) use self::edge_list::NO_HEADING;
use self::edge_list::{EdgeList, Row, no_roads};
use self::layout::ListLayout;
use super::builder::{Builder, Objection};
use super::formula::unguarded;
use super::options::{EdgeOptions, EdgeReading};
use crate::map::lex::is_compass_road;
use crate::map::{Map, MapError, MapSetting};
use crate::text::quote;

impl Map {
    /// Reads an edge list, or a matrix that opens with Matrix Market's banner. A text that could
    /// mean two things is refused, and the error has the setting that settles it.
    ///
    /// ```
    /// use oddsbox_invasion::{EdgeOptions, Map};
    ///
    /// let text = "# undirected\nfrom,to\nAyr,New York\nAyr,Bath";
    /// let (map, _reading) = Map::read_edges(text, &EdgeOptions::default())?;
    /// let names: Vec<&str> = map.cities().map(|city| map.name(city)).collect();
    /// assert_eq!((names, map.road_count()), (vec!["Ayr", "New York", "Bath"], 4));
    /// # Ok::<(), oddsbox_invasion::MapError>(())
    /// ```
    pub fn read_edges(text: &str, options: &EdgeOptions) -> Result<(Self, EdgeReading), MapError> {
        read_roads(&EdgeList::read(text, options.is_spreadsheet)?, options)
    }

    /// The same, but only for Matrix Market: without its banner, its size line would pass for a road.
    pub fn read_matrix(text: &str, options: &EdgeOptions) -> Result<(Self, EdgeReading), MapError> {
        let list = EdgeList::read(text, false)?;
        if matrix_market::banner(&list).is_none() {
            let cause = "it does not open with %%MatrixMarket".into();
            let error = MapError::whole(cause, "if it is an edge list, choose edges");
            return Err(error.settled_by(MapSetting::Format));
        }
        read_roads(&list, options)
    }

    /// Whether an edge list may hold more than [`Map::write_graph`] writes: names and a direction.
    pub fn has_further_columns(text: &str) -> bool {
        const OWN_CELLS: [&str; 5] = ["", "{}", "type", "directed", "undirected"];

        let is_own = |cell: &str| OWN_CELLS.iter().any(|own| cell.eq_ignore_ascii_case(own));
        let Ok(list) = EdgeList::read(text, false) else { return true };
        list.rows_from(0).any(|row| !row.cells().skip(2).all(is_own))
    }
}

fn read_roads(list: &EdgeList<'_>, options: &EdgeOptions) -> Result<(Map, EdgeReading), MapError> {
    let mut builder = Builder::new();
    let layout = match matrix_market::banner(list) {
        Some(banner) => matrix_market::layout(list, &banner, options, &mut builder)?,
        None => ListLayout::of(list, options)?,
    };

    let mut roads = Vec::new();
    for row in layout.rows(list) {
        let [from, to] = names(list, &layout, row)?.map(|name| builder.city(name));
        let on_line = |Objection(cause, fix)| list.error(row, cause, fix);
        roads.push([from.map_err(on_line)?, to.map_err(on_line)?]);
    }
    if roads.is_empty() {
        return Err(no_roads());
    }
    shapes::check_commented_roads(list, &layout)?;
    if options.columns.is_none() {
        shapes::check_bipartite(list)?;
        shapes::check_zeros(list, &layout, &roads, builder.city_count())?;
    }

    let settled = ways::settle(list, &layout, &roads, options.is_two_way)?;
    for (&[from, to], &is_two_way) in roads.iter().zip(&settled.is_two_way) {
        builder.road(from, to, is_two_way);
    }

    let reading = EdgeReading {
        columns: layout.columns.map(|column| column + 1),
        heading: layout.heading_of_columns(),
        direction: settled.ways(),
        direction_from: settled.grounds,
    };
    Ok((builder.finish().ok_or_else(no_roads)?, reading))
}

fn names<'a>(
    list: &EdgeList<'_>,
    layout: &ListLayout,
    row: Row<'a>,
) -> Result<[&'a str; 2], MapError> {
    let [from, to] = layout.columns.map(|column| row.cell(column));
    if layout.heading.is_none() && is_compass_road(to) {
        let cause = format!("{} is a road of a plain map, not a name", quote(to));
        return Err(list.error(row, cause, "choose plain").settled_by(MapSetting::Format));
    }
    Ok(if list.is_spreadsheet { [from, to].map(unguarded) } else { [from, to] })
}
