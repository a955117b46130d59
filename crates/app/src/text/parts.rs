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
    Table(Grid),
    Words(WordTable),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Grid {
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

/// What a player is asked before something that cannot be undone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Confirmation {
    pub question: String,
    pub consequence: String,
    /// What the button says that goes ahead.
    pub yes: &'static str,
}

/// A number under its label.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Figure {
    pub label: &'static str,
    pub value: String,
    /// What follows it, such as its unit.
    pub note: Option<String>,
}

/// Words of Quackey, each of which a front end may offer to define.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WordTable {
    /// Of the labels and then of each column, unless it needs none.
    pub headings: Vec<String>,
    pub rows: Vec<WordRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WordRow {
    pub label: String,
    pub cells: Vec<Vec<Mention>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mention {
    pub word: String,
    /// Its section says what a star means.
    pub is_starred: bool,
    /// Such as "+900", or nothing.
    pub note: String,
}

impl Figure {
    pub(crate) fn new(label: &'static str, value: impl ToString) -> Self {
        Self { label, value: value.to_string(), note: None }
    }

    pub(crate) fn noting(self, note: impl ToString) -> Self {
        Self { note: Some(note.to_string()), ..self }
    }
}

impl Mention {
    pub fn plain(word: impl ToString) -> Self {
        Self { word: word.to_string(), is_starred: false, note: String::new() }
    }
}

impl WordTable {
    pub fn headed(headings: &[&str]) -> Self {
        let headings = headings.iter().map(|&heading| heading.to_owned()).collect();
        Self { headings, rows: Vec::new() }
    }

    /// Adds a row of one cell.
    pub fn add(&mut self, label: impl ToString, words: Vec<Mention>) {
        self.rows.push(WordRow { label: label.to_string(), cells: vec![words] });
    }
}

impl Section {
    pub fn new(title: impl Into<String>, sentences: impl IntoIterator<Item = String>) -> Self {
        Self { title: title.into(), parts: sentences.into_iter().map(Part::Sentence).collect() }
    }

    pub fn say(&mut self, sentence: impl Into<String>) {
        self.parts.push(Part::Sentence(sentence.into()));
    }

    pub fn show(&mut self, table: Grid) {
        self.parts.push(Part::Table(table));
    }

    pub fn list(&mut self, words: WordTable) {
        self.parts.push(Part::Words(words));
    }

    /// What it says outside its tables.
    pub fn sentences(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().filter_map(|part| match part {
            Part::Sentence(text) => Some(text.as_str()),
            Part::Table(_) | Part::Words(_) => None,
        })
    }
}

impl Grid {
    /// Names at the left, and then figures.
    pub fn of_figures(headings: &[&str]) -> Self {
        let mut alignment = vec![Align::Right; headings.len()];
        alignment[0] = Align::Left;
        let headings = headings.iter().map(|&heading| heading.to_owned()).collect();
        Self { headings, alignment, rows: Vec::new() }
    }
}
