//! The line under the box.

use oddsbox_app::wording::{boxes as words, join, matches};
use oddsbox_table::{Ask, BoxBoard};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::state::{BoxScreen, Motion};
use crate::tui::canvas::{ACCENT, BAD, GOOD};

/// What is going on, or what is wanted, in a line.
pub(super) fn status<'a>(screen: &'a BoxScreen, board: &'a BoxBoard) -> Line<'a> {
    let view = &screen.shown.view;
    if let Some(refusal) = &screen.refusal {
        return format!("✗ {refusal}").fg(BAD).bold().into();
    } else if let Some(typed) = &screen.ante {
        return Line::from(vec!["The new ante: ".into(), typed.as_str().bold(), "▏".into()]);
    } else if let Some(doubt) = &screen.doubt {
        return Line::from(vec!["Coach: ".fg(ACCENT).bold(), doubt.question.as_str().into()]);
    } else if let Some(winners) = &view.winners
        && board.seats.len() > 1
    {
        return matches::winners(winners).fg(GOOD).bold().into();
    } else if !board.round.winners.is_empty() {
        return words::round_result(&board.round, board.seats.len()).fg(GOOD).bold().into();
    }

    let name = board.player.as_deref().unwrap_or_default();
    let says = |rest: String| Line::from(vec![name.bold(), Span::from(rest)]);
    let step = board.round.turns.last().and_then(|turn| turn.steps.last());
    match (screen.ask(), board.round.turns.last().and_then(|turn| turn.score)) {
        _ if matches!(screen.motion, Some((Motion::Tumble(_), _))) => says(" rolls…".into()),
        (Some(Ask::Roll { .. }), _) if view.settings.real_dice => {
            says(", roll your dice and enter their faces.".into())
        }
        (Some(Ask::Roll { dice_allowed: [count], .. }), _) => {
            says(format!(", roll {}.", words::dice(*count)))
        }
        (Some(Ask::Roll { .. }), _) => says(", roll two dice, or just one.".into()),
        (Some(Ask::Tiles { moves, .. }), _) if moves.len() == 1 => {
            says(format!(", only {} fits.", moves[0]))
        }
        (Some(Ask::Tiles { total, .. }), _) => says(format!(", pick tiles that make {total}.")),
        (_, Some(0)) => says(" shuts the box!".into()),
        (_, Some(score)) => says(format!(" is stuck, and scores {score}.")),
        _ => match step {
            Some(step) => {
                says(step.tiles.map_or(format!(" rolls {}.", join(&step.dice, " and ")), |tiles| {
                    format!(" shuts {tiles}.")
                }))
            }
            None if name.is_empty() => "Working out the odds…".into(),
            None => says(" takes the box.".into()),
        },
    }
}
