//! Helps to play Quackey at a table.

use std::time::Instant;

use oddsbox_chance::Seat;
use oddsbox_table::{Action, Command, Event, Game, Log, PlayRecord, QuackeySettings, Table};

use crate::saved::Saved;
use crate::{settle, start};

pub fn known_rack(game: &mut QuackeySettings) {
    game.letters = Some("cadifrhusk".parse().unwrap());
}

pub fn act(table: &mut Table, seat: usize, action: Action, now: Instant) -> Vec<Event> {
    let mut events = Vec::from_iter(table.submit(Command::new(Seat(seat), action), now).unwrap());
    events.extend(settle(table, now));
    events
}

pub fn word(word: &str) -> Action {
    Action::Word { word: word.into() }
}

pub fn plays(table: &Table) -> &[PlayRecord] {
    let Log::Plays(plays) = table.record().log() else { panic!("no plays") };
    plays
}

pub fn all_begun(players: &str, game: Game, saved: Option<&Saved>, now: Instant) -> Table {
    let mut table = start(players, game, saved, |_| {});
    let seats = table.record().players().len();
    (1..seats).for_each(|seat| table.set_own_device(Seat(seat), true));
    settle(&mut table, now);
    for seat in (0..seats).rev() {
        assert_eq!(plays(&table), [], "nobody has letters until all are ready");
        act(&mut table, seat, Action::Ready, now);
    }
    table
}
