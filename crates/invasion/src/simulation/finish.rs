//! Plays to the end without walking the aliens who no longer matter.

use std::convert::Infallible;

use super::event::{Aftermath, Alien, CutOff, Event, Fate, Listener, Outcome};
use super::world::Walker;
use super::{Audience, Simulation};
use crate::City;

const TURNS_IN_A_HURRY: u32 = 256;
/// A smaller world stays in the cache, in whatever order it is walked.
const FEWEST_CITIES_TO_SORT: usize = 1 << 15;

impl Simulation {
    /// Plays to the end. The events are those of stepping there, but this is faster.
    pub fn finish(self, mut observe: impl FnMut(Event<'_>)) -> Aftermath {
        let Ok(aftermath) = self.try_finish(|event| {
            observe(event);
            Ok::<(), Infallible>(())
        });
        aftermath
    }

    /// Plays to the end, unless the observer fails first.
    pub fn try_finish<E>(
        mut self,
        mut observe: impl FnMut(Event<'_>) -> Result<(), E>,
    ) -> Result<Aftermath, E> {
        let mut observed = Ok(());
        loop {
            let outcome = self.hurry(&mut |event| {
                if observed.is_ok() {
                    observed = observe(event);
                }
            });
            std::mem::replace(&mut observed, Ok(()))?;
            if let Some(outcome) = outcome {
                return Ok(self.aftermath(outcome));
            }
        }
    }

    /// Plays to the end for the outcome alone.
    pub(crate) fn finish_unobserved(&mut self) -> Outcome {
        self.audience = Audience::Nobody;
        // On a tiny world, enemies who can meet soon do. Looking sooner changes only which places
        // are known at the end, and nobody asks for those.
        let time_to_meet = self.world.cities().saturating_pow(2);
        self.progress.patience = self.progress.patience.min(time_to_meet);
        loop {
            if let Some(outcome) = self.hurry(&mut |_| {}) {
                return outcome;
            }
        }
    }

    /// Plays on for a while, giving up on where the loners are, and returns any outcome.
    fn hurry(&mut self, observe: Listener<'_>) -> Option<Outcome> {
        let pause = self.next_turn() + TURNS_IN_A_HURRY;
        while self.progress.outcome.is_none() && self.next_turn() < pause {
            if self.progress.work > self.progress.patience && self.audience != Audience::Tracer {
                self.progress.patience = self.progress.work.saturating_mul(3);
                self.retire_aliens();
            }
            self.play_some_turns(observe);
            self.sort_walkers_now_and_then();
            self.progress.work += self.work_a_turn();
        }
        self.progress.outcome
    }

    /// In the map's order, each walker's city is near the last one's in memory. Walks and deaths
    /// stir them ever more slowly, so the sorts grow further apart.
    #[inline]
    fn sort_walkers_now_and_then(&mut self) {
        let is_due = self.progress.turn.is_some_and(|turn| (turn + 1).is_power_of_two());
        if is_due && self.world.cities() >= FEWEST_CITIES_TO_SORT {
            self.walkers.sort_unstable_by_key(|walker| walker.site);
        }
    }

    fn retire_aliens(&mut self) {
        let is_isolated = self.is_isolated();
        if !is_isolated && self.walkers.len() == 2 {
            // They can meet, so neither is a loner.
            return;
        }

        if is_isolated && self.only_the_limit_is_left() {
            self.retired.append(&mut self.walkers);
            self.progress.retired_wander = true;
        } else if !self.rules.allow_jumps() {
            let Self { world, rules, walkers, retired, progress, .. } = self;
            progress.retired_wander |= self.regions.retire(world, *rules, walkers, retired);
        }

        if self.walkers.is_empty() {
            // The invasion has not ended, so somebody wanders, and now only the limit can end it.
            self.progress.turn = Some(self.rules.0.max_turns - 1);
        }
    }

    /// Whether isolated aliens can bring about neither a stalemate nor an event that is wanted.
    fn only_the_limit_is_left(&mut self) -> bool {
        let Self { world, isolation, walkers, progress, .. } = self;
        let walks_for_ever =
            |walker: &Walker| !isolation.may_reach_dead_end(world, world.city(walker.site));
        if world.can_teleport() {
            self.audience == Audience::Nobody || walkers.iter().all(walks_for_ever)
        } else {
            progress.retired_wander || walkers.iter().any(walks_for_ever)
        }
    }

    fn aftermath(mut self, outcome: Outcome) -> Aftermath {
        let mut survivors: Vec<u32> =
            self.walkers.iter().chain(&self.retired).map(|walker| walker.number).collect();
        survivors.sort_unstable();
        let places = self.known_places();

        let mut cut_off = None;
        if outcome.fate == Fate::Isolated {
            let turn = self.rewind_to_cut_off();
            cut_off = Some(CutOff { turn, places: self.known_places() });
        }
        Aftermath { outcome, survivors, places, cut_off, standing: self.world.standing }
    }

    /// Of the aliens who are still walked, and of those who were trapped when they retired.
    fn known_places(&self) -> Vec<Alien> {
        let trapped = self.retired.iter().filter(|walker| self.world.is_dead_end(walker.site));
        let alien = |walker: &Walker| Alien {
            number: walker.number,
            city: City(self.world.city(walker.site)),
        };
        let mut places: Vec<Alien> = self.walkers.iter().chain(trapped).map(alien).collect();
        places.sort_unstable();
        places.dedup_by_key(|alien| alien.number);
        places
    }

    /// The first turn after which the survivors of a finished, isolated invasion were so. It leaves
    /// the walkers where they were then.
    ///
    /// The world has not changed since the last fight, so the moves since can be made again.
    pub(crate) fn rewind_to_cut_off(&mut self) -> u32 {
        let mut turn = self.progress.last_fight;
        self.walkers.clone_from(&self.after_last_fight);
        // These are walkers again.
        self.retired.truncate(self.progress.retired_by_last_fight);
        if self.is_isolated() {
            return turn;
        }

        // Isolation lasts, so it is enough to look after longer and longer strides.
        let mut stride = 1;
        loop {
            self.scratch.before.clone_from(&self.walkers);
            for later in turn + 1..=turn + stride {
                self.scratch.meetings.clear();
                self.walk(later, &mut |_| {});
            }

            if !self.is_isolated() {
                turn += stride;
                stride *= 2;
            } else if stride == 1 {
                return turn + 1;
            } else {
                self.walkers.clone_from(&self.scratch.before);
                stride = 1;
            }
        }
    }
}
