//! A question about the records, with a key for each answer.

use oddsbox_app::text::Section;
use ratatui::layout::Rect;

use super::bars;
use super::canvas::{Canvas, at_most, row};
use super::input::{Binding, Input, bind, explain, key};
use super::messages::RecordsEdit;
use super::screen::{Context, Screen};
use super::scrolling::{ScrollingText, lay_out};

const WIDTH: u16 = 80;

pub(super) struct RecordsQuestion {
    title: String,
    text: ScrollingText,
    answers: Vec<(Binding, Option<RecordsEdit>)>,
}

impl RecordsQuestion {
    pub fn new(title: String, sections: Vec<Section>) -> Self {
        let lines = lay_out(&sections, &usize::from(WIDTH - 4).into());
        Self { title, text: ScrollingText::new(lines), answers: Vec::new() }
    }

    /// Enter is never an answer, so that one press too many decides nothing.
    pub fn answer(
        mut self,
        keys: &'static str,
        does: &'static str,
        then: Option<RecordsEdit>,
    ) -> Self {
        let letter = keys.parse().expect("an answer's key is one character");
        self.answers.push((bind(keys, does, key(letter)), then));
        self
    }

    fn keys(&self) -> Vec<Binding> {
        self.answers.iter().map(|&(binding, _)| binding).collect()
    }
}

impl Screen for RecordsQuestion {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = self.keys();
        bindings.extend(self.text.overflows().then_some(explain("↑↓", "scroll")));
        bindings
    }

    fn help(&self) -> Vec<Section> {
        vec![Section::new("A choice", ["Esc goes back and changes nothing.".into()])]
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        let Some((_, change)) = self.answers.iter().find(|(own, _)| own.click == Some(input))
        else {
            self.text.scroll(input);
            return;
        };
        context.should_leave = true;
        if let Some(change) = change {
            context.change(change.clone());
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, _: &Context) {
        let height = u16::try_from(self.text.lines().len() + 3).unwrap_or(u16::MAX);
        let frame = at_most(area, WIDTH, height);
        let inside = canvas.panel(frame, "");
        let text = Rect { height: inside.height - 1, ..inside };
        self.text.draw(text, canvas);
        bars::keys(canvas, row(inside, text.height.into()), &self.keys(), &[]);
        if self.text.has_more_below() {
            canvas.more_below(frame);
        }
    }
}
