//! Draws the sheet, the totals, and the review or the bonuses.

use oddsbox_app::wording::{list, matches, or_dash, quackey as words};
use oddsbox_quackey::Column;
use oddsbox_table::{QuackeyBoard, QuackeySeat};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::state::{FIRST_WORD_PICK, QuackeyScreen};
use crate::terminal::art;
use crate::tui::canvas::{ACCENT, BAD, Canvas, GOOD, POINTER, row};
use crate::tui::input::Input;

pub(super) fn draw(
    screen: &QuackeyScreen,
    board: &QuackeyBoard,
    area: Rect,
    canvas: &mut Canvas<'_>,
) {
    let [sheet, bottom] = Layout::vertical([Constraint::Fill(1); 2]).areas(area);
    draw_sheet(screen, board, sheet, canvas);

    let [left, right] =
        Layout::horizontal([Constraint::Fill(2), Constraint::Fill(3)]).areas(bottom);
    if let Some(share) = &screen.share {
        let inside = canvas.panel(left, "To share");
        let mut lines: Vec<Line<'_>> = share.lines().map(Line::from).collect();
        lines.push("Printed as you quit, to copy".dim().into());
        canvas.paragraph(inside, lines);
    } else {
        let totals = canvas.panel(left, "Totals");
        draw_totals(screen, board, totals, canvas);
    }

    if let Some(meaning) = &screen.meaning {
        let inside = canvas.panel(right, "Meaning");
        canvas.paragraph(inside, vec![meaning.as_str().into()]);
    } else if !screen.is_playing()
        && let Some(play) = &board.review
        && let Some(result) = &play.result
    {
        let title = if screen.awaits_start() {
            format!("{}'s play · w for the words", play.player)
        } else {
            format!("{} · w for the words", play.letters.as_str().to_uppercase())
        };
        let mut lines = vec![words::verdict(&play.player, result).bold().into()];
        lines.extend(words::missed(result).map(Line::from));
        let inside = canvas.panel(right, &title);
        canvas.paragraph(inside, lines);
    } else {
        let inside = canvas.panel(right, "Bonuses");
        draw_bonuses(board, inside, canvas);
    }
}

fn draw_introduction(screen: &QuackeyScreen, area: Rect, canvas: &mut Canvas<'_>) {
    let sections = matches::how_to_play(&screen.shown.view.settings);
    let aim = sections.first().and_then(|section| section.sentences().next()).unwrap_or_default();
    let pointer = "Press ? for the table of points, and every rule.";
    let inside = canvas.panel(area, "How to play");
    canvas.paragraph(inside, vec![aim.into(), Line::default(), pointer.into()]);
}

fn draw_sheet(screen: &QuackeyScreen, board: &QuackeyBoard, area: Rect, canvas: &mut Canvas<'_>) {
    let Some(play) = &board.play else { return draw_introduction(screen, area, canvas) };
    let inside = canvas.panel(area, &format!("{} · {} points", play.player, board.score));
    let widths =
        board.columns.iter().map(|column| Constraint::Fill(column.length.max(6) as u16 + 2));
    for (column, &area) in board.columns.iter().zip(&*Layout::horizontal(widths).split(inside)) {
        let Column { length, room, points, words, .. } = column;
        let heading = if *room == 0 {
            format!("{length}✓").fg(GOOD).bold()
        } else {
            length.to_string().bold()
        };
        canvas.line(
            area,
            vec![heading, if *points > 0 { format!(" {points}").dim() } else { "".into() }],
        );
        let played = words.iter().map(|word| {
            if play.words.last() == Some(word) && play.result.is_none() {
                word.to_string().fg(ACCENT).bold()
            } else {
                word.to_string().into()
            }
        });
        for (place, line) in
            (1..).zip(played.chain(std::iter::repeat_n("·".repeat(*length).dim(), *room)))
        {
            canvas.line(row(area, place), line);
        }
        for (place, word) in (1..).zip(words) {
            let number = play.words.iter().position(|played| played == word).unwrap_or_default();
            canvas.clickable(row(area, place), Input::Pick(FIRST_WORD_PICK + number));
        }
    }
}

fn draw_totals(screen: &QuackeyScreen, board: &QuackeyBoard, area: Rect, canvas: &mut Canvas<'_>) {
    let view = &screen.shown.view;
    let active = view
        .prompt
        .as_ref()
        .map(|prompt| &prompt.player)
        .or(board.play.as_ref().map(|play| &play.player));
    let seat = |seat: &QuackeySeat| {
        let (pointer, style) = match &view.winners {
            Some(winners) if winners.contains(&seat.name) => ("★", Style::new().fg(GOOD).bold()),
            None if active == Some(&seat.name) => (POINTER, Style::new().fg(ACCENT).bold()),
            _ => ("", Style::new()),
        };
        let last = Line::from(or_dash(seat.last_score.map(|score| format!("{score:+}"))))
            .dim()
            .right_aligned();
        let vulnerable = Line::from(if seat.vulnerable { "V" } else { "" }).fg(BAD);
        Row::new([
            pointer.into(),
            seat.name.clone().into(),
            last,
            Line::from(seat.total.to_string()).right_aligned(),
            vulnerable,
        ])
        .style(style)
    };
    let widths = [
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(6),
        Constraint::Length(6),
        Constraint::Length(1),
    ];
    canvas.widget(area, Table::new(board.seats.iter().map(seat), widths));
}

fn draw_bonuses(board: &QuackeyBoard, area: Rect, canvas: &mut Canvas<'_>) {
    let rows = board.bonuses.iter().map(|bonus| {
        let state =
            if bonus.needs == 0 { "✓ earned".into() } else { format!("{} to go", bonus.needs) };
        art::row![format!("Fill {}", list(&bonus.lengths)), format!("+{}", bonus.points), state]
    });
    for (place, (line, bonus)) in
        art::columns("<>>", &rows.collect::<Vec<_>>()).into_iter().zip(&board.bonuses).enumerate()
    {
        canvas.line(
            row(area, place),
            if bonus.needs == 0 { line.fg(GOOD).bold() } else { line.into() },
        );
    }
}
