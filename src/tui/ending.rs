//! The end of a match of either game: asking before it, and the winner's screen.

use oddsbox_app::play::{Ending, Mark, MatchScreen};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{Canvas, GOOD, at_most};
use super::input::{Input, key};
use crate::terminal::art;

pub(super) const END_KEY: Input = key('!');
const WIDTH: u16 = 64;

/// What the first press of the key says. A second ends the match.
pub(super) fn warning(shown: &MatchScreen) -> Option<String> {
    let asked = shown.host.as_ref()?.to_end.as_ref()?;
    Some(format!("Press ! again to end the match. {}", asked.consequence))
}

pub(super) fn draw(ending: &Ending, area: Rect, canvas: &mut Canvas<'_>) {
    let rows: Vec<_> = ending.places.iter().map(|own| art::row![own.name, own.standing]).collect();

    let mut lines = Vec::new();
    for (place, text) in ending.places.iter().zip(art::columns("<>", &rows)) {
        lines.push(match place.mark {
            Mark::Winner => Line::from(format!("★ {text}")).fg(GOOD).bold(),
            Mark::None | Mark::ToPlay | Mark::Gone => Line::from(format!("  {text}")),
        });
    }
    lines.push(ending.why.as_str().into());
    lines.extend(ending.settling_up.as_deref().map(|text| text.bold().into()));

    let inside = canvas.panel(at_most(area, WIDTH, u16::MAX), &ending.title);
    canvas.paragraph(inside, lines.into_iter().map(Line::centered).collect());
}
