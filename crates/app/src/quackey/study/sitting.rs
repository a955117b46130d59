//! One spell of study: it asks, judges and records.

use std::sync::Arc;

use jiff::Timestamp;
use oddsbox_chance::printable;
use oddsbox_quackey::{Language, Rack, Search, Word, WordList};
use oddsbox_table::Seat;
use serde::Serialize;

use super::deck::{Deck, alphabetical, lists_played};
use super::progress::{Progress, StudiedWord};
use crate::names::one_person;
use crate::records::Records;
use crate::text::{count, list};
use crate::{App, Failure};

pub struct Sitting {
    app: App,
    player: String,
    /// Each is asked until none of its words is due.
    subjects: Vec<Subject>,
    progress: Progress,
    began: Timestamp,
}

/// One language's cards, and the list that judges their answers.
struct Subject {
    deck: Deck,
    words: Arc<WordList>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DueWord {
    pub letters: String,
    #[cfg_attr(test, ts(type = "string"))]
    pub language: Language,
    /// What the word was worth when it was missed.
    pub points: i32,
    /// How many are due, with this one.
    pub due: usize,
    /// For a player who asks for it.
    pub clue: String,
    /// Its language and worth, in words.
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Studied {
    pub letters: String,
    /// The answer if that was right, and otherwise the word that was missed.
    pub word: String,
    pub correct: bool,
    /// The other words of these letters.
    pub anagrams: Vec<String>,
    pub definition: Option<String>,
    pub returns_in_days: i32,
    /// All that but the definition, in words.
    pub message: String,
}

impl Sitting {
    /// What to say when no word is due.
    pub const ALL_DONE: &str = "No word is due. Words that you miss in Quackey come here, and each \
                                that you get right returns after a longer gap.";

    /// Study in every language that the player has played. It goes on from where it `began`, if it
    /// is not a new one.
    pub fn open(
        app: &App,
        records: &Records,
        player: &str,
        began: Option<Timestamp>,
    ) -> Result<Self, Failure> {
        let mut sitting = Self::without_words(app, player, began)?;
        for list in lists_played(records, &sitting.player) {
            let deck = sitting.deck(records, list.language());
            match app.recall_list(&list) {
                Ok(words) => sitting.subjects.push(Subject { deck, words }),
                Err(failure) if list.language().is_english() => return Err(failure),
                Err(_) if deck.due(app.now(), sitting.began).is_empty() => {}
                Err(failure) => sitting.progress.warnings.push(format!(
                    "the {} words that are due are left out: {failure}",
                    list.language().label()
                )),
            }
        }
        Ok(sitting)
    }

    /// Study in this list's language alone.
    pub fn on_list(
        app: &App,
        records: &Records,
        player: &str,
        words: Arc<WordList>,
    ) -> Result<Self, Failure> {
        let mut sitting = Self::without_words(app, player, None)?;
        let deck = sitting.deck(records, words.language());
        sitting.subjects.push(Subject { deck, words });
        Ok(sitting)
    }

    fn without_words(app: &App, player: &str, began: Option<Timestamp>) -> Result<Self, Failure> {
        Ok(Self {
            app: app.clone(),
            player: one_person(player)?[Seat::FIRST].name().to_owned(),
            subjects: Vec::new(),
            progress: Progress::read(app.storage()?)?,
            began: began.unwrap_or(app.now()),
        })
    }

    fn deck(&self, records: &Records, language: Language) -> Deck {
        Deck::of(&self.app, records, &self.progress, &self.player, language)
    }

    pub fn player(&self) -> &str {
        &self.player
    }

    pub fn began(&self) -> Timestamp {
        self.began
    }

    /// What could not be read: lines of the record, or a language's list.
    pub fn warnings(&self) -> &[String] {
        &self.progress.warnings
    }

    pub fn question(&self) -> Option<DueWord> {
        let now = self.app.now();
        let mut due = self.subjects.iter().flat_map(|subject| {
            subject.deck.due(now, self.began).into_iter().map(move |card| (subject, card))
        });
        let (Subject { words, .. }, card) = due.next()?;

        // Some words, such as "almost", are in alphabetical order already.
        let mut letters = alphabetical(&card.word.to_string());
        if anagrams(card.word, words).iter().any(|word| word.to_string() == letters) {
            letters = letters.chars().rev().collect();
        }

        let language = words.language();
        let points = card.points;
        let kind =
            if language.is_english() { String::new() } else { format!("{} ", language.label()) };
        let message = format!("You missed this {kind}word. It was worth {points} points.");
        let clue = format!("It begins with {}.", card.word.chars().next()?.to_uppercase());
        Some(DueWord { letters, language, points, due: 1 + due.count(), clue, message })
    }

    /// Judges and records an answer. One that is given twice with the same `id` is recorded once.
    pub fn answer(
        &mut self,
        letters: &str,
        language: Language,
        typed: &str,
        id: Option<String>,
    ) -> Result<Studied, Failure> {
        let unknown = || Failure::invalid(format!("{:?} is not being studied", printable(letters)));
        let subject = self.subjects.iter_mut().find(|subject| subject.words.language() == language);
        let Subject { deck, words } = subject.ok_or_else(unknown)?;
        let card = deck.find(letters).ok_or_else(unknown)?.clone();

        let mut anagrams = anagrams(card.word, words);
        let given = Word::new(&language.fold(typed)).filter(|word| anagrams.contains(word));
        let word = given.unwrap_or(card.word);
        let definition = self.app.define_in(word, words)?;

        let answer = StudiedWord {
            id: id.map_or_else(|| self.app.fresh_id(), Ok)?,
            at: self.app.now(),
            player: self.player.clone(),
            word: card.word,
            language,
            points: card.points,
            correct: given.is_some(),
        };
        if self.progress.add(self.app.storage()?, answer.clone())? {
            deck.note(&answer);
        }

        let is_offensive = |word| words.get(word).is_some_and(|entry| entry.is_offensive());
        anagrams.retain(|&other| other != word && !is_offensive(other));
        let days = deck.find(letters).map_or(0, |card| card.gap_in_days());
        Ok(Studied {
            letters: letters.into(),
            word: word.to_string(),
            correct: answer.correct,
            message: message(word, &anagrams, answer.correct, days),
            anagrams: anagrams.iter().map(Word::to_string).collect(),
            definition,
            returns_in_days: days as i32,
        })
    }
}

/// The word, and every other in the list that has its letters.
fn anagrams(word: Word, list: &WordList) -> Vec<Word> {
    let mut anagrams = vec![word];
    let rack = Rack::from(word);
    for entry in Search::new(list).words(&rack) {
        if entry.word().length() == word.length() && entry.word() != word {
            anagrams.push(entry.word());
        }
    }
    anagrams
}

fn message(word: Word, anagrams: &[Word], is_right: bool, days: i64) -> String {
    let also =
        if anagrams.is_empty() { String::new() } else { format!(" Also {}.", list(anagrams)) };
    if is_right {
        format!("Right: {word}.{also} It returns in {}.", count(days, "day", "days"))
    } else {
        format!("Missed: it was {word}.{also} It returns soon.")
    }
}
