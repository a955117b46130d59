//! Players' names, and those that stand in for them.

use oddsbox_table::{Players, Seat};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::Failure;

/// Who somebody plays as until they give a name.
pub const FIRST_UNNAMED: &str = "Player 1";

/// Tells one player from another at a glance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Blue,
    Orange,
    Green,
    Purple,
    Red,
    Teal,
    Pink,
    Brown,
}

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
    if name.trim().is_empty() {
        return Err(Failure::invalid("the name is empty; type one"));
    }
    let players = Players::try_from(vec![name.to_owned()]).map_err(Failure::invalid)?;
    if !players.is_person(Seat::FIRST) {
        return Err(Failure::invalid(format!("{name:?} is a bot; give a person's name")));
    }
    Ok(players)
}

/// A table for this player, or for somebody with no name.
pub(crate) fn alone(name: Option<&str>) -> Players {
    name.and_then(|name| one_person(name).ok()).unwrap_or_default()
}

/// A person's name, as a match would spell it.
pub fn spelt(name: &str) -> Result<String, Failure> {
    Ok(one_person(name)?.name(Seat::FIRST))
}

/// Of the `known` names or ids, the one that is most like what was typed.
pub(crate) fn nearest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    // Nothing that is known is longer, and a distance takes time by the length.
    let typed: String = typed.trim().to_lowercase().chars().take(64).collect();
    known.min_by_key(|known| strsim::osa_distance(&typed, &known.to_lowercase()))
}

/// A streak and a deck of words follow their player, however the name is capitalised.
pub fn is_same_player(name: &str, other: &str) -> bool {
    name == other || name.to_lowercase() == other.to_lowercase()
}

#[test]
fn only_a_seats_number_is_no_name() {
    let seats: Players = "2".parse().unwrap();
    assert_eq!(seats.names(seats.seats()), [FIRST_UNNAMED, &unnamed(2)]);
    assert_eq!(["Player 2", "Player One", "Ann"].map(is_unnamed), [true, false, false]);
}
