use std::collections::HashMap;
use std::sync::Arc;

use oddsbox_chance::{Key, Seat};
use oddsbox_shut_the_box::{
    Ante, Bot, Coach, Illegal, Money, OneDie, Rules, Scoring, Solver, Turn,
};
use proptest::prelude::*;

use crate::{every_variant, nth_round, rules, seeded, starting_with};

/// Plays a turn, and adds up the coach's figures on the way.
fn play(rules: Rules, coach: &Coach, bot: Bot, key: Key) -> (Turn, f64) {
    let mut turn = Turn::new(rules);
    let mut account = coach.value(turn);
    for key in (0..).map(|roll| key.at(roll)) {
        let count = bot.dice(coach, turn, key.named("count"));
        account -= coach.judge_dice(turn, count).map_or(0.0, |decision| decision.cost);
        let faces: Vec<u32> = (0..count.into()).map(|die| key.at(die).die().into()).collect();
        turn = turn.roll(&faces).unwrap();
        account += coach.luck(turn, count);
        if let Some(chosen) = bot.choose(coach, turn, key.named("move")) {
            account -= coach.judge_move(turn, chosen).map_or(0.0, |decision| decision.cost);
            turn = turn.shut(&chosen.numbers()).unwrap();
        }
        if turn.score().is_some() {
            break;
        }
    }
    (turn, account)
}

#[test]
fn refusals_come_in_the_stated_order() {
    let fresh = Turn::new(rules(9, OneDie::HighShut, Scoring::Sum, Some(2)));
    assert_eq!(fresh.roll(&[7]), Err(Illegal::DiceCount(&[2])));
    assert_eq!(fresh.roll(&[7, 1]), Err(Illegal::BadFace(7)));
    let ten = fresh.roll(&[6, 4]).unwrap();
    assert_eq!(ten.shut(&[99, 5, 5]), Err(Illegal::RepeatedTile(5)));
    assert_eq!(ten.shut(&[10]), Err(Illegal::NotOpen(10, ten.open())));
    assert_eq!(ten.shut(&[1, 2, 3]), Err(Illegal::WrongSum(6, 10)));
    assert_eq!(ten.shut(&[5, 3, 2]), Err(Illegal::TooManyTiles(2)));
}

#[test]
fn odd_cents_go_in_playing_order() {
    let mut round = nth_round(3, 2);
    [43, 40, 40].into_iter().for_each(|score| round.record(score));
    assert_eq!(round.leaders(), [Seat(2), Seat(0)]);
    assert_eq!(round.payouts(Ante::try_from(5).unwrap()), [Money(2), Money(-5), Money(3)]);
}

#[test]
fn shutting_the_box_ends_the_round() {
    let mut round = nth_round(3, 1);
    round.record(0);
    assert_eq!((round.to_play(), round.leaders()), (None, vec![Seat(0)]));
}

#[test]
fn bot_matches_land_within_sampling_error_of_the_solver() {
    assert_bots_get_their_shares(Rules::default());

    let forced = rules(9, OneDie::HighShutForced, Scoring::Sum, None);
    assert_bots_get_their_shares(starting_with(&[1, 2, 3, 5, 7, 9], forced));
}

fn assert_bots_get_their_shares(rules: Rules) {
    const ROUNDS: u32 = 30_000;
    let solver = Arc::new(Solver::new(rules));
    let mut coaches = HashMap::new();
    for expected in solver.report(3).unwrap().bots {
        let mut won = 0.0;
        for number in 1..=ROUNDS {
            let mut round = nth_round(3, number);
            while let Some(seat) = round.to_play() {
                let coach = coaches
                    .entry(round.stakes())
                    .or_insert_with(|| Coach::new(solver.clone(), &round));
                let bot = if seat == Seat(0) { expected.bot } else { Bot::Perfect };
                let key = Key::of("match").at(number.into()).at(seat.0 as u64);
                round.record(play(rules, coach, bot, key).0.score().unwrap());
            }
            won += f64::from(round.leaders().contains(&Seat(0))) / round.leaders().len() as f64;
        }
        let (share, error) = (won / f64::from(ROUNDS), (0.25 / f64::from(ROUNDS)).sqrt());
        assert!((share - expected.share.unwrap()).abs() < 4.0 * error, "{share} for {expected:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn payouts_add_up_to_zero(
        scores in prop::collection::vec(0..4u32, 1..=6),
        number in 1..20u32,
        cents in 0..=100_000_000i64,
    ) {
        let mut round = nth_round(scores.len(), number);
        scores.into_iter().for_each(|score| round.record(score));
        let payouts = round.payouts(cents.try_into().unwrap());
        prop_assert_eq!(payouts.iter().map(|money| money.0).sum::<i64>(), 0);
    }

    #[test]
    fn start_plus_luck_less_costs_is_the_end(
        rules in prop::sample::select(every_variant(7)),
        seats in 1..=4usize,
        seed: u64,
    ) {
        let solver = Arc::new(Solver::new(rules));
        let mut round = nth_round(seats, 1);
        while let Some(seat) = round.to_play() {
            let coach = Coach::new(solver.clone(), &round);
            let (turn, account) =
                play(rules, &coach, Bot::Novice, Key::of("").at(seed).at(seat.0 as u64));
            let score = turn.score().unwrap();
            prop_assert!(
                (account - coach.value(turn)).abs()
                    < 1e-11 * coach.value(Turn::new(rules)).abs().max(1.0)
            );
            match coach.shares(turn) {
                None => prop_assert!((coach.value(turn) + f64::from(score)).abs() < 1e-6),
                Some(shares) => {
                    let total = shares.leader * round.leaders().len() as f64
                        + shares.to_play.iter().sum::<f64>();
                    prop_assert!(
                        (total - 1.0).abs() < 1e-9 && (shares.to_play[0] - account).abs() < 1e-9
                    );
                }
            }
            round.record(score);
        }
    }
}
