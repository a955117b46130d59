//! The lines under the box.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::state::BoxScene;
use crate::tui::canvas::{ACCENT, BAD, GOOD};

/// What is going on or is wanted, and under it any news.
pub(super) fn status(scene: &BoxScene) -> Vec<Line<'_>> {
    let mut lines = vec![headline(scene)];
    lines.extend(scene.board.news.as_deref().map(Line::from));
    lines
}

fn headline(scene: &BoxScene) -> Line<'_> {
    let headline = scene.board.headline.as_str();
    if let Some(refusal) = &scene.refusal {
        format!("✗ {refusal}").fg(BAD).bold().into()
    } else if let Some(line) = &scene.line {
        Line::from(vec![line.label().into(), line.typed.as_str().bold(), "▏".into()])
    } else if let Some(doubt) = &scene.doubt {
        Line::from(vec!["Coach: ".fg(ACCENT).bold(), doubt.question.as_str().into()])
    } else if scene.is_tumbling() {
        "…".into()
    } else if scene.board.is_round_over {
        headline.fg(GOOD).bold().into()
    } else {
        headline.bold().into()
    }
}
