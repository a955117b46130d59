//! Whatever is typed at a match or written in its journal, it is refused or the match goes on.

use std::fs;
use std::time::Instant;

use oddsbox_app::Failure;
use oddsbox_app::forms::{MatchDraft, SeedChoice, TableGame};
use oddsbox_app::play::typed::{self, Answer};
use oddsbox_app::play::{Order, Question};
use oddsbox_table::{Observer, Sight};

use super::assert_safe_to_print;
use crate::platform;
use crate::terminal::layout;

/// Each line is an answer, and the first is also the seed.
pub(super) fn check_answers(text: &str) {
    for game in [TableGame::Box, TableGame::Quackey] {
        for real_dice in [false, true] {
            play(game, real_dice, text);
        }
    }
}

fn play(game: TableGame, real_dice: bool, answers: &str) {
    let now = Instant::now();
    let settings = MatchDraft { real_dice, ..MatchDraft::new(game) }.settings().unwrap();
    let seed = SeedChoice::Given(answers.lines().next().unwrap_or_default().parse().unwrap());
    let mut session = platform::app(None).start(settings, &seed).unwrap();

    for line in answers.lines() {
        while session.tick(now).is_some() {}
        let Some(prompt) = session.table().prompt() else { break };
        let before = session.record().events();

        let outcome = match typed::read(line, &Question::of(&prompt.ask, real_dice)) {
            Ok(Answer::Act(action)) => {
                let order = Order::new(prompt.seat, action);
                session.carry_out(Observer::Host, order, now).map(drop)
            }
            Ok(_) => Ok(()),
            Err(refusal) => Err(Failure::from(refusal)),
        };
        if let Err(failure) = outcome {
            assert_safe_to_print(&failure.message);
            assert_eq!(session.record().events(), before);
        }
    }
}

pub(super) fn check_journal(text: &str) {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("matches")).unwrap();
    fs::write(folder.path().join("matches/edited.jsonl"), text).unwrap();

    let app = platform::app(Some(crate::storage::DataFolder::new(folder.path())));
    let records = app.records();
    records.warnings.iter().for_each(|warning| assert_safe_to_print(warning));
    assert_eq!(records.matches.len() + records.warnings.len(), 1);
    let Ok(record) = app.read("edited") else { return };
    assert_eq!(records.stats().players.len(), record.players().len());

    let review = app.review(Sight::of_saved(&record, Observer::Host), usize::MAX).into_sections();
    review.iter().flat_map(layout::lines).for_each(|line| assert_safe_to_print(&line));

    if let Ok(mut session) = app.reopen("edited") {
        let now = Instant::now();
        let played = (0..200).map_while(|_| session.tick(now)).count();
        let view = session.table().view(Observer::Host, now);
        assert!(played == 200 || view.prompt.is_some() || view.winners.is_some());
    }
}
