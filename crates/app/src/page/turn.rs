//! What one browser may do at a match just now.

use std::collections::BTreeSet;

use oddsbox_table::{Ask, Board, Observer, View};
use serde::Serialize;

/// Which seats belong to guests, and who has agreed to a changed stake.
#[derive(Clone, Debug, Default)]
pub(super) struct Guests {
    pub invited: BTreeSet<usize>,
    pub agreed: BTreeSet<usize>,
}

impl Guests {
    /// The guests who have yet to agree to the next round's stake, where that has changed.
    pub fn yet_to_agree(&self, view: &View) -> Vec<usize> {
        if !has_new_stake(view) {
            return Vec::new();
        }
        self.invited.difference(&self.agreed).copied().filter(|&seat| view.is_in(seat)).collect()
    }
}

pub(super) fn has_new_stake(view: &View) -> bool {
    let Board::Box(board) = &view.board else { return false };
    let is_asked = view.prompt.as_ref().is_some_and(|prompt| prompt.ask == Ask::Again);
    is_asked && board.ante_cents.0 * board.round.players.len() as i64 != board.round.pot_cents.0
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Step {
    /// It is for the table, or for somebody else, to act.
    Wait,
    Roll {
        dice: Vec<u8>,
    },
    /// The faces of real dice.
    Faces {
        dice: Vec<u8>,
    },
    Tiles {
        total: u8,
        moves: Vec<Vec<u32>>,
    },
    Ready,
    Rack {
        size: usize,
    },
    Word,
    /// A guest's play that the host may not see, and so can only end.
    Finish,
    Again,
    /// A round with real dice is over, and closes at a press.
    Close,
    Over,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Turn {
    pub(super) step: Step,
    /// The seat that a move goes out under.
    pub(super) seat: usize,
    /// The guests whose step it is, for whom the host must ask to move.
    pub(super) guests: Vec<String>,
}

impl Turn {
    pub(super) fn of(view: &View, observer: Observer, guests: &Guests, is_closing: bool) -> Self {
        let players = &view.players;
        let own_seat = match observer {
            Observer::Seat(seat) => seat,
            _ => players.first_person().unwrap_or_default(),
        };
        let for_anyone = |step| Self { step, seat: own_seat, guests: Vec::new() };
        let names = |seats: &[usize]| seats.iter().map(|&s| players[s].name().into()).collect();

        let Some(prompt) = &view.prompt else {
            return for_anyone(match (&view.winners, is_closing) {
                (Some(_), _) => Step::Over,
                (None, true) => Step::Close,
                (None, false) => Step::Wait,
            });
        };

        if prompt.ask == Ask::Again {
            let awaited = guests.yet_to_agree(view);
            return match observer {
                Observer::Host => Self { guests: names(&awaited), ..for_anyone(Step::Again) },
                _ if !view.is_in(own_seat) => for_anyone(Step::Wait),
                _ if awaited.is_empty() || awaited.contains(&own_seat) => for_anyone(Step::Again),
                _ => for_anyone(Step::Wait),
            };
        }

        let step = step_for(&prompt.ask, view.settings.real_dice);
        match observer {
            Observer::Host if guests.invited.contains(&prompt.seat) => {
                Self { step, seat: prompt.seat, guests: names(&[prompt.seat]) }
            }
            Observer::Host => Self { step, seat: prompt.seat, guests: Vec::new() },
            _ if prompt.seat == own_seat => for_anyone(step),
            _ => for_anyone(Step::Wait),
        }
    }

    /// Whether this browser is asked, with no need to take over from a guest.
    pub(super) fn is_own(&self) -> bool {
        self.step != Step::Wait && self.guests.is_empty()
    }
}

fn step_for(ask: &Ask, real_dice: bool) -> Step {
    match ask {
        Ask::Roll { dice_allowed, .. } if real_dice => Step::Faces { dice: dice_allowed.to_vec() },
        Ask::Roll { dice_allowed, .. } => Step::Roll { dice: dice_allowed.to_vec() },
        Ask::Tiles { total, moves, .. } => {
            Step::Tiles { total: *total, moves: moves.iter().map(|one| one.numbers()).collect() }
        }
        Ask::Ready => Step::Ready,
        Ask::Rack { size, .. } => Step::Rack { size: *size },
        Ask::Word { letters, .. } if letters.is_empty() => Step::Finish,
        Ask::Word { .. } => Step::Word,
        Ask::Again => Step::Again,
        _ => Step::Wait,
    }
}
