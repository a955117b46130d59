//! The daily and study.

use jiff::civil::date;
use oddsbox_app::forms::SeedChoice;
use oddsbox_app::play::{BoardScreen, Order, Session};
use oddsbox_app::quackey::{Practice, daily};
use oddsbox_chance::Seat;
use oddsbox_quackey::Language::English;
use oddsbox_table::{Action, Game, Log, Observer, QuackeySettings, Settings};
use web_time::Instant;

use crate::rig::{Player, act};

fn letters(session: &Session) -> String {
    let Log::Plays([play]) = session.record().log() else { panic!("not one play") };
    play.letters.to_string()
}

#[test]
fn the_racks_of_these_dates_never_change() {
    let player = Player::at("2040-01-01T12:00Z", 0);
    let racks = ["1969-07-20", "2026-03-01", "2027-01-01", "2039-12-31"];
    assert_eq!(
        racks.map(|date| letters(&player.begin(Some(date)))),
        ["fdrofvwkae", "mkofilejoa", "nauqlorbai", "wehtankgme"]
    );
}

#[test]
fn the_date_is_the_players_own() {
    let auckland = Player::at("2026-03-01T11:30Z", 13);
    let honolulu = Player::at("2026-03-01T11:30Z", -10);
    let (second, first) = (auckland.begin(None), honolulu.begin(None));
    assert_ne!(letters(&second), letters(&first));
    assert_eq!(letters(&auckland.begin(Some("2026-03-01"))), letters(&first));
    assert_eq!(auckland.finish(second).date, date(2026, 3, 2));

    let early = honolulu.open_daily(Some(date(2026, 3, 2)));
    assert_eq!(early.unwrap_err().message, "2026-03-02 is yet to come; today is 2026-03-01");
}

#[test]
fn a_play_that_crosses_midnight_belongs_to_the_day_on_which_it_began() {
    let player = Player::at("2026-03-02T04:59Z", -5);
    let session = player.begin(None);
    player.wait(1);
    let result = player.finish(session);
    assert_eq!((result.date, result.first, result.streak), (date(2026, 3, 1), true, 1));
    assert_eq!(player.play(None), (true, 2));
}

#[test]
fn a_streak_is_made_of_first_plays_on_their_own_day() {
    let player = Player::at("2026-03-01T12:00Z", 0);
    assert_eq!(player.play(None), (true, 1));
    assert_eq!(player.play(None), (false, 1));
    player.wait(24);
    assert_eq!(player.play(None), (true, 2));

    player.wait(48);
    assert_eq!(player.play(Some("2026-03-03")), (true, 0));
    assert_eq!(player.play(None), (true, 1));
}

#[test]
fn leaving_a_daily_gives_no_second_try_and_no_word_can_be_allowed() {
    let player = Player::at("2026-03-01T12:00Z", 0);
    let mut session = player.begin(None);
    let (id, rack) = (session.opening().id.clone(), letters(&session));
    act(&mut session, Action::Word { word: rack }).unwrap();
    assert!(act(&mut session, Action::Accept).unwrap_err().message.contains("the daily"));
    drop(session);

    assert_eq!(player.begin(None).opening().id, id);
}

#[test]
fn a_daily_goes_on_however_the_accent_in_its_players_name_is_typed() {
    let Player { app, .. } = Player::at("2026-03-01T12:00Z", 0);
    let open = || daily::open(&app, &app.records(), "Zoe\u{308}", None, app.today()).unwrap();
    let mut session = open();
    act(&mut session, Action::Ready).unwrap();
    let id = session.opening().id.clone();
    drop(session);

    assert_eq!(open().opening().id, id);
}

#[test]
fn a_right_answer_returns_after_a_longer_gap_and_a_miss_soon() {
    let player = Player::at("2026-03-01T12:00Z", 0);
    player.miss_all_of("cat");
    assert_eq!(player.due(), 1, "act and cat are one question");

    for (typed, days) in [("cat", 1), ("ACT", 3), ("cat", 7), ("tca", 0), ("act", 1)] {
        let mut sitting = player.study();
        assert_eq!(sitting.question().unwrap().letters, "tca");
        assert_eq!(sitting.answer("tca", English, typed, None).unwrap().returns_in_days, days);
        if days > 0 {
            player.wait(24 * i64::from(days) - 12);
            assert_eq!(player.due(), 0);
            player.wait(12);
        }
    }
}

#[test]
fn the_most_valuable_come_first_twenty_a_day_and_a_miss_waits_behind_the_rest() {
    let player = Player::at("2026-03-01T12:00Z", 0);
    player.miss_all_of("streamlite");
    player.miss_all_of("cadifrhusk");
    let practice = Practice::of(&player.app, &player.app.records(), "Ann", player.app.today());
    assert_eq!(practice.study, "20 missed words are due");

    let mut sitting = player.study();
    let mut asked = Vec::new();
    for _ in 0..21 {
        let question = sitting.question().unwrap();
        assert!(!sitting.answer(&question.letters, English, "", None).unwrap().correct);
        asked.push((question.points, question.letters));
    }
    assert!(asked[..20].is_sorted_by(|a, b| a.0 >= b.0) && asked[0].0 > asked[19].0);
    assert_eq!(asked[20], asked[0]);
}

#[test]
fn progress_travels_with_an_export_and_counts_once() {
    let (phone, laptop) = (Player::at("2026-03-01T12:00Z", 0), Player::at("2026-03-01T13:00Z", 0));
    phone.miss_all_of("cat");
    for _ in 0..2 {
        let studied = phone.study().answer("tca", English, "cat", Some("once".into())).unwrap();
        assert_eq!(studied.returns_in_days, 1);
    }

    let export = phone.app.export().unwrap().text;
    let cut: String = export.split_inclusive('\n').filter(|line| !line.contains("once")).collect();
    assert!(laptop.app.import(&cut).unwrap_err().message.contains("damaged"));
    assert_eq!(laptop.app.import(&export).unwrap().studied, 1);
    assert_eq!(laptop.app.import(&export).unwrap().studied, 0);
    assert_eq!(laptop.due(), 0);
    laptop.wait(24);
    assert_eq!(laptop.due(), 1);
}

#[test]
fn a_resumed_play_says_the_time_that_it_has_left() {
    let player = Player::at("2026-03-01T12:00Z", 0);
    let settings = Settings::new("Ann".parse().unwrap(), Game::Quackey(QuackeySettings::default()));
    let mut session = player.app.start(settings, &SeedChoice::Fresh).unwrap();
    let began = Instant::now();
    let briefing = |session: &Session| match session.board(Observer::Host, began) {
        BoardScreen::Quackey(board) => board.briefing,
        BoardScreen::Box(_) => panic!("not Quackey"),
    };
    session.catch_up(began);
    assert_eq!(briefing(&session), ["You have 180 seconds for the whole turn."]);

    for (action, seconds) in [(Action::Ready, 0), (Action::Word { word: "zzz".into() }, 50)] {
        let now = began + std::time::Duration::from_secs(seconds);
        session.carry_out(Observer::Host, Order::new(Seat::FIRST, action), now).unwrap();
    }
    let resumed = player.app.resume(&session.opening().id).unwrap();
    assert_eq!(briefing(&resumed), ["The turn is paused, with 2:10 left."]);
}
