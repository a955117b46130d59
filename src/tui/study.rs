//! Study of missed words: the letters, a line to type in, and the last word's meaning.

use oddsbox_app::quackey;
use oddsbox_app::quackey::study::{DueWord, Sitting, Studied};
use oddsbox_app::text::Section;
use oddsbox_chance::Key;
use oddsbox_quackey::Rack;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use super::canvas::{ACCENT, BAD, Canvas, GOOD, at_most, row, tail};
use super::input::{Binding, ENTER, Input, bind, edit, explain, key};
use super::messages::{Reply, Request};
use super::screen::{Context, Screen};

const TILE_WIDTH: u16 = 7;

pub(super) struct StudyScreen {
    question: Option<DueWord>,
    studied: Option<Studied>,
    typed: String,
    shows_clue: bool,
    /// How often the letters have been shuffled.
    shuffles: u64,
    /// Until the next question comes, a second Enter would answer this one again.
    is_answered: bool,
}

impl StudyScreen {
    pub fn new(question: Option<DueWord>) -> Self {
        Self {
            question,
            studied: None,
            typed: String::new(),
            shows_clue: false,
            shuffles: 0,
            is_answered: false,
        }
    }

    /// The letters in the order in which they are shown.
    fn lying(&self, question: &DueWord) -> String {
        match Rack::read(&question.letters, question.language) {
            Ok(rack) if self.shuffles > 0 => {
                rack.shuffled(Key::of("study").at(self.shuffles)).to_string()
            }
            _ => question.letters.clone(),
        }
    }

    fn draw_question(&self, question: &DueWord, area: Rect, canvas: &mut Canvas<'_>) {
        let count = question.letters.chars().count() as u16;
        canvas.centred(row(area, 0), question.message.as_str());
        if self.shows_clue {
            canvas.centred(row(area, 7), question.clue.as_str());
        }

        let tiles = at_most(Rect { y: area.y + 2, height: 3, ..area }, count * TILE_WIDTH, 3);
        for (place, letter) in (0..).zip(self.lying(question).to_uppercase().chars()) {
            let tile = Rect { x: tiles.x + place * TILE_WIDTH, width: TILE_WIDTH, ..tiles };
            canvas.tile(tile, Color::Cyan, &letter.to_string());
            canvas.clickable(tile, Input::Pick(place.into()));
        }

        let typed = tail(&self.typed, 40).to_uppercase();
        let rule = "_".repeat(usize::from(count).saturating_sub(typed.chars().count()));
        canvas.centred(row(area, 6), Line::from(vec![typed.fg(ACCENT).bold(), rule.dim()]));
    }
}

impl Screen for StudyScreen {
    fn title(&self) -> String {
        "Study".into()
    }

    fn subtitle(&self) -> String {
        format!("{} due", self.question.as_ref().map_or(0, |question| question.due))
    }

    fn bindings(&self) -> Vec<Binding> {
        if self.question.is_none() {
            return Vec::new();
        }
        let enter = if self.typed.is_empty() { "show the word" } else { "answer" };
        vec![
            explain("a-z", "type"),
            bind("Enter", enter, ENTER),
            bind("Space", "shuffle", key(' ')),
            bind("=", "first letter", key('=')),
        ]
    }

    fn help(&self) -> Vec<Section> {
        let text = "Type a word that uses all the letters. Any in the list is right. A word that you \
                    get right returns after a longer gap each time, and a miss returns soon.";
        vec![Section::new("Study", [text.into()])]
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        let Some(question) = &self.question else { return };
        match input {
            ENTER if self.is_answered => {}
            ENTER => {
                self.is_answered = true;
                let typed = std::mem::take(&mut self.typed);
                context.requests.push(Request::AnswerStudy { question: question.clone(), typed });
            }
            Input::Pick(place) => {
                let letter = self.lying(question).chars().nth(place);
                self.typed.extend(letter);
            }
            _ if input == key(' ') => self.shuffles += 1,
            _ if input == key('=') => self.shows_clue = true,
            Input::Key(_) => {
                edit(&mut self.typed, input);
            }
        }
    }

    fn receive(&mut self, reply: &Reply, _: &mut Context) {
        self.is_answered = false;
        if let Reply::Studied { studied, next } = reply {
            self.studied = Some(studied.clone());
            self.question.clone_from(next);
            self.shows_clue = false;
            self.shuffles = 0;
        }
    }

    fn is_game(&self) -> bool {
        true
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, _: &Context) {
        let area = at_most(area, 76, 16);
        match &self.question {
            Some(question) => self.draw_question(question, area, canvas),
            None => canvas.paragraph(
                Rect { y: area.y + 2, height: 3, ..area },
                vec![Line::from(Sitting::ALL_DONE).centered()],
            ),
        }

        let Some(studied) = &self.studied else { return };
        let inside = canvas.panel(Rect { y: area.y + 9, height: 7, ..area }, "The last word");
        let verdict = studied.message.as_str().fg(if studied.correct { GOOD } else { BAD }).bold();
        let meaning = quackey::meaning(&studied.word, studied.definition.as_deref());
        canvas.paragraph(inside, vec![verdict.into(), meaning.into()]);
    }
}
