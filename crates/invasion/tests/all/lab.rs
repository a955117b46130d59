use std::collections::HashSet;
use std::sync::Arc;

use oddsbox_invasion::lab::{Estimate, Goal, Odds, Sampler, Search};
use oddsbox_invasion::{End, Fate, Landing, Rules, Shape, Survey};
use proptest::prelude::*;

use crate::{generator, map, rules, seeded, written};

const TANGLE: &str =
    "A east=B north=C\nB west=A south=D east=D\nC south=A east=E\nD north=D west=F\nE west=C\nG";

#[test]
fn exact_odds_match_a_case_worked_by_hand() {
    // Together in A or in B they fight at once. Apart, the one in A walks into the other.
    let odds = Odds::exact(&map("A east=B"), rules(|setup| setup.aliens = 2)).unwrap();
    assert_eq!(
        (odds.cities, odds.turns.mean, odds.ends[&End::Extinct]),
        (vec![0.25, 0.75], 0.5, 1.0)
    );
}

fn undecided_after(odds: &Odds, turn: u32) -> f64 {
    let latest = odds.undecided_by_turn.iter().rfind(|&&(earlier, _)| earlier <= turn);
    latest.map_or(1.0, |&(_, chance)| chance)
}

#[test]
fn the_exact_last_fight_matches_a_case_worked_by_hand() {
    // They land together one time in three, and two that are apart meet one turn in four. So the
    // fight is still to come after turn t with the chance 2/3 × (3/4)^t.
    let triangle = map("A east=B west=C\nB east=C west=A\nC east=A west=B");
    let odds = Odds::exact(&triangle, rules(|setup| setup.aliens = 2)).unwrap();
    assert_eq!((odds.last_fight.median, odds.last_fight.p90), (1, 7));
    assert!((odds.last_fight.estimate.mean - 8.0 / 3.0).abs() < 1e-12);
    assert!((undecided_after(&odds, 2) - 0.375).abs() < 1e-12);

    // A game that runs out of time has had no fight, which counts as turn 0.
    let odds =
        Odds::exact(&triangle, rules(|setup| (setup.aliens, setup.max_turns) = (2, 2))).unwrap();
    assert_eq!((odds.last_fight.median, odds.last_fight.p90), (0, 2));
    assert!((odds.fates[&Fate::Undecided].mean - 0.375).abs() < 1e-12);
}

#[test]
fn the_simulator_agrees_with_the_exact_odds() {
    const TRIALS: u64 = 20_000;
    let ring = "A east=B west=D\nB east=C west=A\nC east=D west=B\nD east=A west=C";
    for (text, aliens) in [(TANGLE, 2), (TANGLE, 5), (ring, 3), ("A east=B\nC\nD", 2)] {
        for (landing, tech, turns) in [
            (Landing::Fight, false, 700),
            (Landing::Fight, true, 40),
            (Landing::Truce, false, 40),
            (Landing::Truce, true, 3),
            (Landing::Truce, false, 0),
        ] {
            let rules = rules(|setup| {
                (setup.aliens, setup.landing, setup.advanced_tech, setup.max_turns) =
                    (aliens, landing, tech, turns)
            });
            let mut sampler = Sampler::new(Arc::new(map(text)), rules, &"odds".parse().unwrap())
                .unwrap()
                .with_timeline();
            sampler.run(TRIALS);
            let (sampled, exact) = (sampler.odds(), Odds::exact(&map(text), rules).unwrap());
            let means = |odds: &Odds| {
                [odds.cities_destroyed, odds.aliens_left, odds.turns, odds.last_fight.estimate]
            };
            let near = |(a, b): (Estimate, Estimate)| {
                (a.mean - b.mean).abs() <= 2.3 * (a.bounds()[1] - a.mean) + 1e-9
            };
            assert!(
                means(&sampled).into_iter().zip(means(&exact)).all(near),
                "{rules:?}\n{sampled:?}\n{exact:?}"
            );
            let chances = |odds: &Odds| {
                let mut chances: Vec<f64> =
                    odds.ends.values().chain(&odds.cities).copied().collect();
                chances.extend(odds.fates.values().map(|fate| fate.mean));
                chances.extend([1, 2, 5, 30].map(|turn| undecided_after(odds, turn)));
                chances
            };
            let quantiles = |odds: &Odds| [odds.last_fight.median, odds.last_fight.p90];
            for (found, turn) in quantiles(&sampled).into_iter().zip(quantiles(&exact)) {
                assert!(found.abs_diff(turn) <= 1, "{rules:?}: {found} for {turn}");
            }
            for (found, chance) in chances(&sampled).into_iter().zip(chances(&exact)) {
                assert!(
                    (found - chance).abs()
                        <= 4.5 * ((chance * (1.0 - chance)).abs() / TRIALS as f64).sqrt() + 1e-9,
                    "{rules:?}"
                );
            }
        }
    }
}

#[test]
fn exact_odds_refuse_what_they_cannot_do() {
    assert_eq!(
        Odds::exact(&map(TANGLE), rules(|setup| setup.lives = 2)).unwrap_err().to_string(),
        "exact does not cover lives; use trials in its place"
    );
    let wide = generator(Shape::Grid, 49, None, 0.0).unwrap().map(&"1".parse().unwrap());
    assert!(Odds::exact(&wide, Rules::default()).unwrap_err().to_string().contains(" states; "));
}

#[test]
fn trials_on_one_map_allocate_nothing_each() {
    let rules = rules(|setup| (setup.aliens, setup.teams) = (6, Some(3)));
    let mut sampler = Sampler::new(Arc::new(map(TANGLE)), rules, &"1".parse().unwrap()).unwrap();
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let allocations =
        one_thread.install(|| allocation_counter::measure(|| sampler.run(20_000)).count_total);
    assert!((1..200).contains(&allocations), "{allocations}");
}

#[test]
fn the_search_finds_a_clear_winner_and_spends_its_trials_there() {
    // One city ends at once but destroys little, and a thousand take long.
    let mut search = Search::new(Rules::default(), Goal::Swift, 8000, &"1".parse().unwrap());
    [1, 40, 1000].into_iter().for_each(|cities| {
        search.add(generator(Shape::Random, cities, Some(4.0), 0.0).unwrap()).unwrap()
    });
    search.add(generator(Shape::Random, 2, None, 0.0).unwrap()).unwrap();
    let finding = search.run(|_| true).unwrap();
    assert!(finding.complete);
    // Two cities end as soon as one, and lose more.
    assert_eq!(finding.trade(), [3, 1, 2]);
    assert_eq!((finding.winner, finding.rivals), (1, vec![]));
    assert!(finding.candidates[1].tally.trials() > 4 * finding.candidates[0].tally.trials());
}

#[test]
fn a_full_grid_is_no_rival_of_itself() {
    let mut search = Search::new(Rules::default(), Goal::Destruction, 8000, &"1".parse().unwrap());
    for roads in [3.0, 3.5, 4.0] {
        search.add(generator(Shape::Grid, 9, Some(roads), 0.0).unwrap()).unwrap();
    }
    assert_eq!(search.run(|_| true).unwrap().rivals, [0; 0]);
}

#[test]
fn a_grid_is_like_a_full_one_only_if_it_has_all_the_roads_that_fit() {
    let seed = "1".parse().unwrap();
    for cities in 1..=40 {
        let grid = |roads| generator(Shape::Grid, cities, Some(roads), 0.0).unwrap();
        let most = grid(4.0).map(&seed).road_count() as f64 / f64::from(cities);
        assert!(grid(most + 0.001).is_like(grid(4.0)), "{cities}");
        assert!(cities == 1 || !grid(most - 0.001).is_like(grid(4.0)), "{cities}");
    }
}

#[test]
fn a_search_that_is_stopped_says_so_and_ends_soon() {
    let mut search =
        Search::new(Rules::default(), Goal::Finish, 1_000_000_000, &"1".parse().unwrap());
    search.add(generator(Shape::Random, 9, None, 0.0).unwrap()).unwrap();
    let finding = search.run(|_| false).unwrap();
    assert!(!finding.complete && finding.confirmed.trials() < 1000);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_generated_map_is_valid_and_as_asked(
        shape in prop::sample::select(vec![Shape::Random, Shape::Grid, Shape::Torus]),
        cities in prop_oneof![1..12u32, 400..900u32],
        roads in 0.5..=4.0,
        one_way in prop_oneof![Just(0.0), Just(1.0), 0.0..1.0],
        seed in "[a-z]{3}",
    ) {
        let Some(generator) = generator(shape, cities, Some(roads), one_way) else { return Ok(()) };
        let made = generator.map(&seed.parse().unwrap());
        prop_assert_eq!(&map(&written(&made)), &made);
        for city in made.cities() {
            let directions: HashSet<_> = made.roads(city).map(|road| road.direction).collect();
            prop_assert_eq!(
                directions.len(),
                made.roads(city).filter(|road| road.to != city).count()
            );
            prop_assert!(
                made.name(city).starts_with(char::is_uppercase)
                    && made.name(city)[1..].chars().all(char::is_lowercase)
            );
        }
        let survey = Survey::of(&made);
        if cities > 100 {
            let slack = if shape == Shape::Grid { 0.25 } else { 0.01 };
            prop_assert!((survey.roads as f64 / f64::from(cities) - roads).abs() < slack);
            prop_assert!((survey.one_way_share - one_way).abs() < 0.01);
        }
    }
}
