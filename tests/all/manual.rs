//! The examples in the manual.

#[test]
fn console_blocks_print_what_they_show() {
    trycmd::TestCases::new()
        .register_bin("oddsbox", std::path::Path::new(env!("CARGO_BIN_EXE_oddsbox")))
        .case("README.md")
        .case("docs/*.md");
}
