//! Takes a seat at Shut the Box through `--json`, and always shuts the highest tiles.
//!
//! `cargo run --example box_bot -- PATH-TO-ODDSBOX`

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::Value;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Command::new(std::env::args().nth(1).unwrap_or("oddsbox".into()))
        .args(["box", "--players", "Example,bot:novice", "--rounds", "5", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut answers, events) = game.stdin.take().zip(game.stdout.take()).ok_or("no pipes")?;

    for line in BufReader::new(events).lines() {
        let event: Value = serde_json::from_str(&line?)?;
        match (event["type"].as_str(), event["ask"].as_str()) {
            (Some("prompt"), Some("roll")) => writeln!(answers)?,
            (Some("prompt"), Some("tiles")) => {
                writeln!(answers, "{}", event["moves"][0].to_string().trim_matches(['[', ']']))?;
            }
            (Some("match-end"), _) => println!("Rounds won: {}", event["totals"]),
            _ => {}
        }
    }
    game.wait()?;
    Ok(())
}
