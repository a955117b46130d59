use std::fmt::{self, Display};

/// Why some settings will not do. It holds the key of each setting that it mentions, so that a
/// command line can name the flag and a form the field.
///
/// ```
/// use oddsbox_chance::Complaint;
///
/// let complaint = Complaint::new("the box is too small; change ").setting("tiles");
/// assert_eq!(complaint.setting_at_fault(), Some("tiles"));
/// assert_eq!(complaint.naming(str::to_uppercase), "the box is too small; change TILES");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Complaint(Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Text(String),
    Setting(&'static str),
}

impl Complaint {
    pub fn new(text: impl Display) -> Self {
        Self::default().text(text)
    }

    /// One that opens with the name of this setting.
    pub fn about(key: &'static str) -> Self {
        Self::default().setting(key)
    }

    pub fn out_of_range<T: Display>(key: &'static str, value: T, least: T, most: T) -> Self {
        Self::about(key).text(format!(" takes {least} to {most}, not {value}"))
    }

    #[must_use]
    pub fn text(mut self, text: impl Display) -> Self {
        self.0.push(Piece::Text(text.to_string()));
        self
    }

    #[must_use]
    pub fn setting(mut self, key: &'static str) -> Self {
        self.0.push(Piece::Setting(key));
        self
    }

    /// The key of the first setting that it mentions.
    pub fn setting_at_fault(&self) -> Option<&'static str> {
        self.0.iter().find_map(|piece| match piece {
            Piece::Text(_) => None,
            Piece::Setting(key) => Some(*key),
        })
    }

    /// The sentence, with each setting called what `name_of` makes of its key.
    pub fn naming(&self, name_of: impl Fn(&str) -> String) -> String {
        let words = self.0.iter().map(|piece| match piece {
            Piece::Text(text) => text.clone(),
            Piece::Setting(key) => name_of(key),
        });
        words.collect()
    }
}

impl From<String> for Complaint {
    fn from(text: String) -> Self {
        Self::new(text)
    }
}

impl From<&str> for Complaint {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

/// Calls each setting by its key.
impl Display for Complaint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.naming(str::to_owned))
    }
}

impl std::error::Error for Complaint {}
