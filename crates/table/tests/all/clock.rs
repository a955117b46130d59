use std::time::{Duration, Instant};

use oddsbox_quackey::RuleSet;
use oddsbox_table::{Action, Ask, Audience, Command, Event, Game, QuackeySettings, Store, Table};

use crate::{box_for, settle, start};

fn ready(rules: RuleSet, store: Option<&Store>, now: Instant) -> Table {
    let mut game = QuackeySettings::new(rules);
    game.letters = Some("cadifrhusk".parse().unwrap());
    let mut table = start("Ann", Game::Quackey(game), store, |_| {});
    settle(&mut table, now);
    table.submit(Command::new(0, Action::Ready), now).unwrap();
    table
}

fn enter(table: &mut Table, word: &str, at: Instant) -> Option<Event> {
    table.submit(Command::new(0, Action::Word { word: word.into() }), at).unwrap()
}

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

#[test]
fn the_clock_runs_out_while_nothing_is_typed() {
    let now = Instant::now();
    let mut table = ready(RuleSet::Classic, None, now);
    enter(&mut table, "card", now + seconds(100));
    enter(&mut table, "", now + seconds(170));
    assert_eq!(table.tick(now + seconds(179)), None);
    let ended = table.tick(now + seconds(180));
    assert!(
        matches!(ended, Some(Event::PlayEnd { result, .. }) if result.timed_out && result.score == 120)
    );
}

#[test]
fn a_qky_entry_restarts_the_clock_and_a_late_one_does_not_count() {
    let now = Instant::now();
    let mut table = ready(RuleSet::Qky, None, now);
    enter(&mut table, "card", now + seconds(9));
    table.submit(Command::new(0, Action::Shuffle), now + seconds(15)).unwrap();
    assert_eq!(table.due(now), Some(now + seconds(19)));
    let late = enter(&mut table, "hard", now + seconds(20));
    assert!(matches!(late, Some(Event::PlayEnd { result, .. }) if result.score == 120));
}

#[test]
fn a_resumed_play_has_the_time_of_its_last_entry() {
    let (folder, now) = (tempfile::tempdir().unwrap(), Instant::now());
    let store = Store::new(folder.path());
    enter(&mut ready(RuleSet::Classic, Some(&store), now), "card", now + seconds(100));

    let (mut table, later) =
        (Table::resume(store.claim("").unwrap(), None).unwrap(), now + seconds(9000));
    assert_eq!((table.tick(later), table.prompt().unwrap().ask), (None, Ask::Ready));
    table.submit(Command::new(0, Action::Ready), later).unwrap();
    assert_eq!(table.due(later), Some(later + seconds(80)));
}

#[test]
fn a_paced_table_waits_before_a_bot_acts_unless_hurried() {
    let (mut table, now) = (start("bot:casual", box_for("0"), None, |_| {}), Instant::now());
    table.set_paced(true);
    assert!(matches!(
        settle(&mut table, now)[..],
        [Event::RoundStart { .. }, Event::TurnStart { .. }]
    ));
    table.hurry();
    assert!(matches!(settle(&mut table, now)[..], [Event::Rolled { .. }]));
}

#[test]
fn a_shared_rack_keeps_its_answers_until_all_have_played() {
    let (mut game, now) = (QuackeySettings::default(), Instant::now());
    game.letters = Some("cadifrhusk".parse().unwrap());
    let mut table = start("Ann,Bob", Game::Quackey(game), None, |_| {});
    let shown = [0, 1].map(|seat| {
        settle(&mut table, now);
        [Action::Ready, Action::Done]
            .into_iter()
            .for_each(|action| drop(table.submit(Command::new(seat, action), now).unwrap()));
        format!("{:?}", table.view(Audience::Host, now).board).contains("chairs")
    });
    assert_eq!(shown, [false, true]);
}

#[test]
fn a_guest_sees_no_seed_and_moves_no_other_seat() {
    let (mut table, now) = (start("Ann,Bob", box_for("0"), None, |_| {}), Instant::now());
    settle(&mut table, now);
    assert!(
        table.view(Audience::Host, now).seed.is_some()
            && table.view(Audience::Guest, now).seed.is_none()
    );
    let refusal = table.submit(Command::new(1, Action::Roll { dice: None }), now).unwrap_err();
    assert_eq!(refusal.reason, "not-your-turn");
}
