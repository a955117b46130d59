//! What is kept from a seat.

use std::time::Instant;

use oddsbox_chance::Seat;
use oddsbox_table::{Action, Command, Game, Observer, QuackeySettings};

use crate::{box_for, settle, start};

#[test]
fn a_shared_rack_keeps_its_answers_until_all_have_played() {
    let (mut game, now) = (QuackeySettings::default(), Instant::now());
    game.letters = Some("cadifrhusk".parse().unwrap());
    let mut table = start("Ann,Bob", Game::Quackey(game), None, |_| {});
    let shown = [0, 1].map(|seat| {
        settle(&mut table, now);
        [Action::Ready, Action::Done]
            .into_iter()
            .for_each(|action| drop(table.submit(Command::new(Seat(seat), action), now).unwrap()));
        format!("{:?}", table.view(Observer::Host, now).board).contains("chairs")
    });
    assert_eq!(shown, [false, true]);
}

#[test]
fn a_guest_sees_no_seed_and_moves_no_other_seat() {
    let (mut table, now) = (start("Ann,Bob", box_for("0"), None, |_| {}), Instant::now());
    settle(&mut table, now);
    assert!(
        table.view(Observer::Host, now).seed.is_some()
            && table.view(Observer::Seat(Seat(1)), now).seed.is_none()
    );
    let refusal =
        table.submit(Command::new(Seat(1), Action::Roll { dice: None }), now).unwrap_err();
    assert_eq!(refusal.reason, "not-your-turn");
}
