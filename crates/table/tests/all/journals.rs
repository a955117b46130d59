use std::sync::Arc;
use std::time::Instant;

use oddsbox_chance::{Key, Seat};
use oddsbox_quackey::{RuleSet, WordList};
use oddsbox_table::{
    Action, Command, Event, Game, QuackeySettings, Replay, SettingsError, Stats, StoreError,
    Summary, Table,
};
use proptest::prelude::*;

use crate::saved::Saved;
use crate::{box_for, play, seeded, settle, start};

fn games() -> [Game; 3] {
    [
        box_for("0.05"),
        Game::Quackey(QuackeySettings::default()),
        Game::Quackey(QuackeySettings::new(RuleSet::Qky)),
    ]
}

#[test]
fn nothing_is_saved_before_the_first_roll() {
    let saved = Saved::default();
    settle(&mut start("Ann", box_for("0"), Some(&saved), |_| {}), Instant::now());
    assert!(saved.disk().bytes.is_empty());
}

#[test]
fn a_journal_cut_at_any_byte_resumes_to_the_same_end() {
    for game in &games()[..2] {
        let saved = Saved::default();
        let mut table = start("bot:novice,bot:novice", game.clone(), Some(&saved), |settings| {
            settings.rounds = Some(1)
        });
        settle(&mut table, Instant::now());
        let whole = saved.disk().bytes.clone();
        let opening_bytes: usize =
            whole.split_inclusive(|&byte| byte == b'\n').take(2).map(<[u8]>::len).sum();
        for cut in 0..whole.len() {
            saved.disk().bytes = whole[..cut].into();
            if saved.claim().is_err() {
                assert!(cut < opening_bytes);
                continue;
            }
            // Every cut within a line reads alike, so playing on from the ends of each is enough.
            if whole[cut] == b'\n' || whole[cut - 1] == b'\n' {
                settle(&mut saved.resume(), Instant::now());
                assert!(saved.disk().bytes == whole, "cut at {cut}");
            }
        }
    }
}

#[test]
fn a_damaged_line_and_a_newer_format_are_named() {
    let saved = Saved::default();
    settle(&mut start("bot:casual", box_for("0"), Some(&saved), |_| {}), Instant::now());
    let text = String::from_utf8(saved.disk().bytes.clone()).unwrap();
    let read = |old, new| Replay::read("journal", text.replace(old, new).as_bytes());

    assert!(matches!(read("\"dice\":[", "\"dice\":[9"), Err(StoreError::Damaged(_, 5, _))));
    assert!(matches!(read("\"version\":3", "\"version\":4"), Err(StoreError::Newer(_, 4))));
}

#[test]
fn a_command_is_applied_once_across_a_resume() {
    let (saved, now) = (Saved::default(), Instant::now());
    let mut table = start("Ann", box_for("0"), Some(&saved), |_| {});
    settle(&mut table, now);
    let mut roll = Command::new(Seat(0), Action::Roll { dice: None });
    roll.id = Some("first".into());
    assert!(table.submit(roll.clone(), now).unwrap().is_some());
    drop(table);
    assert_eq!(saved.resume().submit(roll, now), Ok(None));
}

#[test]
fn a_changed_word_list_is_refused() {
    let saved = Saved::default();
    play(&mut start("Ann", games()[1].clone(), Some(&saved), |_| {}), 1, Key::of(""));
    let other = Arc::new(WordList::parse_in("cat", None, None).unwrap());
    let refused = Table::reopen(saved.claim().unwrap(), Some(other));
    assert!(matches!(refused, Err(SettingsError::WordListChanged(_))));
}

#[test]
fn a_write_that_fails_warns_once_and_is_made_good_with_the_next_event() {
    let (saved, now) = (Saved::default(), Instant::now());
    let mut table = start("bot:casual", games()[1].clone(), Some(&saved), |_| {});
    for event in 0..8 {
        saved.disk().is_full = (3..7).contains(&event);
        table.tick(now).unwrap();
        if event == 6 {
            assert!(!table.is_saved());
        }
    }
    assert_eq!((table.warnings().len(), table.is_saved()), (1, true));
    assert_eq!(saved.record(), *table.record());
}

#[test]
fn a_journal_is_synced_when_asked_and_when_its_table_is_left() {
    let (saved, now) = (Saved::default(), Instant::now());
    let unsynced = || {
        let disk = saved.disk();
        disk.bytes.len() - disk.synced
    };
    let mut table = start("bot:casual", games()[1].clone(), Some(&saved), |_| {});
    table.save();
    table.sync();
    assert_eq!(unsynced(), 0);

    table.tick(now).unwrap();
    assert!(unsynced() > 0);
    drop(table);
    assert_eq!(unsynced(), 0);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_journal_replays_to_the_state_that_wrote_it(
        game in prop::sample::select(games().to_vec()),
        players in prop::sample::select(vec!["Ann", "Ann,Bob", "bot:expert,Ann,Cy"]),
        real_dice: bool,
        entries in 12..150u64,
        seed: u64,
    ) {
        let saved = Saved::default();
        let mut table =
            start(players, game, Some(&saved), |settings| settings.real_dice = real_dice);
        for event in play(&mut table, entries, Key::of("").at(seed)) {
            if let Event::RoundEnd { winnings_cents, .. } = event {
                prop_assert_eq!(winnings_cents.values().map(|money| money.0).sum::<i64>(), 0);
            }
        }
        let matches = [saved.record()];
        prop_assert_eq!(&matches, &[table.record().clone()]);
        prop_assert_eq!(
            Stats::of(&[Summary::of(&matches[0])])
                .players
                .values()
                .map(|own| own.shut_the_box.winnings_cents.0)
                .sum::<i64>(),
            0
        );
    }
}
