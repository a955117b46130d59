//! Draws the clock, the rack, the sheet and the totals.

use oddsbox_quackey::{Column, Rack};
use oddsbox_table::{Ask, Game, QuackeyBoard, QuackeySeat};
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::QuackeyScreen;
use crate::describe::{self, or_dash, quackey as words};
use crate::terminal::art;
use crate::tui::canvas::{ACCENT, BAD, Canvas, GOOD, POINTER, at_most, row};
use crate::tui::screen::{Input, Shared};

pub(super) fn draw(
    screen: &QuackeyScreen,
    board: &QuackeyBoard,
    area: Rect,
    canvas: &mut Canvas<'_>,
    shared: &Shared,
) {
    let roomy = area.height >= 30 && area.width >= 120;
    let (gap, tile) = if roomy { (1, (9, 5)) } else { (0, (6, 3)) };
    let heights = [1 + gap, tile.1, 1 + gap, 1 + gap, 8, 8].map(Constraint::Length);
    let stage = at_most(area, if roomy { 120 } else { 80 }, 19 + tile.1 + 3 * gap);
    let [clock, rack, entry, verdict, sheet, bottom] = Layout::vertical(heights).areas(stage);

    let playing = board.play.as_ref().filter(|play| play.result.is_none());
    if playing.is_some() {
        draw_clock(screen, board, clock.inner(Margin::new(2, 0)), canvas, shared);
    }
    match (&board.play, screen.ask()) {
        (Some(play), _) => {
            draw_rack(&play.letters, playing.map(|_| screen.typed.as_str()), rack, tile, canvas)
        }
        (None, _) => {
            let Game::Quackey(game) = &screen.shown.view.settings.game else { return };
            canvas.centred(row(rack, usize::from(rack.height) / 2), words::clock(game));
        }
    }
    canvas.centred(row(entry, gap.into()), entry_line(screen, board));
    canvas.centred(verdict, verdict_line(screen, board));
    draw_sheet(screen, board, sheet, canvas);

    let [left, right] =
        Layout::horizontal([Constraint::Fill(2), Constraint::Fill(3)]).areas(bottom);
    let totals = canvas.panel(left, "Totals");
    draw_totals(screen, board, totals, canvas);
    let reviewing =
        board.review.as_ref().filter(|_| !matches!(screen.ask(), Some(Ask::Word { .. })));
    if let Some((play, result)) = reviewing.and_then(|play| Some((play, play.result.as_ref()?))) {
        let inside =
            canvas.panel(right, &format!("Review of {}", play.letters.as_str().to_uppercase()));
        let lines = std::iter::once(words::verdict(&play.player, result).bold().into())
            .chain(words::missed(result).map(Line::from));
        canvas.paragraph(inside, lines.collect());
    } else {
        let inside = canvas.panel(right, "Bonuses");
        draw_bonuses(board, inside, canvas);
    }
}

fn draw_clock(
    screen: &QuackeyScreen,
    board: &QuackeyBoard,
    area: Rect,
    canvas: &mut Canvas<'_>,
    shared: &Shared,
) {
    let Game::Quackey(game) = &screen.shown.view.settings.game else { return };
    let (Some(left), Some(seconds)) = (board.left_ms, game.seconds) else { return };
    let left = left.saturating_sub(if board.running {
        (shared.now - screen.since).as_millis() as u32
    } else {
        0
    });
    let (share, time) =
        (f64::from(left) / f64::from(1000 * seconds), format!("{} ", words::time_left(left)));
    let width = usize::from(area.width).saturating_sub(time.len());
    let full = (share * width as f64).ceil().min(width as f64) as usize;
    let colour = if share < 0.2 { BAD } else { GOOD };
    let [bar, track] = shared.look.glyph(["━", "─"], ["#", "."]);
    canvas.line(
        area,
        vec![time.fg(colour).bold(), bar.repeat(full).fg(colour), track.repeat(width - full).dim()],
    );
}

/// With nothing being `typed`, the play is over and every letter is dim.
fn draw_rack(
    rack: &Rack,
    typed: Option<&str>,
    area: Rect,
    (width, height): (u16, u16),
    canvas: &mut Canvas<'_>,
) {
    let used = rack.used_by(typed.unwrap_or(rack.as_str()));
    let count = used.len() as u16;
    let as_tiles = count * width <= area.width;
    let (width, height, across) = if as_tiles {
        ((width - 1) | 1, height, count)
    } else {
        (3, 1, count.div_ceil(3).max(16).min(count))
    };
    let area = at_most(area, across * width, u16::MAX);
    for (place, (letter, used)) in (0..).zip(rack.as_str().to_uppercase().chars().zip(used)) {
        let tile =
            Rect::new(area.x + place % across * width, area.y + place / across, width, height);
        let middle = row(tile, usize::from(height) / 2);
        match (used, as_tiles) {
            (false, true) => canvas.tile(tile, Color::Cyan, &letter.to_string()),
            (false, false) => canvas.centred(middle, letter.to_string().bold()),
            (true, false) => canvas.centred(middle, letter.to_ascii_lowercase().to_string().dim()),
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
            format!("{}.", describe::victory(winners, "the match")).fg(GOOD).bold().into()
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

fn draw_sheet(screen: &QuackeyScreen, board: &QuackeyBoard, area: Rect, canvas: &mut Canvas<'_>) {
    let Some(play) = &board.play else {
        let inside = canvas.panel(area, "How to play");
        return canvas.paragraph(
            inside,
            describe::how_to_play(&screen.shown.view.settings)
                .into_iter()
                .take(2)
                .map(Line::from)
                .collect(),
        );
    };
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
        art::row![
            format!("Fill {}", describe::list(&bonus.lengths)),
            format!("+{}", bonus.points),
            state
        ]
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
