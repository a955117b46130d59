//! Draws the scoreboard, and the panel beside it.

use oddsbox_app::wording::boxes::{self as words, Measure};
use oddsbox_app::wording::{join, or_dash};
use oddsbox_table::{Ask, BoxBoard, BoxSeat, Coaching, Game};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::state::{BoxScreen, Panel};
use crate::terminal::art;
use crate::tui::canvas::{ACCENT, Canvas, GOOD, POINTER, shortened};
use crate::tui::screen::Context;

pub(super) fn draw(
    screen: &BoxScreen,
    board: &BoxBoard,
    area: Rect,
    canvas: &mut Canvas<'_>,
    context: &Context,
) {
    let [left, right] = Layout::horizontal([Constraint::Fill(8), Constraint::Fill(5)]).areas(area);
    let scores = canvas.panel(left, &scores_title(board));
    scoreboard(board, scores, canvas, context);

    let (title, lines) = beside(screen, board);
    let inside = canvas.panel(right, &title);
    let hidden = lines.len().saturating_sub(if screen.panel.is_some() {
        usize::MAX
    } else {
        inside.height.into()
    });
    canvas.paragraph(inside, lines.into_iter().skip(hidden).collect());
}

fn scores_title(board: &BoxBoard) -> String {
    let is_in_play = board.round.winners.is_empty();
    let mut parts = vec!["Scores".to_owned()];
    if board.is_wagered() && is_in_play {
        parts.push(format!("pot {}", board.round.pot_cents));
    } else if board.is_wagered() {
        parts.push(format!("next ante {}", board.ante_cents));
    }
    if is_in_play && let Some(score) = board.to_beat {
        parts.push(format!("{score} to beat"));
    }
    parts.join(" · ")
}

fn scoreboard(board: &BoxBoard, area: Rect, canvas: &mut Canvas<'_>, context: &Context) {
    let bar = if area.width > 60 { 12 } else { 0 };
    let wagered = board.is_wagered();
    let rivals = board.seats.len() > 1;
    let score = board.seats.iter().map(|seat| or_dash(seat.score).len()).fold(5, usize::max) as u16;
    let money = board
        .seats
        .iter()
        .map(|seat| format!("{:+}", seat.winnings_cents).len())
        .fold(8, usize::max) as u16;
    let widths = [1, 0, score, 4, if wagered { money } else { 0 }, if rivals { 6 } else { 0 }, bar];
    let name_width = area.width.saturating_sub(widths.iter().sum::<u16>() + 6);
    let cells = |pointer: &str, name: &str, figures: [String; 4], bar: String| {
        let figures = figures.map(|figure| Line::from(figure).right_aligned());
        Row::new(
            [pointer.to_owned().into(), shortened(name, name_width.into()).into()]
                .into_iter()
                .chain(figures)
                .chain([Line::from(bar).cyan()]),
        )
    };
    let seat = |seat: &BoxSeat| {
        let won = board.round.winners.contains(&seat.name);
        let playing = board.round.winners.is_empty() && board.player.as_ref() == Some(&seat.name);
        let chance = seat.chance.map_or(String::new(), |chance| format!("{:.0}%", 100.0 * chance));
        let figures = [
            or_dash(seat.score),
            seat.wins.to_string(),
            format!("{:+}", seat.winnings_cents),
            chance,
        ];
        let (pointer, style) = match (won, playing) {
            (true, _) => ("★", Style::new().fg(GOOD).bold()),
            (_, true) => (POINTER, Style::new().fg(ACCENT).bold()),
            _ => ("", Style::new()),
        };
        cells(
            pointer,
            &seat.name,
            figures,
            art::bar(seat.chance.unwrap_or(0.0), bar.into(), context.look),
        )
        .style(style)
    };
    let widths =
        (0..).zip(widths).map(|(column, width)| if column == 1 { name_width } else { width });
    let heading =
        cells("", "", ["score", "won", "winnings", "chance"].map(String::from), String::new())
            .dim();
    canvas.widget(area, Table::new(board.seats.iter().map(seat), widths).header(heading));
}

fn beside<'a>(screen: &'a BoxScreen, board: &'a BoxBoard) -> (String, Vec<Line<'a>>) {
    let settings = &screen.shown.view.settings;
    let coached = matches!(settings.game, Game::Box(game) if game.coach != Coaching::Off);
    match (screen.panel, screen.ask(), &screen.shown.hint) {
        (Some(Panel::Hint), Some(_), Some(hint)) => {
            let measure = Measure::in_round(board.seats.len(), &board.round);
            let mut lines = Vec::new();
            for cells in words::hint(hint, measure).rows {
                let text = format!("{:<12}{:>8}", cells[0], cells[1]);
                if lines.is_empty() {
                    lines.push(Line::from(format!("★ {text}")).fg(GOOD).bold());
                } else {
                    lines.push(Line::from(format!("  {text}")));
                }
            }
            lines.push(Line::from(format!("  {}", measure.direction())).dim());
            (format!("Hint: {}", measure.name()), lines)
        }
        (Some(Panel::Moves), Some(Ask::Tiles { total, moves, .. }), _) => {
            (format!("Ways to make {total}"), vec![join(moves, "  ").into()])
        }
        (Some(Panel::Moves), Some(Ask::Roll { .. }), _) => {
            ("Cheat".into(), vec!["The moves that fit will be here once you roll.".dim().into()])
        }
        _ if coached && !board.round.winners.is_empty() => (
            "Coach".into(),
            words::remarks(settings, &board.round).into_iter().map(Line::from).collect(),
        ),
        _ => {
            let steps = board.round.turns.last().into_iter().flat_map(|turn| &turn.steps);
            let line = |step: &oddsbox_table::Step| {
                let shut = step.tiles.map_or(String::new(), |tiles| format!("shut {tiles}"));
                Line::from(vec![
                    format!("rolled {:<4}", step.dice.iter().sum::<u32>()).dim(),
                    shut.into(),
                ])
            };
            ("This turn".into(), steps.map(line).collect())
        }
    }
}
