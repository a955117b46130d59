//! A match of either table game in words.

use oddsbox_shut_the_box::Money;
use oddsbox_table::{BoxFigures, Figures, Game, Settings, Summary};

use super::text::victory;
use super::{Section, boxes, count, join, list, quackey};

/// The rules in one line.
pub fn rules(settings: &Settings) -> String {
    let mut parts = match &settings.game {
        Game::Box(game) => vec![boxes::rules(game)],
        Game::Quackey(game) => vec![quackey::rules(settings, game)],
        _ => Vec::new(),
    };
    parts.extend(settings.rounds.map(|rounds| count(rounds, "round", "rounds")));
    if settings.real_dice {
        parts.push("real dice".into());
    }
    parts.join(", ")
}

/// The aim, the moves, the scoring and how a match is won, under these settings.
pub fn how_to_play(settings: &Settings) -> Vec<Section> {
    match &settings.game {
        Game::Box(game) => boxes::how_to_play(settings, game),
        Game::Quackey(game) => quackey::how_to_play(settings, game),
        _ => Vec::new(),
    }
}

/// What the figures beside a result mean.
pub fn glossary(settings: &Settings) -> Option<Section> {
    match &settings.game {
        Game::Box(_) => Some(boxes::glossary()),
        Game::Quackey(_) => Some(quackey::glossary()),
        _ => None,
    }
}

/// "Ann wins the match."
pub fn winners(winners: &[String]) -> String {
    victory(winners, "the match") + "."
}

/// How a match stands, in a few words.
pub fn result(summary: &Summary) -> String {
    match summary.opening.settings.game.daily() {
        Some(date) => format!("Daily {date}: {}", standing(summary).to_lowercase()),
        None => standing(summary),
    }
}

fn standing(summary: &Summary) -> String {
    if summary.rounds == 0 || summary.rounds == 1 && !summary.is_between_rounds {
        return "Unfinished".into();
    }

    // A lone player who stops between rounds has a result, whether or not the match was ended.
    if let [figures] = &summary.seats[..] {
        let score = solo_score(summary, figures);
        return if summary.is_between_rounds { score } else { format!("{score} so far") };
    }

    let totals = deciding_figures(summary);
    match &summary.winners {
        Some(winners) => format!("Won by {}, {totals}", list(winners)),
        None => format!("Unfinished, at {totals}"),
    }
}

/// The figures that decide the match, by seat.
fn deciding_figures(summary: &Summary) -> String {
    let deciding = |(figures, total): (&Figures, &i64)| match figures {
        Figures::Box(BoxFigures { points: Some(points), .. }) => points.to_string(),
        Figures::Box(figures) => figures.wins.saturating_sub(figures.solo_rounds).to_string(),
        _ => total.to_string(),
    };
    let figures: Vec<String> = summary.seats.iter().zip(&summary.totals).map(deciding).collect();
    match summary.seats.first() {
        Some(Figures::Box(BoxFigures { points: Some(_), .. })) => {
            format!("totals of {}", list(&figures))
        }
        _ => join(figures, " to "),
    }
}

fn solo_score(summary: &Summary, figures: &Figures) -> String {
    match figures {
        Figures::Box(BoxFigures { points: Some(points), rounds, .. }) => {
            format!("A total of {points} in {}", count(rounds, "round", "rounds"))
        }
        Figures::Box(figures) => format!("Best score {}", figures.best_score.unwrap_or_default()),
        _ => format!("Scored {}", summary.totals.iter().sum::<i64>()),
    }
}

/// "Ann +5.00, Bob -5.00", where any money has changed hands.
pub fn winnings(summary: &Summary) -> Option<String> {
    let net = |figures: &Figures| match figures {
        Figures::Box(figures) => figures.winnings,
        _ => Money(0),
    };
    if summary.seats.iter().all(|figures| net(figures) == Money(0)) {
        return None;
    }
    let seats = summary.players().iter().zip(&summary.seats);
    Some(join(seats.map(|(player, figures)| format!("{} {:+}", player.name(), net(figures))), ", "))
}

pub fn undone(player: &str) -> String {
    format!("{player}'s last entry is taken back.")
}

pub fn how_to_resume(id: &str) -> String {
    format!("The match is saved. To go on: oddsbox resume {id}")
}
