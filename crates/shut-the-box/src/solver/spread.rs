use super::graph::ways;
use super::policy::Policy;
use crate::Tiles;

/// The chance of each rank of final score, playing by `policy` from a position and any roll.
pub(super) fn spread(policy: Policy<'_>, start: Tiles, total: Option<u8>) -> Vec<f64> {
    let graph = policy.graph();
    let mut reach = vec![0.0; graph.positions()];
    let mut ends = vec![0.0; graph.scores.len()];
    let mut play = |reach: &mut [f64], open: Tiles, total: u8, chance: f64| {
        let outcomes = policy.outcomes(open, total);
        if outcomes.is_empty() {
            ends[graph.rank(open)] += chance;
        }
        for left in outcomes {
            reach[left.index()] += chance / outcomes.len() as f64;
        }
    };
    match total {
        Some(total) => play(&mut reach, start, total, 1.0),
        None => reach[start.index()] = 1.0,
    }
    for open in graph.unfinished().rev() {
        let chance = reach[open.index()];
        if chance > 0.0 {
            let counts = policy.dice(open);
            for (total, ways) in counts.iter().flat_map(|&count| ways(count)) {
                play(
                    &mut reach,
                    open,
                    total,
                    chance * f64::from(ways) / (36 * counts.len()) as f64,
                );
            }
        }
    }
    ends[0] += reach[0];
    ends
}
