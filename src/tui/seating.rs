//! One question before a match that a command has set up: who sits at it.

use oddsbox_app::forms::{GameName, MatchDraft, SeedChoice};
use oddsbox_app::play::wording;
use oddsbox_app::text::Section;
use oddsbox_table::Players;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::input::{Binding, ENTER, ESCAPE, Input, bind, edit, explain};
use super::prompt::Prompt;
use super::screen::{Context, Screen};
use super::setup::SetupScreen;

const TAB: Input = Input::Key(KeyCode::Tab);

pub(super) struct SeatingScreen {
    draft: MatchDraft,
    seed: SeedChoice,
    typed: String,
    /// Whether the line has been typed in. Until then, typing replaces it.
    is_edited: bool,
    refusal: Option<String>,
}

impl SeatingScreen {
    pub fn new(draft: MatchDraft, seed: SeedChoice) -> Self {
        let typed = draft.players.to_string();
        Self { draft, seed, typed, is_edited: false, refusal: None }
    }

    fn is_blank(&self) -> bool {
        self.typed.trim().is_empty()
    }

    /// The match with the players that are typed.
    fn answer(&self) -> Result<MatchDraft, String> {
        if self.is_blank() {
            return Err("type a name".into());
        }
        let players = self.typed.parse::<Players>().map_err(|error| error.to_string())?;
        Ok(MatchDraft { players, ..self.draft.clone() })
    }

    fn start(&self, context: &mut Context) -> Result<(), String> {
        context.start(&self.answer()?, self.seed.clone());
        Ok(())
    }

    fn open_setup(&self, context: &mut Context) -> Result<(), String> {
        let draft = if self.is_blank() { self.draft.clone() } else { self.answer()? };
        context.show(SetupScreen::for_match(draft, &self.seed, context.look));
        Ok(())
    }

    fn type_in(&mut self, input: Input) {
        let begins_a_name = matches!(input, Input::Key(KeyCode::Char(typed)) if typed != ',');
        if begins_a_name && !self.is_edited {
            self.typed.clear();
        }
        self.is_edited |= edit(&mut self.typed, input);
    }
}

impl Screen for SeatingScreen {
    fn title(&self) -> String {
        GameName::from(self.draft.game).title().into()
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![bind("Enter", "start", ENTER), bind("Tab", "full set-up", TAB), explain("a-z", "type")]
    }

    fn help(&self) -> Vec<Section> {
        let text = "Typing replaces the line, a comma adds to it, and Delete empties it. The bots \
                    are bot:novice, bot:casual, bot:expert and bot:perfect. Tab offers every rule.";
        vec![Section::new("Players", [text.into()])]
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        self.refusal = None;
        match input {
            ENTER => self.refusal = self.start(context).err(),
            TAB => self.refusal = self.open_setup(context).err(),
            ESCAPE => context.should_leave = true,
            _ => self.type_in(input),
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, _: &Context) {
        let draft = self.answer().unwrap_or_else(|_| self.draft.clone());
        let rules = draft.settings().map(|settings| wording::rules(&settings));
        let prompt = Prompt {
            question: "Who is playing?",
            typed: &self.typed,
            advice: "A number from 1 to 6, or names and bots: Ann, Bob, bot:expert",
            refusal: self.refusal.as_deref(),
            note: &rules.unwrap_or_default(),
        };
        prompt.draw(area, canvas);
    }
}
