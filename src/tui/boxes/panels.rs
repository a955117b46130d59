//! Draws the panel beside the scoreboard: a hint, the moves that fit, the coach, or the latest play.

use oddsbox_app::text::{Grid, Part, Section};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::state::{BoxScene, Panel};
use crate::terminal::art;
use crate::tui::canvas::{Canvas, GOOD};

pub(super) fn draw(scene: &BoxScene, area: Rect, canvas: &mut Canvas<'_>) {
    let board = &scene.board;
    let (title, lines) = match (scene.panel, &board.hint, &board.ways, &board.remarks) {
        (Some(Panel::Hint), Some(hint), ..) => (hint.title.as_str(), hint_lines(hint)),
        (Some(Panel::Moves), _, Some(ways), _) => (ways.title.as_str(), lines_of(ways)),
        (.., Some(remarks)) => (remarks.title.as_str(), lines_of(remarks)),
        _ => ("Moves", board.moves.iter().map(|line| line.clone().dim().into()).collect()),
    };
    let inside = canvas.panel(area, title);
    canvas.paragraph(inside, lines);
}

fn lines_of(section: &Section) -> Vec<Line<'static>> {
    let mut lines: Vec<_> = section.sentences().map(|text| Line::from(text.to_owned())).collect();
    if let Some(grid) = grid_of(section) {
        lines.extend(art::columns("><", &grid.rows).into_iter().map(Line::from));
    }
    lines
}

fn hint_lines(hint: &Section) -> Vec<Line<'static>> {
    let Some(grid) = grid_of(hint) else { return Vec::new() };
    let mut lines = vec![Line::from(grid.headings[1..].join(", ")).dim()];
    for (place, text) in art::columns("<>>", &grid.rows).into_iter().enumerate() {
        if place == 0 {
            lines.push(Line::from(format!("★ {text}")).fg(GOOD).bold());
        } else {
            lines.push(Line::from(format!("  {text}")));
        }
    }
    lines
}

fn grid_of(section: &Section) -> Option<&Grid> {
    section
        .parts
        .iter()
        .find_map(|part| if let Part::Table(grid) = part { Some(grid) } else { None })
}
