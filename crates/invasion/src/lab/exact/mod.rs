//! Follows the probability of every state. It shares no code with the simulator, so that each can
//! check the other.
//!
//! With one life and no teams, the aliens are alike, and after a turn's fights each has a city to
//! itself. So a state is two sets of cities.

mod chain;
mod error;
mod follow;
mod forecast;
mod last_fight;
mod moves;
mod pairs;
mod state;

use oddsbox_chance::Complaint;

use self::chain::{Chain, MAX_STATES};
use self::error::{not_covered, too_large};
use self::follow::follow;
use self::last_fight::LastFight;
use self::moves::MoveChances;
use self::state::{Branch, Cities, Future, Occupation};
use super::{Estimate, Odds, Spread};
use crate::{End, Fate, Landing, Map, Rules, Setup};

const MAX_CITIES: usize = Cities::BITS as usize;

impl Odds {
    /// The exact odds, for `fight` and `truce` landings with or without advanced technology.
    pub fn exact(map: &Map, rules: Rules) -> Result<Self, Complaint> {
        let setup = rules.0;
        if let Some((key, choice)) = uncovered_rule(setup) {
            return Err(not_covered(key, choice));
        }
        if map.roads.cities() > MAX_CITIES {
            return Err(too_large("cities", MAX_CITIES as u64));
        }

        let moves = MoveChances { roads: &map.roads, advanced_tech: setup.advanced_tech };
        let has_truce = setup.landing == Landing::Truce && setup.aliens > 1;
        if has_truce && setup.max_turns == 0 {
            return Self::of_truce_alone(moves, setup.aliens);
        }

        let mut odds = Self::zero(map.roads.cities());
        if has_truce {
            // The landing's stalemates are found a turn late.
            odds.turns.mean = -moves.chance_of_stalemate_on_landing(setup.aliens);
        }
        let choices = if has_truce { moves.landing_and_first_move() } else { moves.landing() };
        let mut chain = Chain::new(moves);
        let mut first = chain.arrivals(0, std::iter::repeat_n(&choices, setup.aliens as usize))?;
        follow(&mut chain, &first, has_truce.into(), setup.max_turns, &mut odds)?;

        let mut states = chain.into_states();
        if has_truce {
            // One more state stands for the whole of the landing.
            let landed = Branch { to: states.len() as u32, chance: 1.0, has_fight: false };
            states.push((Occupation::default(), Future::GoesOn(first)));
            first = vec![landed];
        }
        let last_fight = LastFight {
            states: &states,
            landing: &first,
            max_turns: setup.max_turns,
            mean: odds.last_fight.estimate.mean,
        };
        [odds.last_fight.median, odds.last_fight.p90] = last_fight.quantiles([0.5, 0.9]);
        Ok(odds)
    }

    /// For a game that stops at its landing, with no fight.
    fn of_truce_alone(moves: MoveChances<'_>, aliens: u32) -> Result<Self, Complaint> {
        let stalled = moves.chance_of_stalemate_on_landing(aliens);
        let apart = moves.pairs(0).chance_of_landing_apart(aliens, MAX_STATES);
        let apart = apart.ok_or_else(|| too_large("states", MAX_STATES as u64))?;

        let mut odds = Self::zero(moves.roads.cities());
        odds.aliens_left.mean = aliens.into();
        odds.ends.extend([(End::Stalemate, stalled), (End::TurnLimit, 1.0 - stalled)]);
        odds.fates.entry(Fate::Isolated).or_default().mean = apart;
        odds.fates.entry(Fate::Undecided).or_default().mean = 1.0 - apart;
        odds.undecided_by_turn.push((0, 1.0 - apart));
        Ok(odds)
    }

    fn zero(cities: usize) -> Self {
        Self {
            cities_destroyed: Estimate::default(),
            aliens_left: Estimate::default(),
            turns: Estimate::default(),
            ends: End::ALL.map(|end| (end, 0.0)).into(),
            cities: vec![0.0; cities],
            teams: Vec::new(),
            last_fight: Spread::default(),
            fates: Fate::ALL.map(|fate| (fate, Estimate::default())).into(),
            undecided_by_turn: Vec::new(),
            trials: None,
        }
    }
}

/// The key of a rule that two sets of cities cannot follow, with its choice where others would do.
fn uncovered_rule(setup: Setup) -> Option<(&'static str, &'static str)> {
    // Allies and enemies differ from their defaults only with teams.
    let Setup {
        landing,
        lives,
        teams,
        mass_teleport,
        aliens: _,
        advanced_tech: _,
        max_turns: _,
        allies: _,
        enemies: _,
    } = setup;
    let uncovered = [
        (landing == Landing::Spread, ("landing", " spread")),
        (lives > 1, ("lives", "")),
        (teams.is_some(), ("teams", "")),
        (mass_teleport.is_some(), ("mass-teleport", "")),
    ];
    uncovered.into_iter().find(|&(is_asked, _)| is_asked).map(|(_, rule)| rule)
}
