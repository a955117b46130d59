//! The invasion's viewer.

use oddsbox_app::invasion::World;
use oddsbox_invasion::Setup;
use ratatui::crossterm::event::{Event, KeyCode};

use super::rig::{LOOK, Rig, starts};
use crate::terminal::output::Look;
use crate::tui::window::Start;

fn watching(map: &str, aliens: u32, look: Look) -> Rig {
    let mut setup = Setup::default();
    setup.aliens = aliens;
    let (world, rules) = (World::read("test", map).unwrap(), setup.try_into().unwrap());
    Rig::new(look, |_| Start::Watch { world, rules, seed: "4".parse().unwrap() })
}

#[test]
fn it_opens_on_the_landing_and_aliens_meet_before_their_city_falls() {
    let mut rig = watching("Here\n", 3, Look { animation: true, ..LOOK });
    rig.see("3 aliens · 1 of 1 cities")
        .see("[1+2]")
        .see_no("destroyed")
        .see_no("No alien survives");
    rig.wait(2500);
    rig.see("0 aliens · 0 of 1 cities").see("No alien survives");
}

#[test]
fn it_stops_where_the_survivors_are_cut_off() {
    let mut rig = watching("Here east=There\nThere west=Here\n", 2, LOOK);
    rig.wait(60_000);
    rig.see("Turn 0 ·").see("can never meet").see("2 of 2 cities stand");
}

#[test]
fn going_back_raises_the_ruins_and_playing_on_gives_the_same_picture() {
    let mut rig = starts()[5](LOOK);
    let landing = rig.press(" ").small();
    let later = rig.press("ff").small();
    let header = |picture: &str| picture.lines().nth(1).unwrap().to_owned();

    rig.send(&Event::Key(KeyCode::Home.into()));
    assert_eq!(header(&rig.press(" ").small()), header(&landing));
    assert_eq!(rig.press("ff").small(), later);
    assert_eq!(rig.press("bn").small(), later);
}
