//! What history and statistics need of a match, so that they need not read its journal again.

use oddsbox_chance::Seat;
use oddsbox_shut_the_box::{Account, Money, Yardstick};
use serde::{Deserialize, Serialize};

use crate::{
    AgainstPar, Aliases, BoxRound, Log, Match, Opening, PlayRecord, Players, Sighting, Skill,
    is_same_player,
};

/// A match in brief. It holds no word that was played or missed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub opening: Opening,
    #[serde(deserialize_with = "Players::deserialize_all")]
    players: Players,
    pub winners: Option<Vec<String>>,
    /// Who won, or would if it ended now.
    pub leaders: Vec<Seat>,
    /// The rounds that were begun.
    pub rounds: u32,
    pub stage: Stage,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sighting: Option<Sighting>,
    /// By seat.
    pub seats: Vec<Figures>,
}

/// How far a match has got, by its rolls and racks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// Nothing has happened.
    Empty,
    /// No round is over, and the first is under way.
    InFirstRound,
    /// A later round is under way.
    InLaterRound,
    /// Nothing has happened since the end of a round.
    AfterRound,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(clippy::large_enum_variant, reason = "a match has only a few seats")]
pub enum Figures {
    Box(BoxFigures),
    Quackey(QuackeyFigures),
}

/// Figures over a seat's finished rounds of Shut the Box.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BoxFigures {
    /// Rounds, with those that ended before the seat's turn.
    pub rounds: u32,
    /// Rounds won or shared against others.
    pub wins: u32,
    pub solo_rounds: u32,
    /// The running total, in a match that keeps them.
    pub points: Option<u64>,
    pub shuts: u32,
    /// The lowest score.
    pub best_score: Option<u32>,
    pub winnings: Money,
    /// How often each face came up, from 1 to 6.
    pub faces: [u32; 6],
    pub skill: Skill,
    /// The account of the rounds that were played to be won.
    #[serde(default, skip_serializing_if = "is_blank")]
    pub for_win: Account,
    /// What its own dice gave in those that were played for the least score.
    pub luck_for_score: f64,
    /// What its choices gave away in those.
    pub cost_for_score: f64,
    /// What they gave away in the rounds that were played to be won.
    pub cost_for_win: f64,
}

/// A match fills one kind of figure or the other, and thousands of summaries are read at a time.
fn is_blank(account: &Account) -> bool {
    *account == Account::default()
}

/// Figures over a seat's finished plays of Quackey.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct QuackeyFigures {
    pub plays: u32,
    pub words: u32,
    pub best_score: Option<i32>,
    pub score: i64,
    pub par: i64,
    /// What counts towards winning: the score without any round that is not over.
    pub total: i64,
}

impl Summary {
    pub fn of(record: &Match) -> Self {
        let rounds = match record.log() {
            Log::Rounds(rounds) => rounds.last().map(|round| round.round),
            Log::Plays(plays) => plays.last().map(|play| play.round),
        };
        let box_seats = record.box_seats();
        let figures = |seat: Seat| {
            let name = record.players()[seat].name();
            match record.log() {
                Log::Rounds(rounds) => Figures::Box(BoxFigures {
                    points: box_seats[seat].points,
                    ..BoxFigures::of(seat, name, rounds)
                }),
                Log::Plays(plays) => Figures::Quackey(QuackeyFigures {
                    total: record.total(seat),
                    ..QuackeyFigures::of(name, plays)
                }),
            }
        };
        Self {
            opening: record.opening().clone(),
            players: record.players().clone(),
            winners: record.winners().map(<[String]>::to_vec),
            leaders: record.leaders(),
            rounds: rounds.unwrap_or(0),
            stage: Stage::of(record),
            sighting: record.sighting(),
            seats: record.players().seats().map(figures).collect(),
        }
    }

    /// One line of JSON, for a cache.
    pub fn to_line(&self) -> Option<String> {
        serde_json::to_string(self).ok()
    }

    /// Unless the line is damaged.
    pub fn from_line(line: &str) -> Option<Self> {
        serde_json::from_str(line).ok().filter(Self::is_whole)
    }

    fn is_whole(&self) -> bool {
        let seats = self.players.len();
        self.seats.len() == seats && self.leaders.iter().all(|seat| seat.0 < seats)
    }

    /// All who have had a seat.
    pub fn players(&self) -> &Players {
        &self.players
    }

    /// Whether this player has had a seat, however the name is capitalised.
    pub fn has_player(&self, name: &str) -> bool {
        self.players.iter().any(|player| is_same_player(player.name(), name))
    }

    /// As `match-end` has it: points in Quackey, and rounds won or played alone in Shut the Box.
    /// Until the end, the points are those of every finished play.
    pub fn total(&self, seat: Seat) -> i64 {
        match &self.seats[seat] {
            Figures::Box(own) => (own.wins + own.solo_rounds).into(),
            Figures::Quackey(own) if self.winners.is_none() => own.score,
            Figures::Quackey(own) => own.total,
        }
    }

    /// Whether it was left part of the way through. A lone player may stop after any round.
    pub fn is_broken_off(&self) -> bool {
        let has_result = self.players.len() == 1 && self.stage == Stage::AfterRound;
        self.winners.is_none() && self.stage != Stage::Empty && !has_result
    }

    pub fn rename(&mut self, aliases: &Aliases) {
        if aliases.is_empty() {
            return;
        }
        aliases.apply_to_players(&mut self.players);
        aliases.apply_to_players(&mut self.opening.settings.players);
        self.winners.iter_mut().flatten().for_each(|name| aliases.apply(name));
    }
}

impl Stage {
    fn of(record: &Match) -> Self {
        // The last round in which anything has happened, and whether that is over.
        let latest = match record.log() {
            Log::Rounds(rounds) => {
                let has_roll = |round: &&BoxRound| round.turns.iter().any(|t| !t.steps.is_empty());
                rounds.iter().rfind(has_roll).map(|round| (round.round, round.is_over()))
            }
            Log::Plays(plays) => plays.last().map(|last| {
                let finished =
                    |play: &&PlayRecord| play.round == last.round && play.result.is_some();
                (last.round, plays.iter().filter(finished).count() == record.players().len())
            }),
        };
        match latest {
            None => Self::Empty,
            Some((_, true)) => Self::AfterRound,
            Some((1, false)) => Self::InFirstRound,
            Some((_, false)) => Self::InLaterRound,
        }
    }
}

impl BoxFigures {
    fn of(seat: Seat, name: &str, rounds: &[BoxRound]) -> Self {
        let finished = || rounds.iter().filter(|round| round.is_over() && round.seats(name));
        let judged_by = |yardstick| finished().filter(move |round| round.yardstick == yardstick);
        let own_turns = || finished().flat_map(|round| &round.turns).filter(|t| t.player == name);
        let mut figures = Self {
            best_score: own_turns().filter_map(|turn| turn.score).min(),
            skill: Skill::of(name, finished()),
            for_win: BoxRound::account(name, judged_by(Yardstick::Win)).0,
            luck_for_score: BoxRound::rolls(name, judged_by(Yardstick::Score))
                .fold(0.0, |sum, roll| sum + roll.luck),
            cost_for_score: BoxRound::cost(name, judged_by(Yardstick::Score)),
            cost_for_win: BoxRound::cost(name, judged_by(Yardstick::Win)),
            ..Self::default()
        };

        for round in finished() {
            figures.rounds += 1;
            if round.is_solo() {
                figures.solo_rounds += 1;
            } else if round.winners.iter().any(|winner| winner == name) {
                figures.wins += 1;
            }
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
