//! Puts cities on a grid so that most roads are short, where their compass directions are no guide.

use oddsbox_chance::Key;
use oddsbox_invasion::Map;

/// A hub cannot be near all its neighbours, and weighing them all would be slow.
const NEIGHBOURS_WEIGHED: usize = 12;
const TRIES_A_CITY: usize = 400;
const MOST_TRIES: usize = 1_500_000;
/// How much worse a swap may make things at first. It falls to nothing.
const FIRST_TOLERANCE: f32 = 0.35;
const NOBODY: usize = usize::MAX;

struct Lattice {
    side: usize,
    neighbours: Vec<Vec<usize>>,
    /// By city, its cell.
    cells: Vec<usize>,
    /// By cell, its city.
    cities: Vec<usize>,
}

/// By city, its column and row.
pub(super) fn places(map: &Map) -> Vec<[i32; 2]> {
    let mut grid = Lattice::along_a_walk(neighbours(map));
    let count = grid.cells.len();
    let tries = MOST_TRIES.min(TRIES_A_CITY * count);
    let key = Key::of("layout");
    for attempt in 0..tries {
        let tolerance = FIRST_TOLERANCE * (1.0 - attempt as f32 / tries as f32);
        grid.try_swap(attempt % count, key.at(attempt as u64), tolerance);
    }
    grid.cells.iter().map(|&cell| grid.point(cell)).collect()
}

/// Whichever way their roads run.
fn neighbours(map: &Map) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); map.cities().len()];
    for from in map.cities() {
        for road in map.roads(from).filter(|road| road.to != from) {
            for (city, other) in [(from.index(), road.to.index()), (road.to.index(), from.index())]
            {
                if neighbours[city].len() < NEIGHBOURS_WEIGHED && !neighbours[city].contains(&other)
                {
                    neighbours[city].push(other);
                }
            }
        }
    }
    neighbours
}

impl Lattice {
    /// Lays a depth-first walk to and fro across the rows, so that each step of it is a short road.
    fn along_a_walk(neighbours: Vec<Vec<usize>>) -> Self {
        let count = neighbours.len();
        let side = (count + count / 4).isqrt() + 1;
        let mut grid = Self {
            side,
            neighbours,
            cells: vec![NOBODY; count],
            cities: vec![NOBODY; side * side],
        };

        let mut placed = 0;
        let mut to_visit: Vec<usize> = (0..count).rev().collect();
        while let Some(city) = to_visit.pop() {
            if grid.cells[city] != NOBODY {
                continue;
            }
            let (row, along) = (placed / side, placed % side);
            let column = if row % 2 == 0 { along } else { side - 1 - along };
            grid.put(city, row * side + column);
            placed += 1;
            to_visit.extend(&grid.neighbours[city]);
        }
        grid
    }

    /// Moves a city beside one of its neighbours, in exchange for whatever is there.
    fn try_swap(&mut self, city: usize, key: Key, tolerance: f32) {
        let Some(&neighbour) = key.pick(&self.neighbours[city]) else { return };
        let [column, row] = self.point(self.cells[neighbour]);
        let beside = |at: i32, axis| {
            (at + key.at(axis).below(3) as i32 - 1).clamp(0, self.side as i32 - 1) as usize
        };
        let target = beside(row, 0) * self.side + beside(column, 1);

        let (home, other) = (self.cells[city], self.cities[target]);
        let before = self.strain(city) + self.strain(other);
        self.put(other, home);
        self.put(city, target);
        if self.strain(city) + self.strain(other) > before + tolerance * key.at(2).fraction() as f32
        {
            self.put(other, target);
            self.put(city, home);
        }
    }

    /// It levels off, so that a few long roads are preferred to many middling ones.
    fn strain(&self, city: usize) -> f32 {
        let Some(neighbours) = self.neighbours.get(city) else { return 0.0 };
        let [column, row] = self.point(self.cells[city]);
        let mut strain = 0.0;
        for &neighbour in neighbours {
            let [to_column, to_row] = self.point(self.cells[neighbour]);
            let square = ((to_column - column).pow(2) + (to_row - row).pow(2)) as f32;
            strain += square / (square + 4.0);
        }
        strain
    }

    fn put(&mut self, city: usize, cell: usize) {
        self.cities[cell] = city;
        if city != NOBODY {
            self.cells[city] = cell;
        }
    }

    fn point(&self, cell: usize) -> [i32; 2] {
        [(cell % self.side) as i32, (cell / self.side) as i32]
    }
}
