//! Fuzzes the parser that `ODDSBOX_PARSER` names. `scripts/fuzz` runs it.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use oddsbox::fuzz::Parser;

static PARSER: LazyLock<Parser> = LazyLock::new(|| {
    let name = std::env::var("ODDSBOX_PARSER").expect("ODDSBOX_PARSER names a parser");
    name.parse().expect("a parser is named as in fuzz/seeds")
});

fuzz_target!(|bytes: &[u8]| PARSER.check(&String::from_utf8_lossy(bytes)));
