//! Which words a player has to study, and when each is due.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use oddsbox_quackey::{Language, Missed, Word};
use oddsbox_table::{Figures, Game, Observer, SeenPlay, Sight, Summary, WordSource};

use super::progress::{Progress, StudiedWord};
use crate::App;
use crate::names::is_same_player;
use crate::records::Records;

/// The days until a word returns, by how many times running it has been got right.
const GAPS: [i64; 8] = [0, 1, 3, 7, 16, 35, 80, 180];
/// A word is due a little early, so that an evening's study can follow the last evening's.
const EARLY: SignedDuration = SignedDuration::from_hours(4);
/// A play misses some two dozen words, and a list of hundreds would be left undone.
const NEW_WORDS_A_DAY: usize = 20;
/// Bounds the journals that a first screen reads. A word that has been studied once needs none.
const LATEST_PLAYS: u32 = 100;

/// One for all the anagrams of its word, since any of them answers it.
#[derive(Clone, Debug)]
pub(super) struct StudyCard {
    pub word: Word,
    pub points: i32,
    times_right: usize,
    first_asked: Option<Timestamp>,
    last_asked: Option<Timestamp>,
}

/// By their letters in alphabetical order.
#[derive(Debug, Default)]
pub(super) struct Deck(BTreeMap<String, StudyCard>);

impl StudyCard {
    pub fn gap_in_days(&self) -> i64 {
        GAPS[self.times_right.min(GAPS.len() - 1)]
    }

    /// Unless it has never been asked.
    fn due_at(&self) -> Option<Timestamp> {
        let gap = SignedDuration::from_hours(24 * self.gap_in_days()) - EARLY;
        self.last_asked?.saturating_add(gap).ok()
    }
}

impl Deck {
    /// Each language has a deck of its own.
    pub fn of(
        app: &App,
        records: &Records,
        progress: &Progress,
        player: &str,
        language: Language,
    ) -> Self {
        let mut deck = Self::default();
        for missed in missed_lately(app, records, player, language) {
            deck.card(missed.word, missed.points);
        }
        for answer in &progress.entries {
            let name = records.changes.now_called(&answer.player, &answer.id, answer.at);
            if answer.language == language && is_same_player(name, player) {
                deck.note(answer);
            }
        }
        deck
    }

    pub fn note(&mut self, answer: &StudiedWord) {
        let card = self.card(answer.word, answer.points);
        // The word was studied on two devices, or twice on one, and is known no better for it.
        if answer.correct && card.due_at().is_some_and(|due| answer.at < due) {
            return;
        }

        card.times_right = if answer.correct { card.times_right + 1 } else { 0 };
        card.first_asked.get_or_insert(answer.at);
        card.last_asked = Some(answer.at);
    }

    pub fn find(&self, letters: &str) -> Option<&StudyCard> {
        self.0.get(&alphabetical(letters))
    }

    /// The most valuable first, but those missed since the sitting `began` wait behind the rest.
    pub fn due(&self, now: Timestamp, began: Timestamp) -> Vec<&StudyCard> {
        let day = SignedDuration::from_hours(24) - EARLY;
        let is_new_today =
            |card: &&StudyCard| card.first_asked.is_some_and(|at| now.duration_since(at) < day);
        let room = NEW_WORDS_A_DAY.saturating_sub(self.0.values().filter(is_new_today).count());

        let mut new: Vec<&StudyCard> =
            self.0.values().filter(|card| card.last_asked.is_none()).collect();
        new.sort_by_key(|card| Reverse(card.points));
        new.truncate(room);

        let has_returned = |card: &&StudyCard| card.due_at().is_some_and(|at| at <= now);
        let mut due: Vec<&StudyCard> = self.0.values().filter(has_returned).chain(new).collect();
        due.sort_by_key(|card| (card.last_asked.filter(|&at| at >= began), Reverse(card.points)));
        due
    }

    fn card(&mut self, word: Word, points: i32) -> &mut StudyCard {
        let new = StudyCard { word, points, times_right: 0, first_asked: None, last_asked: None };
        let card = self.0.entry(alphabetical(&word.to_string())).or_insert(new);
        card.points = card.points.max(points);
        card
    }
}

/// For a first screen. A record that cannot be read is for the study itself to report.
pub(crate) fn count_due(app: &App, records: &Records, player: &str) -> usize {
    let progress = app.storage().and_then(Progress::read).unwrap_or_default();
    let now = app.now();
    let due = |list: &WordSource| {
        Deck::of(app, records, &progress, player, list.language()).due(now, now).len()
    };
    lists_played(records, player).iter().map(due).sum()
}

/// The built-in list, and then for each other language the list that the player last played on.
pub(super) fn lists_played(records: &Records, player: &str) -> Vec<WordSource> {
    let mut lists = vec![WordSource::default()];
    for summary in records.matches.iter().rev() {
        if let Game::Quackey(game) = &summary.opening.settings.game
            && lists.iter().all(|list| list.language() != game.word_list.language())
            && plays_by(summary, player) > 0
        {
            lists.push(game.word_list.clone());
        }
    }
    lists
}

pub(super) fn alphabetical(letters: &str) -> String {
    let mut letters: Vec<char> = letters.chars().collect();
    letters.sort_unstable();
    String::from_iter(letters)
}

fn missed_lately(app: &App, records: &Records, player: &str, language: Language) -> Vec<Missed> {
    let Ok(storage) = app.storage() else { return Vec::new() };
    let mut missed = Vec::new();
    let mut plays_read = 0;
    for summary in records.matches.iter().rev() {
        let plays = plays_by(summary, player);
        let game = &summary.opening.settings.game;
        let is_in_language =
            matches!(game, Game::Quackey(game) if game.word_list.language() == language);
        if plays == 0 || !is_in_language {
            continue;
        }
        let Some(record) = records.whole(summary, storage) else { continue };

        // A word that is still a secret at its table stays one here.
        for play in Sight::of_saved(&record, Observer::Host).plays() {
            if let SeenPlay::Open(play) = play
                && let Some(result) = &play.result
                && is_same_player(&play.player, player)
            {
                missed.extend(&result.missed);
            }
        }

        plays_read += plays;
        if plays_read >= LATEST_PLAYS {
            break;
        }
    }
    missed
}

fn plays_by(summary: &Summary, player: &str) -> u32 {
    let own =
        summary.players().iter().zip(&summary.seats).find_map(|(seated, figures)| match figures {
            Figures::Quackey(figures) if is_same_player(seated.name(), player) => {
                Some(figures.plays)
            }
            _ => None,
        });
    own.unwrap_or(0)
}
