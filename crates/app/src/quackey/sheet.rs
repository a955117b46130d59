//! One play of Quackey as every front end draws it: the rack, the clock and the sheet.

use std::collections::BTreeMap;

use oddsbox_quackey::{Bonus, Column, Language, Rack};
use oddsbox_table::{PlayRecord, QuackeyBoard, QuackeySettings, Seat, called};
use serde::Serialize;

use super::{Verdict, wording};
use crate::text::{Confirmation, count, join};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayPicture {
    /// Differs from play to play.
    pub key: String,
    pub player: String,
    #[serde(skip)]
    pub is_over: bool,
    #[cfg_attr(test, ts(type = "string"))]
    pub letters: Rack,
    #[serde(skip)]
    pub language: Language,
    /// The letters that stand for each one with an accent, in that language.
    spellings: BTreeMap<char, String>,
    pub score: i32,
    pub clock: Option<Clock>,
    pub columns: Vec<ColumnPicture>,
    pub last_word: Option<String>,
    #[serde(skip)]
    pub bonuses: Vec<BonusLine>,
    /// What a vulnerable player must score.
    #[serde(skip)]
    pub minimum: Option<String>,
    /// Any minimum that a vulnerable player must score, and the nearest bonus.
    pub note: String,
    pub can_take_back: bool,
    pub to_finish: Confirmation,
    /// Whether finishing now would lose points.
    #[serde(skip)]
    pub is_short: bool,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Clock {
    pub left_ms: u32,
    pub full_ms: u32,
    pub is_running: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ColumnPicture {
    pub length: usize,
    pub words: Vec<String>,
    pub room: usize,
    pub points: i32,
    /// What one more word would score, with any bonus that it would complete.
    next_points: i32,
    earns_bonus: bool,
}

#[derive(Clone, Debug)]
pub struct BonusLine {
    pub label: String,
    pub points: i32,
    pub is_earned: bool,
    /// "earned", or how many words of each length it still takes.
    pub state: String,
}

impl PlayPicture {
    /// `play` is the board's own, and `seat` is its player's.
    pub(super) fn of(
        game: &QuackeySettings,
        board: &QuackeyBoard,
        play: &PlayRecord,
        seat: Seat,
        verdict: Option<&Verdict>,
    ) -> Self {
        let clock = board.left_ms.zip(game.seconds_of(seat)).map(|(left_ms, seconds)| Clock {
            left_ms,
            full_ms: 1000 * seconds,
            is_running: board.running,
        });
        let minimum =
            board.minimum.map(|least| format!("Vulnerable: score {least}, or lose {least}."));
        let bonuses = wording::bonuses(&board.bonuses, &board.columns);
        let missed_minimum = board.minimum.filter(|&least| board.score < least);
        let language = game.word_list.language();
        Self {
            key: format!("{} {}", play.round, play.player),
            player: called(&play.player),
            is_over: play.result.is_some(),
            letters: play.letters.clone(),
            language,
            spellings: spellings(language),
            score: board.score,
            clock,
            columns: board
                .columns
                .iter()
                .map(|column| column_picture(game, column, &board.bonuses))
                .collect(),
            last_word: play.words.last().map(ToString::to_string),
            bonuses: board.bonuses.iter().map(|bonus| bonus_line(bonus, &board.columns)).collect(),
            note: minimum
                .as_ref()
                .map_or(bonuses.clone(), |minimum| format!("{minimum} {bonuses}")),
            minimum,
            can_take_back: game.rules.allows_drop(),
            to_finish: asking_to_finish(board.score, missed_minimum),
            is_short: missed_minimum.is_some(),
            verdict: verdict.cloned(),
        }
    }
}

fn asking_to_finish(score: i32, missed_minimum: Option<i32>) -> Confirmation {
    let (consequence, yes) = match missed_minimum {
        Some(least) => (
            format!(
                "You are vulnerable, and {score} is short of {least}, so you would score -{least}."
            ),
            "Finish anyway",
        ),
        None => (format!("Your score of {score} will stand."), "Finish"),
    };
    Confirmation { question: "Finish this turn?".into(), consequence, yes }
}

fn column_picture(game: &QuackeySettings, column: &Column, bonuses: &[Bonus]) -> ColumnPicture {
    let is_completed = |bonus: &&Bonus| {
        bonus.needs == 1 && column.room == 1 && bonus.lengths.contains(&column.length)
    };
    let bonus: i32 = bonuses.iter().filter(is_completed).map(|bonus| bonus.points).sum();
    let [first, further] = game.rules.word_points(column.length).unwrap_or_default();
    ColumnPicture {
        length: column.length,
        words: column.words.iter().map(ToString::to_string).collect(),
        room: column.room,
        points: column.points,
        next_points: bonus + if column.words.is_empty() { first } else { further },
        earns_bonus: bonus > 0,
    }
}

fn bonus_line(bonus: &Bonus, columns: &[Column]) -> BonusLine {
    let of_its_lengths = columns.iter().filter(|column| bonus.lengths.contains(&column.length));
    let room: usize = of_its_lengths.map(|column| column.room).sum();
    let is_earned = bonus.needs == 0;
    BonusLine {
        label: format!("Fill columns {}", join(&bonus.lengths, ", ")),
        points: bonus.points,
        is_earned,
        state: if is_earned { "earned".into() } else { count(room, "more word", "more words") },
    }
}

pub(super) fn spellings(language: Language) -> BTreeMap<char, String> {
    let accented =
        if language.is_english() { "" } else { "àáâäåæçèéêëíîïñóôöœßùúûü" };
    accented.chars().map(|letter| (letter, language.fold(&letter.to_string()))).collect()
}
