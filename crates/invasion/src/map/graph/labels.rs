//! Chooses the names of GraphML's nodes.

use hashbrown::HashMap;

use super::builder::city_name;
use crate::map::hashed_name::fold;

/// Where a node's label may be.
#[derive(Clone, Copy)]
pub(super) enum LabelKind {
    Label,
    Name,
    /// The text that yEd draws on it.
    Drawn,
}

impl LabelKind {
    /// The first that every node has names them.
    const ALL: [Self; 3] = [Self::Label, Self::Name, Self::Drawn];

    pub fn named(attribute: &str) -> Option<Self> {
        match attribute.to_ascii_lowercase().as_str() {
            "label" => Some(Self::Label),
            "name" => Some(Self::Name),
            _ => None,
        }
    }
}

pub(super) struct LabelledNode {
    pub id: String,
    /// The byte at which it is first named.
    pub at: usize,
    /// Whether it has an element of its own, and is not only named by an edge.
    pub is_declared: bool,
    labels: [String; LabelKind::ALL.len()],
}

impl LabelledNode {
    pub fn new(id: &str, at: usize) -> Self {
        Self { id: id.into(), at, is_declared: false, labels: Default::default() }
    }

    pub fn label_mut(&mut self, kind: LabelKind) -> &mut String {
        &mut self.labels[kind as usize]
    }

    pub fn has_label(&self) -> bool {
        self.labels.iter().any(|label| !label.trim().is_empty())
    }

    /// On one line, if it will do for a city's name.
    fn label(&self, kind: LabelKind) -> Option<String> {
        let lines: Vec<&str> = self.labels[kind as usize].lines().map(str::trim).collect();
        city_name(&lines.join(" ")).ok().map(String::from)
    }
}

/// A name for each node. Namesakes get their ids added.
pub(super) fn names(nodes: &[LabelledNode]) -> Vec<String> {
    let of_all = |kind| nodes.iter().map(|node| node.label(kind)).collect::<Option<Vec<_>>>();
    let Some(labels) = LabelKind::ALL.into_iter().find_map(of_all) else {
        return nodes.iter().map(|node| node.id.clone()).collect();
    };

    let mut bearers: HashMap<String, usize> = HashMap::new();
    for label in &labels {
        *bearers.entry(fold(label)).or_default() += 1;
    }
    let name = |(node, label): (&LabelledNode, String)| {
        if bearers[&fold(&label)] > 1 { format!("{label} ({})", node.id) } else { label }
    };
    nodes.iter().zip(labels).map(name).collect()
}
