//! Reads the process's command line, and prints help.

use std::io::Write;
use std::mem::ManuallyDrop;

use anyhow::Result;
use clap::FromArgMatches;
use oddsbox_chance::{is_unprintable, printable};

use crate::terminal::output;

/// Reads the command line. Help, and any complaint about the line, end the program here.
pub(super) fn parse<T: FromArgMatches>(command: clap::Command) -> Result<T> {
    // Freeing the description of every flag would only delay a short command.
    let error = match ManuallyDrop::new(command).try_get_matches_from_mut(std::env::args_os()) {
        Ok(matches) => return Ok(T::from_arg_matches(&matches)?),
        Err(error) => error,
    };
    // The line did not parse, so the flags that decide how to say so are looked for by hand.
    let words: Vec<_> =
        std::env::args_os().map(|word| word.to_string_lossy().to_lowercase()).collect();
    let line = words.join("=");
    let mut text = error.render().ansi().to_string();
    if line.contains("--color=never") || line.contains(is_unprintable) {
        text = error.render().to_string().lines().map(|line| printable(line) + "\n").collect();
    } else if line.contains("--color=always") {
        anstream::ColorChoice::Always.write_global();
    }
    // With the stream gone, the status is all that is left to give.
    let _ = if error.use_stderr() {
        anstream::stderr().write_all(text.as_bytes())
    } else {
        output::stdout().write_all(text.as_bytes())
    };
    std::process::exit(error.exit_code())
}

pub(super) fn print_help(mut command: clap::Command) -> Result<()> {
    Ok(write!(output::stdout(), "{}", command.render_help().ansi())?)
}
