//! Solves several turns that differ only in their payoffs, side by side in vector lanes.

use std::array::from_fn;

use multiversion::multiversion;

use super::graph::{Graph, ways};
use super::strategy::TOLERANCE;
use crate::Tiles;

pub(super) const LANES: usize = 8;
pub(super) type Lanes = [f64; LANES];

/// For each lane's payoffs by rank, the chance of ending on each rank with best play.
///
/// Lanes never mix and no multiply is fused with an add, so every processor gives the same bits.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn spreads(graph: &Graph, payoffs: &[Lanes]) -> Vec<Lanes> {
    let mut values = vec![payoffs[0]; graph.positions()];
    for open in graph.unfinished() {
        let [one, two] = dice_values(graph, payoffs, &values, open);
        values[open.index()] = larger(one, two);
    }

    let mut reach = vec![[0.0; LANES]; graph.positions()];
    let mut ends = vec![[0.0; LANES]; payoffs.len()];
    reach[graph.rules.start().index()] = [1.0; LANES];
    for open in graph.unfinished().rev() {
        let here = reach[open.index()];
        if here == [0.0; LANES] {
            continue;
        }
        let allowed = graph.rules.dice_allowed(open);
        let mut undecided = here;
        for &count in allowed {
            let rolling = if count == 1 && allowed.len() == 2 {
                let [one, two] = dice_values(graph, payoffs, &values, open);
                claim(&mut undecided, one, two)
            } else {
                undecided
            };
            for (total, ways) in ways(count) {
                let mut chance = rolling.map(|chance| chance * (f64::from(ways) / 36.0));
                let outcomes = graph.outcomes(open, total);
                let Some(best) = best_value(&values, outcomes) else {
                    add(&mut ends[graph.rank(open)], chance);
                    continue;
                };
                for left in outcomes {
                    add(&mut reach[left.index()], claim(&mut chance, values[left.index()], best));
                }
            }
        }
    }
    ends[0] = reach[0];
    ends
}

/// The values of rolling one die and two. One that is not allowed is worth less than any other.
#[inline(always)]
fn dice_values(graph: &Graph, payoffs: &[Lanes], values: &[Lanes], open: Tiles) -> [Lanes; 2] {
    let mut by_count = [[-1.0; LANES]; 2];
    let stuck = payoffs[graph.rank(open)];
    for &count in graph.rules.dice_allowed(open) {
        let mut sum = [0.0; LANES];
        for (total, ways) in ways(count) {
            let best = best_value(values, graph.outcomes(open, total)).unwrap_or(stuck);
            add(&mut sum, best.map(|value| value * f64::from(ways)));
        }
        by_count[usize::from(count) - 1] = sum.map(|sum| sum / 36.0);
    }
    by_count
}

#[inline(always)]
fn best_value(values: &[Lanes], outcomes: &[Tiles]) -> Option<Lanes> {
    let (first, rest) = outcomes.split_first()?;
    let mut best = values[first.index()];
    for left in rest {
        best = larger(best, values[left.index()]);
    }
    Some(best)
}

/// Takes the chance out of the lanes where `value` is as good as `rival`, so the first such wins.
#[inline(always)]
fn claim(chance: &mut Lanes, value: Lanes, rival: Lanes) -> Lanes {
    let taken: Lanes = from_fn(|i| if value[i] >= rival[i] - TOLERANCE { chance[i] } else { 0.0 });
    *chance = from_fn(|i| chance[i] - taken[i]);
    taken
}

/// Unlike `f64::max`, which looks for NaN, this is one instruction.
#[inline(always)]
fn larger(a: Lanes, b: Lanes) -> Lanes {
    from_fn(|i| if a[i] > b[i] { a[i] } else { b[i] })
}

#[inline(always)]
fn add(sum: &mut Lanes, term: Lanes) {
    *sum = from_fn(|i| sum[i] + term[i]);
}
