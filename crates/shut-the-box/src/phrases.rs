//! Each rule in a player's words. They are here so that a rule without them does not compile.

use crate::{MatchBy, OneDie, Rules, Scoring, Setup, Tiles, Victory};

impl OneDie {
    pub fn label(self) -> &'static str {
        match self {
            Self::HighShut => "Allowed once 7 and up are shut",
            Self::HighShutForced => "Forced once 7 and up are shut",
            Self::LowTotal => "Allowed once 6 or less is open",
            Self::LowTotalForced => "Forced once 6 or less is open",
            Self::Never => "Never: always two dice",
        }
    }

    fn summary(self, start: Tiles) -> String {
        match (self, high_tiles(start)) {
            (Self::HighShut, Some(high)) => format!("one die once {high} shut"),
            (Self::HighShut, None) => "one die or two".into(),
            (Self::HighShutForced, Some(high)) => format!("only one die once {high} shut"),
            (Self::HighShutForced, None) => "always one die".into(),
            (Self::LowTotal, _) => "one die once 6 or less is open".into(),
            (Self::LowTotalForced, _) => "only one die once 6 or less is open".into(),
            (Self::Never, _) => "always two dice".into(),
        }
    }

    fn explanation(self, start: Tiles) -> String {
        let low = "Once the open tiles add up to 6 or less";
        match (self, high_tiles(start)) {
            (Self::HighShut, Some(high)) => {
                format!("Once {high} shut, you may roll one die in place of two.")
            }
            (Self::HighShut, None) => "You may roll one die or two.".into(),
            (Self::HighShutForced, Some(high)) => format!("Once {high} shut, you roll one die."),
            (Self::HighShutForced, None) => "You always roll one die.".into(),
            (Self::LowTotal, _) => format!("{low}, you may roll one die in place of two."),
            (Self::LowTotalForced, _) => format!("{low}, you roll one die."),
            (Self::Never, _) => "You always roll two dice.".into(),
        }
    }
}

/// The tiles that one die cannot reach, with their verb, if a turn starts with any.
fn high_tiles(start: Tiles) -> Option<String> {
    let high = start.without(Tiles::up_to(6));
    match high.count() {
        0 => None,
        1 => Some(format!("{high} is")),
        _ => Some(format!("{} are", in_words(high))),
    }
}

/// "7", "7, 8 and 9", or for a longer run "7 to 12".
fn in_words(tiles: Tiles) -> String {
    let numbers = Vec::from(tiles);
    let Some((last, others @ [first, ..])) = numbers.split_last() else { return tiles.to_string() };

    let is_run = usize::from(last - first) == others.len();
    if is_run && numbers.len() > 3 {
        return format!("{first} to {last}");
    }

    let others: Vec<String> = others.iter().map(u8::to_string).collect();
    format!("{} and {last}", others.join(", "))
}

impl Scoring {
    /// How these open tiles come to their score, as in "4 + 8 = 12".
    pub fn reckoning(self, open: Tiles, score: u32) -> String {
        let tiles: Vec<String> = open.iter().map(|tile| tile.to_string()).collect();
        match (self, tiles.len()) {
            (Self::Sum | Self::Digits, 1) => format!("{score} is left open"),
            (Self::Sum, _) => format!("{} = {score}", tiles.join(" + ")),
            (Self::Digits, _) => format!("The open tiles spell {score}"),
            (Self::Count, 1) => "1 tile is left open".into(),
            (Self::Count, _) => format!("{score} tiles are left open"),
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Sum => "Add up the open tiles",
            Self::Count => "Count the open tiles",
            Self::Digits => "Read them as digits: 1, 2, 5 is 125",
        }
    }

    /// The usual scoring goes without saying.
    fn summary(self) -> Option<&'static str> {
        match self {
            Self::Sum => None,
            Self::Count => Some("a point for each open tile"),
            Self::Digits => Some("open tiles read as digits"),
        }
    }

    fn explanation(self) -> &'static str {
        match self {
            Self::Sum => "what the open tiles add up to",
            Self::Count => "the number of tiles left open",
            Self::Digits => "the number that the open tiles spell (1, 2 and 5 score 125)",
        }
    }
}

impl MatchBy {
    pub fn label(self) -> &'static str {
        match self {
            Self::Rounds => "The most rounds won",
            Self::Total => "The lowest total of scores",
        }
    }
}

impl Victory {
    /// For a line of rules. The usual way goes without saying.
    pub fn summary(self) -> Option<String> {
        match self {
            Self::MostRounds => None,
            Self::LowestTotal => Some("lowest total wins".into()),
            Self::LastIn(limit) => Some(format!("out at {limit}")),
        }
    }

    /// A sentence that is short enough for any scoreboard.
    pub fn caption(self) -> String {
        match self {
            Self::MostRounds => "The most rounds won take the match.".into(),
            Self::LowestTotal => "The lowest total takes the match.".into(),
            Self::LastIn(limit) => format!("Out at {limit}: the last player left wins."),
        }
    }

    /// How a round and the match are won. `end` says when the match ends, as in "when you stop".
    pub fn explanation(self, end: &str) -> Vec<String> {
        let for_total = "Each player takes one turn a round at a fresh box, and adds the score to \
                         their total. Shutting every tile scores 0, and play goes on. The round's \
                         lowest score takes any pot, and ties share.";
        match self {
            Self::MostRounds => vec![
                "Each player takes one turn at a fresh box. The lowest score wins the round and \
                 any pot, ties share, and shutting every tile wins at once."
                    .into(),
                format!("The match goes to whoever has won the most rounds {end}."),
            ],
            Self::LowestTotal => {
                vec![for_total.into(), format!("The match goes to the lowest total {end}.")]
            }
            Self::LastIn(limit) => vec![
                for_total.into(),
                format!(
                    "After each round, whoever has reached {limit} is out, and the last player left \
                     wins the match. If all who are left go out together, or several are still in \
                     {end}, the lowest total among them wins."
                ),
            ],
        }
    }
}

impl Rules {
    /// The rules in one line for a player.
    ///
    /// ```
    /// let rules = oddsbox_shut_the_box::Rules::default();
    /// assert_eq!(rules.summary(), "9 tiles, one die once 7, 8 and 9 are shut");
    /// ```
    pub fn summary(self) -> String {
        let Setup { tiles, one_die, scoring, max_shut, start } = self.setup();
        let mut parts = vec![format!("{tiles} tiles")];
        parts.extend(start.map(|start| format!("starting with {} open", in_words(start))));
        parts.push(one_die.summary(self.start()));
        parts.extend(scoring.summary().map(String::from));
        parts.extend(max_shut.map(|most| format!("at most {most} shut at a time")));
        parts.join(", ")
    }

    /// How a turn is played and scored, a paragraph at a time.
    pub fn explanation(self) -> Vec<String> {
        let Setup { tiles: _, one_die, scoring, max_shut, start } = self.setup();
        let opening = start.map_or(String::new(), |start| {
            format!("A turn starts with {} open. ", in_words(start))
        });
        let limit = max_shut.map_or(String::new(), |most| format!(", at most {most} at a time"));
        vec![
            format!(
                "{opening}Roll, then shut open tiles that add up to the roll{limit}. Go on until \
                 nothing fits."
            ),
            format!("Your score is {}, and the lower the better.", scoring.explanation()),
            one_die.explanation(self.start()),
        ]
    }
}
