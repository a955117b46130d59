//! Where the fixtures are.

use std::path::{Path, PathBuf};

use super::cases::Case;

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/released").join(name)
}

pub fn answers_file(case: &Case) -> PathBuf {
    fixture(&format!("answers/{}.jsonl", case.name))
}
