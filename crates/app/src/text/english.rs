//! Small pieces of English.

use std::fmt::Display;

use jiff::civil::Date;
use oddsbox_table::called;

/// "1", "1 and 3", or "2, 4 and 10".
pub fn list<T: Display>(items: &[T]) -> String {
    listed(items).to_string()
}

/// The same, for a sentence that is written by the thousand.
pub(crate) fn listed<T: Display>(items: &[T]) -> impl Display {
    std::fmt::from_fn(move |f| {
        for (place, item) in items.iter().enumerate() {
            if place > 0 {
                f.write_str(if place + 1 == items.len() { " and " } else { ", " })?;
            }
            item.fmt(f)?;
        }
        Ok(())
    })
}

pub fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// "Ann and Casual bot"
pub(crate) fn people(names: &[String]) -> String {
    list(&names.iter().map(|name| called(name)).collect::<Vec<_>>())
}

/// "30 December"
pub(crate) fn day(date: Date) -> String {
    date.strftime("%-d %B").to_string()
}

/// "1 round", or "2 rounds".
pub fn count(number: impl Display, one: &str, many: &str) -> String {
    let number = number.to_string();
    format!("{number} {}", if number == "1" { one } else { many })
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// For exact odds, which may differ only far down.
pub fn fine_percent(share: f64) -> String {
    format!("{:.4}%", 100.0 * share)
}

/// A score as a whole percentage of par, or of the perfect score.
pub(crate) fn share_of(score: impl Into<i64>, yardstick: impl Into<i64>) -> String {
    format!("{:.0}%", 100.0 * score.into() as f64 / yardstick.into().max(1) as f64)
}

pub fn or_dash(value: Option<impl Display>) -> String {
    value.map_or("-".into(), |value| value.to_string())
}

/// A message with a capital and a full stop.
pub fn sentence(message: &str) -> String {
    let mut letters = message.chars();
    let first = letters.next().map(|first| first.to_uppercase().to_string()).unwrap_or_default();
    let stop = if message.ends_with(['.', '?', '!']) { "" } else { "." };
    format!("{first}{}{stop}", letters.as_str())
}

/// "Ann wins the match", or "Ann and Bob share the match".
pub(crate) fn victory(winners: &[String], prize: &str) -> String {
    format!("{} {} {prize}", people(winners), if winners.len() == 1 { "wins" } else { "share" })
}

/// A figure to this many decimals. What rounds to nothing has no sign.
pub(crate) fn figure(value: f64, decimals: usize) -> String {
    let size = format!("{:.decimals$}", value.abs());
    let is_nothing = size.bytes().all(|byte| matches!(byte, b'0' | b'.'));
    if value < 0.0 && !is_nothing { format!("-{size}") } else { size }
}

/// The same, with a plus before what is more than nothing.
pub(crate) fn signed(value: f64, decimals: usize) -> String {
    let is_gain = figure(-value, decimals).starts_with('-');
    format!("{}{}", if is_gain { "+" } else { "" }, figure(value, decimals))
}

#[test]
fn what_rounds_to_nothing_has_no_sign() {
    let values = [-0.0, -1e-17, 0.004, -0.006, 1.5];
    assert_eq!(values.map(|value| signed(value, 2)), ["0.00", "0.00", "0.00", "-0.01", "+1.50"]);
}
