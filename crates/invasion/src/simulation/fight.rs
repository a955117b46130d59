//! The second half of a turn: enemies who met fight, and the losers escape or die.

use super::event::{Event, Listener};
use super::scratch::Scratch;
use super::world::Meeting;
use super::{Audience, Simulation};
use crate::{City, Enemies};

/// No alien has this number.
const DEAD: u32 = 0;

impl Simulation {
    /// Settles the cities where enemies met, and says whether there were any.
    pub(super) fn fight(&mut self, turn: u32, observe: Listener<'_>) -> bool {
        let is_plain = self.rules.0.teams.is_none() && !self.rules.allow_jumps();
        if is_plain && self.audience == Audience::Nobody {
            self.kill_all_who_met();
            return true;
        }

        let Scratch { meetings, losers, numbers, .. } = &mut self.scratch;
        meetings.sort_unstable_by_key(|meeting| {
            u64::from(meeting.site) << 32 | u64::from(meeting.walker)
        });
        meetings.dedup();
        losers.clear();

        let fallen_before = self.fallen.len();
        let number = |meeting: &Meeting| self.walkers[meeting.walker as usize].number;
        let side = |meeting: &Meeting| self.rules.side(number(meeting));
        for crowd in meetings.chunk_by(|a, b| a.site == b.site) {
            if crowd.iter().all(|meeting| side(meeting) == side(&crowd[0])) {
                continue;
            }
            let holder = match self.rules.0.enemies {
                Enemies::Destroy => None,
                Enemies::Outnumber => largest_side(crowd.iter().map(side), numbers),
            };

            numbers.clear();
            for meeting in crowd.iter().filter(|meeting| Some(side(meeting)) != holder) {
                numbers.push(number(meeting));
                losers.push(meeting.walker);
            }
            numbers.sort_unstable();

            let city = City(self.world.city(crowd[0].site));
            if let Some(team) = holder {
                observe(Event::Held { turn, city, team, aliens: numbers });
            } else {
                observe(Event::Destroyed { turn, city, aliens: numbers });
                self.fallen.push(city.0);
            }
        }

        let fought = !losers.is_empty();
        if self.fallen.len() > fallen_before {
            self.world.destroy(&self.fallen[fallen_before..]);
            self.isolation.forget();
        }
        self.escape_or_die(turn, observe);
        fought
    }

    /// The fights of aliens who have no friends and no escape, where their order does not matter.
    fn kill_all_who_met(&mut self) {
        let walkers = &mut self.walkers[..];
        for [earlier, later] in self.scratch.meetings.as_chunks().0 {
            walkers[earlier.walker as usize].number = DEAD;
            walkers[later.walker as usize].number = DEAD;
        }

        // `retain` would branch on each walker's fate, which cannot be foreseen.
        let mut kept = 0;
        for place in 0..walkers.len() {
            let walker = walkers[place];
            walkers[kept] = walker;
            kept += usize::from(walker.number != DEAD);
        }
        self.progress.sides -= (walkers.len() - kept) as u32;
        self.walkers.truncate(kept);

        let fallen_before = self.fallen.len();
        for [meeting, _] in self.scratch.meetings.as_chunks().0 {
            let city = self.world.city(meeting.site);
            if std::mem::take(&mut self.world.standing[city as usize]) {
                self.fallen.push(city);
            }
        }
        // After the last fight of all, nobody needs the roads.
        if self.progress.sides > 1 {
            self.world.destroy(&self.fallen[fallen_before..]);
            self.isolation.forget();
        }
    }

    fn escape_or_die(&mut self, turn: u32, observe: Listener<'_>) {
        let key = self.keys.escapes.at(turn.into());
        // Removing from the back first leaves the other places as they are.
        self.scratch.losers.sort_unstable();
        while let Some(place) = self.scratch.losers.pop() {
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
        self.scratch.report_arrivals(observe, |alien, city| Event::Escaped { turn, alien, city });
    }
}

/// The side that occurs more often than any other, if one does.
fn largest_side(sides: impl Iterator<Item = u32>, buffer: &mut Vec<u32>) -> Option<u32> {
    buffer.clear();
    buffer.extend(sides);
    buffer.sort_unstable();

    let groups = || buffer.chunk_by(|a, b| a == b);
    let most = groups().map(<[u32]>::len).max()?;
    let mut largest = groups().filter(|group| group.len() == most);
    match (largest.next(), largest.next()) {
        (Some(only), None) => Some(only[0]),
        _ => None,
    }
}
