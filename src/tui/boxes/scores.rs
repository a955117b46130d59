//! The scoreboard: beside the play, and with every round on a screen of its own.

use oddsbox_app::wording::boxes::{self as words, Mark, Scoreboard};
use oddsbox_app::wording::{Section, matches};
use oddsbox_table::{Board, BoxBoard, Game, View};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;

use crate::terminal::art;
use crate::terminal::scores::ScoreBlocks;
use crate::tui::canvas::{ACCENT, Canvas, GOOD, POINTER, at_most, row};
use crate::tui::input::{Binding, Input, bind, explain, key};
use crate::tui::messages::Reply;
use crate::tui::screen::{Context, Screen};
use crate::tui::scrolling::ScrollingText;

const MARK_WIDTH: usize = 2;
const BAR_WIDTH: usize = 12;

/// The latest rounds and the standing, with how the match is won on the frame.
pub(super) fn draw(
    view: &View,
    board: &BoxBoard,
    area: Rect,
    canvas: &mut Canvas<'_>,
    context: &Context,
) {
    let inside = framed(view, board, area, canvas);
    let scores = Scoreboard::of(board, view.winners.as_deref());
    let has_bars = inside.width > 60 && scores.lines.iter().any(|line| line.chance.is_some());
    let taken = MARK_WIDTH + if has_bars { 1 + BAR_WIDTH } else { 0 };
    let blocks = ScoreBlocks::of(&scores, usize::from(inside.width).saturating_sub(taken));

    let mut lines = styled(&scores, &blocks.latest);
    if has_bars {
        for (line, own) in lines[1..].iter_mut().zip(&scores.lines) {
            let bar = art::bar(own.chance.unwrap_or(0.0), BAR_WIDTH, context.look);
            line.push_span(format!(" {bar}").cyan());
        }
    }

    if !blocks.earlier.is_empty() || lines.len() > inside.height.into() {
        let corner = Rect { y: area.bottom() - 1, height: 1, ..inside };
        canvas
            .line(corner, Line::from(vec![" s".fg(ACCENT).bold(), " all ".into()]).right_aligned());
    }
    for (place, line) in lines.into_iter().enumerate() {
        canvas.line(row(inside, place), line);
    }
    canvas.clickable(area, key('s'));
}

/// Draws the frame, and returns the room inside it.
fn framed(view: &View, board: &BoxBoard, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let mut title = vec!["Scores".to_owned()];
    if board.is_wagered() && board.round.is_over() {
        title.push(format!("next ante {}", board.ante_cents));
    } else if board.is_wagered() {
        title.push(format!("pot {}", board.round.pot_cents));
    }
    title.extend(words::to_beat(board).map(|score| format!("{score} to beat")));
    let inside = canvas.panel(area, &title.join(" · "));

    if let Game::Box(game) = &view.settings.game {
        let aim = format!(" {} ", words::how_to_win(game, board.seats.len()));
        let edge = Rect { x: area.x + 1, y: area.bottom().saturating_sub(1), ..inside };
        canvas.line(edge, aim.not_dim());
    }
    inside
}

fn styled(scores: &Scoreboard, block: &[String]) -> Vec<Line<'static>> {
    let mut lines = vec![Line::from(format!("  {}", block[0])).dim()];
    for (own, text) in scores.lines.iter().zip(&block[1..]) {
        let (mark, style) = match own.mark {
            Mark::Winner => ("★", Style::new().fg(GOOD).bold()),
            Mark::ToPlay => (POINTER, Style::new().fg(ACCENT).bold()),
            Mark::Gone => (" ", Style::new().dim()),
            Mark::None => (" ", Style::new()),
        };
        lines.push(Line::styled(format!("{mark} {text}"), style));
    }
    lines
}

pub(super) struct ScoresScreen {
    view: View,
    text: ScrollingText,
}

impl ScoresScreen {
    pub fn new(view: View) -> Self {
        Self { view, text: ScrollingText::new(Vec::new()) }
    }
}

impl Screen for ScoresScreen {
    fn title(&self) -> String {
        "Shut the Box · scores".into()
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![bind("s", "back to the box", key('s')), explain("↑↓", "scroll")]
    }

    fn help(&self) -> Vec<Section> {
        matches::how_to_play(&self.view.settings)
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        context.should_leave = input == key('s');
        self.text.scroll(input);
    }

    fn receive(&mut self, reply: &Reply, _: &mut Context) {
        if let Reply::Table(update) = reply {
            self.view = update.view.clone();
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, _: &Context) {
        let Board::Box(board) = &self.view.board else { return };
        let inside = framed(&self.view, board, at_most(area, 150, u16::MAX), canvas);
        let scores = Scoreboard::of(board, self.view.winners.as_deref());
        let blocks = ScoreBlocks::of(&scores, usize::from(inside.width) - MARK_WIDTH);

        let mut lines = styled(&scores, &blocks.latest);
        for block in blocks.earlier.iter().rev() {
            lines.push(Line::default());
            lines.extend(styled(&scores, block));
        }
        if board.recent.first().is_some_and(|first| first.round > 1) {
            lines.extend([
                Line::default(),
                "  The review has the rounds before these.".dim().into(),
            ]);
        }
        *self.text.lines() = lines;
        self.text.draw(inside, canvas);
    }
}
