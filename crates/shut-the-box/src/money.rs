use std::fmt;
use std::str::FromStr;

use oddsbox_chance::Seat;
use serde::{Deserialize, Serialize};

const MAX_ANTE: i64 = 1_000_000;

/// Play money in whole cents, shown as `12.50`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Money(pub i64);

/// With `{:+}`, winnings show their sign.
impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cents = self.0.unsigned_abs();
        let sign = match self.0.signum() {
            -1 => "-",
            1 if f.sign_plus() => "+",
            _ => "",
        };
        f.pad(&format!("{sign}{}.{:02}", cents / 100, cents % 100))
    }
}

/// What each seat stakes on a round. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Ante(i64);

/// Why an amount cannot be an ante. Each variant holds the amount as it was given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnteError {
    #[error("{0:?} is not an ante; write an amount such as 5, 2.50 or $5")]
    Unreadable(String),
    /// `1,000` is a thousand in some places, and one in others.
    #[error(
        "{0:?} could be thousands or a fraction; write it with no separator, or with 2 decimals"
    )]
    Ambiguous(String),
    #[error("an ante of {0} is past the limit of {MAX_ANTE}; stake less")]
    TooHigh(String),
}

impl Ante {
    pub fn money(self) -> Money {
        Money(self.0)
    }
}

impl TryFrom<i64> for Ante {
    type Error = AnteError;

    fn try_from(cents: i64) -> Result<Self, AnteError> {
        match cents {
            ..0 => Err(AnteError::Unreadable(Money(cents).to_string())),
            _ if cents > MAX_ANTE * 100 => Err(AnteError::TooHigh(Money(cents).to_string())),
            _ => Ok(Self(cents)),
        }
    }
}

impl FromStr for Ante {
    type Err = AnteError;

    fn from_str(text: &str) -> Result<Self, AnteError> {
        let amount = text.trim_matches(|c: char| c.is_whitespace() || "$€£¥".contains(c));
        if amount.eq_ignore_ascii_case("none") {
            return Ok(Self(0));
        }
        let (whole, cents) = split_amount(amount, text)?;
        let cents: i64 = format!("{whole}{cents:0<2}").parse().unwrap_or(i64::MAX);
        Self::try_from(cents).map_err(|_| AnteError::TooHigh(amount.to_owned()))
    }
}

/// The digits before and after the decimal mark, which is a point or a comma.
fn split_amount<'a>(amount: &'a str, typed: &str) -> Result<(String, &'a str), AnteError> {
    let mut groups: Vec<&str> = amount.split(['.', ',']).collect();
    let all_digits = groups.iter().all(|group| group.bytes().all(|b| b.is_ascii_digit()));
    if !all_digits || groups.iter().all(|group| group.is_empty()) {
        return Err(AnteError::Unreadable(typed.into()));
    }
    let cents = match groups[..] {
        [_, last] if last.len() == 3 => return Err(AnteError::Ambiguous(typed.into())),
        [_, .., last] if last.len() <= 2 => groups.pop().unwrap_or_default(),
        _ => "",
    };
    if groups[1..].iter().any(|thousands| thousands.len() != 3) {
        return Err(AnteError::Unreadable(typed.into()));
    }
    Ok((groups.concat(), cents))
}

/// What one seat owes another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payment {
    pub from: Seat,
    pub to: Seat,
    pub amount: Money,
}

/// Payments that settle each seat's net winnings. The largest debt goes to the largest winner.
pub fn settle_up(mut nets: Vec<Money>) -> Vec<Payment> {
    let mut payments = Vec::new();
    loop {
        let seats = Seat::all(nets.len());
        let from = seats.clone().min_by_key(|&seat| nets[seat].0);
        let to = seats.min_by_key(|&seat| -nets[seat].0);
        let Some((from, to)) = from.zip(to) else { return payments };

        let amount = nets[to].0.min(-nets[from].0);
        if amount <= 0 {
            return payments;
        }
        nets[from].0 += amount;
        nets[to].0 -= amount;
        payments.push(Payment { from, to, amount: Money(amount) });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_amounts_as_people_type_them() {
        let typed = ["5", "2.50", "2,5", " $5 ", "5 €", ".05", "1,000,000", "1.000,50", "None"];
        let cents = [500, 250, 250, 500, 500, 5, 100_000_000, 100_050, 0];
        assert_eq!(typed.map(|text| text.parse::<Ante>().unwrap().0), cents);
    }

    #[test]
    fn names_what_is_wrong_with_other_amounts() {
        for text in ["", ".", "-5", "five", "1.2345", "1.2.3", "1e3"] {
            assert_eq!(text.parse::<Ante>(), Err(AnteError::Unreadable(text.into())));
        }
        assert_eq!("1,000".parse::<Ante>(), Err(AnteError::Ambiguous("1,000".into())));
        for text in ["1000000.01", "99999999999999999999999"] {
            assert_eq!(text.parse::<Ante>(), Err(AnteError::TooHigh(text.into())));
        }
    }

    #[test]
    fn shows_cents_and_signs() {
        assert_eq!(format!("{} {:+} {:+}", Money(-5), Money(1250), Money(0)), "-0.05 +12.50 0.00");
    }
}
