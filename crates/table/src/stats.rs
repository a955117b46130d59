//! Lifetime figures, derived from the journals alone.

use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;
use oddsbox_shut_the_box::{Money, Scoring};
use serde::Serialize;

use crate::player::identity;
use crate::{AgainstPar, BoxFigures, Figures, Game, QuackeyFigures, Skill, Summary};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Stats {
    /// By name, as it was first spelt.
    pub players: BTreeMap<String, PlayerStats>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct PlayerStats {
    #[serde(rename = "box")]
    pub shut_the_box: BoxStats,
    pub quackey: QuackeyStats,
}

/// Figures over finished rounds of Shut the Box.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BoxStats {
    /// Rounds, with those that ended before the player's turn.
    pub rounds: u32,
    /// Rounds won or shared against others.
    pub wins: u32,
    pub solo_rounds: u32,
    pub shuts: u32,
    pub winnings_cents: Money,
    #[serde(flatten)]
    pub skill: Skill,
    /// What everyone's dice gave in rounds that were played to be won, in pots.
    pub luck: f64,
    /// What the others' mistakes gave there.
    pub others_cost: f64,
    /// What mistakes cost there, in pots.
    pub cost: f64,
    /// What the dice gave alone or towards a total, where the score is the sum, in points.
    pub solo_luck: f64,
    /// What mistakes cost there, in points.
    pub solo_cost: f64,
    pub dice: DiceStats,
    /// `accuracy` and `luck`, match by match.
    pub trend: Vec<TrendPoint>,
}

/// How often each face came up, from 1 to 6.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct DiceStats {
    pub seen: [u32; 6],
    /// On average, with as many fair ones.
    pub expected: [f64; 6],
}

/// Figures over finished plays of Quackey.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct QuackeyStats {
    pub plays: u32,
    /// Matches won against others.
    pub wins: u32,
    pub words: u32,
    pub best_score: Option<i32>,
    pub total_score: i64,
    pub total_par: i64,
    /// The one as a share of the other, without the matches on a list that gives no par.
    pub share_of_par: Option<f64>,
    /// The share of par, match by match.
    pub trend: Vec<TrendPoint>,
    #[serde(skip)]
    score_without_par: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct TrendPoint {
    pub started: Timestamp,
    /// Accuracy in Shut the Box, and share of par in Quackey.
    pub skill: f64,
    /// Luck in pots, in Shut the Box against others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub luck: Option<f64>,
}

impl Stats {
    /// The figures of these matches, which come oldest first.
    pub fn of(summaries: &[Summary]) -> Self {
        let mut by_identity: HashMap<String, (&str, PlayerStats)> = HashMap::new();
        for summary in summaries {
            for (player, figures) in summary.players().iter().zip(&summary.seats) {
                let newcomer = || (player.name(), PlayerStats::default());
                let (_, own) = by_identity.entry(identity(player.name())).or_insert_with(newcomer);
                match figures {
                    Figures::Box(figures) => own.shut_the_box.add(summary, figures),
                    Figures::Quackey(figures) => own.quackey.add(summary, player.name(), figures),
                }
            }
        }
        Self { players: by_identity.into_values().map(|(name, own)| (name.into(), own)).collect() }
    }
}

impl BoxStats {
    fn add(&mut self, summary: &Summary, figures: &BoxFigures) {
        self.rounds += figures.rounds;
        self.wins += figures.wins;
        self.solo_rounds += figures.solo_rounds;
        self.shuts += figures.shuts;
        self.winnings_cents.0 += figures.winnings.0;

        for (seen, more) in self.dice.seen.iter_mut().zip(figures.faces) {
            *seen += more;
        }
        self.dice.expected = [f64::from(self.dice.seen.iter().sum::<u32>()) / 6.0; 6];

        self.add_luck(summary, figures);
        self.add_skill(summary, figures);
    }

    fn add_luck(&mut self, summary: &Summary, figures: &BoxFigures) {
        self.luck += figures.for_win.luck;
        self.cost += figures.cost_for_win;
        self.others_cost += figures.for_win.others_cost;

        let is_scored_by_sum = matches!(
            summary.opening.settings.game,
            Game::Box(game) if game.rules.setup().scoring == Scoring::Sum
        );
        if is_scored_by_sum {
            self.solo_luck += figures.luck_for_score;
            self.solo_cost += figures.cost_for_score;
        }
    }

    fn add_skill(&mut self, summary: &Summary, figures: &BoxFigures) {
        self.skill += figures.skill;

        if let Some(skill) = figures.skill.accuracy {
            let was_played_to_win =
                figures.points.is_none() && figures.rounds > figures.solo_rounds;
            let luck = was_played_to_win.then_some(figures.for_win.luck);
            self.trend.push(TrendPoint { started: summary.opening.started, skill, luck });
        }
    }
}

impl QuackeyStats {
    fn add(&mut self, summary: &Summary, name: &str, figures: &QuackeyFigures) {
        self.plays += figures.plays;
        self.words += figures.words;
        self.best_score = self.best_score.max(figures.best_score);

        let won = summary.winners.iter().flatten().any(|winner| winner == name);
        self.wins += u32::from(won && summary.players().len() > 1);

        self.total_score += figures.score;
        self.total_par += figures.par;
        if figures.par == 0 && !is_in_english(summary) {
            self.score_without_par += figures.score;
        }
        let score_with_par = self.total_score - self.score_without_par;
        self.share_of_par = AgainstPar::new(score_with_par, self.total_par).share_of_par;

        if let Some(skill) = AgainstPar::new(figures.score, figures.par).share_of_par {
            self.trend.push(TrendPoint { started: summary.opening.started, skill, luck: None });
        }
    }
}

fn is_in_english(summary: &Summary) -> bool {
    let game = &summary.opening.settings.game;
    matches!(game, Game::Quackey(game) if game.word_list.language().is_english())
}
