//! The scoreboard that every front end draws: each round's scores, and how the match stands.

use oddsbox_shut_the_box::{Money, Presence};
use oddsbox_table::{
    BoxBoard, BoxRound, BoxSeat, BoxSettings, Coaching, Match, RoundScores, Seat, called,
};

use super::measure::CoachMeasure;
use crate::play::Mark;
use crate::text::{Grid, join, or_dash};

/// The characters that a small phone has for figures, beside a name.
pub const PHONE_ROOM: usize = 30;

#[derive(Clone, Debug)]
pub struct ScoreSheet {
    /// Those who are still in come first.
    pub lines: Vec<ScoreLine>,
    /// What the column of odds means, if there is one.
    pub odds_explained: Option<&'static str>,
    /// Where to find the rounds before the first that it holds, if there are any.
    pub rounds_left_out: Option<&'static str>,
    /// Whose total is more than their scores, and by how much.
    pub late_starts: Option<String>,
    rounds: Vec<ScoreColumn>,
    standing: Vec<ScoreColumn>,
}

#[derive(Clone, Debug)]
pub struct ScoreLine {
    pub(super) seat: Seat,
    pub name: String,
    /// What follows the name of a player who is no longer in, with its space.
    pub suffix: &'static str,
    pub mark: Mark,
    pub chance: Option<f64>,
}

#[derive(Clone, Debug)]
struct ScoreColumn {
    heading: String,
    cells: Vec<String>,
}

impl ScoreSheet {
    /// `winners` are those of the match, once it is over.
    pub(super) fn of(board: &BoxBoard, game: &BoxSettings, winners: Option<&[String]>) -> Self {
        let round = &board.round;
        let mark = |seat: &BoxSeat| {
            let has_won = match winners {
                Some(winners) => board.seats.len() > 1 && winners.contains(&seat.name),
                None => !round.is_solo() && round.winners.contains(&seat.name),
            };
            if has_won {
                Mark::Winner
            } else if seat.presence != Presence::In {
                Mark::Gone
            } else if !round.is_over() && board.player.as_ref() == Some(&seat.name) {
                Mark::ToPlay
            } else {
                Mark::None
            }
        };

        let odds = match CoachMeasure::in_round(round) {
            _ if round.is_over() || game.coach == Coaching::Off => None,
            CoachMeasure::Pot => {
                Some(("Share", "Share is of this pot, on average with perfect play."))
            }
            CoachMeasure::Chance => {
                Some(("Chance", "Chance is of winning this round, with perfect play."))
            }
            CoachMeasure::Points => None,
        };
        let finished = round.round.saturating_sub(u32::from(!round.is_over()));
        Self::new(&board.seats, &board.recent, finished, odds, board.is_wagered(), mark)
    }

    pub(super) fn of_saved(record: &Match, rounds: &[BoxRound]) -> Self {
        let recent = RoundScores::recent(rounds, record.players());
        let is_wagered = rounds.iter().any(|round| round.pot_cents != Money(0));
        let finished = record.rounds_finished();
        Self::new(&record.box_seats(), &recent, finished, None, is_wagered, |_| Mark::None)
    }

    /// `odds` heads and explains the chances in the present round, if they are to be shown.
    fn new(
        seats: &[BoxSeat],
        recent: &[RoundScores],
        rounds_finished: u32,
        odds: Option<(&str, &'static str)>,
        is_wagered: bool,
        mark: impl Fn(&BoxSeat) -> Mark,
    ) -> Self {
        let mut order: Vec<usize> = (0..seats.len()).collect();
        order.sort_by_key(|&seat| seats[seat].presence != Presence::In);
        let column = |heading: &str, cell: &dyn Fn(usize) -> String| ScoreColumn {
            heading: heading.into(),
            cells: order.iter().map(|&seat| cell(seat)).collect(),
        };

        let mut standing = Vec::new();
        if seats.iter().any(|seat| seat.points.is_some()) {
            standing.push(column("Total", &|seat| or_dash(seats[seat].points)));
        } else if seats.len() > 1 {
            standing.push(column("Won", &|seat| seats[seat].wins.to_string()));
        }
        if let Some((heading, _)) = odds {
            let percent = |chance: f64| format!("{:.0}%", 100.0 * chance);
            standing.push(column(heading, &|seat| or_dash(seats[seat].chance.map(percent))));
        }
        if is_wagered {
            standing.push(column("Winnings", &|seat| format!("{:+}", seats[seat].winnings_cents)));
        }

        let scores = |round: &RoundScores| {
            column(&round.round.to_string(), &|seat| or_dash(round.scores[seat]))
        };
        let line = |place: usize, seat: &BoxSeat| ScoreLine {
            seat: Seat(place),
            name: called(&seat.name),
            suffix: match seat.presence {
                Presence::In => "",
                Presence::Left => " (left)",
                Presence::Out => " (out)",
            },
            mark: mark(seat),
            chance: if odds.is_some() { seat.chance } else { None },
        };
        Self {
            lines: order.iter().map(|&seat| line(seat, &seats[seat])).collect(),
            odds_explained: odds.map(|(_, explained)| explained),
            rounds_left_out: recent
                .first()
                .filter(|first| first.round > 1)
                .map(|_| "The review has the rounds before these."),
            late_starts: late_starts(seats, recent, rounds_finished),
            rounds: recent.iter().map(scores).collect(),
            standing,
        }
    }

    /// The characters that the standing and the latest round need.
    pub fn least_room(&self) -> usize {
        self.standing.iter().chain(self.rounds.last()).map(ScoreColumn::width).sum()
    }

    /// The standing, with as many of the latest rounds as fit in `room` characters beside a name.
    pub fn latest(&self, room: usize) -> Grid {
        let shown = self.rounds[self.first_of_latest(room)..].iter();
        self.table(shown.chain(&self.standing))
    }

    /// The rounds before those, in tables that fit the same room, oldest first.
    pub fn earlier(&self, room: usize) -> Vec<Grid> {
        let mut rest = &self.rounds[..self.first_of_latest(room)];
        let mut tables = Vec::new();
        while !rest.is_empty() {
            let (block, later) = rest.split_at(fitting(rest.iter(), room));
            tables.push(self.table(block.iter()));
            rest = later;
        }
        tables
    }

    fn first_of_latest(&self, room: usize) -> usize {
        let taken: usize = self.standing.iter().map(ScoreColumn::width).sum();
        let shown = fitting(self.rounds.iter().rev(), room.saturating_sub(taken));
        self.rounds.len().saturating_sub(shown)
    }

    fn table<'a>(&self, columns: impl Iterator<Item = &'a ScoreColumn> + Clone) -> Grid {
        let mut headings = vec!["Round"];
        headings.extend(columns.clone().map(|column| column.heading.as_str()));

        let mut table = Grid::of_figures(&headings);
        for (place, line) in self.lines.iter().enumerate() {
            let mut row = vec![format!("{}{}", line.name, line.suffix)];
            row.extend(columns.clone().map(|column| column.cells[place].clone()));
            table.rows.push(row);
        }
        table
    }
}

impl ScoreColumn {
    /// With the space before it. It is never so narrow that it would move as scores come in.
    fn width(&self) -> usize {
        1 + self.cells.iter().map(String::len).fold(self.heading.len().max(2), usize::max)
    }
}

/// It can be told only while the rounds go back to the first.
fn late_starts(seats: &[BoxSeat], rounds: &[RoundScores], finished: u32) -> Option<String> {
    rounds.first().filter(|first| first.round == 1)?;

    let mut sentences = Vec::new();
    for (place, seat) in seats.iter().enumerate() {
        let scores = rounds.iter().take(finished as usize).filter_map(|round| round.scores[place]);
        let start = seat.points?.saturating_sub(scores.map(u64::from).sum());
        if start > 0 {
            sentences
                .push(format!("{}'s total has {start} for the rounds missed.", called(&seat.name)));
        }
    }
    (!sentences.is_empty()).then(|| join(sentences, " "))
}

/// How many of these columns fit in the room, and at least one.
fn fitting<'a>(columns: impl Iterator<Item = &'a ScoreColumn>, room: usize) -> usize {
    let mut used = 0;
    let fits = |column: &&ScoreColumn| {
        used += column.width();
        used <= room
    };
    columns.take_while(fits).count().max(1)
}
