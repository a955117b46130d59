//! Draws the clock, the rack and what is being typed.

use oddsbox_app::wording::{matches, quackey as words};
use oddsbox_quackey::Rack;
use oddsbox_table::{Ask, Game, QuackeyBoard};
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::panels;
use super::state::QuackeyScreen;
use crate::tui::canvas::{ACCENT, BAD, Canvas, GOOD, at_most, row};
use crate::tui::input::Input;
use crate::tui::screen::Context;

pub(super) fn draw(
    screen: &QuackeyScreen,
    board: &QuackeyBoard,
    area: Rect,
    canvas: &mut Canvas<'_>,
    context: &Context,
) {
    let roomy = area.height >= 30 && area.width >= 120;
    let gap = u16::from(roomy);
    let tile = if roomy { Size::new(9, 5) } else { Size::new(6, 3) };
    let heights = [1 + gap, tile.height, 1 + gap, 1 + gap, 16].map(Constraint::Length);
    let used = at_most(area, if roomy { 120 } else { 80 }, 19 + tile.height + 3 * gap);
    let [clock, rack, entry, verdict, below] = Layout::vertical(heights).areas(used);

    let playing = board.play.as_ref().filter(|play| play.result.is_none());
    if playing.is_some() {
        draw_clock(screen, board, clock.inner(Margin::new(2, 0)), canvas, context);
    }
    match &board.play {
        Some(play) if !screen.awaits_start() => {
            // Once the play is over, every letter is dim.
            let typed = if playing.is_some() { &screen.typed } else { play.letters.as_str() };
            let used = play.letters.used_in(screen.language(), typed);
            draw_rack(&play.letters, used, rack, tile, canvas);
        }
        _ => canvas.centred(row(rack, usize::from(rack.height) / 2), clock_in_words(screen, board)),
    }

    canvas.centred(row(entry, gap.into()), entry_line(screen, board));
    canvas.centred(verdict, verdict_line(screen, board));
    panels::draw(screen, board, below, canvas);
}

fn clock_in_words(screen: &QuackeyScreen, board: &QuackeyBoard) -> String {
    let Game::Quackey(game) = &screen.shown.view.settings.game else { return String::new() };
    let is_paused = screen.shown.has_sealed_play && screen.awaits_start();
    let seat = screen.shown.view.prompt.as_ref().map_or(0, |prompt| prompt.seat);
    words::clock_at_ready(game, seat, if is_paused { board.left_ms } else { None })
}

fn draw_clock(
    screen: &QuackeyScreen,
    board: &QuackeyBoard,
    area: Rect,
    canvas: &mut Canvas<'_>,
    context: &Context,
) {
    let Game::Quackey(game) = &screen.shown.view.settings.game else { return };
    let players = &screen.shown.view.settings.players;
    let seat = board.play.as_ref().and_then(|play| players.seat(&play.player));
    let Some(seconds) = seat.and_then(|seat| game.seconds_of(seat)) else { return };
    let Some(mut left) = board.left_ms else { return };
    if board.running {
        left = left.saturating_sub((context.now - screen.since).as_millis() as u32);
    }

    let share = f64::from(left) / f64::from(1000 * seconds);
    let time = format!("{} ", words::time_left(left));
    let width = usize::from(area.width).saturating_sub(time.len());
    let full = (share * width as f64).ceil().min(width as f64) as usize;
    let colour = if share < 0.2 { BAD } else { GOOD };
    let [bar, track] = context.look.glyph(["━", "─"], ["#", "."]);
    canvas.line(
        area,
        vec![time.fg(colour).bold(), bar.repeat(full).fg(colour), track.repeat(width - full).dim()],
    );
}

fn draw_rack(rack: &Rack, used: Vec<bool>, area: Rect, tile: Size, canvas: &mut Canvas<'_>) {
    let count = used.len() as u16;
    let as_tiles = count * tile.width <= area.width;
    // An odd width has a middle column for the letter.
    let width = if as_tiles { (tile.width - 1) | 1 } else { 3 };
    let height = if as_tiles { tile.height } else { 1 };
    let across = if as_tiles { count } else { count.div_ceil(3).max(16).min(count) };

    let area = at_most(area, across * width, u16::MAX);
    for (place, (letter, used)) in (0..).zip(rack.as_str().to_uppercase().chars().zip(used)) {
        let tile =
            Rect::new(area.x + place % across * width, area.y + place / across, width, height);
        let middle = row(tile, usize::from(height) / 2);
        match (used, as_tiles) {
            (false, true) => canvas.tile(tile, Color::Cyan, &letter.to_string()),
            (false, false) => canvas.centred(middle, letter.to_string().bold()),
            (true, false) => canvas.centred(middle, letter.to_lowercase().to_string().dim()),
            (true, true) => {
                canvas.panel(tile, "");
                canvas.centred(middle, letter.to_string().dim());
            }
        }
        canvas.clickable(tile, Input::Pick(place.into()));
    }
}

fn entry_line<'a>(screen: &'a QuackeyScreen, board: &'a QuackeyBoard) -> Line<'a> {
    let view = &screen.shown.view;
    let name = view.prompt.as_ref().map_or("", |prompt| prompt.player.as_str());
    let field = |label: String| {
        let typed: String = screen.typed.to_uppercase().chars().take(40).collect();
        let rule = "_".repeat(12usize.saturating_sub(typed.chars().count()));
        Line::from(vec![name.bold(), label.into(), typed.fg(ACCENT).bold(), rule.dim()])
    };
    match (screen.ask(), &view.winners, &board.play) {
        (_, Some(winners), _) if board.seats.len() > 1 => {
            matches::winners(winners).fg(GOOD).bold().into()
        }
        (_, Some(_), _) => format!("The game is over, with {} points.", board.seats[0].total)
            .fg(GOOD)
            .bold()
            .into(),
        (Some(Ask::Word { .. }), ..) => field(" › ".into()),
        (Some(Ask::Rack { size, .. }), ..) => field(format!(", type your {size} letters › ")),
        (Some(Ask::Ready), ..) => {
            Line::from(vec![name.bold(), ", press Enter to see your letters.".into()])
        }
        (Some(_), ..) => "Another rack?".bold().into(),
        (None, _, Some(play)) if play.result.is_none() => {
            Line::from(vec![play.player.as_str().bold(), " is playing…".into()])
        }
        (None, ..) if screen.shown.has_sealed_play => "A bot is playing, out of sight…".into(),
        _ => Line::default(),
    }
}

fn verdict_line<'a>(screen: &'a QuackeyScreen, board: &'a QuackeyBoard) -> Line<'a> {
    match (
        &screen.verdict,
        board.play.as_ref().and_then(|play| Some((play, play.result.as_ref()?))),
    ) {
        (Some(Ok(good)), _) => format!("✓ {good}").fg(GOOD).bold().into(),
        (Some(Err(bad)), _) => format!("✗ {bad}").fg(BAD).bold().into(),
        (None, Some((play, result))) => format!(
            "{}{} scored {}.",
            if result.timed_out { "Time is up. " } else { "" },
            play.player,
            result.score
        )
        .into(),
        (None, None) => board.minimum.map_or(Line::default(), |least| {
            format!("Vulnerable: score {least}, or lose {least}.").into()
        }),
    }
}
