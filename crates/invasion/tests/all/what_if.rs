//! Maps with a road cut or added, comparisons, and the ranking of roads.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use oddsbox_chance::Seed;
use oddsbox_invasion::lab::{
    Comparison, CutRace, Estimate, Measure, Odds, Ranking, Sampler, Scenario, Stake, Terrain,
};
use oddsbox_invasion::{Fate, Map, Rules, Shape};

use crate::{generator, map, rules, written};

/// Two triangles with a bridge between them, a dead end and some one-way roads.
const TOWNS: &str = "A east=B south=C\nB west=A south=C\nC north=A east=B south=D\n\
                     D north=C east=E south=F\nE west=D south=F\nF north=D east=G\nG";

fn three_aliens() -> Rules {
    rules(|setup| (setup.aliens, setup.max_turns) = (3, 20))
}

fn seed(number: u32) -> Seed {
    number.to_string().parse().unwrap()
}

/// The base, and then a cut, an added road and another rule.
fn base_and_variants() -> [(Map, Rules); 4] {
    let towns = map(TOWNS);
    let link = |one, other| [one, other].map(|name| towns.city_named(name).unwrap());
    let with_tech =
        rules(|setup| (setup.aliens, setup.max_turns, setup.advanced_tech) = (3, 20, true));
    [
        (towns.clone(), three_aliens()),
        (towns.with_cuts(&[link("C", "D")]), three_aliens()),
        (towns.with_link(link("A", "G")), three_aliens()),
        (towns.clone(), with_tech),
    ]
}

fn compared(trials: u64, seed: &Seed) -> Comparison {
    let scenario = |(map, rules)| Scenario::new(Terrain::Map(Arc::new(map)), rules).unwrap();
    let [base, variants @ ..] = base_and_variants().map(scenario);
    let mut comparison = Comparison::new(base, variants.into(), seed);
    comparison.run(trials);
    comparison
}

fn exact_figures(map: &Map, rules: Rules) -> Vec<f64> {
    let odds = Odds::exact(map, rules).unwrap();
    let mut figures =
        vec![odds.cities_destroyed.mean, odds.aliens_left.mean, odds.last_fight.estimate.mean];
    figures.extend([Fate::Extinct, Fate::Isolated].map(|fate| odds.fates[&fate].mean));
    figures.extend(odds.cities);
    figures
}

/// For each variant in turn, its exact figures minus the base's.
fn true_differences() -> Vec<f64> {
    let [base, variants @ ..] = base_and_variants().map(|(map, rules)| exact_figures(&map, rules));
    variants
        .iter()
        .flat_map(|variant| variant.iter().zip(&base).map(|(own, base)| own - base))
        .collect()
}

/// In the same order.
fn sampled_differences(comparison: &Comparison) -> Vec<Estimate> {
    let mut all = Vec::new();
    for variant in 0..3 {
        let found = comparison.differences(variant);
        all.extend([found.cities_destroyed, found.aliens_left, found.last_fight]);
        all.extend([Fate::Extinct, Fate::Isolated].map(|fate| found.fates[&fate]));
        all.extend(comparison.city_differences(variant));
    }
    all
}

fn holds(estimate: Estimate, truth: f64) -> bool {
    let [low, high] = estimate.bounds();
    (low..=high).contains(&truth)
}

#[test]
fn a_cut_takes_both_ways_and_an_added_road_is_never_doubled() {
    let towns = map("A east=B north=B\nB west=A east=C\nC");
    let link = |one, other| towns.link_named(one, other).unwrap();
    assert_eq!(towns.links(), [link("A", "B"), link("B", "C")]);
    assert_eq!(written(&towns.with_cuts(&[link("b", "a")])), "A\nB east=C\nC\n");
    assert_eq!(
        written(&towns.with_link(link("B", "C"))),
        "A east=B north=B\nB west=A east=C\nC north=B\n"
    );
}

#[test]
fn differences_agree_with_the_exact_odds_of_base_and_variant() {
    let sampled = sampled_differences(&compared(100_000, &seed(1)));
    let truths = true_differences();
    assert_eq!(sampled.len(), truths.len());
    for (estimate, &truth) in sampled.iter().zip(&truths) {
        assert!(holds(estimate.among(truths.len()), truth), "{truth} is not in {estimate:?}");
    }
}

#[test]
fn intervals_cover_the_truth_about_95_times_in_100() {
    let truths = true_differences();
    let mut covered = vec![0; truths.len()];
    for run in 0..1000 {
        let sampled = sampled_differences(&compared(300, &seed(run)));
        for (place, &estimate) in sampled.iter().enumerate() {
            covered[place] += usize::from(holds(estimate, truths[place]));
        }
    }

    // A difference that is seldom seen is covered more often, since its interval is cautious.
    assert!(covered.iter().all(|&count| count >= 925), "{covered:?}");
    covered.sort_unstable();
    assert!((940..=965).contains(&covered[covered.len() / 2]), "{covered:?}");
}

#[test]
fn the_base_is_the_odds_and_chunks_change_nothing() {
    let mut sampler = Sampler::new(Arc::new(map(TOWNS)), three_aliens(), &seed(1)).unwrap();
    sampler.run(500);
    let mut in_chunks = compared(123, &seed(1));
    in_chunks.run(377);

    assert_eq!(in_chunks.base_odds(), sampler.odds());
    assert_eq!(sampled_differences(&in_chunks), sampled_differences(&compared(500, &seed(1))));
}

#[test]
fn only_a_variant_that_is_the_base_has_no_margin() {
    let worlds = Terrain::Generated(generator(Shape::Torus, 16, None, 0.0).unwrap());
    let on_worlds = |rules| Scenario::new(worlds.clone(), rules).unwrap();
    let longer = rules(|setup| setup.max_turns = 20_000);
    let variants = vec![on_worlds(Rules::default()), on_worlds(longer)];
    let mut comparison = Comparison::new(on_worlds(Rules::default()), variants, &seed(1));
    comparison.run(100);

    let [same, unseen] = [0, 1].map(|variant| comparison.differences(variant).cities_destroyed);
    assert_eq!((same.mean, same.bounds()), (0.0, [0.0; 2]));
    assert!(unseen.mean == 0.0 && unseen.bounds()[1] > 0.02, "{unseen:?}");
}

#[test]
fn the_roads_are_ranked_as_their_exact_odds_rank_them() {
    let towns = Arc::new(map(&format!("{TOWNS} east=H\nH west=G north=A")));
    let city = towns.city_named("C").unwrap();
    // Cutting either of the two roads into C from its triangle protects it about as well.
    for (stake, figure, leaders) in
        [(Stake::Measure(Measure::CitiesDestroyed), 0, 1), (Stake::City(city), 5 + city.index(), 2)]
    {
        let exact = |map: &Map| exact_figures(map, three_aliens())[figure];
        let truth = |link| exact(&towns.with_cuts(&[link])) - exact(&towns);
        let race = CutRace::new(towns.clone(), three_aliens(), stake, &seed(1)).unwrap();
        let ranking = race.run(200_000, &|_| true);

        assert_eq!(ranking.cuts.len(), 10);
        assert!(ranking.cuts.is_sorted_by_key(|cut| cut.difference.mean));
        assert!(ranking.cuts.iter().all(|cut| holds(cut.difference.among(20), truth(cut.link))));
        let lowest = towns.links().into_iter().min_by(|&a, &b| truth(a).total_cmp(&truth(b)));
        assert!(ranking.cuts[..leaders].iter().any(|cut| Some(cut.link) == lowest));
        assert_eq!((ranking.leaders().len(), ranking.best().is_some()), (leaders, leaders == 1));
    }
}

#[test]
fn nothing_is_best_where_all_is_alike() {
    let torus = Arc::new(generator(Shape::Torus, 25, None, 0.0).unwrap().map(&seed(1)));
    for run in 0..20 {
        let stake = Stake::Measure(Measure::CitiesDestroyed);
        let race = CutRace::new(torus.clone(), Rules::default(), stake, &seed(run)).unwrap();
        assert_eq!(race.run(5000, &|_| true).best(), None);

        let mut sampler = Sampler::new(torus.clone(), Rules::default(), &seed(run)).unwrap();
        sampler.run(1000);
        assert!(Ranking::of(sampler.odds().risks()).is_level());
    }
}

#[test]
fn a_stopped_race_keeps_the_trials_that_it_has_played() {
    let stake = Stake::Measure(Measure::Isolated);
    let race = CutRace::new(Arc::new(map(TOWNS)), three_aliens(), stake, &seed(1)).unwrap();
    let played = AtomicU64::new(0);
    let ranking =
        race.run(1_000_000_000, &|trials| played.fetch_add(trials, Ordering::SeqCst) < 5000);

    assert!(!ranking.complete && ranking.best().is_none());
    assert_eq!(ranking.cuts.iter().map(|cut| cut.trials).sum::<u64>(), played.into_inner());
}

#[test]
fn a_city_that_stands_apart_does_not_make_the_others_differ() {
    let torus = written(&generator(Shape::Torus, 400, None, 0.0).unwrap().map(&seed(1)));
    let world = Arc::new(map(&(torus + "Island")));
    let mut sampler = Sampler::new(world, rules(|setup| setup.aliens = 40), &seed(1)).unwrap();
    sampler.run(3000);

    let ranking = Ranking::of(sampler.odds().risks());
    assert_eq!(ranking.lowest(), [400]);
    assert!(ranking.highest().len() > 380, "{}", ranking.highest().len());
}
