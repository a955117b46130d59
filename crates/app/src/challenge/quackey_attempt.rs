//! A lone play of Quackey, as a challenge holds it, and two of them side by side.

use jiff::civil::Date;
use oddsbox_quackey::{Play, Rack, RuleSet, Rules, Word, WordList};
use oddsbox_table::{PlayRecord, QuackeySettings, Seat, daily_rack};
use serde::{Deserialize, Serialize};

use super::link::impossible;
use crate::Failure;
use crate::text::{Grid, Mention, Section, WordTable, join};

/// Follows a word that the rules refused and the table allowed.
const ALLOWED: char = '+';

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct QuackeyAttempt {
    rules: RuleSet,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    vulnerable: bool,
    seconds: Option<u32>,
    letters: Rack,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// The hash of the edition of the built-in list that it was played on.
    list: String,
    /// In the order played, with spaces between.
    words: String,
    /// How many entries were refused, for which some rules fine.
    refused: u16,
}

impl QuackeyAttempt {
    pub fn of(game: &QuackeySettings, play: &PlayRecord) -> Option<Self> {
        play.result.as_ref()?;
        let written = |word: &Word| match play.allowed.contains(word) {
            true => format!("{word}{ALLOWED}"),
            false => word.to_string(),
        };
        Some(Self {
            rules: game.rules,
            vulnerable: play.vulnerable,
            seconds: game.seconds_of(Seat::FIRST),
            letters: game.daily.map_or(play.letters.clone(), daily_rack),
            daily: game.daily,
            list: game.word_list.hash.clone(),
            words: join(play.words.iter().map(written), " "),
            refused: play.refused.len().saturating_sub(play.allowed.len()).try_into().ok()?,
        })
    }

    pub fn is_same_game(&self, other: &Self) -> bool {
        let terms = |play: &Self| {
            let mut letters = Vec::from_iter(play.letters.as_str().chars());
            letters.sort_unstable();
            (play.rules, play.vulnerable, play.seconds, play.daily, letters)
        };
        terms(self) == terms(other)
    }

    pub fn game(&self) -> QuackeySettings {
        QuackeySettings {
            vulnerable: self.vulnerable,
            seconds: self.seconds,
            letters: self.daily.is_none().then(|| self.letters.clone()),
            daily: self.daily,
            ..QuackeySettings::new(self.rules)
        }
    }

    /// Its sheet. Only the edition of the list that it was played on can say that a word is none.
    pub fn replay(&self, list: Option<&WordList>) -> Result<Play, Failure> {
        self.check_rack()?;
        let list = list.filter(|list| list.hash() == self.list);

        let mut sheet = Play::new(Rules::new(self.rules, self.vulnerable), self.letters.clone());
        for (place, (text, is_allowed)) in (1..).zip(self.entries()) {
            let counts = match (Word::new(text), list) {
                (Some(word), _) if is_allowed => self.daily.is_none() && sheet.allow(word).is_ok(),
                (Some(_), Some(list)) => sheet.enter(text, list).is_ok(),
                (Some(word), None) => sheet.replay(word).is_ok(),
                (None, _) => false,
            };
            // To say why would give a word or a letter away.
            if !counts {
                return Err(impossible(format!("the rules refuse its word number {place}")));
            }
        }

        (0..self.refused).for_each(|_| sheet.replay_refusal());
        Ok(sheet)
    }

    fn check_rack(&self) -> Result<(), Failure> {
        if !self.letters.as_str().is_ascii() {
            return Err(impossible("its letters are not English"));
        }
        let Some(date) = self.daily else { return Ok(()) };
        let usual = QuackeySettings { daily: self.daily, ..QuackeySettings::default() };
        if self.game() != usual || self.letters != daily_rack(date) {
            return Err(impossible(format!("that is not the daily of {date}")));
        }
        Ok(())
    }

    fn entries(&self) -> impl Iterator<Item = (&str, bool)> {
        let words = self.words.split_whitespace();
        words.map(|word| (word.strip_suffix(ALLOWED).unwrap_or(word), word.ends_with(ALLOWED)))
    }

    fn has(&self, wanted: &str) -> bool {
        self.entries().any(|(word, _)| word == wanted)
    }

    /// The longest first.
    fn mentions(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Mention> {
        let mut entries = Vec::from_iter(self.entries().filter(|(word, _)| is_wanted(word)));
        entries.sort_by_key(|&(word, _)| (std::cmp::Reverse(word.len()), word));

        let mention = |(word, is_allowed)| {
            let note = if is_allowed { "(allowed)" } else { "" };
            Mention { note: note.into(), ..Mention::plain(word) }
        };
        entries.into_iter().map(mention).collect()
    }
}

pub(super) fn side_by_side(sides: [(&str, &QuackeyAttempt); 2]) -> Result<Vec<Section>, Failure> {
    let [(name, own), (rival_name, rival)] = sides;
    let mut table = WordTable::default();
    table.add(format!("Only {name}"), own.mentions(|word| !rival.has(word)));
    table.add(format!("Only {rival_name}"), rival.mentions(|word| !own.has(word)));
    table.add("Both", own.mentions(|word| rival.has(word)));

    let letters = own.letters.as_str().to_uppercase();
    let mut found = Section::new(format!("Who found what in {letters}"), []);
    found.list(table);
    if own.list != rival.list {
        found.say(
            "You had different editions of the word list, and each word counts as it did then.",
        );
    }

    let mut points = Section::new("Where the points came from", []);
    points.show(reckoning([name, rival_name], [own.replay(None)?, rival.replay(None)?]));
    Ok(vec![found, points])
}

fn reckoning(names: [&str; 2], sheets: [Play; 2]) -> Grid {
    let mut table = Grid::of_figures(&["Points for", names[0], names[1]]);
    let mut add = |label: &str, points: [i32; 2]| {
        if points != [0, 0] || label == "Score" {
            table.rows.push(vec![label.into(), points[0].to_string(), points[1].to_string()]);
        }
    };

    let [own, rival] = sheets.each_ref().map(Play::columns);
    for (own, rival) in own.iter().zip(&rival) {
        add(&format!("{} letters", own.length), [own.points, rival.points]);
    }

    let earned = |sheet: &Play| {
        sheet.columns().iter().map(|column| column.points).sum::<i32>() + sheet.bonus_points()
    };
    add("Bonuses", sheets.each_ref().map(Play::bonus_points));
    add("Penalties", sheets.each_ref().map(|sheet| sheet.final_score() - earned(sheet)));
    add("Score", sheets.each_ref().map(Play::final_score));
    table
}
