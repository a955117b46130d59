use serde::Serialize;

use crate::rules::FULL;
use crate::word::LONGEST;
use crate::{Rack, Rules, Word, WordList};

/// Why a word does not count. The variants are in the order in which they are checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    /// The letter that ran out, and how many of it the rack has.
    #[error("the rack has {} {:?}", if *.1 == 0 { "no".into() } else { format!("only {}", .1) }, .0)]
    NotMakeable(char, usize),
    #[error("a word needs at least {0} letters")]
    TooShort(usize),
    #[error("a word has at most {LONGEST} letters")]
    TooLong,
    #[error("it is on the sheet already")]
    Duplicate,
    #[error("it is not in the word list")]
    NotAWord,
    /// The word on the sheet that differs from it by a last s.
    #[error("{0} is on the sheet, and a word does not count beside its plural")]
    Plural(Word),
    #[error("you have all {FULL} words of {0} letters; try another length")]
    LengthFull(usize),
}

impl Refusal {
    /// Whether the table may allow a word that was refused for this reason, as a journal spells it.
    pub fn is_disputable(reason: &str) -> bool {
        matches!(reason, "not-a-word" | "plural")
    }
}

/// The words of one length on a sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Column {
    pub length: usize,
    pub words: Vec<Word>,
    /// How many more would count.
    pub room: usize,
    /// Their points, without bonuses.
    pub points: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Bonus {
    /// The lengths that must be full.
    pub lengths: Vec<usize>,
    pub points: i32,
    /// How many more words it takes: 0 once it is earned.
    pub needs: usize,
}

/// One player's sheet for one rack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    rules: Rules,
    rack: Rack,
    words: Vec<Word>,
    refusals: i32,
}

impl Play {
    pub fn new(rules: Rules, rack: Rack) -> Self {
        Self { rules, rack, words: Vec::new(), refusals: 0 }
    }

    /// A sheet of words that are known to count, less any that it has no place for.
    pub fn with_words(rules: Rules, rack: Rack, words: &[Word]) -> Self {
        let mut play = Self::new(rules, rack);
        for &word in words {
            if play.check_place(word).is_ok() {
                play.words.push(word);
            }
        }
        play
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn rack(&self) -> &Rack {
        &self.rack
    }

    /// The words that count, in the order played.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// Enters a word as it was typed. A refusal may cost points.
    pub fn enter(&mut self, typed: &str, list: &WordList) -> Result<Word, Refusal> {
        self.record(self.check(typed, |word| list.get(word).is_some()))
    }

    /// Enters a word that was accepted before, so needs no list. The other rules still apply.
    pub fn replay(&mut self, word: Word) -> Result<Word, Refusal> {
        self.record(self.check(&word.to_string(), |_| true))
    }

    /// Enters a refused word whatever the list and the plural rule say, and takes back its fine.
    pub fn allow(&mut self, word: Word) -> Result<(), Refusal> {
        self.check_place(word)?;
        self.words.push(word);
        self.refusals = (self.refusals - 1).max(0);
        Ok(())
    }

    /// Counts a refusal that was given before.
    pub fn replay_refusal(&mut self) {
        self.refusals = self.refusals.saturating_add(1);
    }

    /// Takes a word back, and says whether the rules and the sheet allowed that.
    pub fn take_back(&mut self, word: Word) -> bool {
        let place = self.words.iter().position(|&played| played == word);
        place
            .filter(|_| self.rules.set.allows_drop())
            .map(|place| self.words.remove(place))
            .is_some()
    }

    pub fn score(&self) -> i32 {
        let penalties = self.refusals.saturating_mul(self.rules.set.penalty());
        self.rules.points(|length| self.count(length)) - penalties
    }

    /// The score if the play ends now, which a vulnerable player's minimum may change.
    pub fn final_score(&self) -> i32 {
        self.rules.settle(self.score())
    }

    /// How much better this is than an earlier sheet. Reaching a vulnerable minimum counts.
    pub(crate) fn gain_over(&self, earlier: &Self) -> i32 {
        (self.final_score() - earlier.final_score()).max(self.score() - earlier.score())
    }

    /// The sheet by length, shortest first.
    pub fn columns(&self) -> Vec<Column> {
        let column = |length| {
            let words: Vec<Word> =
                self.words.iter().copied().filter(|w| w.length() == length).collect();
            Column {
                length,
                room: FULL - words.len(),
                points: self.rules.set.points(length, words.len()),
                words,
            }
        };
        self.rules.lengths().map(column).collect()
    }

    /// Every bonus that this play can earn, shortest words first.
    pub fn bonuses(&self) -> Vec<Bonus> {
        let shortest = *self.rules.lengths().start();
        let all = self.rules.lengths().map(|length| self.rules.set.bonus(length));
        all.filter(|(points, lengths)| *points > 0 && *lengths.start() >= shortest)
            .map(|(points, lengths)| Bonus {
                needs: lengths.clone().map(|length| FULL - self.count(length)).sum(),
                lengths: lengths.collect(),
                points,
            })
            .collect()
    }

    /// What the bonuses that have been earned add up to.
    pub fn bonus_points(&self) -> i32 {
        self.bonuses().iter().filter(|bonus| bonus.needs == 0).map(|bonus| bonus.points).sum()
    }

    fn record(&mut self, verdict: Result<Word, Refusal>) -> Result<Word, Refusal> {
        match verdict {
            Ok(word) => self.words.push(word),
            Err(_) => self.replay_refusal(),
        }
        verdict
    }

    fn check(&self, typed: &str, is_word: impl Fn(Word) -> bool) -> Result<Word, Refusal> {
        let word = self.check_letters(typed)?;
        if !is_word(word) {
            return Err(Refusal::NotAWord);
        }
        if let Some(other) = self.plural_clash(word) {
            return Err(Refusal::Plural(other));
        }
        self.check_room(word)?;
        Ok(word)
    }

    /// The rules that no table can waive.
    fn check_place(&self, word: Word) -> Result<(), Refusal> {
        self.check_letters(&word.to_string())?;
        self.check_room(word)
    }

    fn check_letters(&self, typed: &str) -> Result<Word, Refusal> {
        let text = self.rules.language.fold(typed);
        if let Some((letter, held)) = self.rack.lacks(&text) {
            return Err(Refusal::NotMakeable(letter, held));
        }

        let shortest = *self.rules.lengths().start();
        if text.chars().count() < shortest {
            return Err(Refusal::TooShort(shortest));
        }

        let word = Word::new(&text).ok_or(Refusal::TooLong)?;
        if self.words.contains(&word) { Err(Refusal::Duplicate) } else { Ok(word) }
    }

    fn plural_clash(&self, word: Word) -> Option<Word> {
        if !self.rules.bars_plurals() {
            return None;
        }
        let clashes = |other: &Word| other.plural() == Some(word) || word.plural() == Some(*other);
        self.words.iter().copied().find(clashes)
    }

    fn check_room(&self, word: Word) -> Result<(), Refusal> {
        if self.count(word.length()) == FULL {
            return Err(Refusal::LengthFull(word.length()));
        }
        Ok(())
    }

    fn count(&self, length: usize) -> usize {
        self.words.iter().filter(|word| word.length() == length).count()
    }
}
