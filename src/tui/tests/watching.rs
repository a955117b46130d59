//! The invasion's viewer.

use oddsbox_app::invasion::{Bundled, World};
use oddsbox_invasion::{Rules, Setup};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::rig::{LOOK, Rig, starts};
use crate::terminal::output::Look;
use crate::tui::window::Start;

fn watching(map: &str, aliens: u32, look: Look) -> Rig {
    let setup = Setup { aliens, ..Setup::default() };
    let (world, rules) = (World::read("test", map).unwrap(), setup.try_into().unwrap());
    Rig::new(look, |_| Start::Watch { world, rules, seed: "4".parse().unwrap(), turn: None })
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
    rig.see("are neighbours, but out of step");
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

fn opened_at(turn: Option<u32>) -> Rig {
    let (world, seed) = (Bundled::Big.world(), "7".parse().unwrap());
    Rig::new(LOOK, |_| Start::Watch { world, rules: Rules::default(), seed, turn })
}

#[test]
fn it_waits_at_the_turn_that_is_asked_for_and_can_go_back_from_there() {
    let mut rig = opened_at(Some(12));
    rig.wait(60_000);
    rig.see("Turn 12 ·");

    let stepped = opened_at(None).press(&"n".repeat(12)).small();
    assert_eq!(rig.small(), stepped);
    rig.press("b").see("Turn 11 ·");
    opened_at(Some(0)).see("Turn 0 ·").see("Space play");
}

#[test]
fn a_turn_past_the_end_opens_on_the_ending() {
    let mut played = opened_at(None);
    played.press("++++++++").wait(60_000);
    let header =
        |picture: String| picture.lines().nth(1).unwrap().split('·').take(3).collect::<String>();

    let mut rig = opened_at(Some(u32::MAX));
    assert_eq!(header(rig.see("cities stand").small()), header(played.small()));
}

#[test]
fn either_key_for_a_step_stops_the_search_for_a_fight() {
    for step in ['n', '.'] {
        let mut rig = opened_at(Some(0));
        rig.window.input(&Event::Key(KeyCode::Char('f').into()), rig.now);
        rig.type_text(&step.to_string()).see("Turn 1 ·");
    }
}

fn mouse(kind: MouseEventKind, column: u16, row: u16) -> Event {
    Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
}

#[test]
fn the_timeline_is_dragged_both_ways_and_ends_where_the_hand_does() {
    let mut rig = starts()[5](LOOK);
    let later = rig.press(" ff").small();
    let row = later.lines().position(|line| line.contains('●')).unwrap() as u16;
    let drag_to = |column| mouse(MouseEventKind::Drag(MouseButton::Left), column, row);

    rig.send(&drag_to(0));
    rig.see("Turn 0 ·");
    // The second comes before the first has been answered.
    rig.window.input(&drag_to(40), rig.now);
    rig.send(&drag_to(79));
    assert_eq!(rig.small(), later);
}

#[test]
fn the_wheel_zooms() {
    let mut rig = starts()[5](LOOK);
    let whole = rig.press(" ").small();
    let zoomed = rig.press("z").small();
    assert_ne!(zoomed, whole);

    for (kind, picture) in [(MouseEventKind::ScrollDown, whole), (MouseEventKind::ScrollUp, zoomed)]
    {
        rig.send(&mouse(kind, 40, 8));
        assert_eq!(rig.small(), picture);
    }
}

#[test]
fn a_road_round_the_back_is_not_drawn_through_the_city_between() {
    let mut rig = watching("A east=B\nB east=C\nC east=A", 1, LOOK);
    rig.see("▸").see("╌").see_no("◂");
}

#[test]
fn the_landing_of_a_crowd_is_told_again_after_going_back_to_it() {
    let cities = 2000;
    let ring = (0..cities).map(|city| {
        format!("C{city} east=C{} west=C{}\n", (city + 1) % cities, (city + cities - 1) % cities)
    });
    let mut rig = watching(&ring.collect::<String>(), 2000, LOOK);
    rig.wait(600_000);
    rig.send(&Event::Key(KeyCode::Home.into()));
    rig.see("Turn 0 ·").see("destroyed").see_no("so far");
}
