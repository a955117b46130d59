//! Draws the clock, the rack and what is being typed.

use oddsbox_app::play::Question;
use oddsbox_app::quackey::wording::time_left;
use oddsbox_quackey::Rack;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Clear;

use super::panels;
use super::state::QuackeyScene;
use crate::tui::canvas::{ACCENT, BAD, Canvas, GOOD, at_most, row};
use crate::tui::input::Input;
use crate::tui::screen::Context;

pub(super) fn draw(scene: &QuackeyScene, area: Rect, canvas: &mut Canvas<'_>, context: &Context) {
    let roomy = area.height >= 30 && area.width >= 120;
    let gap = u16::from(roomy);
    let tile = if roomy { Size::new(9, 5) } else { Size::new(6, 3) };
    let heights = [1 + gap, tile.height, 1 + gap, 1 + gap, 16].map(Constraint::Length);
    let used = at_most(area, if roomy { 120 } else { 80 }, 19 + tile.height + 3 * gap);
    let [clock, rack, entry, verdict, below] = Layout::vertical(heights).areas(used);

    draw_clock(scene, clock.inner(Margin::new(2, 0)), canvas, context);
    match scene.play() {
        Some(play) if !scene.awaits_start() => {
            // Once the play is over, every letter is dim.
            let typed = if play.is_over { play.letters.as_str() } else { &scene.typed };
            draw_rack(
                &play.letters,
                play.letters.used_in(play.language, typed),
                rack,
                tile,
                canvas,
            );
        }
        _ => {
            let lines =
                scene.board.briefing.iter().map(|line| Line::from(line.as_str()).centered());
            canvas.paragraph(rack, lines.collect());
        }
    }

    canvas.centred(row(entry, gap.into()), entry_line(scene));
    // A warning may need the line of the entry too, which is empty then.
    let is_long = verdict_line(scene).width() > usize::from(verdict.width);
    let verdict = if is_long && scene.typed.is_empty() { entry.union(verdict) } else { verdict };
    canvas.widget(verdict, Clear);
    canvas.paragraph(verdict, vec![verdict_line(scene).centered()]);
    panels::draw(scene, below, canvas);
}

fn draw_clock(scene: &QuackeyScene, area: Rect, canvas: &mut Canvas<'_>, context: &Context) {
    let in_progress = scene.play().filter(|play| !play.is_over);
    let Some(clock) = in_progress.and_then(|play| play.clock.as_ref()) else { return };
    let mut left = clock.left_ms;
    if clock.is_running {
        left = left.saturating_sub((context.now - scene.since).as_millis() as u32);
    }

    let share = f64::from(left) / f64::from(clock.full_ms);
    let time = format!("{} ", time_left(left));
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

fn entry_line(scene: &QuackeyScene) -> Line<'_> {
    let headline = scene.board.headline.as_str();
    let label = match (scene.question(), scene.play()) {
        (Question::Word, Some(play)) => play.player.as_str(),
        (Question::Rack { .. }, _) => headline.trim_end_matches('.'),
        (Question::Over, _) => return headline.fg(GOOD).bold().into(),
        _ => return headline.bold().into(),
    };

    let typed: String = scene.typed.to_uppercase().chars().take(40).collect();
    let rule = "_".repeat(12usize.saturating_sub(typed.chars().count()));
    Line::from(vec![label.bold(), " › ".into(), typed.fg(ACCENT).bold(), rule.dim()])
}

fn verdict_line(scene: &QuackeyScene) -> Line<'_> {
    let play = scene.play();
    match (&scene.refusal, play.and_then(|play| play.verdict.as_ref()), &scene.board.result) {
        (Some(refusal), ..) => format!("✗ {refusal}").fg(BAD).bold().into(),
        (_, Some(verdict), _) if verdict.is_good => {
            format!("✓ {}", verdict.text).fg(GOOD).bold().into()
        }
        (_, Some(verdict), _) => format!("✗ {}", verdict.text).fg(BAD).bold().into(),
        (_, _, Some(result)) => format!("{}.", result.title).into(),
        _ => play.and_then(|play| play.minimum.as_deref()).unwrap_or_default().into(),
    }
}
