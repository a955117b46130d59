//! Judges what is entered in a play, and makes its event.

use oddsbox_chance::{Key, Seat};
use oddsbox_quackey::{Bot, Review, Word, WordList};

use super::PlayResult;
use super::hand::Hand;
use super::state::QuackeyState;
use crate::{Event, Refusal};

/// A refused entry is kept in the journal, but not at any length.
const KEPT_CHARS: usize = 64;

/// A play in progress, at one moment.
pub(super) struct Judge<'a> {
    pub state: &'a QuackeyState,
    pub seat: Seat,
    pub hand: &'a Hand,
    pub words: &'a WordList,
    pub left_ms: Option<u32>,
}

impl Judge<'_> {
    pub fn word(&self, typed: &str) -> Event {
        let mut sheet = self.hand.sheet.clone();
        let refusal = match sheet.enter(typed, self.words) {
            Ok(word) => return self.accepted(word, sheet.score(), self.left_after_entry(), false),
            Err(refusal) => refusal,
        };
        Event::Rejected {
            player: self.player(),
            word: self.words.language().fold(typed).chars().take(KEPT_CHARS).collect(),
            reason: <&str>::from(refusal).into(),
            message: match self.hand.sheet.score() - sheet.score() {
                0 => refusal.to_string(),
                fine => format!("{refusal}, which costs {fine}"),
            },
            score: sheet.score(),
            left_ms: self.left_after_entry(),
        }
    }

    /// Enters what was typed as time ran out, if it counts. It wins no more time.
    pub fn last_moment_word(&self, typed: &str) -> Option<Event> {
        let mut sheet = self.hand.sheet.clone();
        let word = sheet.enter(typed, self.words).ok()?;
        Some(self.accepted(word, sheet.score(), Some(0), false))
    }

    pub fn allow(&self) -> Result<Event, Refusal> {
        let refuse = |message: String| Refusal::new("nothing-to-accept", message);
        if self.state.game.daily.is_some() {
            return Err(refuse(
                "the daily is the same for everyone, so no word can be allowed".into(),
            ));
        }
        let word = self.state.disputed(self.seat).ok_or_else(|| {
            refuse("only a word that was refused as unknown or as a plural can be allowed".into())
        })?;

        let mut sheet = self.hand.sheet.clone();
        sheet.allow(word).map_err(|cause| refuse(format!("it cannot be allowed: {cause}")))?;
        Ok(self.accepted(word, sheet.score(), self.left_after_entry(), true))
    }

    pub fn take_back(&self, typed: &str) -> Result<Event, Refusal> {
        let rules = self.state.game.rules;
        if !rules.allows_drop() {
            let message = format!("the {rules} rules let no word be taken back");
            return Err(Refusal::new("no-drop", message));
        }

        let mut sheet = self.hand.sheet.clone();
        match Word::new(&self.words.language().fold(typed)) {
            Some(word) if sheet.take_back(word) => Ok(Event::Dropped {
                player: self.player(),
                word,
                score: sheet.score(),
                left_ms: self.left_ms,
            }),
            _ => Err(Refusal::new("not-played", format!("{typed:?} is not on the sheet"))),
        }
    }

    pub fn shuffle(&self, key: Key) -> Event {
        let Hand { lying, sheet, .. } = self.hand;
        let key = key.named("shuffles").named(lying.as_str()).at(sheet.words().len() as u64);
        Event::Shuffled {
            player: self.player(),
            letters: lying.shuffled(key),
            left_ms: self.left_ms,
        }
    }

    /// A bot's next word, or the end of its play.
    pub fn bot_entry(&self, bot: Bot, key: Key) -> Event {
        let mut sheet = self.hand.sheet.clone();
        let clock = self.state.game.clock(self.seat);
        let finds = bot.play(sheet.rules(), sheet.rack(), self.words, clock, key);

        // A sheet that was begun on an earlier edition of the list may hold other words than these.
        let next = finds.iter().find(|find| sheet.clone().replay(find.word).is_ok());
        let Some(find) = next else { return self.end(false) };
        sheet.replay(find.word).expect("the sheet has a place for it");

        let left = match clock {
            Some(clock) if !self.state.game.rules.times_each_entry() => {
                Some(clock.saturating_sub(find.at))
            }
            whole => whole,
        };
        self.accepted(find.word, sheet.score(), left.map(|left| left.as_millis() as u32), false)
    }

    pub fn end(&self, timed_out: bool) -> Event {
        let sheet = &self.hand.sheet;
        let Review { max_score, par, missed, .. } = Review::of(sheet, self.words);
        let score = sheet.final_score();
        let short_of_minimum = score != sheet.score();
        let result = PlayResult { score, max_score, par, missed, short_of_minimum, timed_out };
        Event::PlayEnd { player: self.player(), result }
    }

    fn accepted(&self, word: Word, score: i32, left_ms: Option<u32>, allowed: bool) -> Event {
        Event::Accepted { player: self.player(), word, score, left_ms, allowed }
    }

    fn left_after_entry(&self) -> Option<u32> {
        if self.state.game.rules.times_each_entry() {
            self.state.full_clock_ms(self.seat)
        } else {
            self.left_ms
        }
    }

    fn player(&self) -> String {
        self.state.players.name(self.seat)
    }
}
