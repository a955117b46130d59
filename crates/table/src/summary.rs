//! What history and statistics need of a match, so that they need not read its journal again.

use oddsbox_shut_the_box::{Account, Money, Yardstick};
use serde::{Deserialize, Serialize};

use crate::{AgainstPar, BoxRound, Form, Log, Match, Opening, PlayRecord, Players};

/// A match in brief. It holds no word that was played or missed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// How it began.
    pub opening: Opening,
    #[serde(deserialize_with = "Players::deserialize_all")]
    players: Players,
    /// Who won, once it is finished.
    pub winners: Option<Vec<String>>,
    /// The rounds that were begun.
    pub rounds: u32,
    /// Whether no round is under way.
    pub is_between_rounds: bool,
    /// By seat: points in Quackey, and rounds won in Shut the Box.
    pub totals: Vec<i64>,
    /// By seat.
    pub seats: Vec<Figures>,
}

/// One seat's figures in one match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the variants are the games")]
#[allow(clippy::large_enum_variant, reason = "a match has only a few seats")]
#[non_exhaustive]
pub enum Figures {
    Box(BoxFigures),
    Quackey(QuackeyFigures),
}

/// Figures over a seat's finished rounds of Shut the Box.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BoxFigures {
    /// Rounds, with those that ended before the seat's turn.
    pub rounds: u32,
    /// Rounds won or shared.
    pub wins: u32,
    /// Rounds played alone, which are among those wins too.
    pub solo_rounds: u32,
    /// The running total, in a match that keeps them.
    pub points: Option<u64>,
    /// Boxes shut.
    pub shuts: u32,
    /// The lowest score.
    pub best_score: Option<u32>,
    /// The net of all pots.
    pub winnings: Money,
    /// How often each face came up, from 1 to 6.
    pub faces: [u32; 6],
    /// Luck and skill in the rounds that were played to be won.
    #[serde(default, skip_serializing_if = "is_blank")]
    pub for_win: Form,
    /// The same in those that were played for the least score.
    #[serde(default, skip_serializing_if = "is_blank")]
    pub for_score: Form,
    /// The account of the rounds that were played to be won.
    #[serde(default, skip_serializing_if = "is_blank")]
    pub account: Account,
}

/// A match fills one kind of figure or the other, and thousands of summaries are read at a time.
fn is_blank<T: Default + PartialEq>(figures: &T) -> bool {
    *figures == T::default()
}

/// Figures over a seat's finished plays of Quackey.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct QuackeyFigures {
    /// Plays.
    pub plays: u32,
    /// Words that counted.
    pub words: u32,
    /// The best score of a play.
    pub best_score: Option<i32>,
    /// The scores added up.
    pub score: i64,
    /// The pars added up.
    pub par: i64,
}

impl Summary {
    /// Sums up a match as far as it has been played.
    pub fn of(record: &Match) -> Self {
        let rounds = match record.log() {
            Log::Rounds(rounds) => rounds.last().map(|round| round.round),
            Log::Plays(plays) => plays.last().map(|play| play.round),
        };
        let box_seats = record.box_seats();
        let figures = |seat: usize| {
            let name = record.players()[seat].name();
            match record.log() {
                Log::Rounds(rounds) => Figures::Box(BoxFigures {
                    points: box_seats[seat].points,
                    ..BoxFigures::of(seat, name, rounds)
                }),
                Log::Plays(plays) => Figures::Quackey(QuackeyFigures::of(name, plays)),
            }
        };
        Self {
            opening: record.opening().clone(),
            players: record.players().clone(),
            winners: record.winners().map(<[String]>::to_vec),
            rounds: rounds.unwrap_or(0),
            is_between_rounds: record.is_between_rounds(),
            totals: record.totals().to_vec(),
            seats: (0..record.players().len()).map(figures).collect(),
        }
    }

    /// All who have had a seat.
    pub fn players(&self) -> &Players {
        &self.players
    }
}

impl BoxFigures {
    fn of(seat: usize, name: &str, rounds: &[BoxRound]) -> Self {
        let finished = || rounds.iter().filter(|round| round.is_over() && round.seats(name));
        let judged_by = |yardstick| finished().filter(move |round| round.yardstick == yardstick);
        let own_turns = || finished().flat_map(|round| &round.turns).filter(|t| t.player == name);
        let mut figures = Self {
            best_score: own_turns().filter_map(|turn| turn.score).min(),
            for_win: Form::of(name, judged_by(Yardstick::Win)),
            for_score: Form::of(name, judged_by(Yardstick::Score)),
            account: BoxRound::account(name, judged_by(Yardstick::Win)).0,
            ..Self::default()
        };

        for round in finished() {
            figures.rounds += 1;
            figures.solo_rounds += u32::from(round.is_solo());
            figures.wins += u32::from(round.winners.iter().any(|winner| winner == name));
            figures.winnings.0 += round.payouts_cents[seat].0;
        }

        for turn in own_turns() {
            figures.shuts += u32::from(turn.score == Some(0));
            for &face in turn.steps.iter().flat_map(|step| &step.dice) {
                figures.faces[face as usize - 1] += 1;
            }
        }
        figures
    }
}

impl QuackeyFigures {
    fn of(name: &str, plays: &[PlayRecord]) -> Self {
        let AgainstPar { score, par, .. } = AgainstPar::of(name, plays);
        let mut figures = Self { score, par, ..Self::default() };
        for play in plays.iter().filter(|play| play.player == name) {
            let Some(result) = &play.result else { continue };
            figures.plays += 1;
            figures.words += play.words.len() as u32;
            figures.best_score = figures.best_score.max(Some(result.score));
        }
        figures
    }
}
