//! The title bar and the key bar.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::canvas::{ACCENT, Canvas};
use super::input::Binding;
use crate::terminal::art::shortened;

pub(super) fn title(
    canvas: &mut Canvas<'_>,
    area: Rect,
    title: &str,
    subtitle: &str,
    aside: Option<String>,
) {
    let title = Line::from(format!(" {title} ").bold().reversed());
    let taken = title.width() as u16;
    canvas.line(area, title);

    let beside = Rect { x: taken + 1, width: area.width.saturating_sub(taken + 2), ..area };
    let text = match aside.map(|aside| format!("{subtitle} · {aside}")) {
        Some(both) if both.width() <= beside.width.into() => both,
        _ => shortened(subtitle, beside.width.into()),
    };
    canvas.line(beside, Line::from(text).dim().right_aligned());
}

/// As many of the screen's own keys as fit, with the standing ones always at the right.
pub(super) fn keys(canvas: &mut Canvas<'_>, area: Rect, own: &[Binding], standing: &[Binding]) {
    let reserved: u16 = standing.iter().map(|binding| label(binding).width() as u16).sum();
    let left = Rect { width: area.width - reserved, ..area };
    let right = Rect { x: left.right(), width: reserved, ..area };
    fill(canvas, left, own);
    fill(canvas, right, standing);
}

fn fill(canvas: &mut Canvas<'_>, area: Rect, bindings: &[Binding]) {
    let mut x = area.x;
    for binding in bindings {
        let label = label(binding);
        let place = Rect { x, width: label.width() as u16, ..area };
        if place.right() > area.right() {
            break;
        }

        canvas.line(place, label);
        if let Some(input) = binding.click {
            canvas.clickable(place, input);
        }
        x = place.right();
    }
}

fn label(binding: &Binding) -> Line<'static> {
    let keys = format!(" {}", binding.keys).fg(ACCENT).bold();
    Line::from(vec![keys, format!(" {} ", binding.does).into()])
}
