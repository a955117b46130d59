//! `oddsbox invasion` under its own name.

fn main() -> std::process::ExitCode {
    oddsbox::invasion()
}
