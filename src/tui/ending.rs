//! The end of a match of either game: asking before it, the winner's screen, and a challenge.

use oddsbox_app::play::{Ending, Mark, MatchScreen, Question};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{Canvas, GOOD, at_most};
use super::input::{Binding, Input, bind, key};
use crate::terminal::art;

pub(super) const END_KEY: Input = key('!');
pub(super) const CHALLENGE_KEY: Input = key('f');
const WIDTH: u16 = 64;

/// For a lone player with a result.
pub(super) fn challenge_key(shown: &MatchScreen) -> Option<Binding> {
    let has_result = matches!(shown.asked.question, Question::Again | Question::Over);
    let is_solo = shown.host.as_ref().is_some_and(|host| host.is_solo);
    (is_solo && has_result).then(|| bind("f", "challenge", CHALLENGE_KEY))
}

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
