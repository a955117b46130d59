//! Draws the sheet, the totals, and the result or the bonuses.

use oddsbox_app::play::{Badge, Mark};
use oddsbox_app::quackey::{ColumnPicture, PlayPicture};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::state::{FIRST_WORD_PICK, QuackeyScene};
use crate::terminal::art;
use crate::tui::canvas::{ACCENT, Canvas, GOOD, POINTER, row};
use crate::tui::ending;
use crate::tui::input::Input;

pub(super) fn draw(scene: &QuackeyScene, area: Rect, canvas: &mut Canvas<'_>) {
    let [sheet, bottom] = Layout::vertical([Constraint::Fill(1); 2]).areas(area);
    match (&scene.shown.ending, scene.play()) {
        (Some(ending), _) => ending::draw(ending, sheet, canvas),
        (None, Some(play)) => draw_sheet(play, sheet, canvas),
        (None, None) => draw_introduction(scene, sheet, canvas),
    }

    let [left, right] =
        Layout::horizontal([Constraint::Fill(9), Constraint::Fill(11)]).areas(bottom);
    if let Some(share) = &scene.share {
        let inside = canvas.panel(left, "To share");
        let mut lines: Vec<Line<'_>> = share.lines().map(Line::from).collect();
        lines.push("Printed as you quit, to copy".dim().into());
        canvas.paragraph(inside, lines);
    } else {
        let totals = canvas.panel(left, "Totals");
        draw_totals(scene, totals, canvas);
    }

    if let Some(meaning) = &scene.meaning {
        let inside = canvas.panel(right, "Meaning");
        canvas.paragraph(inside, vec![meaning.as_str().into()]);
    } else if let Some(result) = &scene.board.result {
        let rack =
            if scene.awaits_start() { "Last turn".into() } else { result.letters.to_uppercase() };
        let inside = canvas.panel(right, &format!("{rack} · w for the words"));
        canvas.paragraph(inside, result.in_brief.iter().map(|text| text.as_str().into()).collect());
    } else {
        let inside = canvas.panel(right, "Bonuses");
        scene.play().into_iter().for_each(|play| draw_bonuses(play, inside, canvas));
    }
}

fn draw_introduction(scene: &QuackeyScene, area: Rect, canvas: &mut Canvas<'_>) {
    let aim = scene.shown.help.first().and_then(|section| section.sentences().next());
    let pointer = "Press ? for the table of points, and every rule.";
    let inside = canvas.panel(area, "How to play");
    canvas.paragraph(inside, vec![aim.unwrap_or_default().into(), Line::default(), pointer.into()]);
}

fn draw_sheet(play: &PlayPicture, area: Rect, canvas: &mut Canvas<'_>) {
    let inside = canvas.panel(area, &format!("{} · {} points", play.player, play.score));
    let widths =
        play.columns.iter().map(|column| Constraint::Fill(column.length.max(6) as u16 + 2));
    let mut picks = FIRST_WORD_PICK..;
    for (column, &area) in play.columns.iter().zip(&*Layout::horizontal(widths).split(inside)) {
        let ColumnPicture { length, room, points, words, .. } = column;
        let heading =
            if *room == 0 { format!("{length}✓").fg(GOOD) } else { length.to_string().into() };
        let points = if *points > 0 { format!(" {points}") } else { String::new() };
        canvas.line(area, vec![heading.bold(), points.dim()]);

        for ((place, word), pick) in (1..).zip(words).zip(&mut picks) {
            let is_latest = !play.is_over && play.last_word.as_ref() == Some(word);
            let style = if is_latest { Style::new().fg(ACCENT).bold() } else { Style::new() };
            canvas.line(row(area, place), Line::styled(word.as_str(), style));
            canvas.clickable(row(area, place), Input::Pick(pick));
        }
        for place in (1 + words.len()..).take(*room) {
            canvas.line(row(area, place), "·".repeat(*length).dim());
        }
    }
}

fn draw_totals(scene: &QuackeyScene, area: Rect, canvas: &mut Canvas<'_>) {
    let scores = &scene.board.scores;
    let line = |(cells, badge): (&Vec<String>, &Badge)| {
        let (pointer, style) = match badge.mark {
            Mark::None | Mark::Gone => ("", Style::new()),
            Mark::Winner => ("★", Style::new().fg(GOOD).bold()),
            Mark::ToPlay => (POINTER, Style::new().fg(ACCENT).bold()),
        };
        let total = Line::from(cells.last().cloned().unwrap_or_default()).right_aligned();
        Row::new([pointer.into(), cells[0].clone().into(), total]).style(style)
    };
    let widths = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(6)];
    canvas.widget(area, Table::new(scores.table.rows.iter().zip(&scores.badges).map(line), widths));
}

fn draw_bonuses(play: &PlayPicture, area: Rect, canvas: &mut Canvas<'_>) {
    let rows = play
        .bonuses
        .iter()
        .map(|bonus| art::row![bonus.label, format!("+{}", bonus.points), bonus.state]);
    let lines = art::columns("<>>", &rows.collect::<Vec<_>>());
    for (place, (line, bonus)) in lines.into_iter().zip(&play.bonuses).enumerate() {
        canvas.line(
            row(area, place),
            if bonus.is_earned { line.fg(GOOD).bold() } else { line.into() },
        );
    }
}
