//! A state of the invasion, and what follows it.

use crate::End;

/// Far below what a sum near 1 can register.
pub(super) const NEGLIGIBLE: f64 = 1e-30;

/// A bit for each city.
pub(super) type Cities = u64;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Occupation {
    pub fallen: Cities,
    pub occupied: Cities,
}

#[derive(Default)]
pub(super) enum Future {
    #[default]
    Unknown,
    Ends(End),
    GoesOn(Vec<Branch>),
}

/// One way for a turn to go.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    /// The place of the state that it leads to.
    pub to: u32,
    pub chance: f64,
    pub has_fight: bool,
}

/// What following one state for one turn counts towards the limit of steps.
pub(super) fn steps_for(branches: &[Branch]) -> u64 {
    2 + branches.len() as u64
}

pub(super) fn members(mut cities: Cities) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = cities.trailing_zeros() as usize;
        cities &= cities.checked_sub(1)?;
        Some(lowest)
    })
}
