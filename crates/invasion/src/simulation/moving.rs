//! The first half of a turn: the aliens land, walk, teleport or jump, and some of them meet.

use super::Simulation;
use super::event::{Event, Listener};
use super::scratch::Scratch;
use super::world::{Meeting, Walker};
use crate::{Allies, City, Landing};

impl Simulation {
    pub(super) fn land(&mut self) {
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

    pub(super) fn jump(&mut self, turn: u32, observe: Listener<'_>) {
        observe(Event::MassTeleport { turn });
        let key = self.keys.moves.at(turn.into());
        for walker in &mut self.walkers {
            let city = self.world.refuges.draw(key.at(walker.number.into()));
            walker.site = city.map_or(walker.site, |city| self.world.site(city));
        }
        self.world.find_meetings(&self.walkers, &mut self.scratch.meetings);
    }

    #[inline]
    pub(super) fn walk(&mut self, turn: u32, observe: Listener<'_>) {
        if self.any_teleports() || self.rules.0.allies == Allies::Band || self.world.has_hubs() {
            self.walk_or_teleport(turn, observe);
        } else {
            let key = self.keys.moves.at(turn.into());
            self.world.walk(&mut self.walkers, key, &mut self.scratch.meetings);
        }
    }

    #[inline]
    pub(super) fn any_teleports(&self) -> bool {
        self.rules.0.advanced_tech
            && self.walkers.iter().any(|walker| self.world.is_dead_end(walker.site))
    }

    fn walk_or_teleport(&mut self, turn: u32, observe: Listener<'_>) {
        self.choose_leaders();
        let (world, turn_key) = (&self.world, self.keys.moves.at(turn.into()));
        for (walker, &leader) in self.walkers.iter_mut().zip(&self.scratch.leaders) {
            let key = turn_key.at(leader.into());
            if world.is_dead_end(walker.site)
                && let Some(city) = world.with_exit.draw(key)
            {
                self.scratch.arrivals.push((walker.number, city));
                walker.site = world.site(city);
            } else {
                walker.site = world.random_exit(walker.site, key);
            }
        }
        self.scratch.report_arrivals(observe, |alien, city| Event::Teleported {
            turn,
            alien,
            city,
        });
        self.world.find_meetings(&self.walkers, &mut self.scratch.meetings);
    }

    /// Notes whose draw each walker follows: its own, or that of the lowest number in its band.
    fn choose_leaders(&mut self) {
        let Scratch { meetings, leaders, .. } = &mut self.scratch;
        leaders.clear();
        leaders.extend(self.walkers.iter().map(|walker| walker.number));
        if self.rules.0.allies == Allies::Pass {
            return;
        }

        self.world.find_meetings(&self.walkers, meetings);
        let number = |meeting: &Meeting| self.walkers[meeting.walker as usize].number;
        let band = |meeting: &Meeting| (meeting.site, self.rules.side(number(meeting)));
        meetings.sort_unstable_by_key(|meeting| (band(meeting), number(meeting)));
        for members in meetings.chunk_by(|a, b| band(a) == band(b)) {
            for member in members {
                leaders[member.walker as usize] = number(&members[0]);
            }
        }
        meetings.clear();
    }

    /// Reports each landing, or each move from the sites in `before`.
    pub(super) fn trace(&self, turn: u32, before: &[Walker], jumped: bool, observe: Listener<'_>) {
        let city_of = |walker: &Walker| City(self.world.city(walker.site));
        let mut places: Vec<usize> = (0..self.walkers.len()).collect();
        places.sort_unstable_by_key(|&place| self.walkers[place].number);

        for place in places {
            let alien = self.walkers[place].number;
            let city = city_of(&self.walkers[place]);
            match before.get(place) {
                None => observe(Event::Landed { turn, alien, city }),
                Some(earlier) if jumped || !self.world.is_dead_end(earlier.site) => {
                    observe(Event::Moved { turn, alien, from: city_of(earlier), city });
                }
                // It stayed, or its teleport has been reported.
                Some(_) => {}
            }
        }
    }
}
