use super::event::{Event, Listener};
use super::world::{Meeting, Walker};
use crate::City;

/// Buffers that one turn leaves for the next, so that turns allocate nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    pub meetings: Vec<Meeting>,
    /// The places among the walkers of those who lost a fight.
    pub losers: Vec<u32>,
    pub numbers: Vec<u32>,
    /// By walker: the alien whose draw it follows.
    pub leaders: Vec<u32>,
    /// The walkers as they stood earlier.
    pub before: Vec<Walker>,
    /// Aliens that teleported or escaped, and the cities that they reached.
    pub arrivals: Vec<(u32, u32)>,
}

impl Scratch {
    pub fn report_arrivals(
        &mut self,
        observe: Listener<'_>,
        event: impl Fn(u32, City) -> Event<'static>,
    ) {
        self.arrivals.sort_unstable();
        self.arrivals.drain(..).for_each(|(alien, city)| observe(event(alien, City(city))));
    }
}
