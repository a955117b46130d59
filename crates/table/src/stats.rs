//! Lifetime figures, derived from the journals alone.

use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;
use oddsbox_shut_the_box::{Money, Scoring};
use serde::Serialize;

use crate::boxes::accuracy;
use crate::player::identity;
use crate::{AgainstPar, BoxRound, Form, Game, Log, Match, PlayRecord};

/// Everyone's lifetime figures.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// By name, as it was first spelt.
    pub players: BTreeMap<String, PlayerStats>,
}

/// One player's figures.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlayerStats {
    /// In Shut the Box.
    #[serde(rename = "box")]
    pub shut_the_box: BoxStats,
    /// In Quackey.
    pub quackey: QuackeyStats,
}

/// Figures over finished rounds of Shut the Box.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BoxStats {
    /// Rounds, with those that ended before the player's turn.
    pub rounds: u32,
    /// Rounds won or shared.
    pub wins: u32,
    /// Boxes shut.
    pub shuts: u32,
    /// The net of all pots.
    pub winnings_cents: Money,
    /// Choices that were not forced.
    pub decisions: u32,
    /// Those that were as good as any.
    pub best_decisions: u32,
    /// That as a share.
    pub accuracy: Option<f64>,
    /// What the dice gave against other players, in pots.
    pub luck: f64,
    /// What mistakes cost there, in pots.
    pub cost: f64,
    /// What the dice gave in solo play scored by sum, in points.
    pub solo_luck: f64,
    /// What mistakes cost there, in points.
    pub solo_cost: f64,
    /// The faces rolled.
    pub dice: DiceStats,
    /// Accuracy and luck, match by match.
    pub trend: Vec<TrendPoint>,
}

/// How often each face came up, from 1 to 6.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DiceStats {
    /// With these dice.
    pub seen: [u32; 6],
    /// On average, with as many fair ones.
    pub expected: [f64; 6],
}

/// Figures over finished plays of Quackey.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct QuackeyStats {
    /// Plays.
    pub plays: u32,
    /// Matches won against others.
    pub wins: u32,
    /// Words that counted.
    pub words: u32,
    /// The best score of a play.
    pub best_score: Option<i32>,
    /// The scores added up.
    pub total_score: i64,
    /// The pars added up.
    pub total_par: i64,
    /// The one as a share of the other.
    pub share_of_par: Option<f64>,
    /// The share of par, match by match.
    pub trend: Vec<TrendPoint>,
}

/// How one match went.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TrendPoint {
    /// When it began.
    pub started: Timestamp,
    /// Accuracy in Shut the Box, and share of par in Quackey.
    pub skill: f64,
    /// Luck in pots, in Shut the Box against others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub luck: Option<f64>,
}

impl Stats {
    /// The figures of these matches, which come oldest first.
    pub fn of(matches: &[Match]) -> Self {
        let (mut stats, mut spellings) = (Self::default(), HashMap::new());
        for record in matches {
            for (seat, player) in record.players().iter().enumerate() {
                let spelling = spellings.entry(identity(player.name())).or_insert(player.name());
                let own = stats.players.entry((*spelling).to_owned()).or_default();
                match record.log() {
                    Log::Rounds(rounds) => own.shut_the_box.add(record, seat, rounds),
                    Log::Plays(plays) => own.quackey.add(record, player.name(), plays),
                }
            }
        }
        stats
    }
}

impl BoxStats {
    fn add(&mut self, record: &Match, seat: usize, rounds: &[BoxRound]) {
        let name = record.players()[seat].name();
        let finished = || rounds.iter().filter(|round| !round.winners.is_empty());
        for round in finished() {
            self.rounds += 1;
            self.wins += u32::from(round.winners.iter().any(|winner| winner == name));
            self.winnings_cents.0 += round.payouts_cents[seat].0;
            for turn in round.turns.iter().filter(|turn| turn.player == name) {
                self.shuts += u32::from(turn.score == Some(0));
                turn.steps
                    .iter()
                    .flat_map(|step| &step.dice)
                    .for_each(|&face| self.dice.seen[face as usize - 1] += 1);
            }
        }
        self.dice.expected = [f64::from(self.dice.seen.iter().sum::<u32>()) / 6.0; 6];

        let (form, solo) = (Form::of(name, finished()), record.players().len() == 1);
        self.decisions += form.decisions;
        self.best_decisions += form.best_decisions;
        self.accuracy = accuracy(self.best_decisions, self.decisions);
        let by_sum = match record.opening().settings.game {
            Game::Box(game) => game.rules.setup().scoring == Scoring::Sum,
            Game::Quackey(_) => false,
        };
        if !solo {
            self.luck += form.luck;
            self.cost += form.cost;
        } else if by_sum {
            self.solo_luck += form.luck;
            self.solo_cost += form.cost;
        }
        let (started, luck) = (record.opening().started, (!solo).then_some(form.luck));
        self.trend.extend(form.accuracy.map(|skill| TrendPoint { started, skill, luck }));
    }
}

impl QuackeyStats {
    fn add(&mut self, record: &Match, name: &str, plays: &[PlayRecord]) {
        for play in plays.iter().filter(|play| play.player == name) {
            let Some(result) = &play.result else { continue };
            self.plays += 1;
            self.words += play.words.len() as u32;
            self.best_score = self.best_score.max(Some(result.score));
        }
        let won =
            record.winners().is_some_and(|winners| winners.iter().any(|winner| winner == name));
        self.wins += u32::from(won && record.players().len() > 1);

        let AgainstPar { score, par, share_of_par } = AgainstPar::of(name, plays);
        self.total_score += score;
        self.total_par += par;
        self.share_of_par = AgainstPar::new(self.total_score, self.total_par).share_of_par;
        let started = record.opening().started;
        self.trend.extend(share_of_par.map(|skill| TrendPoint { started, skill, luck: None }));
    }
}
