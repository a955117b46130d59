//! All three games.

fn main() -> std::process::ExitCode {
    oddsbox::oddsbox()
}
