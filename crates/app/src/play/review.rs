use oddsbox_table::{Game, Log, Observer, Sight, Summary};
use serde::Serialize;

use super::wording;
use crate::challenge::Duel;
use crate::text::Section;
use crate::{App, boxes, quackey};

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

impl App {
    /// With the latest `most` rounds or plays in full.
    pub fn review(&self, sight: Sight<'_>, most: usize) -> Review {
        let record = sight.record();
        let (length, mut findings) = match record.log() {
            Log::Rounds(rounds) => (rounds.len(), boxes::findings(record, rounds)),
            Log::Plays(plays) => (plays.len(), quackey::wording::findings(sight, plays)),
        };

        if sight.observer() == Observer::Host {
            findings.extend(self.comparisons(record).iter().flat_map(Duel::sections));
        }

        let left_out = length.saturating_sub(most);
        let heading = heading(sight, &self.date_in_words(record.opening().started));
        Review { heading, log: review_log(sight, left_out).collect(), left_out, findings }
    }
}

impl Review {
    /// In the order in which a terminal prints it, which leaves the findings in view.
    pub fn into_sections(self) -> Vec<Section> {
        let mut sections = vec![self.heading];
        sections.extend(self.log);
        sections.extend(self.findings);
        sections
    }
}

/// A section for each round or play after the first `skipped`, made only as it is asked for.
pub fn review_log(sight: Sight<'_>, skipped: usize) -> impl Iterator<Item = Section> {
    let record = sight.record();
    let rounds = sight.rounds().iter().skip(skipped);
    let rounds = rounds.map(boxes::round_log);

    let game = &record.opening().settings.game;
    let is_shared =
        record.players().len() > 1 && matches!(game, Game::Quackey(game) if game.shares_rack());
    rounds.chain(quackey::plays_log(sight.plays().collect(), is_shared, skipped))
}

fn heading(sight: Sight<'_>, date: &str) -> Section {
    let record = sight.record();
    let opening = record.opening();
    let mut section = Section::new(format!("{}, {date}", opening.settings.game.title()), []);
    section.say(format!(
        "{}. {}.",
        record.players().called(),
        wording::result(&Summary::of(record))
    ));
    section.say(wording::rules(&opening.settings));
    if let Some(seed) = sight.seed() {
        section.say(format!("Match {}, seed {seed}", opening.id));
    }
    section
}
