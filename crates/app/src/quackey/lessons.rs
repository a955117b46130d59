//! What a finished play of Quackey has to teach, in words.

use oddsbox_quackey::{Bonus, Entry, Lesson, NearMiss, Play, RuleSet, WordList};
use oddsbox_table::{Game, Observer, PlayRecord, QuackeyBoard, SeenPlay, Sight, Table, called};
use serde::Serialize;

use super::{plays, wording};
use crate::text::{Mention, Section, WordRow, WordTable, count};
use crate::{App, Failure};

const NEAR_MISSES_SHOWN: usize = 3;
/// More than any rack of 13 letters has. One of 64 has most of the list.
const MOST_OF_A_LENGTH: usize = 1500;
const LENGTHS: [&str; 11] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// The finished plays that one screen is shown, each with what it has to teach.
#[derive(Clone, Debug, Default)]
pub struct Lessons {
    /// The screen's own play comes first.
    taught: Vec<Taught>,
    /// Everyone's words, where they had one rack.
    same_rack: Option<Section>,
}

#[derive(Clone, Debug)]
pub struct Taught {
    play: PlayRecord,
    sheet: Play,
    pub lesson: Lesson,
}

/// A word to take away from a play.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct OneThing {
    word: String,
    pub sentence: String,
}

impl Taught {
    pub fn of(play: &PlayRecord, rules: RuleSet, words: &WordList) -> Self {
        let sheet = play.sheet(rules, words.language());
        Self { lesson: Lesson::of(&sheet, words), sheet, play: play.clone() }
    }
}

impl Lessons {
    /// Of the latest plays on this observer's board.
    pub fn at_table(table: &Table, observer: Observer, board: &QuackeyBoard) -> Self {
        let (Game::Quackey(game), Some(words)) =
            (&table.record().opening().settings.game, table.words())
        else {
            return Self::default();
        };

        let players = table.record().players();
        let is_played_here = |play: &PlayRecord| {
            let seat = players.seat(&play.player).filter(|&seat| players.is_person(seat));
            observer == Observer::Host && seat.is_some_and(|seat| !table.has_own_device(seat))
        };
        let others = board
            .same_rack
            .iter()
            .filter(|&play| is_played_here(play) && Some(play) != board.review.as_ref());
        let taught =
            board.review.iter().chain(others).map(|play| Taught::of(play, game.rules, words));
        Self { taught: taught.collect(), same_rack: plays::side_by_side(&board.same_rack, game) }
    }

    /// Of the latest round of a saved match in which a play may be seen.
    pub fn of_saved(app: &App, sight: Sight<'_>) -> Result<Self, Failure> {
        let Game::Quackey(game) = &sight.record().opening().settings.game else {
            return Err(Failure::invalid("only a match of Quackey has words"));
        };
        let words = app.word_list(&game.word_list)?;

        let mut plays = Vec::new();
        for seen in sight.plays() {
            if let SeenPlay::Open(play) = seen
                && play.result.is_some()
            {
                plays.retain(|earlier: &PlayRecord| earlier.round == play.round);
                plays.push(play.clone());
            }
        }
        let taught = plays.iter().map(|play| Taught::of(play, game.rules, &words)).collect();
        Ok(Self {
            taught,
            same_rack: plays::side_by_side(&plays, game).filter(|_| game.shares_rack()),
        })
    }

    pub(super) fn who_found_what(&self) -> Option<Section> {
        self.same_rack.clone()
    }

    /// The most valuable common word that was missed, or else the most valuable of any.
    pub(super) fn one_thing(&self) -> Option<OneThing> {
        let Taught { play, lesson, .. } = self.taught.first()?;
        let common =
            play.result.as_ref()?.missed.first().map(|missed| (missed.word, missed.points));
        let (word, points) = common.or(lesson.near_misses.first().map(|m| (m.word, m.points)))?;

        let word = word.to_string();
        let sentence = format!("{} was there, and would have added {points}.", word.to_uppercase());
        Some(OneThing { word, sentence })
    }

    /// The most useful first.
    pub fn sections(&self) -> Vec<Section> {
        let mut sections = Vec::from_iter(self.who_found_what());
        sections.extend(self.of_each_play());
        sections
    }

    pub(super) fn of_each_play(&self) -> Vec<Section> {
        let mut sections = Vec::new();
        for Taught { play, sheet, lesson } in &self.taught {
            sections.extend(near_misses(play, sheet, lesson));
            sections.push(beside_perfect(play, sheet, lesson));
        }

        // Those who had the same letters had the same words.
        let mut racks = Vec::new();
        for Taught { play, lesson, .. } in &self.taught {
            let rack = &lesson.words;
            if !racks.contains(&rack) {
                sections.push(every_word(play, lesson));
                racks.push(rack);
            }
        }
        sections
    }
}

/// Unless the sheet had no room left for any word of the rack.
fn near_misses(play: &PlayRecord, sheet: &Play, lesson: &Lesson) -> Option<Section> {
    if lesson.near_misses.is_empty() {
        return None;
    }

    let mut table = WordTable::headed(&["One more word", "Such as"]);
    for &NearMiss { word, points, earns_bonus, .. } in
        lesson.near_misses.iter().take(NEAR_MISSES_SHOWN)
    {
        let bonus = if earns_bonus { ", with a bonus" } else { "" };
        let label = format!("of {} letters was worth {points}{bonus}", LENGTHS[word.length()]);
        table.add(label, vec![Mention::plain(word)]);
    }

    let mut section = Section::new(format!("{}'s near misses", called(&play.player)), []);
    section.list(table);
    if let Some(bonus) = nearest_bonus(sheet, &lesson.best) {
        let words = wording::words_needed(&bonus, &sheet.columns());
        section.say(format!("{words} would also have earned {} bonus points.", bonus.points));
    }
    Some(section)
}

/// Of those that the perfect sheet earns and this one does not.
fn nearest_bonus(sheet: &Play, best: &Play) -> Option<Bonus> {
    let pairs = sheet.bonuses().into_iter().zip(best.bonuses());
    let missed = pairs.filter(|(own, best)| own.needs > 0 && best.needs == 0);
    missed.map(|(own, _)| own).min_by_key(|bonus| bonus.needs)
}

fn beside_perfect(play: &PlayRecord, sheet: &Play, lesson: &Lesson) -> Section {
    let mut table = WordTable::headed(&["Letters", "Played", "Perfect"]);
    for (own, best) in sheet.columns().iter().zip(lesson.best.columns()) {
        if own.words.is_empty() && best.words.is_empty() {
            continue;
        }
        let played = own.words.iter().map(|&word| plays::mention(play, word)).collect();
        let perfect = best.words.iter().map(Mention::plain).collect();
        table.rows.push(WordRow { label: own.length.to_string(), cells: vec![played, perfect] });
    }

    let mut section =
        Section::new(format!("{}'s sheet, beside a perfect one", called(&play.player)), []);
    section.list(table);
    section
}

fn every_word(play: &PlayRecord, lesson: &Lesson) -> Section {
    let mention =
        |entry: &Entry| Mention { is_starred: entry.is_common(), ..Mention::plain(entry.word()) };

    let mut table = WordTable::headed(&["Letters", "Words"]);
    let mut left_out = 0;
    for same_length in lesson.words.chunk_by(|a, b| a.word().length() == b.word().length()) {
        let shown = same_length.iter().take(MOST_OF_A_LENGTH);
        table.add(same_length[0].word().length(), shown.map(mention).collect());
        left_out += same_length.len().saturating_sub(MOST_OF_A_LENGTH);
    }

    let mut section =
        Section::new(format!("Every word of {}", play.letters.as_str().to_uppercase()), []);
    let all = format!("The rack holds {}.", count(lesson.words.len(), "word", "words"));
    let has_common = lesson.words.iter().any(|entry| entry.is_common());
    section.say(if has_common { all + " A star marks a common one." } else { all });
    section.list(table);
    if left_out > 0 {
        section.say(format!("{left_out} are left out; `oddsbox quackey solve` lists them all."));
    }
    section
}
