//! A match of either table game in words.

use oddsbox_shut_the_box::{Money, Payment, settle_up};
use oddsbox_table::{BoxFigures, Figures, Game, Match, Players, Settings, Stage, Summary, called};

use crate::text::{Section, count, day, join, people, victory};
use crate::{App, boxes, quackey};

pub(crate) const HOST_IS_DECIDING: &str = "The host is deciding on the next round.";

/// The rules in one line.
pub fn rules(settings: &Settings) -> String {
    let mut parts = match &settings.game {
        Game::Box(game) => vec![boxes::rules(game)],
        Game::Quackey(game) => vec![quackey::wording::rules(settings, game)],
    };
    // A rack of one's own is played once, whatever was asked for.
    let rounds = settings.rounds.and(settings.fixed_rounds());
    parts.extend(rounds.map(|rounds| count(rounds, "round", "rounds")));
    if settings.real_dice {
        parts.push("real dice".into());
    }
    parts.join(", ")
}

/// The aim, the moves, the scoring and how a match is won, under these settings.
pub fn how_to_play(settings: &Settings) -> Vec<Section> {
    match &settings.game {
        Game::Box(game) => boxes::how_to_play(settings, game),
        Game::Quackey(game) => quackey::wording::how_to_play(settings, game),
    }
}

/// What the figures beside a result mean.
pub fn glossary(settings: &Settings) -> Section {
    match &settings.game {
        Game::Box(_) => boxes::glossary(),
        Game::Quackey(_) => quackey::wording::glossary(),
    }
}

/// Both of those.
pub fn help(settings: &Settings) -> Vec<Section> {
    let mut sections = how_to_play(settings);
    sections.push(glossary(settings));
    sections
}

/// "Ann wins the match."
pub(crate) fn winners(winners: &[String]) -> String {
    if winners.is_empty() {
        return "The match is over, with no winner.".into();
    }
    victory(winners, "the match") + "."
}

pub(crate) fn undone(player: &str) -> String {
    format!("{}'s last entry is taken back.", called(player))
}

impl App {
    /// "Ann and Bob's Quackey of 30 December"
    pub(crate) fn describe(&self, summary: &Summary) -> String {
        let players = summary.players();
        let game = &summary.opening.settings.game;
        let (title, date) = match game.daily() {
            Some(date) => ("daily", date),
            None => (game.title(), self.day_of(summary.opening.started)),
        };
        format!("{}'s {title} of {}", people(&players.names(players.seats())), day(date))
    }
}

/// How a match stands, in a few words.
pub fn result(summary: &Summary) -> String {
    match summary.opening.settings.game.daily() {
        Some(date) if summary.sighting.is_some_and(|seen| !seen.first) => {
            format!("Daily of {}, replayed: {}", day(date), standing(summary).to_lowercase())
        }
        Some(date) => format!("Daily of {}: {}", day(date), standing(summary).to_lowercase()),
        None => standing(summary),
    }
}

fn standing(summary: &Summary) -> String {
    if matches!(summary.stage, Stage::Empty | Stage::InFirstRound) {
        return if summary.winners.is_some() { "Ended early" } else { "Unfinished" }.into();
    }

    // A lone player who stops between rounds has a result, whether or not the match was ended.
    if let [figures] = &summary.seats[..] {
        let score = solo_score(figures);
        return if summary.is_broken_off() { format!("{score} so far") } else { score };
    }

    let Some(&first) = summary.leaders.first() else { return "Unfinished".into() };
    let figure = deciding_figure(&summary.seats[first]);
    let leaders = people(&summary.players().names(summary.leaders.iter().copied()));
    match (summary.winners.is_some(), summary.leaders.len()) {
        (true, 1) => format!("Won by {leaders}, with {figure}"),
        (true, _) => format!("Shared by {leaders}, with {figure} each"),
        (false, 1) => format!("Unfinished; {leaders} leads with {figure}"),
        (false, _) => format!("Unfinished; {leaders} are level"),
    }
}

pub(super) fn deciding_figure(figures: &Figures) -> String {
    match figures {
        Figures::Box(BoxFigures { points: Some(points), .. }) => format!("a total of {points}"),
        Figures::Box(own) => count(own.wins, "round", "rounds"),
        Figures::Quackey(own) => count(own.total, "point", "points"),
    }
}

fn solo_score(figures: &Figures) -> String {
    match figures {
        Figures::Box(BoxFigures { points: Some(points), rounds, .. }) => {
            format!("A total of {points} in {}", count(rounds, "round", "rounds"))
        }
        Figures::Box(own) => format!("Best score {}", own.best_score.unwrap_or_default()),
        Figures::Quackey(own) => format!("Scored {}", own.score),
    }
}

/// "Bob pays Ann 5.00", where any money has changed hands.
pub fn settling_up(summary: &Summary) -> Option<String> {
    let net = |figures: &Figures| match figures {
        Figures::Box(own) => own.winnings,
        Figures::Quackey(_) => Money(0),
    };
    payments(summary.players(), summary.seats.iter().map(net).collect())
}

/// The same as a sentence, for a match in play.
pub(super) fn settling_up_at(record: &Match) -> Option<String> {
    let nets = record.box_seats().iter().map(|seat| seat.winnings_cents).collect();
    Some(format!("To settle up: {}.", payments(record.players(), nets)?))
}

fn payments(players: &Players, nets: Vec<Money>) -> Option<String> {
    let in_words = |Payment { from, to, amount }| {
        format!("{} pays {} {amount}", called(&players.name(from)), called(&players.name(to)))
    };
    let payments = settle_up(nets);
    (!payments.is_empty()).then(|| join(payments.into_iter().map(in_words), ", "))
}
