//! The strategy card, and the reasons that a hint gives.

use oddsbox_shut_the_box::{Bot, Card, CardEntry, Goal, OneDie, Rules, Scoring, Solver, Tiles};
use proptest::prelude::*;

use crate::{every_variant, rules, seeded};

fn tiles(numbers: &[u8]) -> Tiles {
    numbers.to_vec().try_into().unwrap()
}

/// The expected score by the card's own words, with a plain recursion that shares no code with it.
fn score_by_card(rules: Rules, exceptions: &[CardEntry], open: Tiles) -> f64 {
    if open.is_empty() {
        return 0.0;
    }
    let exception = |roll: Option<u8>| {
        let found = exceptions.iter().find(|entry| (entry.open, entry.roll) == (open, roll));
        found.map(|entry| entry.best.to_string())
    };

    let allowed = rules.dice_allowed(open);
    let usual_dice = if open.sum() <= 6 { allowed[0] } else { allowed[allowed.len() - 1] };
    let dice = exception(None).map_or(usual_dice, |count| count.parse().unwrap());

    let after_roll = |total: u8| {
        let wanted = exception(Some(total));
        let moves = rules.moves(open, total);
        let fitting = moves.filter(|one| wanted.as_ref().is_none_or(|w| *w == one.to_string()));
        let Some(chosen) = fitting.max_by_key(|one| one.numbers()) else {
            return f64::from(rules.score(open));
        };
        let left: Vec<u8> = open.iter().filter(|&tile| !chosen.tiles().contains(tile)).collect();
        score_by_card(rules, exceptions, tiles(&left))
    };
    if dice == 1 {
        return (1..=6).map(after_roll).sum::<f64>() / 6.0;
    }
    (2..=12u8).map(|total| f64::from(6 - total.abs_diff(7)) * after_roll(total)).sum::<f64>() / 36.0
}

#[test]
fn the_first_ten_close_what_playing_them_gains() {
    let rules = Rules::default();
    let card = Solver::new(rules).strategy(Goal::Score).card();
    let by_thumb = score_by_card(rules, &[], rules.start());
    let with_ten = score_by_card(rules, card.first_ten(), rules.start());

    assert_eq!(card.first_ten().len(), 10);
    assert!((card.rule_of_thumb - by_thumb).abs() < 1e-9);
    assert!((card.first_ten_close * card.loses - (by_thumb - with_ten)).abs() < 1e-9);
}

#[test]
fn a_rule_of_thumb_that_is_perfect_has_no_exceptions() {
    let one_at_a_time = rules(9, OneDie::Never, Scoring::Sum, Some(1));
    let Card { loses, exceptions, first_ten_close, .. } =
        Solver::new(one_at_a_time).strategy(Goal::Score).card();
    assert_eq!((loses, exceptions, first_ten_close), (0.0, Vec::new(), 1.0));
}

#[test]
fn safe_rolls_count_the_dice_that_best_play_would_roll() {
    let strategy = Solver::new(Rules::default()).strategy(Goal::Score);
    let safe_rolls = |open: &[u8], total| {
        let moves = strategy.moves(tiles(open), total);
        moves.iter().map(|rated| rated.safe_rolls).collect::<Vec<_>>()
    };
    assert_eq!(safe_rolls(&[1, 2, 4, 5, 7, 9], 9), [36, 24, 19]);
    assert_eq!(safe_rolls(&[1, 2, 9], 9), [18]);
    assert_eq!(safe_rolls(&[9], 9), [36]);
}

#[test]
fn a_score_is_placed_among_perfectly_played_turns() {
    let solver = Solver::new(Rules::default());
    let spread = solver.report(1).unwrap().spread;
    let above_ten: f64 = spread.iter().filter(|end| end.score > 10).map(|end| end.chance).sum();
    assert!((solver.better_than(10) - above_ten).abs() < 1e-12);
    assert_eq!(format!("{:.2} {}", solver.better_than(10), solver.better_than(45)), "0.48 0");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_exceptions_sum_to_what_the_rule_of_thumb_loses(
        rules in (3..=9u8).prop_flat_map(|tiles| prop::sample::select(every_variant(tiles))),
        goal in prop::sample::select(vec![Goal::Score, Goal::Shut]),
    ) {
        let solver = Solver::new(rules);
        let report = solver.report(1).unwrap();
        let casual = report.bots.iter().find(|bot| bot.bot == Bot::Casual).unwrap();
        let lost = if goal == Goal::Score { casual.score_lost } else { report.shut - casual.shut };

        let card = solver.strategy(goal).card();
        let sum: f64 = card.exceptions.iter().map(|entry| entry.chance * entry.cost).sum();
        let tolerance = 1e-12 * card.rule_of_thumb.max(1.0);
        prop_assert!((sum - lost).abs() < tolerance, "{sum} is not {lost}");
        prop_assert!((card.loses - lost).abs() < tolerance);
        prop_assert!(card.exceptions.is_sorted_by(|a, b| a.worth() >= b.worth()));
        prop_assert!(card.exceptions.iter().all(|entry| entry.best != entry.usual));
    }
}
