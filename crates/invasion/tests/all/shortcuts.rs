//! Trials take shortcuts, and must give what playing every turn in full gives.

use std::collections::BTreeSet;
use std::sync::Arc;

use oddsbox_chance::Seed;
use oddsbox_invasion::lab::Sampler;
use oddsbox_invasion::{Fate, Map, Outcome, Rules, Setup, Shape, Simulation};
use proptest::prelude::*;

use crate::simulation::any_rules;
use crate::{any_map, generator, seeded};

/// Enough that a trial begins in the memory of others.
const TRIALS: u64 = 4;

/// What a trial gave when it was played a turn at a time.
struct Stepped {
    outcome: Outcome,
    fallen: Vec<usize>,
    /// The turn after which no fight was possible.
    decided: Option<u32>,
}

fn stepped(map: &Map, rules: Rules, seed: &Seed, trial: u64) -> Stepped {
    let number = seed.key().named("odds").at(trial).at(1).bits() % 10u64.pow(15);
    let mut simulation = Simulation::new(map, rules, &number.to_string().parse().unwrap()).unwrap();

    let mut isolated_since = None;
    let outcome = loop {
        let outcome = simulation.step(|_| {});
        if isolated_since.is_none() && simulation.is_isolated() {
            isolated_since = simulation.turn();
        }
        if let Some(outcome) = outcome {
            break outcome;
        }
    };

    let decided = match outcome.fate {
        Fate::Extinct | Fate::LastStanding => Some(outcome.turn),
        Fate::Isolated | Fate::Undecided => isolated_since,
    };
    Stepped { outcome, fallen: simulation.fallen().map(|city| city.index()).collect(), decided }
}

prop_compose! {
    fn any_generated_map()(
        shape in prop::sample::select(vec![Shape::Random, Shape::Grid, Shape::Torus]),
        cities in 2..80u32,
        roads in 0.5..=2.0,
        one_way in prop_oneof![Just(0.0), 0.0..1.0],
        seed in "[a-z]{3}",
    ) -> Map {
        generator(shape, cities, Some(roads), one_way).unwrap().map(&seed.parse().unwrap())
    }
}

prop_compose! {
    /// The rules with the most shortcuts.
    fn any_plain_rules()(aliens in 2..24u32, max_turns in 0..1500u32) -> Rules {
        Setup { aliens, max_turns, ..Setup::default() }.try_into().unwrap()
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn trials_give_what_stepping_gives(
        map in prop_oneof![any_map(), any_generated_map()],
        rules in prop_oneof![any_rules(), any_plain_rules()],
        seed in "[a-z]{3}",
    ) {
        let (map, seed) = (Arc::new(map), seed.parse().unwrap());
        let Ok(sampler) = Sampler::new(map.clone(), rules, &seed) else { return Ok(()) };
        let mut sampler = sampler.with_timeline();
        let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        one_thread.install(|| sampler.run(TRIALS));
        let odds = sampler.odds();

        let trials: Vec<_> = (0..TRIALS).map(|trial| stepped(&map, rules, &seed, trial)).collect();
        let mean = |count: &dyn Fn(&Stepped) -> u32| {
            f64::from(trials.iter().map(count).sum::<u32>()) / TRIALS as f64
        };
        let share = |holds: &dyn Fn(&Stepped) -> bool| mean(&|trial| holds(trial).into());

        prop_assert_eq!(odds.turns.mean, mean(&|trial| trial.outcome.turn));
        prop_assert_eq!(odds.aliens_left.mean, mean(&|trial| trial.outcome.aliens_left));
        prop_assert_eq!(odds.last_fight.estimate.mean, mean(&|trial| trial.outcome.last_fight));
        for (&end, &chance) in &odds.ends {
            prop_assert_eq!(chance, share(&|trial| trial.outcome.reason == end));
        }
        for (&fate, chance) in &odds.fates {
            prop_assert_eq!(chance.mean, share(&|trial| trial.outcome.fate == fate));
        }
        for (city, &chance) in odds.cities.iter().enumerate() {
            prop_assert_eq!(chance, share(&|trial| trial.fallen.contains(&city)));
        }
        let turns: BTreeSet<u32> = trials.iter().filter_map(|trial| trial.decided).collect();
        prop_assert!(odds.undecided_by_turn.iter().map(|&(turn, _)| turn).eq(turns));
        for &(turn, chance) in &odds.undecided_by_turn {
            prop_assert_eq!(chance, share(&|trial| trial.decided.is_none_or(|when| when > turn)));
        }
    }
}
