use serde::Serialize;

/// Something in a list that was read, but may not be what its author meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ListWarning {
    /// The line, from 1.
    pub line: usize,
    /// What was found, and how it was read.
    pub message: String,
}

/// Some lines of a list: how many, and the number of the first.
#[derive(Default)]
pub(super) struct LineCount {
    pub count: usize,
    pub first: usize,
}

impl LineCount {
    pub fn add(&mut self, number: usize) {
        if self.count == 0 {
            self.first = number;
        }
        self.count += 1;
    }

    /// A warning that these lines have something.
    pub fn have(&self, what: &str) -> ListWarning {
        let message = match self.count {
            1 => format!("this line has {what}"),
            count => format!("{count} lines, from this one, have {what}"),
        };
        ListWarning { line: self.first, message }
    }
}
