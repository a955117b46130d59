//! Players who share a device, and what becomes of their records.

use jiff::civil::date;
use oddsbox_app::forms::SeedChoice;
use oddsbox_app::play::{Order, Session};
use oddsbox_app::quackey::daily::{self, Dailies};
use oddsbox_app::records::{HistoryFilter, Shown};
use oddsbox_table::{Action, BoxSettings, Game, Log, Observer, Seat, Settings};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use web_time::{Duration, Instant};

use crate::rig::{Player, act, play_out};

const NOON: &str = "2026-03-01T12:00Z";

impl Player {
    fn named(name: &str) -> Self {
        let device = Self::at(NOON, 0);
        device.app.choose_player(name, false).unwrap();
        device
    }

    fn set_up_daily(&self, name: &str) -> Session {
        daily::open(&self.app, &self.app.records(), name, None, self.app.today()).unwrap()
    }

    /// Gives the match's id.
    fn daily_of(&self, name: &str) -> String {
        let mut session = self.set_up_daily(name);
        act(&mut session, Action::Ready).unwrap();
        act(&mut session, Action::Done).unwrap();
        session.opening().id.clone()
    }

    fn sit_at_box(&self, players: &str) -> Session {
        let settings = Settings::new(players.parse().unwrap(), Game::Box(BoxSettings::default()));
        self.app.start(settings, &SeedChoice::Fresh).unwrap()
    }

    fn roll_once(&self, players: &str) -> String {
        let mut session = self.sit_at_box(players);
        act(&mut session, Action::Roll { dice: None }).unwrap();
        session.opening().id.clone()
    }

    fn take_in(&self, other: &Self) {
        self.app.import(&other.app.export().unwrap().text).unwrap();
    }

    fn streak(&self, name: &str) -> usize {
        Dailies::of(&self.app.records(), name).streak(self.app.today())
    }

    fn first_play(&self, name: &str) -> Option<String> {
        let dailies = Dailies::of(&self.app.records(), name);
        dailies.by_date().get(&date(2026, 3, 1)).map(|play| play.id.clone())
    }

    fn roster(&self) -> String {
        let players = self.app.records().roster().players;
        let rows: Vec<_> =
            players.iter().map(|own| format!("{} {}", own.name, own.matches)).collect();
        rows.join(", ")
    }

    fn chosen(&self) -> Option<String> {
        self.app.records().roster().chosen
    }

    fn listed(&self, shown: Shown) -> usize {
        self.app.records().listed(&HistoryFilter { shown, ..HistoryFilter::default() }).count()
    }
}

#[test]
fn only_a_choice_changes_who_is_playing() {
    let (home, friend) = (Player::named("Ann"), Player::named("Cy"));
    friend.wait(1);
    friend.daily_of("Cy");
    home.roll_once("Bob,Ann");
    home.take_in(&friend);
    assert_eq!(home.chosen().unwrap(), "Ann");
    assert_eq!(home.app.records().player_or_guess(), "Ann");

    home.wait(-48);
    assert_eq!(home.app.choose_player(" bob ", false).unwrap().chosen.unwrap(), "Bob");
}

#[test]
fn a_device_asks_once_it_has_records_and_a_new_name_may_take_the_unnamed() {
    let home = Player::at(NOON, 0);
    assert!(!home.app.records().roster().must_ask);
    home.daily_of("Player 1");
    let roster = home.app.records().roster();
    assert!(roster.must_ask);
    assert_eq!(roster.offer_to("Ann"), Some("1 match here was played with no name. Is it yours?"));

    home.app.choose_player("Ann", true).unwrap();
    assert_eq!((home.roster().as_str(), home.streak("Ann"), home.due() > 0), ("Ann 1", 1, true));

    // A friend's unnamed records are not hers, here or there.
    let friend = Player::at("2026-02-01T12:00Z", 0);
    friend.daily_of("Player 1");
    home.take_in(&friend);
    friend.take_in(&home);
    assert_eq!([home.roster(), friend.roster()], ["Ann 1, Player 1 1"; 2]);
}

#[test]
fn each_player_keeps_a_colour_of_their_own_through_a_rename() {
    let home = Player::named("Zed");
    home.roll_once("Ann,Bob");
    let colours = || home.app.records().roster().players.into_iter().map(|own| own.colour);
    let [ann, bob, zed] = colours().collect::<Vec<_>>()[..] else { panic!("not three") };
    assert!(ann != bob && bob != zed && ann != zed);

    home.app.rename_player("Zed", "Al", false).unwrap();
    assert!(colours().eq([zed, ann, bob]));
    assert_eq!(home.chosen().unwrap(), "Al");
}

#[test]
fn a_rename_carries_everything_over_and_outlasts_an_older_backup() {
    let home = Player::named("Nan");
    home.daily_of("Nan");
    let mut sitting = home.study_as("Nan");
    let asked = sitting.question().unwrap();
    sitting.answer(&asked.letters, asked.language, "", None).unwrap();
    let due = home.study_as("Nan").question().unwrap().due;
    let backup = home.app.export().unwrap().text;

    home.wait(-5);
    home.app.rename_player("nan", "Ann", false).unwrap();
    home.wait(6);
    let elsewhere = Player::at("2026-03-01T14:00Z", 0);
    elsewhere.take_in(&home);
    for device in [&home, &elsewhere] {
        assert_eq!(device.app.import(&backup).unwrap().unchanged, 1);
        assert_eq!(
            (device.roster().as_str(), device.streak("Ann"), device.due()),
            ("Ann 1", 1, due)
        );
    }

    // The old name is free for somebody else.
    home.roll_once("Nan");
    assert_eq!(home.roster(), "Ann 1, Nan 1");
}

#[test]
fn two_players_become_one_only_on_purpose_and_if_they_never_met() {
    let home = Player::named("Ann");
    home.roll_once("Ann");
    home.roll_once("Nan");
    let met = home.roll_once("Nan,Ann");
    assert!(home.app.rename_player("Nan", "Ann", true).unwrap_err().message.contains(&met));

    home.app.delete(&met).unwrap();
    home.app.rename_player("Ann", "Anne", false).unwrap();
    assert_eq!(home.app.rename_player("Nan", "ANNE", false).unwrap_err().reason, "name-taken");
    home.app.rename_player("Nan", "ANNE", true).unwrap();
    assert_eq!(home.roster(), "Anne 2");

    home.app.bring_back(&met).unwrap();
    assert_eq!(home.app.read(&met).unwrap().players().to_string(), "Nan, Anne");
}

#[test]
fn an_import_never_merges_two_of_the_players_here() {
    for renames in [&[("Sam", "Alex")][..], &[("Sam", "Al"), ("Al", "Alex")]] {
        let (home, other) = (Player::named("Sam"), Player::at("2026-03-01T13:00Z", 0));
        home.roll_once("Sam");
        home.roll_once("Alex");
        other.roll_once("Sam");
        for (old, new) in renames {
            other.app.rename_player(old, new, false).unwrap();
        }
        other.roll_once("Cy");

        let report = home.app.import(&other.app.export().unwrap().text).unwrap();
        let (name, _) = renames[renames.len() - 1];
        let told = format!("{name} and Alex stay two players here");
        assert!(report.lines.concat().contains(&told), "{:?}", report.lines);
        assert_eq!(home.chosen().unwrap(), name);

        let restored = Player::at("2026-03-02T12:00Z", 0);
        home.take_in(&other);
        restored.take_in(&home);
        for device in [&home, &restored] {
            let roster = device.app.records().roster();
            assert_eq!([name, "Alex"].map(|name| roster.get(name).unwrap().matches), [1, 2]);
        }
    }
}

#[test]
fn an_imported_rename_that_merges_nobody_covers_the_records_here() {
    let (home, phone) = (Player::named("Nan"), Player::at("2026-03-01T13:00Z", 0));
    home.roll_once("Nan,Bob");
    phone.roll_once("Nan");
    phone.app.rename_player("Nan", "Ann", false).unwrap();
    home.take_in(&phone);
    assert_eq!(home.roster(), "Ann 2, Bob 1");
}

#[test]
fn a_renamed_players_match_goes_on_and_nobody_joins_it_under_the_old_name() {
    let home = Player::named("Nan");
    let id = home.roll_once("Nan,Bob");
    home.app.rename_player("Nan", "Ann", false).unwrap();

    let mut session = home.app.resume(&id).unwrap();
    assert_eq!(session.table().prompt().unwrap().player, "Ann");
    assert!(act(&mut session, Action::Join { name: "nan".into() }).is_err());
    act(&mut session, Action::Leave { name: "Ann".into() }).unwrap();
    assert_eq!(&home.app.read(&id).unwrap(), session.record());
    assert_eq!(home.app.records().warnings, [""; 0]);
}

#[test]
fn nobody_is_shown_a_daily_before_playing_it() {
    let home = Player::named("Bob");
    let anns = home.app.read(&home.daily_of("Ann")).unwrap();
    let may_see = |viewer| home.app.check_unspoilt(&anns, viewer).is_ok();
    assert_eq!([None, Some("ann")].map(may_see), [false, true]);

    let mut session = home.set_up_daily("Bob");
    act(&mut session, Action::Ready).unwrap();
    assert!(!may_see(None));
    home.app.rename_player("Bob", "Rob", false).unwrap();
    session.check_unspoilt(None).unwrap();

    act(&mut session, Action::Done).unwrap();
    assert!(may_see(None));
}

#[test]
fn the_first_play_is_the_one_whose_rack_was_shown_first() {
    let home = Player::named("Ann");
    let [mut opened_first, mut shown_first] = [(); 2].map(|()| home.set_up_daily("Ann"));
    act(&mut shown_first, Action::Ready).unwrap();
    act(&mut opened_first, Action::Ready).unwrap();
    assert!(!home.finish(opened_first).first);

    let first = shown_first.opening().id.clone();
    assert!(home.finish(shown_first).first);
    home.wait(-3);
    home.daily_of("Ann");
    assert_eq!(home.first_play("Ann"), Some(first));
}

#[test]
fn a_daily_belongs_to_the_day_on_which_its_rack_was_shown() {
    let home = Player::at("2026-03-01T23:30Z", 0);
    let mut session = home.set_up_daily("Ann");
    home.wait(1);
    act(&mut session, Action::Ready).unwrap();
    let result = home.finish(session);
    assert_eq!((result.first, result.streak), (true, 0));
}

#[test]
fn an_earlier_unfinished_play_displaces_no_finished_one() {
    let (home, phone) = (Player::named("Ann"), Player::named("Ann"));
    phone.begin(None);
    home.wait(1);
    let finished = home.daily_of("Ann");
    home.take_in(&phone);
    phone.take_in(&home);
    assert_eq!(
        [home.first_play("Ann"), phone.first_play("Ann")],
        [(); 2].map(|()| Some(finished.clone()))
    );
}

#[test]
fn deleting_a_daily_earns_no_second_first_play_here_or_elsewhere() {
    let home = Player::named("Ann");
    let id = home.daily_of("Ann");
    let backup = home.app.export().unwrap().text;
    home.app.delete(&id).unwrap();
    assert_eq!((home.streak("Ann"), home.due(), home.listed(Shown::Deleted)), (0, 0, 1));
    home.app.export().unwrap().check_replaces(&backup).unwrap();

    let elsewhere = Player::at("2026-03-01T13:00Z", 0);
    elsewhere.take_in(&home);
    assert_eq!(elsewhere.app.import(&backup).unwrap().deleted, 1);
    assert_eq!([home.play(None), elsewhere.play(None)], [(false, 0); 2]);

    home.app.bring_back(&id).unwrap();
    elsewhere.take_in(&home);
    assert_eq!(
        [home.first_play("Ann"), elsewhere.first_play("Ann")],
        [(); 2].map(|()| Some(id.clone()))
    );
}

#[test]
fn history_lists_no_empty_match_and_calls_no_whole_solo_round_unfinished() {
    let home = Player::named("Ann");
    home.sit_at_box("Ann,Bob").save();
    play_out(&mut home.sit_at_box("Ann"));
    assert_eq!([Shown::All, Shown::Unfinished].map(|shown| home.listed(shown)), [1, 0]);
    assert_eq!(home.app.records().unfinished().count(), 2);

    home.roll_once("Ann");
    assert_eq!([Shown::All, Shown::Unfinished].map(|shown| home.listed(shown)), [2, 1]);
}

#[test]
fn a_word_that_is_got_right_on_two_devices_moves_on_once() {
    let (home, phone) = (Player::named("Ann"), Player::at("2026-03-01T13:00Z", 0));
    home.miss_all_of("dog");
    phone.take_in(&home);
    let answer = |device: &Player| {
        let mut sitting = device.study();
        let asked = sitting.question().unwrap();
        sitting.answer(&asked.letters, asked.language, "dog", None).unwrap().returns_in_days
    };
    assert_eq!([answer(&home), answer(&phone)], [1, 1]);

    home.take_in(&phone);
    home.wait(24);
    assert_eq!(answer(&home), 3);
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(1), ..Config::default() })]

    #[test]
    fn leaving_a_timed_play_gives_back_two_seconds_at_most(thought_ms in 0..170_000_u64) {
        let home = Player::named("Ann");
        let mut session = home.begin(None);
        let full_clock_ends = session.event_due(Instant::now()).unwrap();
        let left_at = full_clock_ends - Duration::from_millis(180_000 - thought_ms);
        while let Some(due) = session.due(Instant::now()).filter(|&due| due <= left_at) {
            prop_assert_eq!(session.tick(due), None);
        }
        drop(session);

        let mut session = home.set_up_daily("Ann");
        let order = Order::new(Seat::FIRST, Action::Ready);
        session.carry_out(Observer::Host, order, left_at).unwrap();
        let given_back = session.event_due(left_at).unwrap() - full_clock_ends;
        prop_assert!(given_back <= Duration::from_secs(2), "{given_back:?}");
    }

    #[test]
    fn a_renamed_match_is_the_match_that_the_new_names_would_have_played(seed in 0..1000_u32) {
        let play = |players: &str| {
            let home = Player::at(NOON, 0);
            let game = Game::Box(BoxSettings::default());
            let mut settings = Settings::new(players.parse().unwrap(), game);
            settings.rounds = Some(2);
            let seed = SeedChoice::Given(seed.to_string().parse().unwrap());
            let mut session = home.app.start(settings, &seed).unwrap();
            play_out(&mut session);
            (home, session.opening().id.clone())
        };
        let (renamed, id) = play("Ann,Bob,bot:casual");
        for (old, new) in [("Ann", "Zoë"), ("Bob", "Ann"), ("Zoë", "Bob")] {
            renamed.app.rename_player(old, new, false).unwrap();
        }

        let (direct, direct_id) = play("Bob,Ann,bot:casual");
        let records = [renamed.app.read(&id).unwrap(), direct.app.read(&direct_id).unwrap()];
        prop_assert!(matches!(records[0].log(), Log::Rounds([_, _])));
        prop_assert_eq!(&records[0], &records[1]);
        prop_assert_eq!(renamed.app.records().matches, direct.app.records().matches);
    }
}
