use oddsbox_chance::Seat;

use crate::{Language, RuleSet, Rules};

pub const DEFAULT_TARGET: u32 = 5000;
/// The most rounds in a match, unless another number is chosen.
pub const DEFAULT_ROUNDS: u32 = 20;

/// How one seat stands in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub total: i64,
    pub is_vulnerable: bool,
}

/// How a whole match stands. Each seat has one play a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    set: RuleSet,
    language: Language,
    target: u32,
    rounds: Option<u32>,
    standings: Vec<Standing>,
    /// The standings when all had last had as many plays.
    settled: Vec<Standing>,
    plays: usize,
    target_reached: bool,
}

impl Contest {
    /// A match for at least one seat. With `rounds` unset, two or more play at most
    /// [`DEFAULT_ROUNDS`]. One player has no target, and never becomes vulnerable by scoring.
    pub fn new(rules: Rules, seats: usize, target: u32, rounds: Option<u32>) -> Self {
        let standings = vec![Standing { total: 0, is_vulnerable: rules.vulnerable }; seats.max(1)];
        Self {
            set: rules.set,
            language: rules.language,
            target,
            rounds: rounds.or((seats > 1).then_some(DEFAULT_ROUNDS)),
            settled: standings.clone(),
            standings,
            plays: 0,
            target_reached: false,
        }
    }

    /// The round of the next play, from 1.
    pub fn round(&self) -> u32 {
        (self.plays / self.standings.len()) as u32 + 1
    }

    /// The rules of a seat's next play.
    pub fn rules(&self, seat: Seat) -> Rules {
        Rules::new(self.set, self.standings[seat].is_vulnerable).in_language(self.language)
    }

    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// Adds the final score of a seat's play of the round. The seats may finish in any order.
    pub fn record(&mut self, seat: Seat, score: i32) {
        let has_rivals = self.standings.len() > 1;
        let own = &mut self.standings[seat];
        own.total += i64::from(score);
        self.plays += 1;

        if has_rivals {
            own.is_vulnerable |= self.set.vulnerable_from().is_some_and(|from| own.total >= from);
            self.target_reached |= own.total >= self.target.into();
        }
        if self.is_between_rounds() {
            self.settled.clone_from(&self.standings);
        }
    }

    /// Ends the match. A round that only some have played would favour them, so it does not count.
    pub fn end(&mut self) {
        self.standings.clone_from(&self.settled);
    }

    /// A seat's total over the rounds that everybody has played.
    pub fn settled_total(&self, seat: Seat) -> i64 {
        self.settled[seat].total
    }

    fn is_between_rounds(&self) -> bool {
        self.plays.is_multiple_of(self.standings.len())
    }

    /// Whether the player chooses after each play between another and the end.
    pub fn is_open_ended(&self) -> bool {
        self.rounds.is_none()
    }

    /// Whether all have had as many plays, and the match is decided or out of rounds.
    pub fn is_over(&self) -> bool {
        let decided = self.target_reached && self.leaders().len() == 1;
        let is_out_of_rounds = self.rounds.is_some_and(|rounds| self.round() > rounds);
        self.is_between_rounds() && (decided || is_out_of_rounds)
    }

    /// Who would win if the match ended now.
    pub fn leaders(&self) -> Vec<Seat> {
        let best = self.settled.iter().map(|own| own.total).max();
        let seats = Seat::all(self.settled.len());
        seats.filter(|&seat| Some(self.settled_total(seat)) == best).collect()
    }
}
