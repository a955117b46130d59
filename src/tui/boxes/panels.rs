//! Draws the panel beside the scoreboard: a hint, the moves, the coach, or the turn so far.

use oddsbox_app::wording::boxes::{self as words, Measure};
use oddsbox_app::wording::join;
use oddsbox_table::{Ask, BoxBoard, Hint, Step};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::state::{BoxScreen, Panel};
use crate::tui::canvas::{Canvas, GOOD};

pub(super) fn draw(screen: &BoxScreen, board: &BoxBoard, area: Rect, canvas: &mut Canvas<'_>) {
    let height = usize::from(area.height).saturating_sub(2);
    let (title, lines) = contents(screen, board, height);
    let inside = canvas.panel(area, &title);
    canvas.paragraph(inside, lines);
}

fn contents(screen: &BoxScreen, board: &BoxBoard, height: usize) -> (String, Vec<Line<'static>>) {
    match (screen.panel, screen.ask(), &screen.shown.hint) {
        (Some(Panel::Hint), Some(_), Some(hint)) => {
            let measure = Measure::in_round(&board.round);
            (format!("Hint: {}", measure.name()), hint_lines(hint, measure))
        }
        (Some(Panel::Moves), Some(Ask::Tiles { total, moves, .. }), _) => {
            (format!("Ways to make {total}"), vec![join(moves, "  ").into()])
        }
        (Some(Panel::Moves), Some(Ask::Roll { .. }), _) => {
            ("Cheat".into(), vec!["The moves that fit will be here once you roll.".dim().into()])
        }
        _ => {
            coach(screen, board).unwrap_or_else(|| ("This turn".into(), turn_lines(board, height)))
        }
    }
}

fn hint_lines(hint: &Hint, measure: Measure) -> Vec<Line<'static>> {
    let reason = if hint.moves.is_empty() { "" } else { "safe rolls" };
    let mut lines = vec![Line::from(format!("{:<17}{reason}", measure.direction())).dim()];
    for (place, cells) in words::hint(hint, measure).rows.iter().enumerate() {
        let safe_rolls = cells.get(2).map_or("", String::as_str);
        let text = format!("{:<9}{:>6}{safe_rolls:>10}", cells[0], cells[1]);
        if place == 0 {
            lines.push(Line::from(format!("★ {text}")).fg(GOOD).bold());
        } else {
            lines.push(Line::from(format!("  {text}")));
        }
    }
    lines
}

fn coach(screen: &BoxScreen, board: &BoxBoard) -> Option<(String, Vec<Line<'static>>)> {
    let round = board.result()?;
    let remarks = words::remarks(&screen.shown.view, round);
    if remarks.is_empty() {
        return None;
    }
    Some((format!("Coach: round {}", round.round), remarks.into_iter().map(Line::from).collect()))
}

/// The latest rolls of the turn.
fn turn_lines(board: &BoxBoard, height: usize) -> Vec<Line<'static>> {
    let steps = board.round.turns.last().map_or(&[][..], |turn| &turn.steps);
    let line = |step: &Step| {
        let shut = step.tiles.map_or(String::new(), |tiles| format!("shut {tiles}"));
        Line::from(vec![format!("rolled {:<4}", step.dice.iter().sum::<u32>()).dim(), shut.into()])
    };
    steps[steps.len().saturating_sub(height)..].iter().map(line).collect()
}
