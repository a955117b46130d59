//! What was played in Quackey, word by word.

use std::cmp::Reverse;

use oddsbox_chance::printable;
use oddsbox_quackey::Word;
use oddsbox_shut_the_box::MAX_PLAYERS;
use oddsbox_table::{PlayRecord, PlayResult, QuackeySettings, SeenPlay, called};

use super::wording::{MISSED_SHOWN, WORDS_ARE_SEALED, verdict};
use crate::text::{Mention, Section, WordTable};

const ONLY_ONE: &str = "A star marks a word that nobody else found.";

/// A section for each play after the first `skipped`. `is_shared` says that a round has one rack.
pub(crate) fn log(
    plays: Vec<SeenPlay<'_>>,
    is_shared: bool,
    skipped: usize,
) -> impl Iterator<Item = Section> {
    (skipped..plays.len()).map(move |place| match plays[place] {
        SeenPlay::Open(play) if is_shared => open_log(play, &rivals(&plays, place)),
        SeenPlay::Open(play) => open_log(play, &[]),
        SeenPlay::Sealed { round, player, score, .. } => sealed_log(round, &called(player), score),
    })
}

/// Everyone's words on one rack, if several played it.
pub fn side_by_side(plays: &[PlayRecord], game: &QuackeySettings) -> Option<Section> {
    if plays.len() < 2 {
        return None;
    }

    let mut table = WordTable::default();
    let score_of = |play: &PlayRecord| play.result.as_ref().map_or(0, |result| result.score);
    let mut best_first = Vec::from_iter(plays);
    best_first.sort_by_key(|play| Reverse(score_of(play)));

    for play in best_first {
        let sheet = play.sheet(game.rules, game.word_list.language());
        let mut label = format!("{}, {}", called(&play.player), score_of(play));
        if sheet.bonus_points() > 0 {
            label += &format!(", with {} in bonuses", sheet.bonus_points());
        }

        let rivals = plays.iter().filter(|other| other.player != play.player);
        let mut words = played(play, &Vec::from_iter(rivals));
        words.sort_by_key(|mention| Reverse(mention.word.chars().count()));
        table.add(label, words);
    }

    let mut section = Section::new("Who found what", [ONLY_ONE.into()]);
    section.list(table);
    Some(section)
}

/// The most valuable of the common words that were missed, each with what it would have added.
pub fn missed(result: &PlayResult, most: usize) -> Vec<Mention> {
    let mut mentions = Vec::new();
    for missed in result.missed.iter().take(most) {
        let note = format!("{:+}", missed.points);
        mentions.push(Mention { note, ..Mention::plain(missed.word) });
    }
    mentions
}

/// One of a play's own words.
pub(crate) fn mention(play: &PlayRecord, word: Word) -> Mention {
    let note = if play.allowed.contains(&word) { "(allowed)" } else { "" };
    Mention { note: note.into(), ..Mention::plain(word) }
}

fn played(play: &PlayRecord, rivals: &[&PlayRecord]) -> Vec<Mention> {
    let is_only = |word| !rivals.is_empty() && !rivals.iter().any(|r| r.words.contains(&word));
    let starred = |&word| Mention { is_starred: is_only(word), ..mention(play, word) };
    play.words.iter().map(starred).collect()
}

/// The other open plays of this one's round, which all lie near it.
fn rivals<'a>(plays: &[SeenPlay<'a>], place: usize) -> Vec<&'a PlayRecord> {
    let SeenPlay::Open(own) = plays[place] else { return Vec::new() };
    let near = plays.iter().skip(place.saturating_sub(MAX_PLAYERS)).take(2 * MAX_PLAYERS);
    let rival = |play: &SeenPlay<'a>| match *play {
        SeenPlay::Open(play) if play.round == own.round && play.player != own.player => Some(play),
        _ => None,
    };
    near.filter_map(rival).collect()
}

fn sealed_log(round: u32, player: &str, score: Option<i32>) -> Section {
    let sentence = match score {
        Some(score) => {
            format!("{player} scores {score}. {WORDS_ARE_SEALED}")
        }
        None => "Unfinished. Its letters and words are hidden for now.".into(),
    };
    Section::new(format!("Round {round}: {player}"), [sentence])
}

fn open_log(play: &PlayRecord, rivals: &[&PlayRecord]) -> Section {
    let letters = play.letters.as_str().to_uppercase();
    let vulnerable = if play.vulnerable { ", vulnerable" } else { "" };
    let title = format!("Round {}: {} on {letters}{vulnerable}", play.round, called(&play.player));

    let words = played(play, rivals);
    let has_star = words.iter().any(|word| word.is_starred);
    let mut table = WordTable::default();
    table.add("Words:", words);

    let mut section = Section::new(title, []);
    match &play.result {
        Some(result) => section.say(verdict(&play.player, result)),
        None => section.say("Unfinished."),
    }
    if let Some(result) = play.result.as_ref().filter(|result| !result.missed.is_empty()) {
        table.add("Missed:", missed(result, MISSED_SHOWN));
    }
    section.list(table);

    if has_star {
        section.say(ONLY_ONE);
    }
    if !play.refused.is_empty() {
        section.say(format!("Refused: {}", printable(&play.refused.join(", "))));
    }
    section
}
