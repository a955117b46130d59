//! Quackey in words.

use oddsbox_quackey::{Bonus, Column, DEFAULT_ROUNDS, Play, Rack, Rules, WordList};
use oddsbox_table::{
    AgainstPar, PlayRecord, PlayResult, Players, QuackeySettings, Seat, SeenPlay, Settings, Sight,
    called,
};

use crate::text::{Grid, Section, count, day, join, list, or_dash, percent, share_of};

pub(crate) const MISSED_SHOWN: usize = 12;

pub(super) const TIME_IS_UP: &str = "Time is up.";
pub(super) const WORDS_ARE_SEALED: &str = "The words are shown once all have played.";

const PAR: &str = "Par is the best score that the rack allows with common words only. The \
                       perfect score uses every word in the list.";

pub(crate) fn rules(settings: &Settings, game: &QuackeySettings) -> String {
    let mut parts = Vec::from_iter(game.daily.map(|date| format!("the daily of {}", day(date))));
    parts.push(format!("{} rules", game.rules));
    let language = game.word_list.language();
    if !language.is_english() {
        parts.push(format!("in {}", language.label()));
    }
    if game.vulnerable {
        parts.push("vulnerable".into());
    }

    let span = if game.rules.times_each_entry() { "a word" } else { "a turn" };
    let seconds = |clock: &Option<u32>| clock.map_or("no clock".into(), |s| format!("{s} s"));
    parts.push(match (game.seconds, &game.seat_seconds[..]) {
        (None, []) => seconds(&None),
        (clock, []) => format!("{} {span}", seconds(&clock)),
        (_, clocks) => format!("by seat {} {span}", join(clocks.iter().map(seconds), " / ")),
    });

    if game.same_rack {
        parts.push("same rack".into());
    }

    if has_target(settings) {
        parts.push(format!("to {} points", game.target));
    }
    parts.join(", ")
}

fn has_target(settings: &Settings) -> bool {
    settings.players.len() > 1 && settings.fixed_rounds() != Some(1)
}

pub(super) fn gist(game: &QuackeySettings) -> String {
    let letters = game.letters.as_ref().map_or(game.first_rules().rack_size(), Rack::size);
    format!("Make as many words as you can from {letters} letters. Longer words score far more.")
}

pub(crate) fn how_to_play(settings: &Settings, game: &QuackeySettings) -> Vec<Section> {
    let rules = game.first_rules();
    let lengths = rules.lengths();
    let mut turn = Section::new("A turn", []);
    turn.say(format!(
        "Make words of {} to {} letters from the rack, using each letter at most once in a word. \
         You may play five words of each length. Longer words score far more.",
        lengths.start(),
        lengths.end()
    ));
    for paragraph in rules.explanation() {
        turn.say(paragraph);
    }
    turn.say(clocks(&settings.players, game));
    if game.daily.is_none() {
        turn.say(
            "If the game refuses a real word, you can allow it. It then scores like any other.",
        );
    }
    if game.same_rack {
        turn.say(
            "Everyone has the same letters. On one screen you take turns, and on your own devices \
             you all play at once. The words stay hidden until all have finished.",
        );
    }
    vec![turn, scoring(rules), winning(settings, game)]
}

fn scoring(rules: Rules) -> Section {
    let mut points = Grid::of_figures(&["Letters", "First word", "Each further"]);
    for length in rules.lengths() {
        let [first, further] = rules.set.word_points(length).unwrap_or_default();
        points.rows.push(vec![length.to_string(), first.to_string(), further.to_string()]);
    }

    let mut bonuses = Grid::of_figures(&["Five words each of", "Bonus"]);
    let blank = Play::new(rules, "a".parse().expect("one letter is a rack"));
    for Bonus { lengths, points, .. } in blank.bonuses() {
        bonuses.rows.push(vec![format!("{} letters", list(&lengths)), points.to_string()]);
    }

    let mut section = Section::new("Points", []);
    section.show(points);
    section.say(rules.set.bonus_explanation());
    section.show(bonuses);
    section
}

/// How the match is won.
pub fn aim(settings: &Settings, game: &QuackeySettings) -> String {
    if game.daily.is_some() {
        "Everyone has this rack on this date, and your first try at it counts.".into()
    } else if has_target(settings) {
        let rounds = count(settings.rounds.unwrap_or(DEFAULT_ROUNDS), "round", "rounds");
        format!("The highest total wins, once somebody has {} or after {rounds}.", game.target)
    } else if settings.players.len() > 1 {
        "Everyone has one turn, and the highest score wins.".into()
    } else if game.word_list.language().is_english() {
        "Alone, see how near you can come to par.".into()
    } else {
        "Alone, see how near you can come to the perfect score.".into()
    }
}

fn winning(settings: &Settings, game: &QuackeySettings) -> Section {
    let mut section = Section::new("Winning", [aim(settings, game)]);
    let from = if has_target(settings) { game.rules.vulnerable_from() } else { None };
    if game.vulnerable {
        section.say(format!("Everyone is vulnerable: {}.", vulnerability(game)));
    } else if let Some(total) = from {
        section.say(format!("From {total} points you are vulnerable: {}.", vulnerability(game)));
    }
    section
}

pub(crate) fn glossary() -> Section {
    Section::new("Par", [PAR.into()])
}

/// What it means to be vulnerable, as the end of a sentence.
pub(crate) fn vulnerability(game: &QuackeySettings) -> String {
    let rules = Rules::new(game.rules, true);
    let letters = match game.letters {
        Some(_) => String::new(),
        None => format!("{} letters and ", rules.rack_size()),
    };
    let minimum = rules
        .minimum()
        .map_or(String::new(), |least| format!(", and a score under {least} loses {least}"));
    format!("{letters}no three-letter words{minimum}")
}

/// The clock, or each player's.
pub fn clocks(players: &Players, game: &QuackeySettings) -> String {
    if game.seat_seconds.is_empty() {
        return clock(game, Seat::FIRST);
    }

    let own = players.iter().zip(&game.seat_seconds).map(|(player, clock)| match clock {
        Some(seconds) => {
            format!("{} has {}", called(player.name()), count(seconds, "second", "seconds"))
        }
        None => format!("{} has no clock", called(player.name())),
    });
    let span = if game.rules.times_each_entry() { "each word" } else { "the whole turn" };
    format!("For {span}, {}.", list(&own.collect::<Vec<_>>()))
}

fn clock(game: &QuackeySettings, seat: Seat) -> String {
    match game.seconds_of(seat).map(|seconds| count(seconds, "second", "seconds")) {
        None => "There is no clock.".into(),
        Some(time) if game.rules.times_each_entry() => {
            format!("You have {time} for each word. When they run out, your turn ends.")
        }
        Some(time) => format!("You have {time} for the whole turn."),
    }
}

/// The clock of a play that is about to start, or that was left with `paused_ms` to go.
pub fn clock_at_ready(game: &QuackeySettings, seat: Seat, paused_ms: Option<u32>) -> String {
    match paused_ms {
        Some(left) => format!("The turn is paused, with {} left.", time_left(left)),
        None => clock(game, seat),
    }
}

/// Minutes and seconds, rounded up.
pub fn time_left(milliseconds: u32) -> String {
    let seconds = milliseconds.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The bonuses earned, and the nearest of those that are not.
pub fn bonuses(bonuses: &[Bonus], columns: &[Column]) -> String {
    let mut sentences = Vec::new();
    let earned = bonuses.iter().filter(|bonus| bonus.needs == 0);
    let earned: i32 = earned.map(|bonus| bonus.points).sum();
    if earned > 0 {
        sentences.push(format!("Bonuses earned: {earned} points."));
    }

    let unearned = bonuses.iter().filter(|bonus| bonus.needs > 0);
    if let Some(nearest) = unearned.min_by_key(|bonus| bonus.needs) {
        let words = words_needed(nearest, columns);
        sentences.push(format!("{words} for {} bonus points.", nearest.points));
    }
    sentences.join(" ")
}

/// "2 more words of 3 letters and 5 of 4 letters".
pub(super) fn words_needed(bonus: &Bonus, columns: &[Column]) -> String {
    let mut parts = Vec::new();
    for Column { length, room, .. } in columns {
        if *room > 0 && bonus.lengths.contains(length) {
            let words = if parts.is_empty() {
                count(room, "more word", "more words")
            } else {
                room.to_string()
            };
            parts.push(format!("{words} of {length} letters"));
        }
    }
    list(&parts)
}

/// The score beside par and the perfect score.
pub fn verdict(player: &str, result: &PlayResult) -> String {
    let share = share_of_par(result).map_or(String::new(), |share| format!(", {share} of par"));
    format!("{}{share} ({}).", scored(player, result), yardsticks(result.par, result.max_score))
}

/// "Ann scores 320"
pub(super) fn scored(player: &str, result: &PlayResult) -> String {
    let why = if result.short_of_minimum { ", short of the vulnerable minimum" } else { "" };
    format!("{} scores {}{why}", called(player), result.score)
}

/// A par of 0 is none: the list or the rack has no common word.
pub fn yardsticks(par: i32, perfect: i32) -> String {
    if par == 0 { format!("perfect {perfect}") } else { format!("par {par}, perfect {perfect}") }
}

/// What the figures beside a score are.
pub(crate) fn yardsticks_explained(result: &PlayResult) -> &'static str {
    if result.par == 0 { "The perfect score uses every word in the list." } else { PAR }
}

/// What a player's own list has turned out to hold.
pub fn list_in_brief(list: &WordList) -> String {
    let words = count(list.size(), "word", "words");
    let par = if list.has_commonness() {
        ""
    } else {
        " With no column of frequencies, no word is common and a rack has no par."
    };
    format!("It is read as {}, and has {words}.{par}", list.language().label())
}

/// Whether a play was good.
pub(crate) fn judgement(result: &PlayResult) -> String {
    if result.short_of_minimum {
        return "That was short of a vulnerable player's minimum, and so loses points.".into();
    }
    match share_of_par(result) {
        _ if result.score > 0 && result.score == result.max_score => "A perfect sheet!".into(),
        Some(share) if result.score >= result.par => format!("That is {share} of par. Superb!"),
        Some(share) => format!("That is {share} of par."),
        None if result.par == 0 && result.score > 0 && result.max_score > 0 => {
            format!("That is {} of the perfect score.", share_of(result.score, result.max_score))
        }
        None => String::new(),
    }
}

fn share_of_par(result: &PlayResult) -> Option<String> {
    let has_meaning = result.par > 0 && result.score >= 0;
    has_meaning.then(|| share_of(result.score, result.par))
}

pub fn missed(result: &PlayResult) -> Option<String> {
    let shown = &result.missed[..result.missed.len().min(MISSED_SHOWN)];
    if shown.is_empty() {
        return None;
    }
    let groups = shown.chunk_by(|a, b| a.points == b.points).map(|group| {
        format!("+{} {}", group[0].points, join(group.iter().map(|missed| missed.word), ", "))
    });
    Some(format!("Missed: {}", join(groups, "; ")))
}

/// Par tells how rich a rack is, so it is left out while a finished play is sealed.
pub(crate) fn findings(sight: Sight<'_>, all_plays: &[PlayRecord]) -> Vec<Section> {
    let record = sight.record();
    let counts =
        |play: &PlayRecord| record.winners().is_none() || play.round <= record.rounds_finished();
    let (plays, cut_short) = all_plays.split_at(all_plays.partition_point(counts));

    let mut results = plays.iter().flat_map(|play| &play.result).peekable();
    let is_sealed =
        sight.plays().any(|play| matches!(play, SeenPlay::Sealed { score: Some(_), .. }));
    let has_par = !is_sealed && (results.peek().is_none() || results.any(|result| result.par != 0));
    let columns = if has_par { 4 } else { 2 };

    let mut table = Grid::of_figures(&["Player", "Total", "Par", "Share of par"][..columns]);
    for player in record.players().iter() {
        let AgainstPar { score, par, share_of_par, .. } = AgainstPar::of(player.name(), plays);
        let share = or_dash(share_of_par.map(percent));
        let row = [called(player.name()), score.to_string(), par.to_string(), share];
        table.rows.push(row[..columns].to_vec());
    }

    let mut section = Section::new("Totals", []);
    section.show(table);
    if let Some(play) = cut_short.iter().find(|play| play.result.is_some()) {
        section.say(format!("Round {} was not over, and does not count.", play.round));
    }
    if has_par {
        section.say(PAR);
    }
    vec![section]
}
