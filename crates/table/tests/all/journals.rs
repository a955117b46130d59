use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use oddsbox_chance::Key;
use oddsbox_quackey::{RuleSet, WordList};
use oddsbox_table::{
    Action, Command, Event, Game, QuackeySettings, SettingsError, Stats, Store, StoreError, Table,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

use crate::{box_for, play, settle, start};

fn new_store() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(folder.path());
    (folder, store)
}

fn journal(store: &Store, table: &Table) -> PathBuf {
    store.folder().join(format!("matches/{}.jsonl", table.record().opening().id))
}

fn games() -> [Game; 3] {
    [
        box_for("0.05"),
        Game::Quackey(QuackeySettings::default()),
        Game::Quackey(QuackeySettings::new(RuleSet::Qky)),
    ]
}

#[test]
fn nothing_is_saved_before_the_first_roll() {
    let (folder, store) = new_store();
    settle(&mut start("Ann", box_for("0"), Some(&store), |_| {}), Instant::now());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_journal_cut_at_any_byte_resumes_to_the_same_end() {
    for game in &games()[..2] {
        let (_folder, store) = new_store();
        let mut table = start("bot:novice,bot:novice", game.clone(), Some(&store), |settings| {
            settings.rounds = Some(1)
        });
        settle(&mut table, Instant::now());
        let path = journal(&store, &table);
        drop(table);
        let whole = fs::read(&path).unwrap();
        let opening_bytes: usize =
            whole.split_inclusive(|&byte| byte == b'\n').take(2).map(<[u8]>::len).sum();
        for cut in 0..whole.len() {
            fs::write(&path, &whole[..cut]).unwrap();
            let Ok(claim) = store.claim("") else {
                assert!(cut < opening_bytes && fs::read(&path).unwrap() == whole[..cut]);
                continue;
            };
            // Every cut within a line reads alike, so playing on from the ends of each is enough.
            if whole[cut] == b'\n' || whole[cut - 1] == b'\n' {
                settle(&mut Table::resume(claim, None).unwrap(), Instant::now());
                assert!(fs::read(&path).unwrap() == whole, "cut at {cut}");
            }
        }
    }
}

#[test]
fn a_bad_journal_is_named_and_hides_no_other() {
    let (_folder, store) = new_store();
    let mut table = start("bot:casual", box_for("0"), Some(&store), |_| {});
    settle(&mut table, Instant::now());
    let (path, text) =
        (journal(&store, &table), fs::read_to_string(journal(&store, &table)).unwrap());
    fs::write(path.with_file_name("a.jsonl"), text.replace("\"dice\":[", "\"dice\":[9")).unwrap();
    fs::write(path.with_file_name("b.jsonl"), text.replace("\"version\":2", "\"version\":3"))
        .unwrap();
    fs::write(path.with_file_name("copy.jsonl"), &text).unwrap();

    let (matches, errors) = store.matches();
    assert_eq!(matches, [table.record().clone()]);
    assert!(
        matches!(
            errors[..],
            [StoreError::Damaged(_, 5, _), StoreError::Newer(_, 3), StoreError::Copy(_)]
        ),
        "{errors:?}"
    );
}

#[test]
fn an_open_match_is_refused_and_a_command_is_applied_once_across_a_resume() {
    let ((_folder, store), now) = (new_store(), Instant::now());
    let mut table = start("Ann", box_for("0"), Some(&store), |_| {});
    settle(&mut table, now);
    let mut roll = Command::new(0, Action::Roll { dice: None });
    roll.id = Some("first".into());
    assert!(table.submit(roll.clone(), now).unwrap().is_some());
    assert!(matches!(store.claim(""), Err(StoreError::InUse(_))));
    drop(table);
    assert_eq!(Table::resume(store.claim("").unwrap(), None).unwrap().submit(roll, now), Ok(None));
}

#[test]
fn a_changed_word_list_is_refused() {
    let (_folder, store) = new_store();
    play(&mut start("Ann", games()[1].clone(), Some(&store), |_| {}), 1, Key::of(""));
    let other = Arc::new(WordList::parse("cat").unwrap());
    let refused = Table::resume(store.claim("").unwrap(), Some(other));
    assert!(matches!(refused, Err(SettingsError::WordListChanged(_))));
}

#[test]
fn a_folder_that_cannot_be_written_warns_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut table = start("bot:casual", games()[1].clone(), Some(&Store::new(file.path())), |_| {});
    let mut warnings = 0;
    while table.tick(Instant::now()).is_some() {
        warnings += usize::from(table.take_warning().is_some());
    }
    assert_eq!((warnings, table.is_saved(), table.record().winners().is_some()), (1, false, true));
}

proptest! {
    #![proptest_config(Config {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_journal_replays_to_the_state_that_wrote_it(
        game in prop::sample::select(games().to_vec()),
        players in prop::sample::select(vec!["Ann", "Ann,Bob", "bot:expert,Ann,Cy"]),
        real_dice: bool,
        entries in 12..150u64,
        seed: u64,
    ) {
        let (_folder, store) = new_store();
        let mut table =
            start(players, game, Some(&store), |settings| settings.real_dice = real_dice);
        for event in play(&mut table, entries, Key::of("").at(seed)) {
            if let Event::RoundEnd { winnings_cents, .. } = event {
                prop_assert_eq!(winnings_cents.values().map(|money| money.0).sum::<i64>(), 0);
            }
        }
        let (matches, errors) = store.matches();
        prop_assert!(errors.is_empty(), "{:?}", errors);
        prop_assert_eq!(&matches, &[table.record().clone()]);
        prop_assert_eq!(
            Stats::of(&matches)
                .players
                .values()
                .map(|own| own.shut_the_box.winnings_cents.0)
                .sum::<i64>(),
            0
        );
    }
}
