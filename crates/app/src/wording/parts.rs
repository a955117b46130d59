use serde::Serialize;

/// A heading and what comes under it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Section {
    pub title: String,
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    /// One or more, as a paragraph.
    Sentence(String),
    Table(Table),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Table {
    pub headings: Vec<String>,
    pub alignment: Vec<Align>,
    /// The first cell of each names the row.
    pub rows: Vec<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Align {
    Left,
    Right,
}

impl Section {
    pub fn new(title: impl Into<String>, sentences: impl IntoIterator<Item = String>) -> Self {
        Self { title: title.into(), parts: sentences.into_iter().map(Part::Sentence).collect() }
    }

    pub fn say(&mut self, sentence: impl Into<String>) {
        self.parts.push(Part::Sentence(sentence.into()));
    }

    pub fn show(&mut self, table: Table) {
        self.parts.push(Part::Table(table));
    }

    /// What it says outside its tables.
    pub fn sentences(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().filter_map(|part| match part {
            Part::Sentence(text) => Some(text.as_str()),
            Part::Table(_) => None,
        })
    }
}

impl Table {
    /// Names at the left, and then figures.
    pub fn of_figures(headings: &[&str]) -> Self {
        let mut alignment = vec![Align::Right; headings.len()];
        alignment[0] = Align::Left;
        let headings = headings.iter().map(|&heading| heading.to_owned()).collect();
        Self { headings, alignment, rows: Vec::new() }
    }
}
