//! The rules of one turn: land or move, fight, escape, and check for the end.

use super::scratch::Scratch;
use super::world::{Meeting, Walker};
use super::{End, Event, Outcome, Simulation};
use crate::{City, Landing};

type Observer<'a> = &'a mut dyn FnMut(Event<'_>);

impl Simulation {
    #[inline]
    pub(super) fn play_turn(&mut self, observe: Observer<'_>) {
        let turn = self.progress.turn.map_or(0, |last| last + 1);
        self.progress.turn = Some(turn);
        self.scratch.meetings.clear();
        let mass_teleport = self.rules.0.mass_teleport == Some(self.progress.quiet_turns);
        if turn == 0 {
            self.land();
        } else if mass_teleport {
            self.jump(turn, observe);
        } else if self.rules.0.advanced_tech
            && self.walkers.iter().any(|w| self.world.is_dead_end(w.site))
        {
            self.walk_or_teleport(turn, observe);
        } else {
            self.world.walk(
                &mut self.walkers,
                self.keys.moves.at(turn.into()),
                &mut self.scratch.meetings,
            );
        }
        let fought = !self.scratch.meetings.is_empty() && self.fight(turn, observe);
        let quiet = !(turn == 0 || mass_teleport || fought);
        self.progress.quiet_turns = if quiet { self.progress.quiet_turns + 1 } else { 0 };
        if let Some(reason) = self.end(turn) {
            self.progress.outcome = Some(self.outcome(turn, reason));
        }
    }

    fn land(&mut self) {
        let (cities, landing) = (self.world.cities() as u32, self.rules.0.landing);
        let vacant = &mut self.scratch.numbers;
        vacant.clear();
        vacant.extend(0..if landing == Landing::Spread { cities } else { 0 });
        let mut city = |number: u32| {
            let key = self.keys.landing.at(number.into());
            match landing {
                Landing::Spread => vacant.swap_remove(key.below(vacant.len() as u32) as usize),
                Landing::Fight | Landing::Truce => key.below(cities),
            }
        };
        let walker = |number| Walker { site: self.world.site(city(number)), number };
        self.walkers.extend((1..=self.rules.0.aliens).map(walker));
        if landing == Landing::Fight {
            self.world.find_meetings(&self.walkers, &mut self.scratch.meetings);
        }
    }

    fn jump(&mut self, turn: u32, observe: Observer<'_>) {
        observe(Event::MassTeleport { turn });
        let key = self.keys.moves.at(turn.into());
        for walker in &mut self.walkers {
            let city = self.world.refuges.draw(key.at(walker.number.into()));
            walker.site = city.map_or(walker.site, |city| self.world.site(city));
        }
        self.world.find_meetings(&self.walkers, &mut self.scratch.meetings);
    }

    fn walk_or_teleport(&mut self, turn: u32, observe: Observer<'_>) {
        let (world, turn_key) = (&self.world, self.keys.moves.at(turn.into()));
        for walker in &mut self.walkers {
            let key = turn_key.at(walker.number.into());
            if world.is_dead_end(walker.site)
                && let Some(city) = world.with_exit.draw(key)
            {
                self.scratch.arrivals.push((walker.number, city));
                walker.site = world.site(city);
            } else {
                walker.site = *key.pick(world.next_sites(walker.site)).unwrap_or(&walker.site);
            }
        }
        self.report_arrivals(observe, |alien, city| Event::Teleported { turn, alien, city });
        self.world.find_meetings(&self.walkers, &mut self.scratch.meetings);
    }

    /// Destroys the cities where enemies met, and says whether there were any.
    fn fight(&mut self, turn: u32, observe: Observer<'_>) -> bool {
        let Scratch { meetings, fighters, numbers, .. } = &mut self.scratch;
        meetings.sort_unstable_by_key(|meeting| {
            u64::from(meeting.site) << 32 | u64::from(meeting.walker)
        });
        meetings.dedup();
        fighters.clear();
        let fallen_before = self.fallen.len();
        for crowd in meetings.chunk_by(|a, b| a.site == b.site) {
            numbers.clear();
            numbers
                .extend(crowd.iter().map(|meeting| self.walkers[meeting.walker as usize].number));
            if numbers.iter().any(|&alien| self.rules.side(alien) != self.rules.side(numbers[0])) {
                let city = self.world.city(crowd[0].site);
                numbers.sort_unstable();
                observe(Event::Destroyed { turn, city: City(city), aliens: numbers });
                self.fallen.push(city);
                fighters.extend(crowd.iter().map(|meeting| meeting.walker));
            }
        }
        self.world.destroy(&self.fallen[fallen_before..]);
        self.escape_or_die(turn, observe);
        self.fallen.len() > fallen_before
    }

    fn escape_or_die(&mut self, turn: u32, observe: Observer<'_>) {
        let key = self.keys.escapes.at(turn.into());
        // Removing from the back first leaves the other places as they are.
        self.scratch.fighters.sort_unstable();
        while let Some(place) = self.scratch.fighters.pop() {
            let walker = &mut self.walkers[place as usize];
            let spare_life = self.lives.get_mut(walker.number as usize).is_some_and(|lives| {
                *lives -= 1;
                *lives > 0
            });
            if spare_life && let Some(city) = self.world.refuges.draw(key.at(walker.number.into()))
            {
                self.scratch.arrivals.push((walker.number, city));
                walker.site = self.world.site(city);
                continue;
            }
            let last_of_side = self.rules.team(walker.number).is_none_or(|team| {
                self.team_sizes[team as usize] -= 1;
                self.team_sizes[team as usize] == 0
            });
            self.progress.sides -= u32::from(last_of_side);
            self.walkers.swap_remove(place as usize);
        }
        self.report_arrivals(observe, |alien, city| Event::Escaped { turn, alien, city });
    }

    fn report_arrivals(
        &mut self,
        observe: Observer<'_>,
        event: impl Fn(u32, City) -> Event<'static>,
    ) {
        self.scratch.arrivals.sort_unstable();
        self.scratch.arrivals.drain(..).for_each(|(alien, city)| observe(event(alien, City(city))));
    }

    #[inline]
    fn end(&mut self, turn: u32) -> Option<End> {
        let sides = self.progress.sides;
        match sides {
            0 => Some(End::Extinct),
            1 => Some(End::LastStanding),
            _ if !self.can_go_on() && !self.enemies_share_a_city() => Some(End::Stalemate),
            _ => (turn >= self.rules.0.max_turns).then_some(End::TurnLimit),
        }
    }

    /// Whether any alien can move or teleport.
    #[inline]
    fn can_go_on(&mut self) -> bool {
        let can_move = |walker: &Walker| !self.world.is_dead_end(walker.site);
        if self.walkers.get(self.progress.mover).is_some_and(can_move)
            || self.progress.retired_wander
            || self.rules.0.mass_teleport.is_some()
            || !self.world.with_exit.is_empty()
        {
            return true;
        }
        self.walkers.iter().position(can_move).map(|mover| self.progress.mover = mover).is_some()
    }

    /// They can after a truce or an escape.
    fn enemies_share_a_city(&mut self) -> bool {
        self.scratch.meetings.clear();
        self.world.find_meetings(&self.walkers, &mut self.scratch.meetings);
        let side =
            |meeting: &Meeting| self.rules.side(self.walkers[meeting.walker as usize].number);
        self.scratch
            .meetings
            .as_chunks()
            .0
            .iter()
            .any(|[earlier, later]| side(earlier) != side(later))
    }

    fn outcome(&self, turn: u32, reason: End) -> Outcome {
        let last_team =
            (0..).zip(&self.team_sizes).find(|&(_, &size)| size > 0).map(|(team, _)| team);
        Outcome {
            turn,
            reason,
            aliens_left: (self.walkers.len() + self.retired.len()) as u32,
            cities_left: (self.world.cities() - self.fallen.len()) as u32,
            cities_destroyed: self.fallen.len() as u32,
            winning_team: last_team.filter(|_| reason == End::LastStanding),
        }
    }
}
