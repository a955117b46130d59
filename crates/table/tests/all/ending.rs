//! A match that is ended in the middle of a round.

use std::time::Instant;

use oddsbox_chance::Seat;
use oddsbox_table::{Action, Event, Game, QuackeySettings, Summary};

use crate::quackey::{act, word};
use crate::{settle, start};

#[test]
fn a_round_of_quackey_that_only_some_have_played_does_not_count() {
    let now = Instant::now();
    let game = Game::Quackey(QuackeySettings::default());
    let mut table = start("Ann,Bob", game, None, |settings| settings.real_dice = true);
    settle(&mut table, now);
    for (seat, found) in [(0, "car"), (1, "card"), (0, "chairs")] {
        for action in [Action::Rack { letters: "cadifrhusk".into() }, word(found), Action::Done] {
            act(&mut table, seat, action, now);
        }
    }
    assert_eq!(table.record().leaders(), [Seat(1)]);
    assert_eq!(Summary::of(table.record()).total(Seat(0)), 360);

    let events = act(&mut table, 1, Action::End, now);
    let [Event::MatchEnd { winners, totals, .. }] = &events[..] else { panic!("{events:?}") };
    assert_eq!(winners, &["Bob"]);
    assert_eq!((totals["Ann"], totals["Bob"]), (60, 120));

    let summary = Summary::of(table.record());
    assert_eq!([0, 1].map(|seat| summary.total(Seat(seat))), [60, 120]);
}
