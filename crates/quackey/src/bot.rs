use std::time::Duration;

use oddsbox_chance::Key;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use crate::{Entry, Play, Rack, RuleSet, Rules, Search, Solution, Word, WordList};

/// How much longer a word takes to spot than one of three letters, from three letters to ten.
const LENGTH_EFFORT: [u64; 8] = [1, 2, 4, 8, 14, 22, 32, 45];
const TYPING_MS_A_LETTER: u64 = 350;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, Display, EnumString, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Bot {
    /// Knows everyday words, and finds them slowly.
    Novice,
    /// Knows the common words.
    Casual,
    /// Knows a dictionary's words, and finds them quickly.
    Expert,
    /// Plays the best sheet, whatever the clock.
    #[default]
    Perfect,
}

/// A word that a bot enters, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Find {
    pub word: Word,
    /// How far into the play.
    pub at: Duration,
}

impl Bot {
    /// The words that the bot enters, in order. With no `clock`, it takes the classic time.
    pub fn play(
        self,
        rules: Rules,
        rack: &Rack,
        list: &WordList,
        clock: Option<Duration>,
        key: Key,
    ) -> Vec<Find> {
        let mut search = Search::new(list);
        let words = search.words(rack);
        let Some(mind) = self.mind() else {
            let best = Solution::of(words, rules).play.into_iter();
            return best.map(|entry| Find { word: entry.word(), at: Duration::ZERO }).collect();
        };
        let rated = |&entry: &Entry| if list.has_commonness() { entry } else { guess_level(entry) };
        let mut ideas: Vec<_> =
            words.iter().map(rated).filter_map(|entry| mind.spots(entry, key)).collect();
        ideas.sort_unstable();

        let patience = RuleSet::Classic.time();
        let mut play = Play::new(rules, rack.clone());
        let (mut finds, mut now) = (Vec::new(), Duration::ZERO);
        for (spotted, word) in ideas {
            // It sees a clash or a full column before it types, so it is never refused.
            if play.clone().replay(word).is_err() {
                continue;
            }
            let at =
                spotted.max(now) + Duration::from_millis(TYPING_MS_A_LETTER * word.length() as u64);
            let deadline = match clock {
                Some(clock) if rules.set.times_each_entry() => patience.min(now + clock),
                _ => clock.unwrap_or(patience),
            };
            if at > deadline {
                break;
            }
            finds.extend(play.replay(word).map(|word| Find { word, at }));
            now = at;
        }
        finds
    }

    fn mind(self) -> Option<Mind> {
        match self {
            Self::Novice => Some(Mind { highest_level: 20, glance_ms: 135_000 }),
            Self::Casual => Some(Mind { highest_level: 35, glance_ms: 50_000 }),
            Self::Expert => Some(Mind { highest_level: 60, glance_ms: 7_000 }),
            Self::Perfect => None,
        }
    }
}

/// Where a list has no commonness, a bot still knows a fixed share of its words.
fn guess_level(entry: Entry) -> Entry {
    let level = match Key::of("vocabulary").at(entry.word().bits()).below(100) {
        0..6 => 10,
        6..15 => 20,
        15..27 => 35,
        27..45 => 60,
        _ => 80,
    };
    Entry::new(entry.word(), level, false)
}

struct Mind {
    highest_level: u16,
    /// The median time to spot one given everyday word of three letters.
    glance_ms: u64,
}

impl Mind {
    /// When it thinks of the word, if it knows it. Whole numbers keep this the same everywhere.
    fn spots(&self, entry: Entry, key: Key) -> Option<(Duration, Word)> {
        const STEPS: u64 = 1 << 16;
        if entry.rarity() > self.highest_level {
            return None;
        }
        let effort = LENGTH_EFFORT[entry.length() - 3] * (20 + u64::from(entry.level()));
        let median = self.glance_ms * effort / 30;
        let luck = u64::from(key.at(entry.word().bits()).below(STEPS as u32));
        Some((Duration::from_millis(median * luck / (STEPS - luck)), entry.word()))
    }
}
