//! Reads values as people type them. A word means the same wherever it is typed, in any case.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use oddsbox_shut_the_box::{Setup, Tiles};
use strum::VariantNames;

const ON: [&str; 5] = ["on", "yes", "y", "true", "t"];
const OFF: [&str; 6] = ["off", "no", "n", "false", "f", "none"];

pub fn is_word(text: &str, word: &str) -> bool {
    text.trim().eq_ignore_ascii_case(word)
}

pub(crate) fn is_on(text: &str) -> bool {
    ON.iter().any(|word| is_word(text, word))
}

pub(crate) fn is_off(text: &str) -> bool {
    OFF.iter().any(|word| is_word(text, word))
}

pub fn switch(text: &str) -> Result<bool, String> {
    if is_on(text) || is_word(text, "1") {
        Ok(true)
    } else if is_off(text) || is_word(text, "0") {
        Ok(false)
    } else {
        Err("it takes on or off".into())
    }
}

/// A whole number. The error names the limits however far off the value is.
pub fn within<T>(limits: RangeInclusive<T>, text: &str) -> Result<T, String>
where
    T: FromStr + PartialOrd + Display,
{
    match text.trim().parse() {
        Ok(number) if limits.contains(&number) => Ok(number),
        _ => Err(format!("it takes a whole number from {} to {}", limits.start(), limits.end())),
    }
}

/// The same, or nothing where the text is empty or off.
pub(crate) fn within_or_off<T>(limits: RangeInclusive<T>, text: &str) -> Result<Option<T>, String>
where
    T: FromStr + PartialOrd + Display,
{
    if text.trim().is_empty() || is_off(text) {
        return Ok(None);
    }
    within(limits, text).map(Some).map_err(|limits| limits + ", or off")
}

/// A number with any decimals after a point or a comma.
pub fn decimal(limits: RangeInclusive<f64>, text: &str) -> Result<f64, String> {
    match text.trim().replace(',', ".").parse::<f64>() {
        Ok(number) if limits.contains(&number) => Ok(number.abs()),
        _ => Err(format!("it takes a number from {} to {}", limits.start(), limits.end())),
    }
}

/// Tiles and runs of them, as in `1,3,7-9`, or nothing where the text is empty, all or off.
pub(crate) fn tiles_or_all(text: &str) -> Result<Option<Tiles>, String> {
    if text.trim().is_empty() || is_word(text, "all") || is_off(text) {
        return Ok(None);
    }

    let highest = *Setup::TILES.end();
    let form = || format!("it takes tiles from 1 to {highest}, such as 1,3,5 or 4-9, or all");
    let tile = |text| within(1..=highest, text).map_err(|_| form());

    // A phone's keypad for numbers may have a point and no comma.
    let text = text.replace("..", "-");
    let items = text.split([',', ' ', '.']).filter(|item| !item.is_empty());

    let mut tiles = Vec::new();
    for item in items {
        let (first, last) = item.split_once('-').unwrap_or((item, item));
        let run = tile(first)?..=tile(last)?;
        if run.is_empty() {
            return Err(form());
        }
        if let Some(twice) = run.clone().find(|tile| tiles.contains(tile)) {
            return Err(format!("tile {twice} is there twice; name each once"));
        }
        tiles.extend(run);
    }

    if tiles.is_empty() {
        return Err(form());
    }
    tiles.try_into().map(Some)
}

/// One of an enum's names.
pub fn named<T: VariantNames + FromStr>(text: &str) -> Result<T, String> {
    let name = text.trim().to_lowercase();
    name.parse().map_err(|_| format!("it takes {}", T::VARIANTS.join(", ")))
}

/// Text that its own type reads.
pub(crate) fn typed<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.to_string())
}

pub(crate) fn show_switch(on: bool) -> String {
    if on { "on" } else { "off" }.into()
}

pub(crate) fn show_or_off(value: Option<impl Display>) -> String {
    value.map_or("off".into(), |value| value.to_string())
}

pub(crate) fn show_or_empty(value: Option<impl Display>) -> String {
    value.map_or(String::new(), |value| value.to_string())
}

/// Puts a value that was read into its place.
pub(crate) fn set<T>(place: &mut T, value: Result<T, String>) -> Result<(), String> {
    *place = value?;
    Ok(())
}
