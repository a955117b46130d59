use std::time::Duration;

use oddsbox_chance::Key;
use oddsbox_quackey::{Bot, Play, Rack, Rules, WordList};

fn median_score(bot: Bot, seconds: u64) -> i32 {
    let (list, rules) = (WordList::built_in(), Rules::default());
    let score = |deal| {
        let key = Key::of("bots").at(deal);
        let mut play = Play::new(rules, Rack::deal(rules, key.named("rack")));
        for find in
            bot.play(rules, &play.rack().clone(), &list, Some(Duration::from_secs(seconds)), key)
        {
            assert!(!list.get(find.word).unwrap().is_offensive());
            play.enter(&find.word.to_string(), &list).unwrap();
        }
        play.final_score()
    };
    let mut scores: Vec<i32> = (0..1001).map(score).collect();
    scores.sort_unstable();
    scores[500]
}

#[test]
fn each_bot_is_near_its_stated_median() {
    let medians = [Bot::Novice, Bot::Casual, Bot::Expert].map(|bot| median_score(bot, 180));
    let near =
        medians.iter().zip([600, 1200, 2200]).all(|(median, aim)| (median - aim).abs() <= aim / 12);
    assert!(near, "{medians:?}");
}

#[test]
fn a_shorter_clock_lowers_the_score() {
    assert!(median_score(Bot::Casual, 45) < median_score(Bot::Casual, 180) * 2 / 3);
}
