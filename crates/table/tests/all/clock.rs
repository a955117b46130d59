use std::time::{Duration, Instant};

use oddsbox_chance::Seat;
use oddsbox_quackey::RuleSet;
use oddsbox_table::{Action, Ask, Command, Event, Game, QuackeySettings, Refusal, Table};

use crate::saved::Saved;
use crate::{box_for, settle, start};

fn ready(rules: RuleSet, saved: Option<&Saved>, now: Instant) -> Table {
    let mut game = QuackeySettings::new(rules);
    game.letters = Some("cadifrhusk".parse().unwrap());
    let mut table = start("Ann", Game::Quackey(game), saved, |_| {});
    settle(&mut table, now);
    table.submit(Command::new(Seat(0), Action::Ready), now).unwrap();
    table
}

fn enter(table: &mut Table, word: &str, at: Instant) -> Option<Event> {
    table.submit(Command::new(Seat(0), Action::Word { word: word.into() }), at).unwrap()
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
    table.submit(Command::new(Seat(0), Action::Shuffle), now + seconds(15)).unwrap();
    assert_eq!(table.due(now), Some(now + seconds(19)));
    let late = enter(&mut table, "hard", now + seconds(20));
    assert!(matches!(late, Some(Event::PlayEnd { result, .. }) if result.score == 120));
}

#[test]
fn a_resumed_play_has_the_time_of_its_last_entry() {
    let now = Instant::now();
    let saved = Saved::default();
    enter(&mut ready(RuleSet::Classic, Some(&saved), now), "card", now + seconds(100));

    let (mut table, later) = (saved.resume(), now + seconds(9000));
    assert_eq!((table.tick(later), table.prompt().unwrap().ask), (None, Ask::Ready));
    table.submit(Command::new(Seat(0), Action::Ready), later).unwrap();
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

fn with_real_dice(players: &str, game: QuackeySettings, saved: &Saved, now: Instant) -> Table {
    let mut table = start(players, Game::Quackey(game), Some(saved), |all| all.real_dice = true);
    settle(&mut table, now);
    table
}

fn undo(table: &mut Table, at: Instant) -> Result<Option<Event>, Refusal> {
    table.submit(Command::new(Seat(0), Action::Undo), at)
}

#[test]
fn a_rack_that_was_dealt_cannot_be_put_away_again() {
    let (mut game, now) = (QuackeySettings::default(), Instant::now());
    game.letters = Some("cadifrhusk".parse().unwrap());
    let mut table = with_real_dice("Ann", game, &Saved::default(), now);
    table.submit(Command::new(Seat(0), Action::Ready), now).unwrap();
    enter(&mut table, "card", now + seconds(50));

    undo(&mut table, now + seconds(60)).unwrap();
    assert_eq!(table.record().last_entry(), None);
    assert!(undo(&mut table, now + seconds(70)).unwrap_err().message.contains("have been seen"));
    assert_eq!(table.due(now), Some(now + seconds(180)));
}

#[test]
fn letters_that_are_typed_again_go_on_with_everyones_time() {
    let (mut game, now) = (QuackeySettings::default(), Instant::now());
    game.same_rack = true;
    game.seat_seconds = vec![Some(180), Some(120)];
    let saved = Saved::default();
    let mut table = with_real_dice("Ann,Bob", game, &saved, now);
    table.set_own_device(Seat(1), true);
    let throw = Command::new(Seat(0), Action::Rack { letters: "cadifrhusk".into() });
    table.submit(throw.clone(), now).unwrap();
    settle(&mut table, now);
    undo(&mut table, now + seconds(100)).unwrap();
    drop(table);

    let mut table = saved.resume();
    table.set_own_device(Seat(1), true);
    table.submit(throw, now).unwrap();
    assert_eq!(table.due(now), Some(now));
    settle(&mut table, now);
    assert_eq!(table.due(now), Some(now + seconds(20)));
    settle(&mut table, now + seconds(20));
    assert_eq!(table.due(now), Some(now + seconds(80)));
}

#[test]
fn an_undo_on_a_stopped_clock_gives_no_time_back() {
    let (saved, now) = (Saved::default(), Instant::now());
    let mut table = with_real_dice("Ann", QuackeySettings::default(), &saved, now);
    table
        .submit(Command::new(Seat(0), Action::Rack { letters: "cadifrhusk".into() }), now)
        .unwrap();
    enter(&mut table, "card", now + seconds(170));
    drop(table);

    let mut table = saved.resume();
    undo(&mut table, now).unwrap();
    assert_eq!(table.due(now), Some(now + seconds(10)));
}
