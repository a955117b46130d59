//! Reads GraphML, for its nodes and edges alone.

use std::fmt::Display;

use oddsbox_chance::printable;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::builder::{Builder, Refusal};
use crate::map::{Map, MapError};
use crate::text::{line_ends, quote};

/// The most that is repeated of the XML reader's own message, which quotes the text.
const MESSAGE_CHARS: usize = 120;
/// Each open element takes memory, and no real graph comes near this.
const MOST_NESTED: usize = 1000;

impl Map {
    /// Reads GraphML. Each node is a city, named by its id. An edge is one road if it is directed,
    /// and otherwise two.
    pub fn read_graphml(text: &str) -> Result<Self, MapError> {
        if text.len() as u64 > Self::MAX_BYTES {
            return Err(MapError::too_large());
        }
        let text = text.trim_start_matches('\u{feff}');

        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        let mut document = Document { builder: Builder::new(), open: Vec::new(), has_graph: false };
        loop {
            let start = text.floor_char_boundary(reader.buffer_position() as usize);
            let read = match reader.read_event() {
                Ok(Event::Start(tag)) => document.open(&tag),
                Ok(Event::End(_)) => {
                    document.open.pop();
                    Ok(())
                }
                Ok(Event::Eof) if document.open.is_empty() => break,
                Ok(Event::Eof) => {
                    Err(Refusal("the file ends too soon".into(), "save or copy it again"))
                }
                Ok(_) => Ok(()),
                Err(error) => Err(malformed(error)),
            };
            read.map_err(|Refusal(cause, fix)| {
                MapError::on_line(text, 1 + line_ends(&text[..start]), cause, fix)
            })?;
        }
        document.builder.finish().ok_or_else(|| {
            MapError::whole(
                "there is no GraphML node in it".into(),
                "check the file and its format",
            )
        })
    }
}

/// What an element's children are part of.
#[derive(Clone, Copy)]
enum Context {
    Root,
    Graph {
        is_directed: bool,
    },
    /// Keys and data, which may hold any XML.
    Ignored,
}

struct Document {
    builder: Builder,
    /// For each element that has yet to end.
    open: Vec<Context>,
    has_graph: bool,
}

impl Document {
    fn open(&mut self, tag: &BytesStart<'_>) -> Result<(), Refusal> {
        if self.open.len() == MOST_NESTED {
            let cause = format!("its elements are nested past the limit of {MOST_NESTED}");
            return Err(Refusal(cause, "close those that were left open"));
        }

        let name = tag.local_name();
        let context = match (self.open.last().copied(), name.as_ref()) {
            (None, b"graphml") => Context::Root,
            (None, _) => {
                return Err(Refusal(
                    "this XML is not GraphML".into(),
                    "export the graph as GraphML",
                ));
            }
            (Some(Context::Root), b"graph") if self.has_graph => {
                return Err(Refusal(
                    "this is a second graph".into(),
                    "keep each in a file of its own",
                ));
            }
            (Some(Context::Root | Context::Graph { .. }), b"graph") => {
                self.has_graph = true;
                Context::Graph { is_directed: is_directed(tag, "edgedefault")?.unwrap_or(false) }
            }
            (Some(graph @ Context::Graph { .. }), b"node") => {
                self.builder.city(&required(tag, "id")?)?;
                graph
            }
            (Some(graph @ Context::Graph { is_directed: by_default }), b"edge") => {
                let is_two_way = !is_directed(tag, "directed")?.unwrap_or(by_default);
                self.builder.road(
                    &required(tag, "source")?,
                    &required(tag, "target")?,
                    is_two_way,
                )?;
                graph
            }
            (Some(Context::Graph { .. }), b"hyperedge") => {
                return Err(Refusal("a hyperedge is no road".into(), "replace it with edges"));
            }
            _ => Context::Ignored,
        };
        self.open.push(context);
        Ok(())
    }
}

fn is_directed(tag: &BytesStart<'_>, name: &str) -> Result<Option<bool>, Refusal> {
    let Some(value) = attribute(tag, name)? else { return Ok(None) };
    match value.trim().to_ascii_lowercase().as_str() {
        "directed" | "true" | "1" => Ok(Some(true)),
        "undirected" | "false" | "0" => Ok(Some(false)),
        _ => Err(Refusal(
            format!("{name} is {}", quote(&value)),
            "give a graph directed or undirected, and an edge true or false",
        )),
    }
}

fn required(tag: &BytesStart<'_>, name: &str) -> Result<String, Refusal> {
    attribute(tag, name)?
        .ok_or_else(|| Refusal(format!("the attribute {name} is missing"), "add it"))
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Result<Option<String>, Refusal> {
    let Some(found) = tag.try_get_attribute(name).map_err(malformed)? else { return Ok(None) };
    Ok(Some(found.unescape_value().map_err(malformed)?.into_owned()))
}

fn malformed(error: impl Display) -> Refusal {
    let message: String = error.to_string().chars().take(MESSAGE_CHARS).collect();
    Refusal(format!("the XML is damaged ({})", printable(&message)), "mend it, or export it again")
}
