//! Players' names, and those that stand in for them.

use oddsbox_table::{Players, Seat};

use crate::Failure;

/// Who somebody plays as until they give a name.
pub const FIRST_UNNAMED: &str = "Player 1";

/// What `--players 3` calls a seat, which counts from 1.
pub(crate) fn unnamed(number: usize) -> String {
    format!("Player {number}")
}

/// Whether this is a seat's number, and nobody's own name.
pub fn is_unnamed(name: &str) -> bool {
    name.strip_prefix("Player ").is_some_and(|number| number.parse::<usize>().is_ok())
}

/// A table of one, who is no bot.
pub(crate) fn one_person(name: &str) -> Result<Players, Failure> {
    let players = Players::try_from(vec![name.to_owned()]).map_err(Failure::invalid)?;
    if !players.is_person(Seat::FIRST) {
        return Err(Failure::invalid(format!("{name:?} is a bot; give a person's name")));
    }
    Ok(players)
}

/// A streak and a deck of words follow their player, however the name is capitalised.
pub(crate) fn is_same_player(name: &str, other: &str) -> bool {
    name.to_lowercase() == other.to_lowercase()
}

#[test]
fn only_a_seats_number_is_no_name() {
    let seats: Players = "2".parse().unwrap();
    assert_eq!(seats.names(seats.seats()), [FIRST_UNNAMED, &unnamed(2)]);
    assert_eq!(["Player 2", "Player One", "Ann"].map(is_unnamed), [true, false, false]);
}
