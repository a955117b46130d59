//! Matches played through the table, and their journals.

mod clock;
mod ending;
mod entries;
mod joining_and_leaving;
mod journals;
mod quackey;
mod same_rack;
mod saved;
mod sight;

use std::time::Instant;

use jiff::Timestamp;
use oddsbox_chance::Key;
use oddsbox_quackey::WordList;
use oddsbox_table::{
    Action, Ask, BoxSettings, Command, Event, Game, JournalWriter, Opening, Prompt, Settings, Table,
};
use proptest::test_runner::{Config, RngSeed};

use self::saved::Saved;

fn start(
    players: &str,
    game: Game,
    saved: Option<&Saved>,
    change: impl FnOnce(&mut Settings),
) -> Table {
    let mut settings = Settings::new(players.parse().unwrap(), game);
    change(&mut settings);
    let opening = Opening::new(settings, "test".parse().unwrap(), Timestamp::UNIX_EPOCH, 0);
    let writer = saved.map(|saved| Box::new(saved.clone()) as Box<dyn JournalWriter>);
    Table::open(opening, Some(WordList::built_in().into()), writer).unwrap()
}

fn box_for(ante: &str) -> Game {
    let game = BoxSettings { ante: ante.parse().unwrap(), ..BoxSettings::default() };
    Game::Box(game)
}

fn settle(table: &mut Table, now: Instant) -> Vec<Event> {
    std::iter::from_fn(|| table.tick(now)).collect()
}

/// Something that a person might do at the prompt, allowed or not.
fn any_action(prompt: &Prompt, real_dice: bool, key: Key) -> Action {
    let rare = key.named("rare").below(8) == 0;
    match &prompt.ask {
        _ if rare && real_dice => Action::Undo,
        Ask::Roll { .. } if real_dice => Action::Faces {
            faces: (0..=key.below(2)).map(|die| key.at(die.into()).die().into()).collect(),
        },
        Ask::Roll { .. } => Action::Roll { dice: rare.then_some(1) },
        Ask::Tiles { moves, .. } => Action::Shut { tiles: key.pick(moves).unwrap().numbers() },
        Ask::Again if rare => Action::Ante { amount: format!("0.{}", key.below(100)) },
        Ask::Again => Action::Again { yes: key.below(4) > 0 },
        Ask::Rack { size, .. } => Action::Rack { letters: "aetsrenpolshd"[..*size].into() },
        Ask::Word { letters, .. } => match key.below(12) {
            0 => Action::Done,
            1 => Action::Shuffle,
            2 => Action::Drop { word: "rest".into() },
            6 => Action::Accept,
            3..6 => Action::Word {
                word: (*key.at(1).pick(&["rest", "rests", "planets", "pole"]).unwrap()).into(),
            },
            _ => Action::Word { word: letters[..3].into() },
        },
        _ => Action::Ready,
    }
}

/// Plays at random for up to `entries` entries, and returns the events.
fn play(table: &mut Table, entries: u64, key: Key) -> Vec<Event> {
    let (now, real_dice) = (Instant::now(), table.record().opening().settings.real_dice);
    let mut events = settle(table, now);
    for entry in 0..entries {
        let Some(prompt) = table.prompt() else { break };
        let command = Command::new(prompt.seat, any_action(&prompt, real_dice, key.at(entry)));
        events.extend(table.submit(command, now).ok().flatten());
        events.extend(settle(table, now));
    }
    events
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
