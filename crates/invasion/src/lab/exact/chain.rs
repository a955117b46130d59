//! The states that an invasion can reach, and what follows each. They are found as they are needed.

use hashbrown::HashMap;
use oddsbox_chance::Complaint;

use super::error::too_large;
use super::moves::{Choices, MoveChances};
use super::pairs::Pairs;
use super::state::{Branch, Cities, Future, Occupation, members};
use crate::End;

pub(super) const MAX_STATES: usize = 250_000;
/// Working out where the aliens can go is dear, and following the chances afterwards is cheap.
const MAX_WAYS: u64 = 40_000_000;

/// States in the order in which they were met, each with something known of it. Summing in that
/// order, and not the hash table's, gives the same bits in every run.
#[derive(Default)]
struct States<T> {
    places: HashMap<Occupation, u32>,
    list: Vec<(Occupation, T)>,
}

impl<T: Default> States<T> {
    fn place(&mut self, state: Occupation) -> Result<usize, Complaint> {
        let place = *self.places.entry(state).or_insert(self.list.len() as u32) as usize;
        if place == MAX_STATES {
            return Err(too_large("states", MAX_STATES as u64));
        }
        if place == self.list.len() {
            self.list.push((state, T::default()));
        }
        Ok(place)
    }
}

pub(super) struct Chain<'a> {
    moves: MoveChances<'a>,
    states: States<Future>,
    /// How many ways for the aliens to move have been worked out.
    ways: u64,
    /// By the cities that have fallen.
    pairs: HashMap<Cities, Pairs>,
    /// By state, once it has been foreseen.
    is_isolated: Vec<bool>,
}

impl<'a> Chain<'a> {
    pub fn new(moves: MoveChances<'a>) -> Self {
        Self {
            moves,
            states: States::default(),
            ways: 0,
            pairs: HashMap::new(),
            is_isolated: Vec::new(),
        }
    }

    pub fn states(&self) -> &[(Occupation, Future)] {
        &self.states.list
    }

    pub fn into_states(self) -> Vec<(Occupation, Future)> {
        self.states.list
    }

    /// Whether the aliens of a state that has been foreseen can never meet.
    pub fn is_isolated(&self, place: usize) -> bool {
        self.is_isolated[place]
    }

    /// Works out whether a state is an end and, unless it is on the last turn, what follows it.
    #[inline]
    pub fn foresee(&mut self, place: usize, is_last_turn: bool) -> Result<(), Complaint> {
        if let (state, Future::Unknown) = self.states.list[place] {
            self.is_isolated.resize(self.states.list.len(), false);
            self.is_isolated[place] = self.keeps_apart(state);
            self.states.list[place].1 = self.future(state, is_last_turn)?;
        }
        Ok(())
    }

    fn keeps_apart(&mut self, Occupation { fallen, occupied }: Occupation) -> bool {
        if occupied.count_ones() < 2 {
            return false;
        }
        self.pairs.entry(fallen).or_insert_with(|| self.moves.pairs(fallen)).keep_apart(occupied)
    }

    fn future(&mut self, state: Occupation, is_last_turn: bool) -> Result<Future, Complaint> {
        let Occupation { fallen, occupied } = state;
        Ok(match occupied.count_ones() {
            0 => Future::Ends(End::Extinct),
            1 => Future::Ends(End::LastStanding),
            _ if members(occupied).all(|city| self.moves.is_stuck(city, fallen)) => {
                Future::Ends(End::Stalemate)
            }
            _ if is_last_turn => Future::Unknown,
            _ => {
                let choices: Vec<Choices> =
                    members(occupied).map(|city| self.moves.choices(city, fallen)).collect();
                Future::GoesOn(self.arrivals(fallen, choices.iter())?)
            }
        })
    }

    /// Places the aliens one by one. A city that gets a second alien has fallen.
    pub fn arrivals<'c>(
        &mut self,
        fallen: Cities,
        aliens: impl Iterator<Item = &'c Choices>,
    ) -> Result<Vec<Branch>, Complaint> {
        let mut partial = vec![(Occupation { fallen, occupied: 0 }, 1.0)];
        for choices in aliens {
            self.ways += (partial.len() * choices.len()) as u64 + 4;
            if self.ways > MAX_WAYS {
                return Err(too_large("ways for the aliens to move", MAX_WAYS));
            }

            let mut placed = States::<f64>::default();
            for (Occupation { fallen, occupied }, chance) in partial {
                for &(city, odds) in choices.iter().filter(|choice| choice.1 > 0.0) {
                    let fallen = fallen | occupied & 1 << city;
                    let occupied = (occupied | 1 << city) & !fallen;
                    let place = placed.place(Occupation { fallen, occupied })?;
                    placed.list[place].1 += chance * odds;
                }
            }
            partial = placed.list;
        }

        let mut branches = Vec::with_capacity(partial.len());
        for (state, chance) in partial {
            let to = self.states.place(state)? as u32;
            branches.push(Branch { to, chance, has_fight: state.fallen != fallen });
        }
        Ok(branches)
    }
}
