//! Lets two bots play three rounds of Shut the Box, unsaved, and prints the results.

use std::time::Instant;

use jiff::Timestamp;
use oddsbox_table::{BoxSettings, Event, Game, Opening, Settings, Table};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut settings =
        Settings::new("bot:casual,bot:perfect".parse()?, Game::Box(BoxSettings::default()));
    settings.rounds = Some(3);
    let opening = Opening::new(settings, "example".parse()?, Timestamp::UNIX_EPOCH, 0);
    let mut table = Table::open(opening, None, None)?;
    while let Some(event) = table.tick(Instant::now()) {
        if let Event::RoundEnd { round, scores, .. } = event {
            println!("round {round}: {scores:?}");
        }
    }
    Ok(())
}
