use crate::quackey::Verdict;
use crate::text::Section;

/// One thing to tell a player who follows a match line by line.
#[derive(Clone, Debug)]
pub enum News {
    /// A round begins.
    Heading(String),
    /// Somebody's turn begins.
    Entrance(String),
    Plain(String),
    /// How a play, a round or the match came out.
    Result(String),
    Celebration(String),
    Alarm(String),
    Coach(String),
    /// Where to find more.
    Aside(String),
    Verdict(Verdict),
    Section(Section),
    /// The place for a picture of the box, or of the rack.
    Pieces,
    /// The place for Quackey's sheet.
    Sheet,
    /// The place for the scoreboard.
    Scores,
}
