//! Whole evenings of Shut the Box, with players who come and go at any moment.

use std::collections::BTreeSet;
use std::time::Instant;

use oddsbox_chance::Key;
use oddsbox_shut_the_box::{MAX_PLAYERS, MatchBy, Setup, Yardstick};
use oddsbox_table::{
    Action, BoxSettings, Command, Event, Game, Log, Observer, Stats, Summary, Table,
};
use proptest::prelude::*;

use crate::saved::Saved;
use crate::{any_action, seeded, settle, start};

const NAMES: [&str; 9] =
    ["Ann", "bob", "Cy", "Dee", "Eve", "Flo", "bot:novice", "bot:novice 2", "bot:casual"];

fn small_box(match_by: MatchBy, out_at: Option<u32>) -> Game {
    let setup = Setup { tiles: 5, ..Setup::default() };

    let game = BoxSettings {
        rules: setup.try_into().unwrap(),
        ante: "0.07".parse().unwrap(),
        match_by,
        out_at,
        ..BoxSettings::default()
    };
    Game::Box(game)
}

/// Plays at random. One entry in four asks for somebody to join or to leave.
fn play_with_changes(table: &mut Table, key: Key) -> Vec<Event> {
    let now = Instant::now();
    let real_dice = table.record().opening().settings.real_dice;
    let mut events = settle(table, now);
    for key in (0..150).map(|entry| key.at(entry)) {
        let Some(prompt) = table.prompt() else { break };
        let name = (*key.named("who").pick(&NAMES).unwrap()).to_owned();
        let action = match (key.named("what").below(8), any_action(&prompt, real_dice, key)) {
            (0, _) => Action::Join { name },
            (1, _) => Action::Leave { name },
            (_, Action::Again { .. }) => Action::Again { yes: true },
            (_, action) => action,
        };
        events.extend(table.submit(Command::new(prompt.seat, action), now).ok().flatten());
        events.extend(settle(table, now));
        table.view(Observer::Host, now);
    }
    events
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn money_and_luck_sum_to_zero_and_the_journal_replays(
        game in prop::sample::select(vec![
            small_box(MatchBy::Rounds, None),
            small_box(MatchBy::Total, None),
            small_box(MatchBy::Total, Some(30)),
        ]),
        real_dice: bool,
        rounds in prop::option::of(2..8u32),
        seed: u64,
    ) {
        let saved = Saved::default();
        let mut table = start("Ann,Bob,bot:novice", game, Some(&saved), |settings| {
            settings.real_dice = real_dice;
            settings.rounds = rounds;
        });
        table.save();
        let events = play_with_changes(&mut table, Key::of("evening").at(seed));
        prop_assert_eq!(table.fault(), None);

        let mut away = BTreeSet::new();
        for event in &events {
            match event {
                Event::Left { player, .. } => prop_assert!(away.insert(player)),
                Event::Joined { player, .. } => drop(away.remove(player)),
                Event::RoundStart { order, .. } => {
                    prop_assert!((1..=MAX_PLAYERS).contains(&order.len()));
                    prop_assert!(order.iter().all(|player| !away.contains(player)));
                }
                Event::RoundEnd { winnings_cents, .. } => {
                    prop_assert_eq!(winnings_cents.values().map(|net| net.0).sum::<i64>(), 0);
                }
                Event::MatchEnd { winners, .. } => {
                    prop_assert!(!winners.is_empty() && winners.iter().all(|w| !away.contains(w)));
                }
                _ => {}
            }
        }

        let Log::Rounds(log) = table.record().log() else { panic!("not Shut the Box") };
        for round in log.iter().filter(|round| round.is_over()) {
            prop_assert_eq!(round.accounts.len(), round.players.len());
            let luck: f64 = round.accounts.values().map(|account| account.luck).sum();
            prop_assert!(round.yardstick == Yardstick::Score || luck.abs() < 1e-9);

            for turn in &round.turns {
                let cost: f64 = turn.steps.iter().flat_map(|step| step.costs()).sum();
                prop_assert!((round.accounts[&turn.player].cost - cost).abs() < 1e-9);
            }
        }

        let saved = [saved.record()];
        prop_assert_eq!(&saved, &[table.record().clone()]);
        let players = Stats::of(&[Summary::of(&saved[0])]).players;
        prop_assert_eq!(players.values().map(|own| own.shut_the_box.winnings_cents.0).sum::<i64>(), 0);
    }
}
