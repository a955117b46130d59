//! The finished plays of Quackey that one screen is shown, each with what it has to teach.

use oddsbox_quackey::{Lesson, Play, RuleSet, WordList};
use oddsbox_table::PlayRecord;

use crate::wording::{Section, lesson, plays};

#[derive(Clone, Debug, Default)]
pub struct Lessons {
    /// The screen's own play comes first.
    pub taught: Vec<Taught>,
    /// Everyone's plays, where they had one rack.
    pub same_rack: Vec<PlayRecord>,
}

#[derive(Clone, Debug)]
pub struct Taught {
    pub play: PlayRecord,
    pub sheet: Play,
    pub lesson: Lesson,
}

impl Taught {
    pub fn of(play: PlayRecord, rules: RuleSet, words: &WordList) -> Self {
        let sheet = play.sheet(rules, words.language());
        Self { lesson: Lesson::of(&sheet, words), sheet, play }
    }

    /// What is particular to this player, the most useful first.
    pub fn sections(&self) -> Vec<Section> {
        let mut sections =
            Vec::from_iter(lesson::near_misses(&self.play, &self.sheet, &self.lesson));
        sections.push(lesson::beside_perfect(&self.play, &self.sheet, &self.lesson));
        sections
    }
}

impl Lessons {
    /// All of it, the most useful first.
    pub fn sections(&self) -> Vec<Section> {
        let mut sections = Vec::from_iter(self.side_by_side());
        sections.extend(self.taught.iter().flat_map(Taught::sections));
        sections.extend(self.every_word());
        sections
    }

    pub fn side_by_side(&self) -> Option<Section> {
        (self.same_rack.len() > 1).then(|| plays::side_by_side(&self.same_rack))
    }

    /// A vulnerable player has more letters than the others, and so other words.
    pub fn every_word(&self) -> Vec<Section> {
        let of_kind = |vulnerable| self.taught.iter().find(|one| one.play.vulnerable == vulnerable);
        let racks = [false, true].into_iter().filter_map(of_kind);
        racks.map(|one| lesson::every_word(&one.play, &one.lesson)).collect()
    }
}
