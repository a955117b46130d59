//! The scoreboard: beside the play, and with every round on a screen of its own.

use oddsbox_app::boxes::{BoxScreen, ScoreSheet};
use oddsbox_app::play::{BoardScreen, Mark, MatchScreen};
use oddsbox_app::text::Section;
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
pub(super) fn draw(board: &BoxScreen, area: Rect, canvas: &mut Canvas<'_>, context: &Context) {
    let inside = framed(board, area, canvas);
    let scores = &board.score_sheet;
    let has_bars = inside.width > 60 && scores.lines.iter().any(|line| line.chance.is_some());
    let taken = MARK_WIDTH + if has_bars { 1 + BAR_WIDTH } else { 0 };
    let blocks = ScoreBlocks::of(scores, usize::from(inside.width).saturating_sub(taken));

    let mut lines = styled(scores, &blocks.latest);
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
fn framed(board: &BoxScreen, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let inside = canvas.panel(area, &board.scores.title);
    let edge = Rect { x: area.x + 1, y: area.bottom().saturating_sub(1), ..inside };
    canvas.line(edge, format!(" {} ", board.aim).not_dim());
    inside
}

fn styled(scores: &ScoreSheet, block: &[String]) -> Vec<Line<'static>> {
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
    shown: MatchScreen,
    text: ScrollingText,
}

impl ScoresScreen {
    pub fn new(shown: MatchScreen) -> Self {
        Self { shown, text: ScrollingText::new(Vec::new()) }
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
        self.shown.help.clone()
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        context.should_leave = input == key('s');
        self.text.scroll(input);
    }

    fn receive(&mut self, reply: &Reply, _: &mut Context) {
        if let Reply::Table(update) = reply {
            self.shown = (**update).clone();
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, _: &Context) {
        let BoardScreen::Box(board) = &self.shown.board else { return };
        let inside = framed(board, at_most(area, 150, u16::MAX), canvas);
        let scores = &board.score_sheet;
        let blocks = ScoreBlocks::of(scores, usize::from(inside.width) - MARK_WIDTH);

        let mut lines = styled(scores, &blocks.latest);
        for block in blocks.earlier.iter().rev() {
            lines.push(Line::default());
            lines.extend(styled(scores, block));
        }
        for note in scores.late_starts.as_deref().into_iter().chain(scores.rounds_left_out) {
            lines.extend([Line::default(), format!("  {note}").dim().into()]);
        }
        *self.text.lines() = lines;
        self.text.draw(inside, canvas);
    }
}
