//! A player's name beside their colour.

use oddsbox_app::names::Colour;
use oddsbox_app::players::{KnownPlayer, Roster};
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use crate::tui::canvas::{ACCENT, Canvas};
use crate::tui::input::{Input, key};

const GAP: u16 = 3;

/// The name is left in the terminal's own ink, since not every colour reads on every background.
pub(super) fn dot(player: &KnownPlayer) -> Span<'static> {
    "● ".fg(match player.colour {
        Colour::Blue => Color::Blue,
        Colour::Orange => Color::LightRed,
        Colour::Green => Color::Green,
        Colour::Purple => Color::Magenta,
        Colour::Red => Color::Red,
        Colour::Teal => Color::Cyan,
        Colour::Pink => Color::LightMagenta,
        Colour::Brown => Color::Yellow,
    })
}

/// Whoever is playing, and then as many of the others as fit, each with the digit that switches.
pub(in crate::tui) fn draw_switcher(roster: &Roster, area: Rect, canvas: &mut Canvas<'_>) {
    let Some(chosen) = roster.chosen.as_ref().and_then(|name| roster.get(name)) else { return };
    let playing = Line::from(vec![dot(chosen), format!("{} is playing", chosen.name).bold()]);
    let mut width = playing.width() as u16;
    let mut badges: Vec<(Line<'_>, Input)> = vec![(playing, key('p'))];

    for (digit, other) in ('1'..='9').zip(&roster.players).filter(|(_, own)| *own != chosen) {
        let number = format!("{digit} ").fg(ACCENT).bold();
        let badge = Line::from(vec![number, dot(other), other.name.as_str().into()]);
        let wider = width + GAP + badge.width() as u16;
        if wider <= area.width {
            width = wider;
            badges.push((badge, key(digit)));
        }
    }

    let mut x = area.x + area.width.saturating_sub(width) / 2;
    for (badge, input) in badges {
        let place = Rect { x, width: badge.width() as u16, ..area };
        canvas.line(place, badge);
        canvas.clickable(place, input);
        x = place.right() + GAP;
    }
}
