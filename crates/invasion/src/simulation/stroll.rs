//! Plays the quiet turns of the last few aliens in one loop. They are most of a trial's turns.

use std::ops::Range;

use oddsbox_chance::Key;

use super::event::Listener;
use super::world::{Battlefield, Walker};
use super::{Audience, Simulation};
use crate::Allies;

/// Turns on which the walkers do nothing but take roads, unless they meet or are trapped.
struct Stroll {
    turns: Range<u32>,
    moves: Key,
    has_advanced_tech: bool,
}

impl Simulation {
    /// Plays one turn or more, of which all but the last are quiet.
    #[inline]
    pub(super) fn play_some_turns(&mut self, observe: Listener<'_>) {
        let walk = match self.walkers.len() {
            2 => Stroll::walk::<2>,
            3 => Stroll::walk::<3>,
            4 => Stroll::walk::<4>,
            5 => Stroll::walk::<5>,
            6 => Stroll::walk::<6>,
            _ => return self.play_turn(observe),
        };
        let Some(stroll) = self.plan_stroll() else { return self.play_turn(observe) };

        let last = walk(&stroll, &self.world, &mut self.walkers);
        let quiet_turns = last - stroll.turns.start;
        self.progress.quiet_turns += quiet_turns;
        self.progress.work += quiet_turns as usize * self.work_a_turn();

        self.scratch.meetings.clear();
        self.world.find_meetings(&self.walkers, &mut self.scratch.meetings);
        self.settle_turn(last, false, observe);
    }

    /// There is none if the next turn needs more than roads.
    #[inline]
    fn plan_stroll(&self) -> Option<Stroll> {
        let (setup, progress) = (&self.rules.0, &self.progress);
        let played = progress.turn?;
        if self.audience == Audience::Tracer
            || setup.allies == Allies::Band
            || self.world.has_hubs()
        {
            return None;
        }
        if self.any_teleports() {
            return None;
        }

        // It stops wherever single turns would, or `start` would report other places.
        let until_retiring = (progress.patience - progress.work) / self.work_a_turn() + 1;
        let mut length = until_retiring.min((setup.max_turns - played) as usize) as u32;
        if let Some(quiet_turns) = setup.mass_teleport {
            length = length.min(quiet_turns - progress.quiet_turns);
        }
        (length > 0).then_some(Stroll {
            turns: played + 1..played + 1 + length,
            moves: self.keys.moves,
            has_advanced_tech: setup.advanced_tech,
        })
    }
}

impl Stroll {
    /// Moves `N` walkers until something may come of it, and returns the last turn walked. With
    /// their number known, they stay in registers and need no stamps to meet.
    fn walk<const N: usize>(&self, world: &Battlefield, walkers: &mut [Walker]) -> u32 {
        let mut sites: [u32; N] = std::array::from_fn(|place| walkers[place].site);
        let numbers: [u32; N] = std::array::from_fn(|place| walkers[place].number);

        // Keys are made ahead of their turn, so that no move waits for one.
        let mut turn = self.turns.start;
        let draws_of = |key: Key| numbers.map(|number| key.at(number.into()));
        let mut draws = draws_of(self.moves.at(turn.into()));
        let mut next_key = self.moves.at(u64::from(turn) + 1);
        loop {
            for place in 0..N {
                sites[place] = world.plain_exit(sites[place], draws[place]);
            }
            draws = draws_of(next_key);
            next_key = self.moves.at(u64::from(turn) + 2);

            let any_meet = (1..N).any(|place| sites[..place].contains(&sites[place]));
            let is_trapped = |&site: &u32| world.is_dead_end(site);
            let is_stuck = if self.has_advanced_tech {
                sites.iter().any(is_trapped)
            } else {
                sites.iter().all(is_trapped)
            };
            if any_meet || is_stuck || turn + 1 == self.turns.end {
                break;
            }
            turn += 1;
        }

        for (walker, site) in walkers.iter_mut().zip(sites) {
            walker.site = site;
        }
        turn
    }
}
