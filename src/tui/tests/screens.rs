//! What each screen shows, and when it moves.

use insta::assert_snapshot;
use oddsbox_app::forms::{GameName, Plan};
use oddsbox_app::invasion::wording::NamedEvent;
use oddsbox_app::invasion::{Bundled, MapSource, Reach, World};
use oddsbox_chance::Seed;
use oddsbox_invasion::Simulation;
use oddsbox_table::{BoxSettings, Game, QuackeySettings};

use super::rig::{LOOK, Rig, fullest_box, plan, starts};
use crate::terminal::output::Look;
use crate::tui::invasion_runner::InvasionRunner;
use crate::tui::messages::{InvasionPlan, WorldChoice};
use crate::tui::window::Start;

#[test]
fn menu_set_up_and_help() {
    let mut rig = Rig::new(LOOK, |_| Start::Menu);
    assert_snapshot!("menu", rig.small());
    assert_snapshot!("help", rig.press("?").small());
    assert_snapshot!("set_up", rig.press(" sAnnVVannV").small());
    assert_snapshot!("trouble", rig.press("\n").small());
    assert_snapshot!("too_small", rig.picture(10, 11));
}

#[test]
fn six_players_and_twelve_tiles_fit_whatever_their_names() {
    let mut rig = Rig::playing(
        LOOK,
        "Ann,山田太郎,Zoe\u{308}\u{304},Twenty-four characters!!,Eve,bot:perfect",
        fullest_box(),
        true,
    );
    assert_snapshot!("box_hint", rig.press("66\nh57").small());
    assert_snapshot!("box_tutor", rig.press("\n").small());
    assert_snapshot!("box_large", rig.press("nc").picture(120, 34));
}

#[test]
fn a_round_its_review_the_history_and_the_statistics() {
    let mut rig = Rig::playing(LOOK, "Ann,Bob", Game::Box(BoxSettings::default()), true);
    assert_snapshot!(
        "box_shut",
        rig.press("45\n9\n44\n8\n34\n7\n33\n6\n23\n5\n4\n31\n6\n\n").small()
    );
    assert!(rig.window.take_bell());
    let dated = [
        (r"\d{4}-\d\d-\d\d \d\d:\d\d", "YYYY-MM-DD hh:mm"),
        (r"\d+ \w+, \d\d:\d\d +│", "D Month, hh:mm │"),
        (r"box-\w{8}", "box-XXXXXXXX"),
    ];
    insta::with_settings!({ filters => dated.to_vec() }, {
        assert_snapshot!("review", rig.press("r").small());
        assert_snapshot!("history", rig.press("EEVVVVVV\n").small());
    });
    assert_snapshot!("statistics", rig.press("EV\n").small());
}

#[test]
fn a_play_of_quackey() {
    let mut rig = Rig::playing(LOOK, "Ann,Bob", Game::Quackey(QuackeySettings::default()), true);
    assert_snapshot!("quackey_rack", rig.press("cadifrhusk").small());
    rig.press("\ncard\nshark\ncards\nfis").wait(60_000);
    assert_snapshot!("quackey_play", rig.small());
    rig.wait(120_000);
    assert_snapshot!("quackey_review", rig.press("h\n").small());
}

#[test]
fn a_challenge_is_printed_on_leaving_where_it_can_be_copied() {
    let game = QuackeySettings { letters: "cadifrhusk".parse().ok(), ..QuackeySettings::default() };
    let mut rig = Rig::playing(LOOK, "Ann", Game::Quackey(game), false);
    rig.press("\ncard\n").see_no("f challenge").wait(180_000);
    assert!(rig.small().contains("f challenge"));
    // Keys are ignored for a moment after the time is up.
    rig.wait(5000);
    rig.press("f").see("Its code is printed when you quit");
    assert!(rig.window.farewell().unwrap().starts_with("Ann scored 120 at Quackey."));
}

#[test]
fn a_friends_challenge_is_answered_from_the_comparison() {
    let codes = include_str!("../../../tests/fixtures/challenges-1.txt");
    let code = codes.lines().find_map(|line| line.strip_prefix("360 ")).unwrap();
    let mut rig = Rig::new(LOOK, |app| {
        let accepted = app.accept(code, "Bob", app.today()).unwrap();
        Start::Play(app.reopen(&accepted.id).unwrap().into_new().into())
    });
    rig.press("\n").wait(180_000);
    rig.see("Side by side").see("send your result").press("f").see("Bob scored 0 at Quackey.");
}

#[test]
fn a_slash_command_is_not_played_as_a_word() {
    assert!(starts()[3](LOOK).press("\n/done\n").small().contains("Ann scores 0"));
}

#[test]
fn an_invasion_near_and_far() {
    assert_snapshot!("watch_streets", starts()[5](LOOK).press(" f").small());

    let values = [("map", "grid"), ("cities", "2500"), ("aliens", "300")];
    let Plan::Invasion { source: MapSource::Generated(generator), rules, .. } =
        plan(GameName::Invasion, &values)
    else {
        panic!("no generated world")
    };
    let seed = "7".parse().unwrap();
    let world = World::generated(generator, &seed);
    let mut rig = Rig::new(LOOK, |_| Start::Watch { world, rules, seed, turn: None });
    assert_snapshot!("watch_density", rig.press("nnn").small());
}

#[test]
fn watch_tells_the_events_that_start_does() {
    let values = [("advanced-tech", "on"), ("lives", "2")];
    let Plan::Invasion { source, rules, .. } = plan(GameName::Invasion, &values) else {
        panic!("no invasion")
    };
    let seed: Seed = "both".parse().unwrap();
    let map = Bundled::Big.world().map;

    let mut printed = Vec::new();
    let simulation = Simulation::new(&map, rules, &seed).unwrap();
    let outcome = simulation
        .finish(|event| printed.extend(NamedEvent::new(event, &map).map(|named| named.to_string())))
        .outcome;

    let world = WorldChoice::ToLoad(source);
    let mut runner = InvasionRunner::new(InvasionPlan { world, rules, seed }).unwrap();
    let mut watched = Vec::new();
    let end = [Reach::Turns(3), Reach::NextFight].into_iter().cycle().find_map(|reach| {
        let progress = runner.advance(None, reach);
        watched.extend(progress.events.into_iter().map(|(_, text)| text));
        progress.frame.outcome
    });
    let (deaths, watched): (Vec<_>, Vec<_>) =
        watched.into_iter().partition(|text| text.contains(" died in "));
    assert!(printed.len() > 10 && !deaths.is_empty());
    assert_eq!((watched, end), (printed, Some(outcome)));
}

#[test]
fn the_help_teaches_quackeys_points_and_scrolls() {
    let mut rig = starts()[3](LOOK);
    assert_snapshot!("quackey_help", rig.press("?").small());
    rig.see_no("Winning").press(&"V".repeat(40)).see("Winning");
    rig.press("x").see("are you ready?");
}

#[test]
fn a_match_that_cannot_be_saved_says_so_and_goes_on() {
    let mut rig = starts()[1](LOOK);
    std::fs::write(rig.home().join("matches"), "not a folder").unwrap();
    rig.press("\n").see("Warning").press("x").see("Picked");
}

#[test]
fn a_screen_at_rest_asks_for_no_frame() {
    for (start, keys) in starts().into_iter().zip(["", "\n", "", "", "", " "]) {
        let mut rig = start(Look { animation: true, ..LOOK });
        rig.press(keys).wait(5000);
        assert_eq!(rig.window.next_frame(rig.now), None);
    }
}

#[test]
fn any_key_skips_the_tumbling_of_the_dice() {
    let mut rig = starts()[1](Look { animation: true, ..LOOK });
    assert!(!rig.press("\n").small().contains("Picked"));
    assert!(rig.press("x").small().contains("Picked"));
}
