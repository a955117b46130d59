//! Whose turn it is. On the same rack, that is everyone's who has a screen to themselves.

use std::collections::BTreeSet;

use oddsbox_chance::Seat;

use super::state::QuackeyState;

#[derive(Debug, Default)]
pub(crate) struct Turns {
    /// The seats that are played away from the host's screen.
    pub own_devices: BTreeSet<Seat>,
    /// Those who have asked for their letters, and are yet to get them.
    ready: BTreeSet<Seat>,
}

impl Turns {
    /// Whether several may be playing at one time.
    pub fn are_at_once(&self, state: &QuackeyState) -> bool {
        state.game.same_rack && !self.own_devices.is_empty() && state.shares_unfinished_rack()
    }

    /// The seats that are playing or may begin: the one at the host's screen, and then any others.
    pub fn active(&self, state: &QuackeyState) -> Vec<Seat> {
        let is_person = |seat: Seat| state.players.is_person(seat);
        let unfinished = state.seats().filter(|&seat| !state.has_finished(seat));
        if !self.are_at_once(state) {
            let may_go = unfinished.filter(|&seat| is_person(seat) || !state.needs_throw());
            return next_of(state, may_go).into_iter().collect();
        }

        // Bots wait for the people, who could learn nothing from them.
        let people = unfinished.filter(|&seat| is_person(seat));
        let (away, here): (Vec<_>, Vec<_>) = people.partition(|s| self.own_devices.contains(s));
        let mut active: Vec<Seat> = next_of(state, here).into_iter().chain(away).collect();
        if state.needs_throw() {
            active.truncate(1);
        }
        active
    }

    pub fn is_ready(&self, seat: Seat) -> bool {
        self.ready.contains(&seat)
    }

    pub fn note_ready(&mut self, seat: Seat) {
        self.ready.insert(seat);
    }

    /// Real dice are seen by all as they fall, so their throw is everyone's start.
    pub fn note_throw(&mut self, state: &QuackeyState) {
        if self.are_at_once(state) {
            self.ready = self.yet_to_begin(state).into_iter().collect();
        }
    }

    pub fn forget_ready(&mut self) {
        self.ready.clear();
    }

    /// The next seat to get its letters, once all who start together are ready.
    pub fn starter(&self, state: &QuackeyState) -> Option<Seat> {
        let waiting = self.yet_to_begin(state);
        if waiting.iter().all(|&seat| self.is_ready(seat)) {
            waiting.first().copied()
        } else {
            None
        }
    }

    pub fn yet_to_begin(&self, state: &QuackeyState) -> Vec<Seat> {
        self.active(state).into_iter().filter(|&seat| !state.has_begun(seat)).collect()
    }
}

/// A play that has begun goes before one that has not.
fn next_of(state: &QuackeyState, seats: impl IntoIterator<Item = Seat>) -> Option<Seat> {
    seats.into_iter().min_by_key(|&seat| (!state.is_playing(seat), seat))
}
