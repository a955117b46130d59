//! The end of a match of either game: asking before it, the winner's screen, and a challenge.

use oddsbox_app::play::{Badge, Ending, Mark, MatchScreen, Question};
use oddsbox_app::text::join;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{Canvas, GOOD, at_most};
use super::input::{Binding, Input, bind, key};
use crate::terminal::art;

pub(super) const END_KEY: Input = key('!');
pub(super) const CHALLENGE_KEY: Input = key('f');
const WIDTH: u16 = 78;
/// For the panel's border and its sentences.
const ROWS_BESIDE_PLACES: usize = 6;

/// For a result that can be sent.
pub(super) fn challenge_key(shown: &MatchScreen) -> Option<Binding> {
    let has_result = matches!(shown.asked.question, Question::Again | Question::Over);
    let can_challenge = shown.host.as_ref().is_some_and(|host| host.can_challenge);
    (can_challenge && has_result).then(|| bind("f", "challenge", CHALLENGE_KEY))
}

/// What the first press of the key says. A second ends the match.
pub(super) fn warning(shown: &MatchScreen) -> Option<String> {
    let asked = shown.host.as_ref()?.to_end.as_ref()?;
    Some(format!("Press ! again to end the match. {}", asked.consequence))
}

/// If the warning is what was `said`, it outlasts a bot's move, so that the second press can follow.
pub(super) fn warning_renewed(
    said: Option<String>,
    shown: &MatchScreen,
    next: &MatchScreen,
) -> Option<String> {
    warning(next).filter(|_| said.is_some() && said == warning(shown))
}

pub(super) fn draw(ending: &Ending, area: Rect, canvas: &mut Canvas<'_>) {
    let has_room = usize::from(area.height) >= ending.places.len() + ROWS_BESIDE_PLACES;
    let mut lines = if has_room { places_in_rows(ending) } else { vec![places_in_a_line(ending)] };
    lines.push(ending.why.as_str().into());
    lines.extend(ending.settling_up.as_deref().map(|text| text.bold().into()));

    let inside = canvas.panel(at_most(area, WIDTH, u16::MAX), &ending.title);
    canvas.paragraph(inside, lines.into_iter().map(Line::centered).collect());
}

fn places_in_rows(ending: &Ending) -> Vec<Line<'static>> {
    let rows: Vec<_> = ending.places.iter().map(|own| art::row![own.name, own.standing]).collect();
    let line = |(place, text): (&Badge, String)| match place.mark {
        Mark::Winner => Line::from(format!("★ {text}")).fg(GOOD).bold(),
        Mark::None | Mark::ToPlay | Mark::Gone => Line::from(format!("  {text}")),
    };
    ending.places.iter().zip(art::columns("<>", &rows)).map(line).collect()
}

fn places_in_a_line(ending: &Ending) -> Line<'static> {
    let places = ending.places.iter().map(|own| format!("{}: {}", own.name, own.standing));
    join(places, "; ").into()
}
