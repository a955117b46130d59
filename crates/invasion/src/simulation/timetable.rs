//! The phases in which each side can be in each part, kept as bits so that 128 move on in one step.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;

const BLOCK: i64 = u128::BITS as i64;

/// Some phases that lie close together. An alien in one of them can be in a member of its part on
/// the turn that is the member's depth, plus the phase, plus any number of moduli.
#[derive(Clone, Copy, Debug)]
pub(super) struct Phases {
    /// 0 means that no phase repeats.
    pub modulus: u32,
    /// The phase of the lowest bit.
    pub first: i64,
    pub bits: u128,
}

impl Phases {
    pub const NOW: Self = Self { modulus: 0, first: 0, bits: 1 };

    pub fn later_by(self, turns: i64) -> Self {
        Self { first: self.first + turns, ..self }
    }
}

pub(super) enum Visit {
    OneSide {
        part: u32,
        phases: Phases,
        side: u32,
    },
    /// Enemies can be in one part in one phase.
    Meeting,
}

/// A block of a part's phases. They order so that each comes off a heap after all that lead to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Slot {
    part: u32,
    modulus: Reverse<u32>,
    block: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Booking {
    slot: Slot,
    side: u32,
    bits: u128,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Timetable {
    bookings: BinaryHeap<Booking>,
    /// The latest slot to be popped, and the phases in it of the sides so far.
    taken: Option<(Slot, u128)>,
}

impl Timetable {
    pub fn clear(&mut self) {
        self.bookings.clear();
        self.taken = None;
    }

    /// Books the phases, in pieces that end where a block or the modulus does.
    pub fn push(&mut self, part: u32, phases: Phases, side: u32) {
        let Phases { modulus, mut first, mut bits } = phases;
        while bits != 0 {
            first += i64::from(bits.trailing_zeros());
            bits >>= bits.trailing_zeros();

            let mut room = BLOCK;
            if modulus > 0 {
                first = first.rem_euclid(modulus.into());
                room = i64::from(modulus) - first;
            }
            let place = first.rem_euclid(BLOCK);
            let piece = bits & (u128::MAX >> (BLOCK - room.min(BLOCK - place)));

            let slot = Slot { part, modulus: Reverse(modulus), block: first.div_euclid(BLOCK) };
            self.bookings.push(Booking { slot, side, bits: piece << place });
            bits ^= piece;
        }
    }

    /// All of one side's phases in the next slot.
    pub fn pop(&mut self) -> Option<Visit> {
        let Booking { slot, side, mut bits } = self.bookings.pop()?;
        while let Some(next) = self.bookings.peek_mut()
            && (next.slot, next.side) == (slot, side)
        {
            bits |= PeekMut::pop(next).bits;
        }

        let of_enemies = self.taken.filter(|taken| taken.0 == slot).map_or(0, |taken| taken.1);
        if bits & of_enemies != 0 {
            return Some(Visit::Meeting);
        }
        self.taken = Some((slot, bits | of_enemies));

        let phases = Phases { modulus: slot.modulus.0, first: slot.block * BLOCK, bits };
        Some(Visit::OneSide { part: slot.part, phases, side })
    }
}
