use oddsbox_chance::Key;
use oddsbox_quackey::{Play, Rack, RuleSet, Rules, Search, Solution, Word, WordList};
use proptest::prelude::*;

use crate::seeded;

/// Tries every sheet.
fn naive_best(play: &Play, words: &[Word]) -> i32 {
    let Some((&word, rest)) = words.split_first() else { return play.final_score() };
    let mut with = play.clone();
    let taken = with.replay(word).map_or(i32::MIN, |_| naive_best(&with, rest));
    taken.max(naive_best(play, rest))
}

fn earned(solution: &Solution, rules: Rules, rack: &Rack, list: &WordList) -> i32 {
    let mut play = Play::new(rules, rack.clone());
    solution
        .play
        .iter()
        .for_each(|entry| assert!(play.enter(&entry.word().to_string(), list).is_ok()));
    play.final_score()
}

#[test]
fn the_index_finds_what_a_scan_finds() {
    let text: String =
        include_str!("../../words/scowl.txt").lines().step_by(3).flat_map(|l| [l, "\n"]).collect();
    let list = crate::english_list(&text).unwrap();
    let mut search = Search::new(&list);
    let dealt =
        (0..8).map(|n| Rack::deal(Rules::new(RuleSet::Qky, n % 2 == 0), Key::of("racks").at(n)));
    for rack in dealt.chain(
        ["a", "eeeeeeeeeeeesssssnnlp", "abcdefghijklmnopqrstuvwxyz"].map(|r| r.parse().unwrap()),
    ) {
        let fits = |word: &&str| {
            word.chars().all(|c| word.matches(c).count() <= rack.as_str().matches(c).count())
        };
        let scanned: Vec<&str> =
            text.lines().filter_map(|line| line.split(' ').next()).filter(fits).collect();
        let mut found: Vec<String> =
            search.words(&rack).iter().map(|entry| entry.word().to_string()).collect();
        found.sort();
        assert_eq!(found, scanned);
    }
}

#[test]
fn of_a_word_and_its_plural_the_dearer_is_played() {
    let list = crate::english_list("prince\nprinces\nprincess").unwrap();
    let best =
        Solution::of(Search::new(&list).words(&"princess".parse().unwrap()), Rules::default());
    assert_eq!(best.score, 500 + 750);
}

#[test]
fn the_best_sheet_of_a_dealt_rack_can_be_played() {
    let list = WordList::built_in();
    for deal in 0..400 {
        let rules = Rules::new([RuleSet::Classic, RuleSet::Qky][deal % 2], deal % 4 < 2);
        let rack = Rack::deal(rules, Key::of("deal").at(deal as u64));
        let best = Solution::of(Search::new(&list).words(&rack), rules);
        assert_eq!(earned(&best, rules, &rack, &list), best.score);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn agrees_with_a_naive_solver_on_plurals(
        chains in prop::collection::vec(("[abc]{3}a?", 0..3usize), 1..9),
        set in prop::sample::select(vec![RuleSet::Classic, RuleSet::Classic, RuleSet::Qky]),
        vulnerable: bool,
    ) {
        let links = chains.iter().flat_map(|(stem, more)| {
            (0..=*more).map(move |s| format!("{stem}{}\n", "s".repeat(s)))
        });
        let list = crate::english_list(&links.take(14).collect::<String>()).unwrap();
        let (rules, rack) = (Rules::new(set, vulnerable), "aaaabbbcccss".parse::<Rack>().unwrap());
        let entries = Search::new(&list).words(&rack).to_vec();
        let words: Vec<Word> = entries.iter().map(|entry| entry.word()).collect();

        let best = Solution::of(&entries, rules);
        prop_assert_eq!(best.score, naive_best(&Play::new(rules, rack.clone()), &words));
        prop_assert_eq!(best.score, earned(&best, rules, &rack, &list));
    }
}
