//! Players' names, and those that stand in for them.

pub use oddsbox_table::is_same_player;
use oddsbox_table::{Players, Seat, StoreError};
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
    known.min_by_key(|known| distance(typed, known))
}

/// How many slips of a finger part the two.
pub(crate) fn distance(typed: &str, known: &str) -> usize {
    // Nothing that is known is longer, and a distance takes time by the length.
    let typed: String = typed.trim().to_lowercase().chars().take(64).collect();
    strsim::osa_distance(&typed, &known.to_lowercase())
}

/// Of the ids of saved matches, the place of the one that is this text, or alone starts with it.
pub fn find_id(typed: &str, ids: &[impl AsRef<str>]) -> Result<usize, StoreError> {
    let wanted = typed.trim().to_lowercase();
    let id = |place: usize| ids[place].as_ref();
    let mut found: Vec<usize> = (0..ids.len()).collect();
    found.retain(|&place| id(place).starts_with(&wanted));

    match (&found[..], found.iter().find(|&&place| id(place) == wanted)) {
        ([only], _) | (_, Some(only)) => Ok(*only),
        ([], _) => Err(match nearest(typed, ids.iter().map(AsRef::as_ref)) {
            Some(nearest) => StoreError::Misspelt { typed: typed.into(), nearest: nearest.into() },
            None => StoreError::NotFound(typed.into()),
        }),
        _ => Err(StoreError::Ambiguous(typed.into())),
    }
}

#[test]
fn only_a_seats_number_is_no_name() {
    let seats: Players = "2".parse().unwrap();
    assert_eq!(seats.names(seats.seats()), [FIRST_UNNAMED, &unnamed(2)]);
    assert_eq!(["Player 2", "Player One", "Ann"].map(is_unnamed), [true, false, false]);
}
