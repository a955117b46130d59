//! Luck that adds up.

use std::sync::Arc;

use oddsbox_chance::Key;
use oddsbox_shut_the_box::{
    Account, Ante, Bot, Coach, Contest, Ledger, Round, Rules, Solver, Turn, Victory,
};
use proptest::prelude::*;

use crate::{every_variant, nth_round, seeded};

/// Every place's value as the turn stands. For a total, only the player's own turn moves it.
fn values(coach: &Coach, round: &Round, turn: Turn) -> Vec<f64> {
    if let Some(shares) = coach.shares(turn) {
        return shares.in_order(round);
    }
    let mut values = vec![0.0; round.order().count()];
    values[round.scores().count()] = coach.value(turn);
    values
}

/// What a roll gave each place: its value afterwards, less the mean over all rolls of those dice.
fn luck_of_roll(coach: &Coach, round: &Round, turn: Turn, faces: &[u32]) -> Vec<f64> {
    let mut luck = values(coach, round, turn.roll(faces).unwrap());
    for throw in 0..36 {
        let other = [throw % 6 + 1, throw / 6 + 1];
        let after = values(coach, round, turn.roll(&other[..faces.len()]).unwrap());
        luck.iter_mut().zip(after).for_each(|(luck, value)| *luck -= value / 36.0);
    }
    luck
}

/// A round of novices: the ledger's accounts, and each place's luck as added up roll by roll.
fn play(rules: Rules, mut round: Round, key: Key) -> (Vec<Account>, Vec<f64>) {
    let solver = Arc::new(Solver::new(rules));
    let mut ledger = Ledger::open(&solver, &round);
    let mut luck = vec![0.0; round.order().count()];

    while let Some(seat) = round.to_play() {
        let coach = Coach::new(solver.clone(), &round);
        let mut turn = Turn::new(rules);
        for key in (0..).map(|roll| key.at(seat.0 as u64).at(roll)) {
            let count = Bot::Novice.dice(&coach, turn, key.named("count"));
            ledger.enter_dice(&coach, &round, turn, count);

            let faces: Vec<u32> = (0..count.into()).map(|die| key.at(die).die().into()).collect();
            let gifts = luck_of_roll(&coach, &round, turn, &faces);
            luck.iter_mut().zip(gifts).for_each(|(luck, gift)| *luck += gift);
            turn = turn.roll(&faces).unwrap();

            if let Some(chosen) = Bot::Novice.choose(&coach, turn, key.named("move")) {
                ledger.enter_move(&coach, &round, turn, chosen);
                turn = turn.shut(&chosen.numbers()).unwrap();
            }
            if let Some(score) = turn.score() {
                round.record(score);
                break;
            }
        }
    }
    (ledger.close(&round), luck)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn luck_is_that_of_every_roll_and_sums_to_zero(
        rules in prop::sample::select(every_variant(6)),
        seats in 2..=6usize,
        number in 1..7u32,
        seed: u64,
    ) {
        let (accounts, luck) = play(rules, nth_round(seats, number), Key::of("").at(seed));
        for (account, luck) in accounts.iter().zip(luck) {
            let Account { start, cost, others_cost, end, .. } = account;
            prop_assert!((account.luck - luck).abs() < 1e-9, "{account:?} against {luck}");
            prop_assert!((start + luck - cost + others_cost - end).abs() < 1e-9);
        }

        let sum = |part: fn(&Account) -> f64| accounts.iter().map(part).sum::<f64>();
        prop_assert!(sum(|account| account.luck).abs() < 1e-9);
        prop_assert!((sum(|account| account.cost) - sum(|account| account.others_cost)).abs() < 1e-9);
        prop_assert!((sum(|account| account.end) - 1.0).abs() < 1e-9);
    }

    #[test]
    fn for_a_total_only_a_players_own_rolls_and_choices_count(
        rules in prop::sample::select(every_variant(6)),
        seats in 1..=3usize,
        seed: u64,
    ) {
        let contest = Contest::new(seats, Ante::default(), None).won_by(Victory::LowestTotal);
        let (accounts, luck) = play(rules, contest.next_round(), Key::of("").at(seed));
        for (account, luck) in accounts.iter().zip(luck) {
            prop_assert!((account.luck - luck).abs() < 1e-9 * account.start.abs().max(1.0));
            prop_assert_eq!(account.others_cost, 0.0);
        }
    }
}
