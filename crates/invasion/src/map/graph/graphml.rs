//! Reads GraphML, for its nodes, their labels and coordinates, and its edges.

use std::fmt::Display;

use hashbrown::HashMap;
use oddsbox_chance::printable;
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::builder::{Builder, Objection};
use super::coordinates::{self, Axis, Coordinates};
use super::labels::{self, LabelKind, LabelledNode};
use crate::map::{Map, MapError};
use crate::text::{line_ends, quote};

/// The most that is repeated of the XML reader's own message, which quotes the text.
const MESSAGE_CHARS: usize = 120;
/// Each open element takes memory, and no real graph comes near this.
const MOST_NESTED: usize = 1000;

impl Map {
    /// Reads GraphML. Each node is a city, named by its label where every node has one, and else by
    /// its id. Unless `is_two_way` says otherwise, a directed edge is one road and any other is two.
    pub fn read_graphml(text: &str, is_two_way: Option<bool>) -> Result<Self, MapError> {
        if text.len() as u64 > Self::MAX_BYTES {
            return Err(MapError::too_large());
        }
        let text = text.trim_start_matches('\u{feff}');
        let at_byte = |at: usize, Objection(cause, fix)| {
            MapError::on_line(text, 1 + line_ends(&text.as_bytes()[..at]), cause, fix)
        };

        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        let mut document = Document::default();
        loop {
            document.at = text.floor_char_boundary(reader.buffer_position() as usize);
            let read = match reader.read_event() {
                Ok(Event::Eof) if document.open.is_empty() => break,
                Ok(event) => document.take(event),
                Err(error) => Err(malformed(error)),
            };
            read.map_err(|refusal| at_byte(document.at, refusal))?;
        }

        if let Some(node) = document.stray_end() {
            let cause = format!("an edge names {}, and no node has that id", quote(&node.id));
            return Err(at_byte(node.at, Objection(cause, "correct the edge, or add the node")));
        }

        let mut builder = Builder::new();
        let mut cities = Vec::new();
        for (node, name) in document.nodes.iter().zip(labels::names(&document.nodes)) {
            cities.push(builder.city(&name).map_err(|refusal| at_byte(node.at, refusal))?);
        }
        for Edge { from, to, is_directed } in document.edges {
            builder.road(cities[from], cities[to], is_two_way.unwrap_or(!is_directed));
        }
        let mut map = builder.finish().ok_or_else(|| {
            MapError::whole(
                "there is no GraphML node in it".into(),
                "check the file and its format",
            )
        })?;

        // Nodes whose ids are spelt alike have become one city, which has no one position.
        let sites = coordinates::sites(&document.coordinates);
        map.sites = sites.filter(|all| all.points.len() == map.cities().len());
        Ok(map)
    }
}

/// What an element's children are part of.
#[derive(Clone, Copy)]
enum Within {
    Root,
    /// A graph or something in it. With `node`, the element is that node.
    Graph {
        is_directed: bool,
        node: Option<usize>,
    },
    /// A node's data, which may hold yEd's label at any depth.
    Data {
        node: usize,
    },
    Label {
        node: usize,
        kind: LabelKind,
    },
    Coordinate {
        node: usize,
        axis: Axis,
    },
    /// Keys and other data, which may hold any XML.
    Ignored,
}

/// Its ends are places among the nodes.
struct Edge {
    from: usize,
    to: usize,
    is_directed: bool,
}

#[derive(Default)]
struct Document {
    /// The byte that the reading has come to.
    at: usize,
    /// For each element that has yet to end.
    open: Vec<Within>,
    has_graph: bool,
    /// The keys that hold a node's label, by their ids.
    label_keys: HashMap<String, LabelKind>,
    /// And those that hold a coordinate.
    axis_keys: HashMap<String, Axis>,
    nodes: Vec<LabelledNode>,
    /// One for each node.
    coordinates: Vec<Coordinates>,
    /// Each node's place, by its id.
    places: HashMap<String, usize>,
    edges: Vec<Edge>,
}

impl Document {
    fn take(&mut self, event: Event<'_>) -> Result<(), Objection> {
        match event {
            Event::Start(tag) => self.open(&tag)?,
            Event::End(_) => _ = self.open.pop(),
            Event::Eof => {
                return Err(Objection("the file ends too soon".into(), "save or copy it again"));
            }
            _ => match self.open.last() {
                Some(&Within::Label { node, kind }) => {
                    self.nodes[node].label_mut(kind).push_str(&text_of(&event)?);
                }
                Some(&Within::Coordinate { node, axis }) => {
                    // A damaged coordinate costs the picture, and not the map.
                    self.coordinates[node]
                        .text_mut(axis)
                        .push_str(&text_of(&event).unwrap_or_default());
                }
                _ => {}
            },
        }
        Ok(())
    }

    /// The place of the node with this id, which is added if it is new.
    fn node(&mut self, id: &str) -> usize {
        *self.places.entry_ref(id.trim()).or_insert_with(|| {
            self.nodes.push(LabelledNode::new(id.trim(), self.at));
            self.coordinates.push(Coordinates::default());
            self.nodes.len() - 1
        })
    }

    fn add_key(&mut self, tag: &BytesStart<'_>) -> Result<(), Objection> {
        let is_for_nodes = matches!(attribute(tag, "for")?.as_deref(), None | Some("node" | "all"));
        let name = attribute(tag, "attr.name")?.unwrap_or_default();
        if is_for_nodes && let Some(id) = attribute(tag, "id")? {
            if let Some(kind) = LabelKind::named(&name) {
                self.label_keys.insert(id, kind);
            } else if let Some(axis) = Axis::named(&name) {
                self.axis_keys.insert(id, axis);
            }
        }
        Ok(())
    }

    /// Only a node's first label of each kind counts.
    fn label(&mut self, node: usize, kind: LabelKind) -> Within {
        let is_first = self.nodes[node].label_mut(kind).trim().is_empty();
        if is_first { Within::Label { node, kind } } else { Within::Ignored }
    }

    /// Only its first, where a node has both `lat` and `latitude`.
    fn coordinate(&mut self, node: usize, axis: Axis) -> Within {
        let is_first = self.coordinates[node].text_mut(axis).trim().is_empty();
        if is_first { Within::Coordinate { node, axis } } else { Within::Ignored }
    }

    /// Without a label, a repeated node loses nothing.
    fn declare(&mut self, id: &str) -> Result<usize, Objection> {
        let node = self.node(id);
        if self.nodes[node].has_label() {
            let cause = format!("two nodes have the id {}", quote(id));
            return Err(Objection(cause, "give each its own"));
        }
        self.nodes[node].is_declared = true;
        Ok(node)
    }

    /// An end that is no node would be a city with no label, and then no label would be used.
    fn stray_end(&self) -> Option<&LabelledNode> {
        let has_labels = self.nodes.iter().any(|node| node.is_declared)
            && self.nodes.iter().all(|node| node.has_label() || !node.is_declared);
        self.nodes.iter().find(|node| has_labels && !node.is_declared)
    }

    fn open(&mut self, tag: &BytesStart<'_>) -> Result<(), Objection> {
        if self.open.len() == MOST_NESTED {
            let cause = format!("its elements are nested past the limit of {MOST_NESTED}");
            return Err(Objection(cause, "close those that were left open"));
        }

        let name = tag.local_name();
        let context = match (self.open.last().copied(), name.as_ref()) {
            (None, b"graphml") => Within::Root,
            (None, _) => {
                return Err(Objection(
                    "this XML is not GraphML".into(),
                    "export the graph as GraphML",
                ));
            }
            (Some(Within::Root), b"graph") if self.has_graph => {
                return Err(Objection(
                    "this is a second graph".into(),
                    "keep each in a file of its own",
                ));
            }
            (Some(Within::Root | Within::Graph { .. }), b"graph") => {
                self.has_graph = true;
                let is_directed = is_directed(tag, "edgedefault")?.unwrap_or(false);
                Within::Graph { is_directed, node: None }
            }
            (Some(Within::Root), b"key") => {
                self.add_key(tag)?;
                Within::Ignored
            }
            (Some(Within::Graph { is_directed, .. }), b"node") => {
                Within::Graph { is_directed, node: Some(self.declare(&required(tag, "id")?)?) }
            }
            (Some(Within::Graph { is_directed: by_default, .. }), b"edge") => {
                let is_directed = is_directed(tag, "directed")?.unwrap_or(by_default);
                let from = self.node(&required(tag, "source")?);
                let to = self.node(&required(tag, "target")?);
                self.edges.push(Edge { from, to, is_directed });
                Within::Graph { is_directed: by_default, node: None }
            }
            (Some(Within::Graph { node: Some(node), .. }), b"data") => {
                let key = attribute(tag, "key")?.unwrap_or_default();
                if let Some(&kind) = self.label_keys.get(&key) {
                    self.label(node, kind)
                } else if let Some(&axis) = self.axis_keys.get(&key) {
                    self.coordinate(node, axis)
                } else {
                    Within::Data { node }
                }
            }
            (Some(Within::Data { node }), b"NodeLabel") => self.label(node, LabelKind::Drawn),
            (Some(data @ Within::Data { .. }), _) => data,
            (Some(Within::Graph { .. }), b"hyperedge") => {
                return Err(Objection("a hyperedge is no road".into(), "replace it with edges"));
            }
            _ => Within::Ignored,
        };
        self.open.push(context);
        Ok(())
    }
}

fn text_of(event: &Event<'_>) -> Result<String, Objection> {
    Ok(match event {
        Event::Text(text) => text.decode().map_err(malformed)?.into(),
        Event::CData(text) => text.decode().map_err(malformed)?.into(),
        Event::GeneralRef(entity) => {
            let reference = format!("&{};", entity.decode().map_err(malformed)?);
            unescape(&reference).map_err(malformed)?.into()
        }
        _ => String::new(),
    })
}

fn is_directed(tag: &BytesStart<'_>, name: &str) -> Result<Option<bool>, Objection> {
    let Some(value) = attribute(tag, name)? else { return Ok(None) };
    match value.trim().to_ascii_lowercase().as_str() {
        "directed" | "true" | "1" => Ok(Some(true)),
        "undirected" | "false" | "0" => Ok(Some(false)),
        _ => Err(Objection(
            format!("{name} is {}", quote(&value)),
            "give a graph directed or undirected, and an edge true or false",
        )),
    }
}

fn required(tag: &BytesStart<'_>, name: &str) -> Result<String, Objection> {
    attribute(tag, name)?
        .ok_or_else(|| Objection(format!("the attribute {name} is missing"), "add it"))
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Result<Option<String>, Objection> {
    let Some(found) = tag.try_get_attribute(name).map_err(malformed)? else { return Ok(None) };
    Ok(Some(found.unescape_value().map_err(malformed)?.into_owned()))
}

fn malformed(error: impl Display) -> Objection {
    let message: String = error.to_string().chars().take(MESSAGE_CHARS).collect();
    Objection(
        format!("the XML is damaged ({})", printable(&message)),
        "mend it, or export it again",
    )
}
