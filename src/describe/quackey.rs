//! Quackey in words.

use oddsbox_quackey::{Bonus, DEFAULT_ROUNDS, RuleSet, Rules};
use oddsbox_table::{AgainstPar, PlayRecord, PlayResult, Players, QuackeySettings, Settings};

use super::{Section, count, join, list, or_dash, percent};
use crate::terminal::art::{columns, row};
use crate::terminal::output::escape;

const MISSED_SHOWN: usize = 12;

pub(super) fn rules(settings: &Settings, game: &QuackeySettings) -> String {
    let mut parts = vec![format!("{} rules", game.rules)];
    parts.extend(game.vulnerable.then(|| "vulnerable".into()));
    let span = if game.rules.times_each_entry() { "an entry" } else { "a play" };
    parts.push(game.seconds.map_or("no clock".into(), |seconds| format!("{seconds} s {span}")));
    parts.extend(
        (settings.players.len() > 1 && game.letters.is_none())
            .then(|| format!("to {}", game.target)),
    );
    parts.join(", ")
}

pub(super) fn how_to_play(settings: &Settings, game: &QuackeySettings) -> Vec<String> {
    let variant = match game.rules {
        RuleSet::Qky => format!(
            "Five words of one length earn a bonus, and a refused word costs {}.",
            game.rules.penalty()
        ),
        _ => "Filling two neighbouring lengths earns a bonus. A word and its plural in s do not \
              both count."
            .into(),
    };
    let mut lines = vec![
        "Make words of 3 to 10 letters from the rack, using each letter once. Five of each length \
         count, and longer words score far more."
            .into(),
        variant,
        clock(game),
    ];
    let in_match = settings.players.len() > 1;
    if in_match {
        let rounds = count(settings.rounds.unwrap_or(DEFAULT_ROUNDS), "round", "rounds");
        lines.push(format!(
            "The highest total wins, once somebody has {} or after {rounds}.",
            game.target
        ));
    }
    let from = game.rules.vulnerable_from().filter(|_| in_match);
    if from.is_some() || game.vulnerable {
        lines.push(vulnerability(Rules::new(game.rules, true), from));
    }
    lines
}

fn vulnerability(rules: Rules, from: Option<i64>) -> String {
    format!(
        "A vulnerable player{} has {} letters and no three-letter words{}.",
        from.map_or(String::new(), |total| format!(", as anyone is from {total} points,")),
        rules.rack_size(),
        rules
            .minimum()
            .map_or(String::new(), |least| format!(", and loses {least} for a play under {least}")),
    )
}

pub(crate) fn clock(game: &QuackeySettings) -> String {
    match game.seconds.map(|seconds| count(seconds, "second", "seconds")) {
        None => "There is no clock.".into(),
        Some(time) if game.rules.times_each_entry() => {
            format!("You have {time} for each entry. When they run out, the play ends.")
        }
        Some(time) => format!("You have {time} for the whole play."),
    }
}

/// Minutes and seconds, rounded up.
pub(crate) fn time_left(milliseconds: u32) -> String {
    let seconds = milliseconds.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The bonuses earned, and the nearest of those that are not.
pub(crate) fn bonuses(bonuses: &[Bonus]) -> String {
    let earned: i32 =
        bonuses.iter().filter(|bonus| bonus.needs == 0).map(|bonus| bonus.points).sum();
    let nearest = bonuses
        .iter()
        .filter(|bonus| bonus.needs > 0)
        .min_by_key(|bonus| bonus.needs)
        .map(|bonus| {
            let words = count(bonus.needs, "more word", "more words");
            format!("{words} of {} letters for a bonus of {}.", list(&bonus.lengths), bonus.points)
        });
    join((earned > 0).then(|| format!("Bonuses earned: {earned}.")).into_iter().chain(nearest), " ")
}

/// The score beside par and the perfect score.
pub(crate) fn verdict(player: &str, result: &PlayResult) -> String {
    let PlayResult { score, par, max_score, .. } = *result;
    let share = if par > 0 && score >= 0 {
        format!(", {:.0}% of par", 100.0 * f64::from(score) / f64::from(par))
    } else {
        String::new()
    };
    let why = if result.short_of_minimum { ", short of the vulnerable minimum" } else { "" };
    format!("{player} scores {score}{why}{share} (par {par}, perfect {max_score}).")
}

pub(crate) fn missed(result: &PlayResult) -> Option<String> {
    let shown = &result.missed[..result.missed.len().min(MISSED_SHOWN)];
    let groups = shown.chunk_by(|a, b| a.points == b.points);
    let groups = groups.map(|group| {
        format!("+{} {}", group[0].points, join(group.iter().map(|missed| missed.word), ", "))
    });
    (!shown.is_empty()).then(|| format!("Missed: {}", join(groups, "; ")))
}

pub(super) fn review(players: &Players, plays: &[PlayRecord]) -> Vec<Section> {
    let play_log = |play: &PlayRecord| {
        let vulnerable = if play.vulnerable { ", vulnerable" } else { "" };
        let mut lines = vec![format!(
            "Words: {}",
            or_dash((!play.words.is_empty()).then(|| join(&play.words, ", ")))
        )];
        lines.extend(
            (!play.refused.is_empty())
                .then(|| format!("Refused: {}", escape(&play.refused.join(", ")))),
        );
        match &play.result {
            Some(result) => {
                lines.extend(std::iter::once(verdict(&play.player, result)).chain(missed(result)))
            }
            None => lines.push("Unfinished.".into()),
        }
        Section {
            title: format!(
                "Round {}: {} on {}{vulnerable}",
                play.round,
                play.player,
                play.letters.as_str().to_uppercase()
            ),
            lines,
        }
    };
    let mut table = vec![row!["", "total", "par", "share of par"]];
    for player in players.iter() {
        let AgainstPar { score, par, share_of_par: share, .. } =
            AgainstPar::of(player.name(), plays);
        table.push(row![player.name(), score, par, or_dash(share.map(percent))]);
    }
    plays
        .iter()
        .map(play_log)
        .chain([Section { title: "Totals".into(), lines: columns("<", &table) }])
        .collect()
}
