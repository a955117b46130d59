//! A finished play: who won, who found what, and one thing to learn. The rest is a step away.

use oddsbox_table::{PlayRecord, PlayResult, QuackeySettings, SeenPlay, Sight, called};
use serde::Serialize;

use super::lessons::OneThing;
use super::{Lessons, plays, wording};
use crate::text::{Mention, Section, WordRow, WordTable, victory};

/// A card has room for more of them than a line of text.
const MISSED_ON_CARD: usize = 16;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ResultPicture {
    /// Who won the round, or until that is known what the play scored.
    pub title: String,
    pub letters: String,
    player: String,
    score: i32,
    par: Option<i32>,
    perfect: i32,
    /// Whether that was good.
    comment: String,
    /// Everyone's words, where they had one rack.
    pub found: Option<Section>,
    /// Why the score is what it is.
    reckoning: Section,
    /// The same for the round's other plays, once their words may be seen.
    other_reckonings: Vec<Section>,
    lesson: Option<OneThing>,
    /// The title, the figures and the lesson, as sentences.
    #[serde(skip)]
    pub in_brief: Vec<String>,
    pub lessons: Vec<Section>,
}

impl ResultPicture {
    pub(super) fn of(
        play: &PlayRecord,
        game: &QuackeySettings,
        sight: Sight<'_>,
        lessons: &Lessons,
    ) -> Option<Self> {
        let result = play.result.as_ref()?;
        let player = called(&play.player);
        let time =
            if result.timed_out { format!("{} ", wording::TIME_IS_UP) } else { String::new() };
        let finished = finished_in(play.round, sight);
        let title = round_result(play.round, &finished, sight.record().players().len())
            .unwrap_or_else(|| format!("{time}{player} scores {}", result.score));

        let lesson = lessons.one_thing();
        let mut in_brief = vec![wording::verdict(&play.player, result)];
        in_brief.extend(lesson.as_ref().map(|lesson| lesson.sentence.clone()));

        let mut sections = Vec::from_iter(missed(play, result));
        sections.extend(lessons.of_each_play());
        sections.push(Section::new("The figures", [wording::yardsticks_explained(result).into()]));
        let others = finished.iter().filter(|(other, _)| other.player != play.player);
        Some(Self {
            title,
            letters: play.letters.to_string(),
            player,
            score: result.score,
            par: (result.par != 0).then_some(result.par),
            perfect: result.max_score,
            comment: wording::judgement(result),
            found: lessons.who_found_what(),
            reckoning: reckoning(play, result, game),
            other_reckonings: others
                .map(|(other, result)| reckoning(other, result, game))
                .collect(),
            lesson,
            in_brief,
            lessons: sections,
        })
    }
}

/// The round's finished plays that may be seen, in the order in which they began.
fn finished_in(round: u32, sight: Sight<'_>) -> Vec<(&PlayRecord, &PlayResult)> {
    let mut finished = Vec::new();
    for seen in sight.plays().rev().take(2 * sight.record().players().len()) {
        if let SeenPlay::Open(play) = seen
            && play.round == round
            && let Some(result) = &play.result
        {
            finished.push((play, result));
        }
    }
    finished.reverse();
    finished
}

/// "Ann wins round 2, 820 to 540", once everybody of several has played it.
fn round_result(
    round: u32,
    finished: &[(&PlayRecord, &PlayResult)],
    seats: usize,
) -> Option<String> {
    if finished.len() < seats.max(2) {
        return None;
    }

    let scores = finished.iter().map(|(_, result)| result.score);
    let best = scores.clone().max()?;
    let next_best = scores.filter(|&score| score < best).max();
    let winners = finished.iter().filter(|(_, result)| result.score == best);
    let winners: Vec<String> = winners.map(|(play, _)| play.player.clone()).collect();

    let won = victory(&winners, &format!("round {round}"));
    Some(match next_best {
        Some(next_best) => format!("{won}, {best} to {next_best}"),
        None => format!("{won}, with {best}"),
    })
}

fn reckoning(play: &PlayRecord, result: &PlayResult, game: &QuackeySettings) -> Section {
    let sheet = play.sheet(game.rules, game.word_list.language());
    let mut table = WordTable::default();
    for column in sheet.columns().iter().filter(|column| !column.words.is_empty()) {
        let mut words: Vec<_> =
            column.words.iter().map(|&word| plays::mention(play, word)).collect();
        if words.len() > 1 {
            let [first, further] = game.rules.word_points(column.length).unwrap_or_default();
            for (place, word) in words.iter_mut().enumerate() {
                let points = if place == 0 { first } else { further };
                word.note = format!("{points} {}", word.note).trim_end().into();
            }
        }
        table.rows.push(WordRow { label: format!("+{}", column.points), cells: vec![words] });
    }

    let mut section = Section::new(format!("How {} scored", called(&play.player)), []);
    if table.rows.is_empty() {
        section.say("No word was played.");
    } else {
        section.list(table);
    }
    if sheet.bonus_points() > 0 {
        section.say(format!("Bonuses for five words of a length added {}.", sheet.bonus_points()));
    }

    if result.short_of_minimum {
        let least = -result.score;
        section.say(format!("A vulnerable turn of under {least} loses {least}."));
    } else if sheet.score() > result.score {
        section.say(format!("Refused words cost {}.", sheet.score() - result.score));
    }
    section
}

fn missed(play: &PlayRecord, result: &PlayResult) -> Option<Section> {
    let words: Vec<Mention> = plays::missed(result, MISSED_ON_CARD);
    if words.is_empty() {
        return None;
    }

    let mut table = WordTable::default();
    table.add("Missed:", words);
    let title = format!("Missed on {}", play.letters.as_str().to_uppercase());
    let mut section = Section::new(title, ["Each is shown with what it would have added.".into()]);
    section.list(table);
    Some(section)
}
