//! A city with so many roads that closing up its list after each fall would take too long.

/// Which of a city's roads are open, as a Fenwick tree over their places in the map's order.
#[derive(Clone, Debug)]
pub(super) struct Hub {
    /// Each road's target and place, by target.
    roads: Vec<(u32, u32)>,
    is_open: Vec<bool>,
    /// From 1: how many are open in the run that ends here, whose length is the lowest set bit.
    runs: Vec<u32>,
    open: u32,
}

impl Hub {
    /// With every road open.
    pub fn new(targets: &[u32]) -> Self {
        let mut roads: Vec<_> = targets.iter().copied().zip(0..).collect();
        roads.sort_unstable();
        Self {
            roads,
            is_open: vec![true; targets.len()],
            runs: (0..=targets.len()).map(|end| run_length(end) as u32).collect(),
            open: targets.len() as u32,
        }
    }

    pub fn open(&self) -> u32 {
        self.open
    }

    pub fn close_roads_to(&mut self, city: u32) {
        let first = self.roads.partition_point(|&(to, _)| to < city);
        for &(_, place) in self.roads[first..].iter().take_while(|&&(to, _)| to == city) {
            if !std::mem::take(&mut self.is_open[place as usize]) {
                continue;
            }
            self.open -= 1;
            let mut end = place as usize + 1;
            while let Some(run) = self.runs.get_mut(end) {
                *run -= 1;
                end += run_length(end);
            }
        }
    }

    /// The place among all the roads of the open one that has `before` open ones before it.
    pub fn place_of(&self, mut before: u32) -> u32 {
        let mut place = 0;
        for bit in (0..=self.runs.len().ilog2()).rev() {
            if let Some(&run) = self.runs.get(place + (1 << bit))
                && run <= before
            {
                place += 1 << bit;
                before -= run;
            }
        }
        place as u32
    }
}

fn run_length(end: usize) -> usize {
    end & end.wrapping_neg()
}
