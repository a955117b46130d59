use crate::{Language, RuleSet, Rules};

/// The total that wins a match, unless another is chosen.
pub const DEFAULT_TARGET: u32 = 5000;
/// The most rounds in a match, unless another number is chosen.
pub const DEFAULT_ROUNDS: u32 = 20;

/// The totals of a match. Seats count from 0, and play in a fixed order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    set: RuleSet,
    language: Language,
    target: u32,
    rounds: Option<u32>,
    totals: Vec<i64>,
    vulnerable: Vec<bool>,
    plays: usize,
    target_reached: bool,
}

impl Contest {
    /// A match for at least one seat. With `rounds` unset, two or more play at most
    /// [`DEFAULT_ROUNDS`]. One player has no target, and never becomes vulnerable by scoring.
    pub fn new(rules: Rules, seats: usize, target: u32, rounds: Option<u32>) -> Self {
        Self {
            set: rules.set,
            language: rules.language,
            target,
            rounds: rounds.or((seats > 1).then_some(DEFAULT_ROUNDS)),
            totals: vec![0; seats.max(1)],
            vulnerable: vec![rules.vulnerable; seats.max(1)],
            plays: 0,
            target_reached: false,
        }
    }

    /// The seat that plays next.
    pub fn to_play(&self) -> usize {
        self.plays % self.totals.len()
    }

    /// The round of the next play, from 1.
    pub fn round(&self) -> u32 {
        (self.plays / self.totals.len()) as u32 + 1
    }

    /// The rules of a seat's next play.
    pub fn rules(&self, seat: usize) -> Rules {
        Rules::new(self.set, self.vulnerable.get(seat) == Some(&true)).in_language(self.language)
    }

    /// The totals by seat.
    pub fn totals(&self) -> &[i64] {
        &self.totals
    }

    /// Adds the final score of the next play.
    pub fn record(&mut self, score: i32) {
        self.record_for(self.to_play(), score);
    }

    /// Adds the final score of a seat's one play of the round, where they finish in any order.
    pub fn record_for(&mut self, seat: usize, score: i32) {
        self.totals[seat] += i64::from(score);
        self.plays += 1;
        if self.totals.len() > 1 {
            self.vulnerable[seat] |=
                self.set.vulnerable_from().is_some_and(|from| self.totals[seat] >= from);
            self.target_reached |= self.totals[seat] >= self.target.into();
        }
    }

    /// Whether the player chooses after each play between another and the end.
    pub fn is_open_ended(&self) -> bool {
        self.rounds.is_none()
    }

    /// Whether all have had as many plays, and the match is decided or out of rounds.
    pub fn is_over(&self) -> bool {
        let decided = self.target_reached && self.leaders().len() == 1;
        self.to_play() == 0 && (decided || self.rounds.is_some_and(|rounds| self.round() > rounds))
    }

    /// The seats with the highest total.
    pub fn leaders(&self) -> Vec<usize> {
        let best = self.totals.iter().max();
        (0..self.totals.len()).filter(|&seat| self.totals.get(seat) == best).collect()
    }
}
