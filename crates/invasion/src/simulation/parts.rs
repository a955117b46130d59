//! The strong parts of the standing world, and the rhythm that each forces on a walk.

use std::ops::Range;

use super::world::Battlefield;

const UNSEEN: u32 = 0;
const NO_PART: u32 = u32::MAX;

/// Where an alien can go next. A node is a city or, after the last city, the teleporter: every dead
/// end leads to it, and it leads at once to every city with an exit.
pub(super) struct MoveGraph<'a> {
    world: &'a Battlefield,
    teleporter: [u32; 1],
}

impl<'a> MoveGraph<'a> {
    pub fn new(world: &'a Battlefield) -> Self {
        Self { world, teleporter: [world.cities() as u32] }
    }

    /// The nodes that follow this one. A trapped alien has none.
    pub fn after(&self, node: u32) -> impl Iterator<Item = u32> {
        self.listed(node).iter().copied().filter(|&to| self.is_open(to))
    }

    /// How many turns it takes to leave a node.
    pub fn duration(&self, node: u32) -> u32 {
        u32::from(node != self.teleporter[0])
    }

    /// With the cities that have fallen.
    #[inline]
    fn listed(&self, node: u32) -> &[u32] {
        if node == self.teleporter[0] {
            self.world.with_exit.members()
        } else if self.world.can_teleport() && self.is_dead_end(node) {
            &self.teleporter
        } else {
            self.world.roads().exits.of(node)
        }
    }

    fn is_open(&self, node: u32) -> bool {
        node == self.teleporter[0] || self.world.standing[node as usize]
    }

    fn is_dead_end(&self, node: u32) -> bool {
        node != self.teleporter[0] && self.world.is_dead_end(self.world.site(node))
    }
}

/// Nodes of which each can reach every other.
#[derive(Clone, Debug)]
pub(super) struct MapPart {
    members: Range<u32>,
    /// Arriving this many turns later leads to the same closed parts, in the same phases. For a
    /// closed part it is the period. 0 means that every turn counts.
    pub modulus: u32,
    /// Whether no move leaves it.
    pub is_closed: bool,
    pub leads_to_dead_end: bool,
}

#[derive(Clone, Copy, Debug)]
struct SearchNode {
    /// When the search first saw it, from 1.
    rank: u32,
    part: u32,
    /// The turns that the search took to get here.
    depth: u32,
}

/// A node on the search's path.
#[derive(Clone, Copy, Debug)]
struct SearchFrame {
    node: u32,
    tried: u32,
    /// The lowest rank of an unplaced node that it is known to reach.
    lowest: u32,
}

/// The parts that have been reached so far, by Tarjan's method. A move never leads to a part with a
/// higher number.
#[derive(Clone, Debug, Default)]
pub(super) struct Parts {
    nodes: Vec<SearchNode>,
    parts: Vec<MapPart>,
    members: Vec<u32>,
    unplaced: Vec<u32>,
    path: Vec<SearchFrame>,
}

impl Parts {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.parts.clear();
        self.members.clear();
    }

    /// The number of the part of a node that has been explored.
    pub fn number_of(&self, node: u32) -> u32 {
        self.nodes[node as usize].part
    }

    pub fn part(&self, number: u32) -> &MapPart {
        &self.parts[number as usize]
    }

    pub fn count(&self) -> u32 {
        self.parts.len() as u32
    }

    /// Each move that leaves a part, as the nodes at its two ends.
    pub fn ways_out(&self, moves: &MoveGraph<'_>, number: u32) -> impl Iterator<Item = (u32, u32)> {
        let MapPart { members, is_closed, .. } = self.part(number);
        let members = &self.members[members.start as usize..members.end as usize];
        // A closed part is often the whole world, and need not be searched.
        let members = if *is_closed { &[] } else { members };

        let all = members.iter().flat_map(|&from| moves.after(from).map(move |to| (from, to)));
        all.filter(move |&(_, to)| self.number_of(to) != number)
    }

    /// Within a part, any walk takes the difference of its ends' depths, give or take periods.
    pub fn depth(&self, node: u32) -> i64 {
        self.nodes[node as usize].depth.into()
    }

    /// Finds the part of a city, and of all that it leads to.
    pub fn explore(&mut self, moves: &MoveGraph<'_>, start: u32) {
        self.nodes
            .resize(moves.world.cities() + 1, SearchNode { rank: UNSEEN, part: NO_PART, depth: 0 });
        if self.nodes[start as usize].rank == UNSEEN {
            self.enter(start, 0);
        }

        'path: while let Some(visit) = self.path.last_mut() {
            let SearchFrame { node, mut tried, mut lowest } = *visit;
            for &to in &moves.listed(node)[tried as usize..] {
                tried += 1;
                let next = self.nodes[to as usize];
                if next.rank == UNSEEN && moves.is_open(to) {
                    *visit = SearchFrame { node, tried, lowest };
                    self.enter(to, self.nodes[node as usize].depth + moves.duration(node));
                    continue 'path;
                } else if next.rank != UNSEEN && next.part == NO_PART {
                    lowest = lowest.min(next.rank);
                }
            }

            self.path.pop();
            if lowest == self.nodes[node as usize].rank {
                self.place_from(moves, node);
            } else if let Some(parent) = self.path.last_mut() {
                parent.lowest = parent.lowest.min(lowest);
            }
        }
    }

    fn enter(&mut self, node: u32, depth: u32) {
        self.unplaced.push(node);
        let rank = (self.members.len() + self.unplaced.len()) as u32;
        self.nodes[node as usize] = SearchNode { rank, part: NO_PART, depth };
        self.path.push(SearchFrame { node, tried: 0, lowest: rank });
    }

    /// Makes a part of a node and of the unplaced ones that were seen after it.
    fn place_from(&mut self, moves: &MoveGraph<'_>, root: u32) {
        let first = self.members.len();
        while let Some(node) = self.unplaced.pop() {
            self.nodes[node as usize].part = self.parts.len() as u32;
            self.members.push(node);
            if node == root {
                break;
            }
        }
        let part = self.describe(moves, first);
        self.parts.push(part);
    }

    /// The newest part, whose members begin at `first`.
    fn describe(&self, moves: &MoveGraph<'_>, first: usize) -> MapPart {
        let mut period = 0;
        let mut onward_modulus = 1;
        let mut is_closed = true;
        let mut leads_to_dead_end = false;
        for &from in &self.members[first..] {
            leads_to_dead_end |= moves.is_dead_end(from);
            for to in moves.after(from) {
                if let Some(next) = self.parts.get(self.number_of(to) as usize) {
                    is_closed = false;
                    leads_to_dead_end |= next.leads_to_dead_end;
                    onward_modulus = lcm(onward_modulus, next.modulus);
                } else if period != 1 {
                    let arrival = self.nodes[from as usize].depth + moves.duration(from);
                    period = gcd(period, arrival.abs_diff(self.nodes[to as usize].depth));
                }
            }
        }

        // A trapped alien stays, as if on a road to its own city.
        let modulus = if is_closed { period.max(1) } else { gcd(period, onward_modulus) };
        let members = first as u32..self.members.len() as u32;
        MapPart { members, modulus, is_closed, leads_to_dead_end }
    }
}

pub(super) fn gcd(mut a: u32, mut b: u32) -> u32 {
    while a != 0 {
        (a, b) = (b % a, a);
    }
    b
}

/// One that is too large becomes 0, which every number divides.
fn lcm(a: u32, b: u32) -> u32 {
    (a / gcd(a, b).max(1)).checked_mul(b).unwrap_or(0)
}
