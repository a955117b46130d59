use oddsbox_chance::Complaint;
use serde::Serialize;

use super::contest::Standings;
use super::spread::spread;
use super::{Fraction, Goal, Solver};
use crate::{Bot, Stakes};

/// The odds of a fresh box.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// The chance to shut the box, playing for that.
    pub shut: f64,
    pub shut_exact: Fraction,
    /// The expected score, playing for that.
    pub score: f64,
    pub score_exact: Fraction,
    /// Each seat's share of the pot when all play perfectly. Empty for one player.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<f64>,
    /// The final scores that can occur when playing for the least score, lowest first.
    pub spread: Vec<ScoreChance>,
    /// How each bot does, weakest first.
    pub bots: Vec<BotReport>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ScoreChance {
    pub score: u32,
    pub chance: f64,
}

/// What a bot achieves, and what it gives up against best play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct BotReport {
    pub bot: Bot,
    /// Its chance to shut the box, from the first seat.
    pub shut: f64,
    /// Its expected score, from the first seat.
    pub score: f64,
    /// How far that is above the least expected score.
    pub score_lost: f64,
    /// Its share of the pot against perfect players, averaged over the seats.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub share: Option<f64>,
    /// How far that is below a perfect player's share.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub share_lost: Option<f64>,
}

impl Solver {
    pub fn report(&self, players: usize) -> Result<Report, Complaint> {
        let opening = Stakes::new(None, players.saturating_sub(1))?;
        let start = self.graph.rules.start();
        let (for_shut, for_score) = (self.strategy(Goal::Shut), self.for_score());
        let for_win = (players > 1).then(|| self.strategy(Goal::Win(opening)));
        let ends_of = |bot: Bot| {
            spread(bot.policy(for_score, for_win.as_ref().unwrap_or(for_score)), start, None)
        };
        let ends =
            [Bot::Novice, Bot::Casual, Bot::Expert, Bot::Perfect].map(|bot| (bot, ends_of(bot)));
        let [_, _, (_, expert_ends), (_, perfect_ends)] = &ends;

        let seats = if players > 1 { self.seats(opening, perfect_ends) } else { Vec::new() };
        let least_score = self.mean_score(expert_ends);
        let rate = |(bot, ends): &(Bot, Vec<f64>)| {
            let fair = 1.0 / players as f64;
            let share = (players > 1).then(|| match bot {
                Bot::Perfect => fair,
                _ => self.share_over_seats(&seats, ends),
            });
            let score = self.mean_score(ends);
            let (score_lost, share_lost) = (score - least_score, share.map(|share| fair - share));
            BotReport { bot: *bot, shut: ends[0], score, score_lost, share, share_lost }
        };
        let scores = self.graph.scores.iter().zip(expert_ends).filter(|&(_, &chance)| chance > 0.0);
        Ok(Report {
            shut: for_shut.value(start, None),
            shut_exact: for_shut.fraction(),
            score: for_score.value(start, None),
            score_exact: for_score.fraction(),
            spread: scores.map(|(&score, &chance)| ScoreChance { score, chance }).collect(),
            bots: ends.iter().map(rate).collect(),
            seats: seats.iter().map(|&(share, _)| share).collect(),
        })
    }

    /// Each seat's share with perfect play, and the standings that it may face.
    fn seats(&self, opening: Stakes, first_ends: &[f64]) -> Vec<(f64, Standings)> {
        let mut seats = vec![(self.contest.share(opening, first_ends), vec![(None, 1.0)])];
        let mut faced = self.contest.after_turn(None, first_ends);
        for after in (0..opening.after).rev() {
            let (share, left) = self.contest.play_seat(&faced, after);
            seats.push((share, std::mem::replace(&mut faced, left)));
        }
        seats
    }

    /// The mean share of a player whose turns end by `ends` whatever the lead.
    fn share_over_seats(&self, seats: &[(f64, Standings)], ends: &[f64]) -> f64 {
        let shares = seats.iter().rev().enumerate().flat_map(|(after, (_, faced))| {
            faced.iter().map(move |&(lead, chance)| {
                chance * self.contest.share(Stakes { lead, after }, ends)
            })
        });
        shares.sum::<f64>() / seats.len() as f64
    }

    fn mean_score(&self, ends: &[f64]) -> f64 {
        self.graph.scores.iter().zip(ends).map(|(&score, chance)| f64::from(score) * chance).sum()
    }
}
