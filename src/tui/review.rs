//! A review to scroll through, where each word of Quackey gives its meaning.

use oddsbox_app::text::Section;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;

use super::canvas::{Canvas, at_most, row};
use super::ending::CHALLENGE_KEY;
use super::input::{Binding, Input, bind, explain};
use super::messages::{Reply, Request};
use super::screen::{Context, Screen};
use super::scrolling::{ScrollingText, WordPlace, lay_out_with_words};

const MEANING_HEIGHT: u16 = 4;

pub(super) struct ReviewScreen {
    title: &'static str,
    sections: Vec<Section>,
    help: Vec<Section>,
    text: ScrollingText,
    /// The width for which the text was last broken into lines.
    width: u16,
    words: Vec<WordPlace>,
    chosen: Option<usize>,
    meaning: String,
    /// Whether it compares the open match with a friend's, who is owed the result.
    can_answer: bool,
}

impl ReviewScreen {
    pub fn new(title: &'static str, sections: Vec<Section>, help: Vec<Section>) -> Self {
        Self {
            title,
            sections,
            help,
            text: ScrollingText::new(Vec::new()),
            width: 0,
            words: Vec::new(),
            chosen: None,
            meaning: "← and → choose a word, as does a click, and its meaning shows here.".into(),
            can_answer: false,
        }
    }

    pub fn side_by_side(sections: Vec<Section>) -> Self {
        Self { can_answer: true, ..Self::new("Side by side", sections, Vec::new()) }
    }

    /// The word that an input chooses. After scrolling, the arrows start again from what is in view.
    fn word_for(&self, input: Input) -> Option<usize> {
        let in_view = self.text.in_view();
        let chosen = self.chosen.filter(|&chosen| in_view.contains(&self.words[chosen].line));
        let wanted = match (input, chosen) {
            (Input::Pick(word), _) => word,
            (Input::Key(KeyCode::Left), Some(chosen)) => chosen.saturating_sub(1),
            (Input::Key(KeyCode::Right), Some(chosen)) => chosen + 1,
            (Input::Key(KeyCode::Left | KeyCode::Right), None) => {
                self.words.partition_point(|word| word.line < in_view.start)
            }
            _ => return None,
        };
        Some(wanted.min(self.words.len().checked_sub(1)?))
    }

    fn fit(&mut self, width: u16) {
        if self.width != width {
            let options = textwrap::Options::new(width.into())
                .initial_indent("  ")
                .subsequent_indent("      ");
            (*self.text.lines(), self.words) = lay_out_with_words(&self.sections, &options);
            self.width = width;
        }
    }

    fn draw_words(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let in_view = self.text.in_view();
        let first = self.words.partition_point(|word| word.line < in_view.start);
        let shown = self.words[first..].iter().take_while(|word| word.line < in_view.end);
        for (number, place) in (first..).zip(shown) {
            let line = row(area, place.line - in_view.start);
            let spot =
                Rect { x: line.x + place.column, width: place.width, ..line }.intersection(area);
            canvas.clickable(spot, Input::Pick(number));
            if self.chosen == Some(number) {
                canvas.line(spot, place.word.as_str().reversed());
            }
        }
    }
}

impl Screen for ReviewScreen {
    fn title(&self) -> String {
        self.title.into()
    }

    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = vec![explain("↑↓", "scroll"), explain("PgUp PgDn End", "page")];
        if !self.words.is_empty() {
            bindings.insert(0, explain("←→", "meaning"));
        }
        if self.can_answer {
            bindings.insert(0, bind("f", "send your result", CHALLENGE_KEY));
        }
        bindings
    }

    fn help(&self) -> Vec<Section> {
        self.help.clone()
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        if self.can_answer && input == CHALLENGE_KEY {
            return context.requests.push(Request::Challenge);
        }
        let Some(chosen) = self.word_for(input) else {
            self.text.scroll(input);
            return;
        };
        self.chosen = Some(chosen);
        self.text.reveal(self.words[chosen].line);
        context.requests.push(Request::Define(self.words[chosen].word.clone()));
    }

    fn receive(&mut self, reply: &Reply, _: &mut Context) {
        if let Reply::Meaning { text } = reply {
            self.meaning.clone_from(text);
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, _: &Context) {
        let whole = at_most(area, 110, u16::MAX);
        self.fit(whole.width.saturating_sub(4));

        let meaning_height = if self.words.is_empty() { 0 } else { MEANING_HEIGHT };
        let heights = [Constraint::Fill(1), Constraint::Length(meaning_height)];
        let [outer, below] = Layout::vertical(heights).areas(whole);
        let inside = canvas.panel(outer, "");
        self.text.draw(inside, canvas);
        self.draw_words(inside, canvas);
        if self.text.has_more_below() {
            canvas.more_below(outer);
        }

        if meaning_height > 0 {
            let inside = canvas.panel(below, "Meaning");
            canvas.paragraph(inside, vec![self.meaning.as_str().into()]);
        }
    }
}
