//! Line mode for people: prints the news as it comes, and the board before each prompt.

use std::io::Write;
use std::time::Instant;

use anstyle::Style;
use anyhow::Result;
use oddsbox_app::challenge::ChallengeLink;
use oddsbox_app::play::{BoardScreen, MatchScreen, News, Question, Session, typed_help, wording};
use oddsbox_app::quackey::meaning;
use oddsbox_app::text::{Part, Section};
use oddsbox_table::{Event, Observer, Players};

use super::private_screen::PrivateScreen;
use super::voice::{Message, Voice};
use super::{boxes, quackey};
use crate::terminal::art;
use crate::terminal::layout::{WORDS_WIDTH, table_lines};
use crate::terminal::output::{self, BAD, BOLD, DIM, GOOD, Look, NOTE, indented, wrap};
use crate::terminal::words::word_lines;

pub(super) struct Text {
    look: Look,
    /// Whether a prompt is the last thing written, so that its line may still be open.
    prompted: bool,
    private_screen: Option<PrivateScreen>,
}

impl Text {
    pub fn new(look: Look) -> Self {
        Self { look, prompted: false, private_screen: None }
    }

    fn words(&self, message: &Message<'_>, session: &Session) -> String {
        let now = Instant::now();
        let tell = |news: Vec<News>| news.iter().map(|one| self.news(one, session)).collect();
        match message {
            Message::Opening => {
                let [title, how] = session.greeting();
                line(BOLD, &title) + &line(DIM, &how)
            }
            Message::Event(event) => tell(session.news(event, now)),
            Message::Prompt { again } => self.prompt(&screen(session), *again),
            Message::Sure { question, .. } => format!("{NOTE}Coach:{NOTE:#} {question} (y/n) > "),
            Message::Refusal(failure) => format!("{BAD}No:{BAD:#} {failure}.\n"),
            Message::Help { tutor_is_asking } => help(session, *tutor_is_asking),
            Message::Cheat | Message::Hint(_) => {
                let BoardScreen::Box(board) = screen(session).board else { return String::new() };
                let aid = if matches!(message, Message::Cheat) { board.ways } else { board.hint };
                aid.iter().map(section).collect()
            }
            Message::Lessons(lessons) => lessons.sections().iter().map(section).collect(),
            Message::Meaning { word, definition } => wrap(&meaning(word, *definition)),
            Message::Daily(result) => format!("\n{}\n", art::share(&result.share, self.look)),
            Message::Challenge(comparison) => {
                let sections: String = comparison.sections().iter().map(section).collect();
                let id = &session.opening().id;
                format!("{sections}\n{}", wrap(&ChallengeLink::how_to_answer(id)))
            }
            Message::Unfinished => tell(session.parting()),
        }
    }

    fn news(&self, news: &News, session: &Session) -> String {
        let look = self.look;
        let bell = if look.sound { "\u{7}" } else { "" };
        match news {
            News::Heading(text) => {
                let rule = look.glyph("──", "--");
                format!("\n{}", line(BOLD, &format!("{rule} {text} {}", rule.repeat(12))))
            }
            News::Entrance(text) => format!("\n{}", line(BOLD, text)),
            News::Plain(text) => wrap(text),
            News::Result(text) => format!("\n{}", line(GOOD, text)),
            News::Celebration(text) => boxes::celebration(text, look) + bell,
            News::Alarm(text) if look.terminal => line(BAD, text) + bell,
            News::Alarm(text) => line(BAD, text),
            News::Coach(text) => wrap(&format!("{NOTE}Coach:{NOTE:#} {text}")),
            News::Aside(text) => line(DIM, text),
            News::Verdict(verdict) => quackey::verdict(verdict, look),
            News::Section(part) => section(part),
            News::Pieces | News::Sheet | News::Scores => {
                match (news, session.board(Observer::Host, Instant::now())) {
                    (News::Scores, BoardScreen::Box(board)) => boxes::scoreboard(&board, look),
                    (_, BoardScreen::Box(board)) => boxes::picture(&board, look),
                    (News::Scores, BoardScreen::Quackey(board)) => {
                        indented(table_lines(&board.scores.table))
                    }
                    (News::Sheet, BoardScreen::Quackey(board)) => {
                        board.play.iter().map(quackey::sheet).collect()
                    }
                    (_, BoardScreen::Quackey(board)) => {
                        board.play.iter().map(|play| quackey::rack(play, look)).collect()
                    }
                }
            }
        }
    }

    fn prompt(&self, screen: &MatchScreen, again: bool) -> String {
        let look = self.look;
        let scene = match (&screen.board, &screen.asked.question) {
            (BoardScreen::Quackey(board), Question::Word) => {
                board.play.iter().map(|play| quackey::scene(play, again, look)).collect()
            }
            (_, Question::Again) => String::new(),
            _ if again => String::new(),
            (BoardScreen::Box(board), _) => {
                boxes::picture(board, look) + &boxes::scoreboard(board, look)
            }
            (BoardScreen::Quackey(board), _) => format!("\n{}", wrap(&board.briefing.join(" "))),
        };

        let (question, how) = typed_help::prompt(screen);
        let how = if how.is_empty() { how } else { format!(" {DIM}({how}){DIM:#}") };
        format!("{scene}{BOLD}{question}{BOLD:#}{how} > ")
    }

    /// Gives each person's play a screen of its own, where another is to have the same rack.
    fn choose_screen(&mut self, message: &Message<'_>, session: &Session) -> Result<()> {
        let seat = match message {
            Message::Prompt { .. } => {
                let MatchScreen { asked, board, .. } = screen(session);
                let shows_rack = matches!(asked.question, Question::Word | Question::Rack { .. });
                let is_shared =
                    matches!(board, BoardScreen::Quackey(board) if board.is_rack_shared);
                (shows_rack && is_shared).then_some(asked.seat)
            }
            Message::Event(Event::PlayEnd { .. }) | Message::Unfinished => None,
            _ => return Ok(()),
        };
        if seat != self.private_screen.as_ref().map(PrivateScreen::seat) {
            // The old one must be gone before the new one opens.
            self.private_screen = None;
            self.private_screen = seat.map(PrivateScreen::open).transpose()?;
            self.prompted = false;
        }
        Ok(())
    }
}

impl Voice for Text {
    fn say(&mut self, message: Message<'_>, session: &Session) -> Result<()> {
        if self.look.terminal && PrivateScreen::is_possible() {
            self.choose_screen(&message, session)?;
        }

        // On a terminal the player's Enter ends the prompt's line. Nothing else does.
        let unanswered = match message {
            Message::Event(Event::PlayEnd { result, .. }) => result.timed_out,
            Message::Event(Event::Accepted { left_ms, .. }) => *left_ms == Some(0),
            _ => matches!(message, Message::Unfinished),
        };
        let line_end = if self.prompted && (unanswered || !self.look.terminal) { "\n" } else { "" };
        self.prompted = matches!(message, Message::Prompt { .. } | Message::Sure { .. });
        print(&format!("{line_end}{}", self.words(&message, session)))
    }
}

fn screen(session: &Session) -> MatchScreen {
    session.screen(Observer::Host, None, Instant::now())
}

fn line(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}\n")
}

/// A section after a blank line, fitted to a narrow terminal.
fn section(section: &Section) -> String {
    let mut text = format!("\n{}", line(BOLD, &section.title));
    for part in &section.parts {
        text += &match part {
            Part::Sentence(sentence) => wrap(sentence),
            Part::Table(table) => indented(table_lines(table)),
            Part::Words(words) => indented(word_lines(words, WORDS_WIDTH)),
        };
    }
    text
}

fn help(session: &Session, tutor_is_asking: bool) -> String {
    let rules: String =
        wording::how_to_play(&session.opening().settings).iter().map(section).collect();
    let entries = typed_help::entries(session, tutor_is_asking, Instant::now());
    let lines = entries.iter().map(|(typed, effect)| format!("{typed:<14}{effect}"));
    format!("{rules}\n{}{}\n", line(BOLD, "Here you can type"), indented(lines))
}

pub(super) fn ask_players(last: &Players) -> Result<()> {
    print(&format!(
        "{BOLD}Who is playing?{BOLD:#} Give a number, or names and bots, as in Ann, Bob, \
         bot:expert.\nEnter for {last} > "
    ))
}

fn print(text: &str) -> Result<()> {
    let mut out = output::stdout();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}
