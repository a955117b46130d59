//! Quackey by the rules of the script that it is named after.

fn main() -> std::process::ExitCode {
    oddsbox::qky()
}
