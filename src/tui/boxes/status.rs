//! The lines under the box.

use oddsbox_app::wording::{boxes as words, join, matches};
use oddsbox_table::{Ask, BoxBoard};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::state::{BoxScreen, Motion};
use crate::tui::canvas::{ACCENT, BAD, GOOD};

/// What is going on or is wanted, and under it any news.
pub(super) fn status<'a>(screen: &'a BoxScreen, board: &'a BoxBoard) -> Vec<Line<'a>> {
    let mut lines = vec![headline(screen, board)];
    lines.extend(news(screen, board).map(Line::from));
    lines
}

fn news(screen: &BoxScreen, board: &BoxBoard) -> Option<String> {
    let event = screen.shown.event.as_ref();
    if let Some(change) = event.and_then(|event| words::seat_change(event, board)) {
        return Some(change);
    }

    let Some(round) = board.result() else { return words::waiting(board) };
    let has_match_winners = screen.shown.view.winners.is_some() && board.seats.len() > 1;
    let mut sentences = Vec::new();
    // Otherwise the headline has the round's result.
    if !board.round.is_over() || has_match_winners {
        sentences.push(words::round_result(round));
    }
    sentences.extend(words::solo_standing(round));
    Some(sentences.join(" "))
}

fn headline<'a>(screen: &'a BoxScreen, board: &'a BoxBoard) -> Line<'a> {
    let view = &screen.shown.view;
    if let Some(refusal) = &screen.refusal {
        return format!("✗ {refusal}").fg(BAD).bold().into();
    } else if let Some(question) = &screen.question {
        return Line::from(vec![
            question.label().into(),
            question.typed.as_str().bold(),
            "▏".into(),
        ]);
    } else if let Some(doubt) = &screen.doubt {
        return Line::from(vec!["Coach: ".fg(ACCENT).bold(), doubt.question.as_str().into()]);
    } else if let Some(winners) = &view.winners
        && board.seats.len() > 1
    {
        return matches::winners(winners).fg(GOOD).bold().into();
    } else if board.round.is_over() {
        return words::round_result(&board.round).fg(GOOD).bold().into();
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
