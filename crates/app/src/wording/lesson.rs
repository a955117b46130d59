//! What a finished play of Quackey has to teach, in words.

use oddsbox_chance::printable;
use oddsbox_quackey::{Bonus, Entry, Lesson, NearMiss, Play};
use oddsbox_table::PlayRecord;

use super::{Mention, Section, WordRow, WordTable, count, list, plays};

const NEAR_MISSES_SHOWN: usize = 3;
/// More than any rack of 13 letters has. One of 64 has most of the list.
const MOST_OF_A_LENGTH: usize = 1500;
const LENGTHS: [&str; 11] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// Unless the sheet had no room left for any word of the rack.
pub fn near_misses(play: &PlayRecord, sheet: &Play, lesson: &Lesson) -> Option<Section> {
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

    let mut section = Section::new(format!("{}'s near misses", play.player), []);
    section.list(table);
    if let Some(Bonus { lengths, points, needs, .. }) = nearest_bonus(sheet, &lesson.best) {
        let words = count(needs, "more word", "more words");
        section.say(format!(
            "{words} of {} letters would also have earned {points} bonus points.",
            list(&lengths)
        ));
    }
    Some(section)
}

/// Of those that the perfect sheet earns and this one does not.
fn nearest_bonus(sheet: &Play, best: &Play) -> Option<Bonus> {
    let pairs = sheet.bonuses().into_iter().zip(best.bonuses());
    let missed = pairs.filter(|(own, best)| own.needs > 0 && best.needs == 0);
    missed.map(|(own, _)| own).min_by_key(|bonus| bonus.needs)
}

pub(crate) fn beside_perfect(play: &PlayRecord, sheet: &Play, lesson: &Lesson) -> Section {
    let mut table = WordTable::headed(&["Letters", "Played", "Perfect"]);
    for (own, best) in sheet.columns().iter().zip(lesson.best.columns()) {
        if own.words.is_empty() && best.words.is_empty() {
            continue;
        }
        let played = own.words.iter().map(|&word| plays::mention(play, word)).collect();
        let perfect = best.words.iter().map(Mention::plain).collect();
        table.rows.push(WordRow { label: own.length.to_string(), cells: vec![played, perfect] });
    }

    let mut section = Section::new(format!("{}'s sheet, beside a perfect one", play.player), []);
    section.list(table);
    section
}

pub fn every_word(play: &PlayRecord, lesson: &Lesson) -> Section {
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

/// "shard: a broken piece of a brittle artifact."
pub fn meaning(word: &str, definition: Option<&str>) -> String {
    match definition {
        Some(definition) => format!("{}: {}", printable(word), printable(definition)),
        None => format!("{} has no definition here.", printable(word)),
    }
}
