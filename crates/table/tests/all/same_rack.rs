//! One throw for everyone, played in turn or at once.

use std::time::{Duration, Instant};

use oddsbox_chance::{Key, Seat};
use oddsbox_table::{
    Action, Ask, Command, Event, Game, Observer, QuackeySettings, SeenPlay, Table,
};
use proptest::prelude::*;

use crate::quackey::{act, all_begun, known_rack, plays, word};
use crate::saved::Saved;
use crate::{any_action, seeded, settle, start};

fn same_rack(change: impl FnOnce(&mut QuackeySettings)) -> Game {
    let mut game = QuackeySettings { same_rack: true, ..QuackeySettings::default() };
    change(&mut game);
    Game::Quackey(game)
}

#[test]
fn a_vulnerable_player_has_the_same_ten_letters_and_three_more() {
    let game = same_rack(|game| game.target = 30_000);
    let mut table =
        start("bot:perfect,bot:novice", game, None, |settings| settings.rounds = Some(4));
    settle(&mut table, Instant::now());

    let rounds: Vec<_> = plays(&table).chunks(2).collect();
    assert!(rounds.iter().any(|round| round[0].vulnerable && !round[1].vulnerable));
    for round in &rounds {
        assert!(round[0].letters.as_str().starts_with(round[1].letters.as_str()));
        assert_eq!(round[0].letters.as_str().len(), if round[0].vulnerable { 13 } else { 10 });
    }
    assert_ne!(rounds[0][1].letters, rounds[1][1].letters);
}

#[test]
fn seats_start_together_and_each_clock_runs_out_by_itself() {
    let now = Instant::now();
    let game = same_rack(|game| game.seat_seconds = vec![Some(180), Some(60), None]);
    let mut table = all_begun("Ann,Bob,Cy", game, None, now);
    assert_eq!(plays(&table).len(), 3);

    let ended = |table: &mut Table, seconds| {
        let events = settle(table, now + Duration::from_secs(seconds));
        events.iter().filter_map(Event::player).map(String::from).collect::<Vec<_>>()
    };
    assert_eq!(ended(&mut table, 59), [""; 0]);
    assert_eq!(ended(&mut table, 60), ["Bob"]);
    assert_eq!(ended(&mut table, 9000), ["Ann"]);
    assert_eq!((table.prompt().unwrap().player, table.due(now)), ("Cy".into(), None));
}

#[test]
fn a_round_played_at_once_resumes_with_each_seats_own_sheet_and_time() {
    let now = Instant::now();
    let saved = Saved::default();
    let mut table = all_begun("Ann,Bob", same_rack(known_rack), Some(&saved), now);
    act(&mut table, 1, word("shark"), now + Duration::from_secs(30));
    act(&mut table, 0, word("card"), now + Duration::from_secs(50));
    drop(table);

    let mut table = saved.resume();
    table.set_own_device(Seat(1), true);
    act(&mut table, 1, Action::Ready, now);
    assert_eq!(table.due(now), Some(now + Duration::from_secs(150)));
    assert!(matches!(table.prompt_at(Seat(1)).unwrap().ask, Ask::Word { score: 200, .. }));
    assert_eq!(table.prompt_at(Seat(0)).unwrap().ask, Ask::Ready);
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn whatever_is_done_no_seat_sees_anothers_play_early_and_the_journal_replays(
        seed: u64,
        real_dice: bool,
        away in prop::collection::vec(0..4usize, 0..3),
    ) {
        let now = Instant::now();
        let key = Key::of("at once").at(seed);
        let saved = Saved::default();
        let game = same_rack(|game| game.target = 100_000);
        let mut table = start("Ann,bot:novice,Bob,Cy", game, Some(&saved), |s| s.real_dice = real_dice);
        away.iter().filter(|&&seat| seat != 1).for_each(|&seat| table.set_own_device(Seat(seat), true));
        settle(&mut table, now);

        for entry in 0..150 {
            let asked: Vec<_> = (0..4).filter_map(|seat| table.prompt_at(Seat(seat))).collect();
            let prompt = key.named("seat").at(entry).pick(&asked).expect("somebody is always asked");
            let action = any_action(prompt, real_dice, key.at(entry));
            let _ = table.submit(Command::new(prompt.seat, action), now);
            settle(&mut table, now);
            prop_assert_eq!(table.fault(), None);

            let round = plays(&table).last().map_or(0, |play| play.round);
            let finished = plays(&table).iter().filter(|play| play.round == round && play.result.is_some());
            let is_open = finished.filter(|play| play.player != "bot:novice").count() < 3;
            for (seat, name) in [(0, "Ann"), (2, "Bob"), (3, "Cy")] {
                for play in table.sight(Observer::Seat(Seat(seat))).plays() {
                    if let SeenPlay::Open(play) = play && play.round == round && is_open {
                        prop_assert_eq!((play.player.as_str(), &play.result), (name, &None));
                    }
                }
            }
        }

        table.save();
        prop_assert_eq!(&saved.record(), table.record());
    }
}
