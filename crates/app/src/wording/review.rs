use oddsbox_table::{Game, Log, Match, Sight, Summary};
use serde::Serialize;

use super::{Section, boxes, matches, plays, quackey};

/// A match's log with the coach's comments, as far as its reader may see it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    pub heading: Section,
    /// Its latest rounds or plays, oldest first.
    pub log: Vec<Section>,
    /// How many came before those.
    pub left_out: usize,
    pub findings: Vec<Section>,
}

impl Review {
    pub(crate) fn of(record: &Match, sight: Sight<'_>, date: &str, most: usize) -> Self {
        let players = record.players();
        let (length, findings) = match record.log() {
            Log::Rounds(rounds) => (rounds.len(), boxes::findings(record, rounds)),
            Log::Plays(plays) => (plays.len(), quackey::findings(players, plays)),
            _ => (0, Vec::new()),
        };

        let left_out = length.saturating_sub(most);
        let log = review_log(record, sight, left_out).collect();
        Self { heading: heading(record, sight, date), log, left_out, findings }
    }

    /// In the order in which a terminal prints it, which leaves the findings in view.
    pub fn into_sections(self) -> Vec<Section> {
        let mut sections = vec![self.heading];
        sections.extend(self.log);
        sections.extend(self.findings);
        sections
    }
}

/// A section for each round or play after the first `skipped`, made only as it is asked for.
pub fn review_log<'a>(
    record: &Match,
    sight: Sight<'a>,
    skipped: usize,
) -> impl Iterator<Item = Section> + use<'a> {
    let rounds = sight.rounds().iter().skip(skipped);
    let rounds = rounds.map(boxes::round_log);

    let game = &record.opening().settings.game;
    let is_shared =
        record.players().len() > 1 && matches!(game, Game::Quackey(game) if game.shares_rack());
    rounds.chain(plays::log(sight.plays().collect(), is_shared, skipped))
}

fn heading(record: &Match, sight: Sight<'_>, date: &str) -> Section {
    let opening = record.opening();
    let mut section = Section::new(format!("{}, {date}", opening.settings.game.title()), []);
    section.say(format!("{}. {}.", record.players(), matches::result(&Summary::of(record))));
    section.say(matches::rules(&opening.settings));
    if let Some(seed) = sight.seed() {
        section.say(format!("Match {}, seed {seed}", opening.id));
    }
    section
}
