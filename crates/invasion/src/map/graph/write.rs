//! Writes a map as a graph, without its compass.

use std::io::{self, Write};

use hashbrown::HashSet;
use quick_xml::escape::escape;

use super::edges::NO_HEADING;
use super::formula::guarded;
use crate::map::{City, Map, Position};

/// A form in which other programs read graphs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphFormat {
    /// A road a line, with a space between its cities. It leaves out a city that has no road.
    Edges,
    /// A table with commas, with each edge's direction in Gephi's `type` column.
    Csv,
    /// The same with tabs.
    Tsv,
    /// GraphML with any coordinates, undirected if every road has a way back.
    Graphml,
    /// Graphviz's DOT, undirected if every road has a way back.
    Dot,
}

impl Map {
    /// Writes the map as a graph. Several roads from one city to another become one edge.
    pub fn write_graph(&self, out: &mut dyn Write, format: GraphFormat) -> io::Result<()> {
        match format {
            GraphFormat::Edges => self.fit_for_spaces().write_edges(out),
            GraphFormat::Csv => self.write_table(out, b','),
            GraphFormat::Tsv => self.write_table(out, b'\t'),
            GraphFormat::Graphml => self.write_graphml(out),
            GraphFormat::Dot => self.write_dot(out),
        }
    }

    /// The cities that no road leaves or enters, and which an edge list therefore lacks.
    pub fn roadless_cities(&self) -> impl Iterator<Item = City> {
        let roads = &self.roads;
        self.cities().filter(|city| {
            roads.exits.of(city.0).is_empty() && roads.entrances.of(city.0).is_empty()
        })
    }

    /// How many roads lead where another from their city does, and so get no edge of their own.
    pub fn parallel_roads(&self) -> usize {
        self.road_count() - self.edges(true).count()
    }

    /// Both ways of a road are listed, so that a reader which skips the comment loses nothing.
    fn write_edges(&self, out: &mut dyn Write) -> io::Result<()> {
        let direction = if self.has_one_way_road() { "directed" } else { "undirected" };
        writeln!(out, "# {direction}, {NO_HEADING}")?;
        self.edges(true).try_for_each(|[from, to]| writeln!(out, "{from} {to}"))
    }

    fn write_table(&self, out: &mut dyn Write, separator: u8) -> io::Result<()> {
        let is_directed = self.has_one_way_road();
        let direction = if is_directed { "Directed" } else { "Undirected" };

        // Naming the mark of a comment has a name with that mark put in quotes.
        let mut table =
            csv::WriterBuilder::new().delimiter(separator).comment(Some(b'#')).from_writer(out);
        table.write_record(["source", "target", "type"]).map_err(as_io_error)?;
        for [from, to] in self.edges(is_directed) {
            table.write_record([&*guarded(from), &guarded(to), direction]).map_err(as_io_error)?;
        }
        table.flush()
    }

    fn write_graphml(&self, out: &mut dyn Write) -> io::Result<()> {
        let is_directed = self.has_one_way_road();
        writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        writeln!(out, r#"<graphml xmlns="http://graphml.graphdrawing.org/xmlns">"#)?;
        for axis in self.axis_names().into_iter().flatten() {
            writeln!(
                out,
                r#"  <key id="{axis}" for="node" attr.name="{axis}" attr.type="double"/>"#
            )?;
        }
        writeln!(
            out,
            r#"  <graph edgedefault="{}">"#,
            if is_directed { "directed" } else { "undirected" }
        )?;
        for city in self.cities() {
            self.write_node(out, city)?;
        }
        for [from, to] in self.edges(is_directed) {
            writeln!(out, r#"    <edge source="{}" target="{}"/>"#, escape(from), escape(to))?;
        }
        writeln!(out, "  </graph>\n</graphml>")
    }

    fn write_node(&self, out: &mut dyn Write, city: City) -> io::Result<()> {
        let id = escape(self.name(city));
        let Some(sites) = &self.sites else { return writeln!(out, r#"    <node id="{id}"/>"#) };

        let [across, up] = sites.axis_names();
        let Position { x, y } = sites.points[city.index()];
        writeln!(
            out,
            r#"    <node id="{id}"><data key="{across}">{x}</data><data key="{up}">{y}</data></node>"#
        )
    }

    fn write_dot(&self, out: &mut dyn Write) -> io::Result<()> {
        let is_directed = self.has_one_way_road();
        let (kind, arrow) = if is_directed { ("digraph", "->") } else { ("graph", "--") };
        writeln!(out, "{kind} {{")?;
        for city in self.cities() {
            writeln!(out, "  {};", dot_id(self.name(city)))?;
        }
        for [from, to] in self.edges(is_directed) {
            writeln!(out, "  {} {arrow} {};", dot_id(from), dot_id(to))?;
        }
        writeln!(out, "}}")
    }

    fn has_one_way_road(&self) -> bool {
        self.roads.one_way().next().is_some()
    }

    /// The names at the ends of each edge. Undirected, a road and its way back are one edge.
    fn edges(&self, is_directed: bool) -> impl Iterator<Item = [&str; 2]> {
        self.cities().flat_map(move |from| {
            let mut seen = HashSet::new();
            let targets = self.roads(from).map(|road| road.to);
            targets
                .filter(move |&to| (is_directed || from <= to) && seen.insert(to))
                .map(move |to| [self.name(from), self.name(to)])
        })
    }
}

/// Keeps the kind, by which a closed pipe is told from a failure.
fn as_io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}

fn dot_id(name: &str) -> String {
    format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
}
