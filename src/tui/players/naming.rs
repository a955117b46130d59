//! Asks for a newcomer's name, or for a player's new one.

use oddsbox_app::players::Renamed;
use oddsbox_app::text::{Section, sentence};
use ratatui::layout::Rect;

use crate::tui::canvas::Canvas;
use crate::tui::input::{Binding, ENTER, ESCAPE, Input, bind, edit, explain};
use crate::tui::messages::{RecordsEdit, Reply};
use crate::tui::prompt::Prompt;
use crate::tui::records_question::RecordsQuestion;
use crate::tui::screen::{Context, Screen};

#[derive(Default)]
pub(in crate::tui) struct NameScreen {
    /// The player who is being renamed.
    old: Option<String>,
    typed: String,
    refusal: Option<String>,
}

impl NameScreen {
    pub fn renaming(old: String) -> Self {
        Self { old: Some(old), ..Self::default() }
    }

    fn rename(&self, may_merge: bool) -> Option<RecordsEdit> {
        Some(RecordsEdit::Rename { old: self.old.clone()?, new: self.typed.clone(), may_merge })
    }

    fn submit(&mut self, context: &mut Context) {
        let name = match context.roster.name_question.if_empty {
            Some(usual) if self.old.is_none() && self.typed.trim().is_empty() => usual,
            _ => self.typed.trim(),
        };
        let choose = |takes_unnamed| RecordsEdit::Choose { name: name.into(), takes_unnamed };
        if name.is_empty() {
            self.refusal = Some("type a name".into());
        } else if let Some(rename) = self.rename(false) {
            context.change(rename);
        } else if let Some(offer) = context.roster.offer_to(name) {
            let question = Section::new("Earlier matches", [offer.into()]);
            let choice = RecordsQuestion::new(self.title(), vec![question])
                .answer("y", "yes", Some(choose(true)))
                .answer("n", "no", Some(choose(false)));
            context.show(choice);
        } else {
            context.change(choose(false));
        }
    }
}

impl Screen for NameScreen {
    fn title(&self) -> String {
        if self.old.is_some() { "Rename" } else { "New player" }.into()
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![bind("Enter", "done", ENTER), explain("a-z", "type")]
    }

    fn help(&self) -> Vec<Section> {
        let text = "A name has up to 24 characters, and Delete empties the line.";
        vec![Section::new("Names", [text.into()])]
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        self.refusal = None;
        match input {
            ESCAPE => context.should_leave = true,
            _ if context.is_changing => {}
            ENTER => self.submit(context),
            _ => drop(edit(&mut self.typed, input)),
        }
    }

    fn receive(&mut self, reply: &Reply, context: &mut Context) {
        match reply {
            Reply::Changed(_) => context.should_leave = true,
            Reply::Failed(failure) if failure.reason == Renamed::NAME_TAKEN => {
                context.failure = None;
                let question = Section::new("Merge them?", [sentence(&failure.message)]);
                let choice = RecordsQuestion::new(self.title(), vec![question])
                    .answer("y", "merge", self.rename(true))
                    .answer("n", "keep apart", None);
                context.show(choice);
            }
            Reply::Failed(_) => self.refusal = context.failure.take(),
            _ => {}
        }
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, context: &Context) {
        let for_new = &context.roster.name_question;
        let (question, advice) = match &self.old {
            Some(old) => (format!("A new name for {old}"), "All their records go with it."),
            None => (for_new.question.into(), for_new.note),
        };
        let (typed, refusal) = (&self.typed, self.refusal.as_deref());
        Prompt { question: &question, typed, advice, refusal, note: "" }.draw(area, canvas);
    }
}
