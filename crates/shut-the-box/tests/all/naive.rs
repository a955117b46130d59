//! A solver that shares nothing with the real one: lists of tiles, every throw, plain recursion.

use std::collections::HashMap;

use oddsbox_shut_the_box::{OneDie, Scoring, Setup};

/// What an ending is worth to the player, followed by figures that are carried along.
type Worth = Vec<f64>;

pub fn score(setup: Setup, open: &[u32]) -> u32 {
    match setup.scoring {
        Scoring::Sum => open.iter().sum(),
        Scoring::Count => open.len() as u32,
        _ => open.iter().map(u32::to_string).collect::<String>().parse().unwrap_or(0),
    }
}

/// The subsets that add up to `total`, highest tiles first.
fn subsets(open: &[u32], total: u32) -> Vec<Vec<u32>> {
    let Some((&top, rest)) = open.split_last() else {
        return if total == 0 { vec![vec![]] } else { vec![] };
    };
    let with_top = total.checked_sub(top).map_or(vec![], |left| subsets(rest, left));
    with_top.into_iter().map(|set| [vec![top], set].concat()).chain(subsets(rest, total)).collect()
}

fn first_best(options: Vec<Worth>) -> Option<Worth> {
    let best = options.iter().map(|worth| worth[0]).fold(f64::MIN, f64::max);
    options.into_iter().find(|worth| worth[0] >= best - 1e-12)
}

pub fn turn(setup: Setup, ending: &mut dyn FnMut(u32) -> Worth) -> Worth {
    let start: Vec<u32> = match setup.start {
        Some(start) => start.iter().map(u32::from).collect(),
        None => (1..=setup.tiles.into()).collect(),
    };
    position(setup, &start, ending, &mut HashMap::new())
}

fn position(
    setup: Setup,
    open: &[u32],
    ending: &mut dyn FnMut(u32) -> Worth,
    known: &mut HashMap<Vec<u32>, Worth>,
) -> Worth {
    if let Some(worth) = known.get(open) {
        return worth.clone();
    }
    let low = open.iter().sum::<u32>() <= 6;
    let high_shut = open.iter().all(|&tile| tile <= 6);
    let (one, two) = match setup.one_die {
        OneDie::HighShut => (high_shut, true),
        OneDie::HighShutForced => (high_shut, !high_shut),
        OneDie::LowTotal => (low, true),
        OneDie::LowTotalForced => (low, !low),
        OneDie::Never => (false, true),
    };
    let one = one.then(|| (1..=6).collect::<Vec<u32>>());
    let two = two.then(|| (1..=6).flat_map(|a| (1..=6).map(move |b| a + b)).collect());
    let stuck = ending(score(setup, open));
    let mut by_dice = Vec::new();
    for throws in one.into_iter().chain(two) {
        let mut mean = vec![0.0; stuck.len()];
        for &total in &throws {
            let mut sets = subsets(open, total);
            sets.retain(|set| set.len() <= setup.max_shut.unwrap_or(12).into());
            let options = sets.iter().map(|set| {
                let left: Vec<u32> =
                    open.iter().copied().filter(|tile| !set.contains(tile)).collect();
                position(setup, &left, ending, known)
            });
            let worth = first_best(options.collect()).unwrap_or(stuck.clone());
            mean.iter_mut().zip(worth).for_each(|(sum, part)| *sum += part / throws.len() as f64);
        }
        by_dice.push(mean);
    }
    let worth = first_best(by_dice).unwrap();
    known.insert(open.to_vec(), worth.clone());
    worth
}

/// Every seat's share of the pot, given the scores so far.
pub fn shares(setup: Setup, players: usize, scores: &[u32]) -> Vec<f64> {
    if scores.len() == players || scores.contains(&0) {
        let best = scores.iter().min();
        let winners = scores.iter().filter(|&score| Some(score) == best).count() as f64;
        return (0..players).map(|seat| f64::from(scores.get(seat) == best) / winners).collect();
    }
    let mut by_score = HashMap::new();
    let mut ending = |score: u32| {
        let all = by_score
            .entry(score)
            .or_insert_with(|| shares(setup, players, &[scores, &[score]].concat()));
        [vec![all[scores.len()]], all.clone()].concat()
    };
    turn(setup, &mut ending)[1..].to_vec()
}
