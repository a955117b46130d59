//! Where one alien can go, among the cities that stand.

use super::pairs::Pairs;
use super::state::Cities;
use crate::map::Roads;

/// Where one alien may go, and how likely each city is.
pub(super) type Choices = Vec<(usize, f64)>;

#[derive(Clone, Copy)]
pub(super) struct MoveChances<'a> {
    pub roads: &'a Roads,
    pub advanced_tech: bool,
}

impl MoveChances<'_> {
    pub fn landing(self) -> Choices {
        let cities = self.roads.cities();
        (0..cities).map(|city| (city, 1.0 / cities as f64)).collect()
    }

    /// Nobody fights during a truce, so the landing and the first move are one step.
    pub fn landing_and_first_move(self) -> Choices {
        let cities = self.roads.cities();
        let mut choices: Choices = (0..cities).map(|city| (city, 0.0)).collect();
        for (to, chance) in (0..cities).flat_map(|city| self.choices(city, 0)) {
            choices[to].1 += chance / cities as f64;
        }
        choices
    }

    pub fn choices(self, city: usize, fallen: Cities) -> Choices {
        let mut targets: Vec<usize> = self.exits(city, fallen).collect();
        if targets.is_empty() {
            targets.extend(self.teleports(fallen));
        }
        if targets.is_empty() {
            targets.push(city);
        }
        targets.iter().map(|&to| (to, 1.0 / targets.len() as f64)).collect()
    }

    pub fn is_stuck(self, city: usize, fallen: Cities) -> bool {
        self.exits(city, fallen).chain(self.teleports(fallen)).next().is_none()
    }

    /// That each alien lands in a dead end of its own.
    pub fn chance_of_stalemate_on_landing(self, aliens: u32) -> f64 {
        let cities = self.roads.cities();
        let dead_ends = (0..cities).filter(|&city| self.is_stuck(city, 0)).count();
        (0..aliens as usize)
            .map(|taken| dead_ends.saturating_sub(taken) as f64 / cities as f64)
            .product()
    }

    pub fn pairs(self, fallen: Cities) -> Pairs {
        let moves_from = |city| -> Cities {
            self.choices(city, fallen).iter().fold(0, |all, &(to, _)| all | 1 << to)
        };
        let moves: Vec<Cities> = (0..self.roads.cities()).map(moves_from).collect();
        Pairs::new(&moves)
    }

    fn exits(self, city: usize, fallen: Cities) -> impl Iterator<Item = usize> {
        let all = self.roads.exits.of(city as u32).iter().map(|&to| to as usize);
        all.filter(move |to| fallen >> to & 1 == 0)
    }

    fn teleports(self, fallen: Cities) -> impl Iterator<Item = usize> {
        let cities = 0..if self.advanced_tech { self.roads.cities() } else { 0 };
        cities.filter(move |&city| {
            fallen >> city & 1 == 0 && self.exits(city, fallen).next().is_some()
        })
    }
}
