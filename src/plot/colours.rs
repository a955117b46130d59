//! Colours that colour-blind readers can tell apart.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Colour(u8, u8, u8);

pub(super) const WHITE: Colour = Colour(255, 255, 255);
pub(super) const INK: Colour = Colour(33, 37, 41);
pub(super) const MUTED: Colour = Colour(95, 103, 112);
pub(super) const GREY: Colour = Colour(190, 195, 201);
pub(super) const FAINT: Colour = Colour(232, 234, 237);
pub(super) const BLUE: Colour = Colour(0, 114, 178);
pub(super) const RED: Colour = Colour(213, 94, 0);
const CREAM: Colour = Colour(255, 247, 220);
const ORANGE: Colour = Colour(245, 140, 60);
const MAROON: Colour = Colour(128, 0, 38);
const NAVY: Colour = Colour(0, 60, 140);
const PALE_BLUE: Colour = Colour(170, 215, 245);
const PALE_RED: Colour = Colour(253, 210, 170);

/// Okabe and Ito's.
pub(super) const PALETTE: [Colour; 7] = [
    BLUE,
    RED,
    Colour(0, 158, 115),
    Colour(204, 121, 167),
    Colour(230, 159, 0),
    Colour(86, 180, 233),
    Colour(60, 60, 60),
];

/// Colours for the values in a range.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shades {
    /// From light at the first value to dark at the second.
    Rising(f64, f64),
    /// Blue below 0 and red above it, and strongest this far from it.
    AboutZero(f64),
}

impl Shades {
    pub(super) fn ends(self) -> [f64; 2] {
        match self {
            Self::Rising(low, high) => [low, high],
            Self::AboutZero(reach) => [-reach, reach],
        }
    }

    /// How far along the range a value is, from 0 to 1.
    pub(super) fn share(self, value: f64) -> f64 {
        let [low, high] = self.ends();
        match self {
            _ if high > low => ((value - low) / (high - low)).clamp(0.0, 1.0),
            // Where nothing ever happens, nothing should look dark.
            Self::Rising(..) if high == 0.0 => 0.0,
            _ => 0.5,
        }
    }

    pub(super) fn colour(self, value: f64) -> Colour {
        // About 0 there is no grey, which stands for a difference that is not clear.
        let [lower, upper] = match self {
            Self::Rising(..) => [[CREAM, ORANGE], [ORANGE, MAROON]],
            Self::AboutZero(_) => [[NAVY, PALE_BLUE], [PALE_RED, RED]],
        };
        let share = self.share(value);
        if share < 0.5 {
            lower[0].towards(lower[1], 2.0 * share)
        } else {
            upper[0].towards(upper[1], 2.0 * share - 1.0)
        }
    }
}

impl Colour {
    fn towards(self, other: Self, share: f64) -> Self {
        let blend = |from: u8, to: u8| {
            (f64::from(from) * (1.0 - share) + f64::from(to) * share).round() as u8
        };
        Self(blend(self.0, other.0), blend(self.1, other.1), blend(self.2, other.2))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}
