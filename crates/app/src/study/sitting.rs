//! One spell of study: it asks, judges and records.

use std::sync::Arc;

use jiff::Timestamp;
use oddsbox_chance::printable;
use oddsbox_quackey::{Rack, Search, Word, WordList};
use serde::Serialize;

use super::deck::{Deck, alphabetical};
use super::progress::{Answer, Progress};
use crate::names::one_person;
use crate::wording::{count, list};
use crate::{App, Failure};

pub struct Sitting {
    app: App,
    player: String,
    words: Arc<WordList>,
    progress: Progress,
    deck: Deck,
    began: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Question {
    pub letters: String,
    /// What the word was worth when it was missed.
    pub points: i32,
    /// How many are due, with this one.
    pub due: usize,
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

    /// A sitting goes on from where it `began`, if it is not a new one.
    pub fn open(
        app: &App,
        player: &str,
        words: Arc<WordList>,
        began: Option<Timestamp>,
    ) -> Result<Self, Failure> {
        let player = one_person(player)?[0].name().to_owned();
        let progress = Progress::read(app.storage()?)?;
        let deck = Deck::of(app, &app.records(), &progress, &player, words.language());
        let began = began.unwrap_or(app.now());
        Ok(Self { app: app.clone(), player, words, progress, deck, began })
    }

    pub fn player(&self) -> &str {
        &self.player
    }

    pub fn began(&self) -> Timestamp {
        self.began
    }

    /// The lines of the record that could not be read.
    pub fn warnings(&self) -> &[String] {
        &self.progress.warnings
    }

    pub fn question(&self) -> Option<Question> {
        let due = self.deck.due(self.app.now(), self.began);
        let card = due.first()?;

        // Some words, such as "almost", are in alphabetical order already.
        let mut letters = alphabetical(&card.word.to_string());
        if self.anagrams(card.word).iter().any(|word| word.to_string() == letters) {
            letters = letters.chars().rev().collect();
        }
        Some(Question { letters, points: card.points, due: due.len() })
    }

    /// Judges and records an answer. One that is given twice with the same `id` is recorded once.
    pub fn answer(
        &mut self,
        letters: &str,
        typed: &str,
        id: Option<String>,
    ) -> Result<Studied, Failure> {
        let unknown = || Failure::invalid(format!("{:?} is not being studied", printable(letters)));
        let card = self.deck.find(letters).ok_or_else(unknown)?.clone();
        let mut anagrams = self.anagrams(card.word);
        let language = self.words.language();
        let given = Word::new(&language.fold(typed)).filter(|word| anagrams.contains(word));
        let word = given.unwrap_or(card.word);
        let definition = self.app.define_in(word, &self.words)?;

        let answer = Answer {
            id: id.map_or_else(|| self.app.fresh_id(), Ok)?,
            at: self.app.now(),
            player: self.player.clone(),
            word: card.word,
            language,
            points: card.points,
            correct: given.is_some(),
        };
        if self.progress.add(self.app.storage()?, vec![answer.clone()])? > 0 {
            self.deck.note(&answer);
        }

        let is_offensive = |word| self.words.get(word).is_some_and(|entry| entry.is_offensive());
        anagrams.retain(|&other| other != word && !is_offensive(other));
        let days = self.deck.find(letters).map_or(0, |card| card.gap_in_days());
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

    /// The word, and every other in the list that has its letters.
    fn anagrams(&self, word: Word) -> Vec<Word> {
        let mut anagrams = vec![word];
        let rack = Rack::from(word);
        for entry in Search::new(&self.words).words(&rack) {
            if entry.word().length() == word.length() && entry.word() != word {
                anagrams.push(entry.word());
            }
        }
        anagrams
    }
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
