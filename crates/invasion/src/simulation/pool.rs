use oddsbox_chance::Key;

/// A shrinking set of cities from which one can be drawn at once.
#[derive(Clone, Debug, Default)]
pub(super) struct Pool {
    members: Vec<u32>,
    /// Each member's place in `members`.
    places: Vec<u32>,
}

impl Pool {
    pub fn fill(&mut self, cities: usize, belongs: impl Fn(u32) -> bool) {
        self.members.clear();
        self.members.extend((0..cities as u32).filter(|&city| belongs(city)));
        self.places.resize(cities, 0);
        (0..).zip(&self.members).for_each(|(place, &city)| self.places[city as usize] = place);
    }

    #[inline]
    pub fn remove(&mut self, city: u32) {
        let Some(&place) = self.places.get(city as usize) else { return };
        if self.members.get(place as usize) == Some(&city) {
            self.members.swap_remove(place as usize);
            if let Some(&moved) = self.members.get(place as usize) {
                self.places[moved as usize] = place;
            }
        }
    }

    #[inline]
    pub fn draw(&self, key: Key) -> Option<u32> {
        key.pick(&self.members).copied()
    }

    pub fn members(&self) -> &[u32] {
        &self.members
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }
}
