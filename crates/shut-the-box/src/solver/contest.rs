//! The round as a chain of turns, each seat playing for its own share of the pot.

use std::cmp::Ordering;
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::graph::Graph;
use super::lanes::{self, LANES, Lanes};
use crate::{Lead, MAX_PLAYERS, Stakes};

/// The turns that have the same number of seats after them and of leaders before them, by the
/// rank of the lead.
#[derive(Debug)]
struct Layer {
    /// The chance of ending on each rank up to the lead's. Worse ones all leave the lead as it is.
    spreads: Vec<Vec<f64>>,
    /// The share that each leader can expect before this turn is played.
    leader_shares: Vec<f64>,
}

/// How the round may stand between two turns: the chance of each lead.
pub(super) type Standings = Vec<(Option<Lead>, f64)>;

#[derive(Debug)]
pub(super) struct ShareSolver {
    graph: Arc<Graph>,
    /// By seats after and by leaders. Each is solved when it is first needed.
    layers: [[OnceLock<Layer>; MAX_PLAYERS]; MAX_PLAYERS],
}

impl ShareSolver {
    pub fn new(graph: Arc<Graph>) -> Self {
        Self { graph, layers: Default::default() }
    }

    /// The share of the pot that the player can expect from ending on each rank.
    pub fn payoffs(&self, Stakes { lead, after }: Stakes) -> Vec<f64> {
        let payoff = |(rank, &score): (usize, &u32)| match lead_after(lead, score) {
            _ if score == 0 => 1.0,
            Some(taken) => self.leader_share(after, rank, taken.tied),
            None => 0.0,
        };
        self.graph.scores.iter().enumerate().map(payoff).collect()
    }

    /// The share that each of those who lead now can expect, if this turn ends by `spread`.
    pub fn share_kept(&self, Stakes { lead, after }: Stakes, spread: &[f64]) -> f64 {
        let Some(Lead { score, tied }) = lead else { return 0.0 };
        let rank = self.rank_of(score);
        let beaten: f64 = spread[..rank].iter().sum();
        let level = spread[rank];
        level * self.leader_share(after, rank, tied + 1)
            + (1.0 - beaten - level).max(0.0) * self.leader_share(after, rank, tied)
    }

    /// The standings after a turn that faces `lead` and ends by `spread`. A shut box leaves none.
    pub fn after_turn(&self, lead: Option<Lead>, spread: &[f64]) -> Standings {
        self.merge([(lead, 1.0, spread)])
    }

    /// Plays the next seat perfectly: its expected share, and the standings that it leaves.
    pub fn play_seat(&self, standings: &Standings, after: usize) -> (f64, Standings) {
        let spread =
            |lead: Lead| &self.layer(after, lead.tied).spreads[self.rank_of(lead.score)][..];
        let turns =
            standings.iter().filter_map(|&(lead, chance)| Some((lead, chance, spread(lead?))));
        let share = turns
            .clone()
            .map(|(lead, chance, spread)| chance * self.share(Stakes { lead, after }, spread));
        (share.sum(), self.merge(turns))
    }

    /// The share that a player can expect whose turn ends by `spread`.
    pub fn share(&self, stakes: Stakes, spread: &[f64]) -> f64 {
        self.payoffs(stakes).iter().zip(spread).map(|(payoff, chance)| payoff * chance).sum()
    }

    fn merge<'a>(
        &self,
        turns: impl IntoIterator<Item = (Option<Lead>, f64, &'a [f64])>,
    ) -> Standings {
        let scores = &self.graph.scores;
        let mut chances = vec![[0.0; MAX_PLAYERS + 1]; scores.len()];
        for (lead, reached, spread) in turns {
            let mut unchanged = 1.0;
            for (rank, (&score, &chance)) in scores.iter().zip(spread).enumerate() {
                if let Some(taken) = lead_after(lead, score) {
                    chances[rank][taken.tied] += reached * chance;
                    unchanged -= chance;
                }
            }
            if let Some(Lead { score, tied }) = lead {
                chances[self.rank_of(score)][tied] += reached * unchanged;
            }
        }
        let by_lead = scores.iter().zip(chances).skip(1).flat_map(|(&score, by_tied)| {
            (0..).zip(by_tied).map(move |(tied, chance)| (Some(Lead { score, tied }), chance))
        });
        by_lead.filter(|&(_, chance)| chance > 0.0).collect()
    }

    fn rank_of(&self, score: u32) -> usize {
        self.graph.scores.partition_point(|&other| other < score).min(self.graph.scores.len() - 1)
    }

    /// The share that each of `tied` leaders can expect, with `to_play` seats still to come.
    fn leader_share(&self, to_play: usize, rank: usize, tied: usize) -> f64 {
        match to_play.checked_sub(1) {
            None => 1.0 / tied as f64,
            Some(after) => self.layer(after, tied).leader_shares[rank],
        }
    }

    fn layer(&self, after: usize, tied: usize) -> &Layer {
        self.layers[after][tied].get_or_init(|| self.solve_layer(after, tied))
    }

    fn solve_layer(&self, after: usize, tied: usize) -> Layer {
        let graph = &*self.graph;
        let stakes = |&score: &u32| Stakes { lead: Some(Lead { score, tied }), after };
        // Payoffs call on deeper layers. Settling them first keeps worker threads from waiting.
        let payoffs: Vec<Vec<f64>> = graph.scores.iter().map(|s| self.payoffs(stakes(s))).collect();
        let solve_batch = |batch: &[Vec<f64>]| {
            let lanes = |rank: usize| std::array::from_fn(|lane| batch[lane % batch.len()][rank]);
            let ends =
                lanes::spreads(graph, &(0..graph.scores.len()).map(lanes).collect::<Vec<Lanes>>());
            (0..batch.len()).map(move |lane| ends.iter().map(|end| end[lane]).collect::<Vec<f64>>())
        };
        let mut spreads: Vec<Vec<f64>> =
            payoffs.par_chunks(LANES).flat_map_iter(solve_batch).collect();
        for (rank, spread) in spreads.iter_mut().enumerate() {
            spread.truncate(rank + 1);
            spread.shrink_to_fit();
        }
        let kept = |(score, spread): (&u32, &Vec<f64>)| self.share_kept(stakes(score), spread);
        Layer { leader_shares: graph.scores.iter().zip(&spreads).map(kept).collect(), spreads }
    }
}

/// The lead after a turn ends on `score`, if that player then has a part in it.
fn lead_after(lead: Option<Lead>, score: u32) -> Option<Lead> {
    match lead.map(|lead| (score.cmp(&lead.score), lead.tied)) {
        None | Some((Ordering::Less, _)) => Some(Lead { score, tied: 1 }),
        Some((Ordering::Equal, tied)) => Some(Lead { score, tied: tied + 1 }),
        Some((Ordering::Greater, _)) => None,
    }
}
