//! One question before a match: who is playing, or what a newcomer is called.

use oddsbox_app::forms::{GameName, MatchDraft, SeedChoice, TableGame};
use oddsbox_app::names;
use oddsbox_app::play::wording;
use oddsbox_app::text::{Section, sentence};
use oddsbox_table::{Players, PlayersError, Seat};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{ACCENT, BAD, Canvas, at_most, row, tail};
use super::input::{Binding, ENTER, ESCAPE, Input, bind, edit, explain};
use super::messages::Request;
use super::screen::{Context, Screen};
use super::setup::SetupScreen;

const TAB: Input = Input::Key(KeyCode::Tab);

#[derive(Clone, Copy)]
enum Asking {
    Everyone,
    NameOfSeat(Seat),
    NameForDaily,
}

pub(super) struct PlayersScreen {
    draft: MatchDraft,
    seed: SeedChoice,
    question: Asking,
    typed: String,
    /// Whether the line has been typed in. Until then, typing replaces it.
    is_edited: bool,
    refusal: Option<String>,
}

impl PlayersScreen {
    pub fn ask_everyone(draft: MatchDraft, seed: SeedChoice) -> Self {
        let typed = draft.players.to_string();
        Self { draft, seed, question: Asking::Everyone, typed, is_edited: false, refusal: None }
    }

    pub fn ask_name(draft: MatchDraft, seat: Seat) -> Self {
        Self {
            question: Asking::NameOfSeat(seat),
            typed: String::new(),
            ..Self::ask_everyone(draft, SeedChoice::Fresh)
        }
    }

    pub fn ask_name_for_daily() -> Self {
        Self {
            question: Asking::NameForDaily,
            ..Self::ask_name(MatchDraft::new(TableGame::Quackey), Seat(0))
        }
    }

    fn is_blank(&self) -> bool {
        self.typed.trim().is_empty()
    }

    /// The match with the players that are typed.
    fn answer(&self) -> Result<MatchDraft, String> {
        if self.is_blank() {
            return Err("type a name".into());
        }
        let players = match self.question {
            Asking::Everyone => self.typed.parse(),
            Asking::NameOfSeat(seat) => with_name(&self.draft.players, seat, &self.typed),
            Asking::NameForDaily => with_name(&self.draft.players, Seat(0), &self.typed),
        };
        let players = players.map_err(|error| error.to_string())?;
        Ok(MatchDraft { players, ..self.draft.clone() })
    }

    fn start(&self, context: &mut Context) -> Result<(), String> {
        let draft = self.answer()?;
        if let Asking::NameForDaily = self.question {
            context.requests.push(Request::Daily(draft.players[Seat::FIRST].name().into()));
            return Ok(());
        }
        if let Asking::NameOfSeat(seat) = self.question
            && draft.players.is_person(seat)
        {
            context.given_name = Some(draft.players[seat].name().into());
        }
        context.start(&draft, self.seed.clone());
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

/// The first person's seat, if it has a number in place of a name.
pub(super) fn unnamed_seat(players: &Players) -> Option<Seat> {
    let seat = players.first_person()?;
    names::is_unnamed(players[seat].name()).then_some(seat)
}

pub(super) fn with_name(
    players: &Players,
    seat: Seat,
    name: &str,
) -> Result<Players, PlayersError> {
    let mut names: Vec<String> = players.clone().into();
    names[seat] = name.into();
    names.try_into()
}

impl Screen for PlayersScreen {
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
        let area = at_most(area, 72, 10);
        let [question, advice] = match self.question {
            Asking::Everyone => {
                ["Who is playing?", "A number from 1 to 6, or names and bots: Ann, Bob, bot:expert"]
            }
            Asking::NameOfSeat(_) | Asking::NameForDaily => {
                ["What is your name?", "Your statistics are kept under it."]
            }
        };
        let inside = canvas.panel(Rect { height: 5, ..area }, question);
        let typed = tail(&self.typed, usize::from(inside.width).saturating_sub(3));
        canvas.line(row(inside, 0), vec!["› ".fg(ACCENT), typed.bold(), "▏".into()]);
        canvas.line(row(inside, 2), advice.dim());

        let note = match &self.refusal {
            Some(refusal) => Line::from(format!("✗ {}", sentence(refusal))).fg(BAD).bold(),
            None => {
                let draft = self.answer().unwrap_or_else(|_| self.draft.clone());
                draft
                    .settings()
                    .map(|settings| wording::rules(&settings))
                    .unwrap_or_default()
                    .into()
            }
        };
        canvas.paragraph(Rect { y: area.y + 6, height: 4, ..area }, vec![note.centered()]);
    }
}
