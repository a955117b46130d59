//! Follows the probability of every state. It shares no code with the simulator, so that each can
//! check the other.
//!
//! With one life and no teams, the aliens are alike, and after a turn's fights each has a city to
//! itself. So a state is two sets of cities.

mod forecast;
mod last_fight;
mod pairs;
mod state;

use hashbrown::HashMap;

use self::last_fight::LastFight;
use self::pairs::Pairs;
use self::state::{Cities, Future, NEGLIGIBLE, State, members, steps_for};
use super::{Estimate, Odds, Spread};
use crate::{End, Fate, Landing, Map, Rules, Setup};

const MAX_CITIES: usize = 64;
const MAX_STATES: usize = 250_000;
/// Working out where the aliens can go is dear, and following the chances afterwards is cheap.
const MAX_BRANCHES: u64 = 40_000_000;
const MAX_FLOWS: u64 = 1_500_000_000;
/// The first turn on which the steps to come are forecast. It is tried again at each double.
const FIRST_FORECAST: u32 = 8;
/// A smaller change in the chance to be undecided is left out of the timeline.
const LEAST_CHANGE: f64 = 1e-9;

/// Why the exact odds are out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExactError {
    /// The flag of a rule that is not covered.
    #[error("--exact does not cover {0}; use --trials in its place")]
    Rule(&'static str),
    /// What there is too much of, and the limit.
    #[error("--exact is past its limit of {1} {0}; use --trials in its place")]
    TooLarge(&'static str, u64),
}

/// Where one alien may go, and how likely each city is.
type Choices = Vec<(usize, f64)>;

/// States in the order in which they were met, each with something known of it. Summing in that
/// order, and not the hash table's, gives the same bits in every run.
struct States<T> {
    places: HashMap<State, u32>,
    list: Vec<(State, T)>,
}

impl<T: Default> States<T> {
    fn new() -> Self {
        Self { places: HashMap::new(), list: Vec::new() }
    }

    fn place(&mut self, state: State) -> Result<usize, ExactError> {
        let place = *self.places.entry(state).or_insert(self.list.len() as u32) as usize;
        if place == MAX_STATES {
            return Err(ExactError::TooLarge("states", MAX_STATES as u64));
        } else if place == self.list.len() {
            self.list.push((state, T::default()));
        }
        Ok(place)
    }
}

struct Chain<'a> {
    map: &'a Map,
    rules: Rules,
    states: States<Future>,
    branches: u64,
    /// By the cities that have fallen.
    pairs: HashMap<Cities, Pairs>,
    /// By state, once it has been foreseen: whether its aliens can never meet.
    is_isolated: Vec<bool>,
}

/// The chance to be in a state on some turn.
#[derive(Clone, Copy, Default)]
struct Weight {
    chance: f64,
    /// The sum, over the ways to get there, of their chance times the turn of their latest fight.
    last_fight: f64,
}

impl Odds {
    /// The exact odds, for `fight` and `truce` landings with or without advanced technology.
    pub fn exact(map: &Map, rules: Rules) -> Result<Self, ExactError> {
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
        } = rules.0;
        let uncovered = [
            (landing == Landing::Spread, "--landing spread"),
            (lives > 1, "--lives"),
            (teams.is_some(), "--teams"),
            (mass_teleport.is_some(), "--mass-teleport"),
        ];
        if let Some((_, flag)) = uncovered.into_iter().find(|&(asked, _)| asked) {
            return Err(ExactError::Rule(flag));
        }
        if map.roads.cities() > MAX_CITIES {
            return Err(ExactError::TooLarge("cities", MAX_CITIES as u64));
        }
        Chain {
            map,
            rules,
            states: States::new(),
            branches: 0,
            pairs: HashMap::new(),
            is_isolated: Vec::new(),
        }
        .odds()
    }
}

impl Chain<'_> {
    fn odds(mut self) -> Result<Odds, ExactError> {
        let (cities, setup) = (self.map.roads.cities(), self.rules.0);
        let mut odds = Odds {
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
        };
        let mut first_choices: Choices =
            (0..cities).map(|city| (city, 1.0 / cities as f64)).collect();
        let mut first_turn = 0;
        if setup.landing == Landing::Truce && setup.aliens > 1 {
            let stalled = self.chance_of_stalemate_on_landing();
            if setup.max_turns == 0 {
                odds.aliens_left.mean = setup.aliens.into();
                odds.ends.extend([(End::Stalemate, stalled), (End::TurnLimit, 1.0 - stalled)]);
                let apart = self.pairs(0).chance_of_landing_apart(setup.aliens, MAX_STATES);
                let apart = apart.ok_or(ExactError::TooLarge("states", MAX_STATES as u64))?;
                odds.fates.entry(Fate::Isolated).or_default().mean = apart;
                odds.fates.entry(Fate::Undecided).or_default().mean = 1.0 - apart;
                odds.undecided_by_turn.push((0, 1.0 - apart));
                return Ok(odds);
            }
            // Nobody has fought, so the landing and the first move are one step. That finds the
            // landing's stalemates a turn late.
            (first_turn, odds.turns.mean) = (1, -stalled);
            first_choices.iter_mut().for_each(|choice| choice.1 = 0.0);
            for (to, chance) in (0..cities).flat_map(|city| self.choices(city, 0)) {
                first_choices[to].1 += chance / cities as f64;
            }
        }
        let first = self.arrivals(0, std::iter::repeat_n(&first_choices, setup.aliens as usize))?;
        self.follow(&first, first_turn, &mut odds)?;
        self.add_quantiles(first, first_turn, &mut odds.last_fight);
        Ok(odds)
    }

    fn follow(
        &mut self,
        first: &[(u32, f64)],
        first_turn: u32,
        odds: &mut Odds,
    ) -> Result<(), ExactError> {
        let weighed = |&(place, chance): &(u32, f64)| {
            let fought = self.states.list[place as usize].0.fallen != 0;
            let last_fight = if fought { chance * f64::from(first_turn) } else { 0.0 };
            (place, Weight { chance, last_fight })
        };
        let mut live: Vec<(u32, Weight)> = first.iter().map(weighed).collect();

        let (mut next, mut reached, mut flows) = (Vec::new(), Vec::new(), 0);
        for turn in first_turn..=self.rules.0.max_turns {
            let last = turn == self.rules.0.max_turns;
            let mut undecided = 0.0;
            for (place, weight) in live.drain(..).filter(|(_, weight)| weight.chance > NEGLIGIBLE) {
                self.foresee(place as usize, last)?;
                next.resize(self.states.list.len(), Weight::default());
                let (state, future) = &self.states.list[place as usize];
                let is_isolated = self.is_isolated[place as usize];
                if !is_isolated && !matches!(future, Future::Ends(_)) {
                    undecided += weight.chance;
                }

                match future {
                    Future::Ends(end) => odds.settle(*state, *end, is_isolated, turn, weight),
                    Future::GoesOn(outcomes) if !last => {
                        flows += steps_for(outcomes);
                        let after_fight = weight.chance * f64::from(turn + 1);
                        for &(to, odds) in outcomes {
                            let sum = &mut next[to as usize];
                            if sum.chance == 0.0 {
                                reached.push(to);
                            }
                            let fights = self.states.list[to as usize].0.fallen != state.fallen;
                            sum.chance += weight.chance * odds;
                            sum.last_fight +=
                                odds * if fights { after_fight } else { weight.last_fight };
                        }
                    }
                    _ => odds.settle(*state, End::TurnLimit, is_isolated, turn, weight),
                }
            }
            odds.note_undecided(turn, undecided);

            live.extend(
                reached.drain(..).map(|place| (place, std::mem::take(&mut next[place as usize]))),
            );
            if flows > MAX_FLOWS || self.must_pass_limit(&live, turn, MAX_FLOWS - flows) {
                return Err(ExactError::TooLarge(
                    "steps (a lower --max-turns takes fewer)",
                    MAX_FLOWS,
                ));
            } else if live.is_empty() {
                break;
            }
        }
        Ok(())
    }

    fn add_quantiles(mut self, first: Vec<(u32, f64)>, first_turn: u32, spread: &mut Spread) {
        let mut landing = first;
        if first_turn > 0 {
            // One more state stands for the whole of a truce's landing.
            let place = self.states.list.len() as u32;
            self.states.list.push((State::default(), Future::GoesOn(landing)));
            landing = vec![(place, 1.0)];
        }
        let last_fight = LastFight {
            states: &self.states.list,
            landing: &landing,
            max_turns: self.rules.0.max_turns,
            mean: spread.estimate.mean,
        };
        [spread.median, spread.p90] = last_fight.quantiles([0.5, 0.9]);
    }

    /// Whether the turns after this one are sure to take more steps than are left.
    fn must_pass_limit(&self, live: &[(u32, Weight)], turn: u32, steps_left: u64) -> bool {
        if turn < FIRST_FORECAST || !turn.is_power_of_two() {
            return false;
        }
        // The last turn takes no steps.
        let turns_left = self.rules.0.max_turns.saturating_sub(turn + 1);
        let live: Vec<_> = live.iter().map(|&(place, weight)| (place, weight.chance)).collect();
        forecast::must_take_more(&self.states.list, &live, turns_left, steps_left)
    }

    /// Works out whether a state is an end and, unless it is on the last turn, what follows it.
    fn foresee(&mut self, place: usize, last: bool) -> Result<(), ExactError> {
        let (state, Future::Unknown) = self.states.list[place] else { return Ok(()) };
        self.is_isolated.resize(self.states.list.len(), false);
        self.is_isolated[place] =
            state.occupied.count_ones() > 1 && self.pairs(state.fallen).keep_apart(state.occupied);
        self.states.list[place].1 = match state.occupied.count_ones() {
            0 => Future::Ends(End::Extinct),
            1 => Future::Ends(End::LastStanding),
            _ if members(state.occupied).all(|city| self.is_stuck(city, state.fallen)) => {
                Future::Ends(End::Stalemate)
            }
            _ if last => Future::Unknown,
            _ => {
                let choices: Vec<Choices> =
                    members(state.occupied).map(|city| self.choices(city, state.fallen)).collect();
                Future::GoesOn(self.arrivals(state.fallen, choices.iter())?)
            }
        };
        Ok(())
    }

    /// Places the aliens one by one. A city that gets a second alien has fallen.
    fn arrivals<'c>(
        &mut self,
        fallen: Cities,
        aliens: impl Iterator<Item = &'c Choices>,
    ) -> Result<Vec<(u32, f64)>, ExactError> {
        let mut partial = vec![(State { fallen, occupied: 0 }, 1.0)];
        for choices in aliens {
            self.branches += (partial.len() * choices.len()) as u64 + 4;
            if self.branches > MAX_BRANCHES {
                return Err(ExactError::TooLarge("ways for the aliens to move", MAX_BRANCHES));
            }
            let mut placed = States::<f64>::new();
            for (State { fallen, occupied }, chance) in partial {
                for &(city, odds) in choices.iter().filter(|choice| choice.1 > 0.0) {
                    let fallen = fallen | occupied & 1 << city;
                    let place = placed
                        .place(State { fallen, occupied: (occupied | 1 << city) & !fallen })?;
                    placed.list[place].1 += chance * odds;
                }
            }
            partial = placed.list;
        }
        partial
            .into_iter()
            .map(|(state, chance)| Ok((self.states.place(state)? as u32, chance)))
            .collect()
    }

    fn pairs(&mut self, fallen: Cities) -> &Pairs {
        if !self.pairs.contains_key(&fallen) {
            let moves_from = |city| -> Cities {
                self.choices(city, fallen).iter().fold(0, |all, &(to, _)| all | 1 << to)
            };
            let moves: Vec<Cities> = (0..self.map.roads.cities()).map(moves_from).collect();
            self.pairs.insert(fallen, Pairs::new(&moves));
        }
        &self.pairs[&fallen]
    }

    fn choices(&self, city: usize, fallen: Cities) -> Choices {
        let mut targets: Vec<usize> = self.exits(city, fallen).collect();
        if targets.is_empty() {
            targets.extend(self.teleports(fallen));
        }
        if targets.is_empty() {
            targets.push(city);
        }
        targets.iter().map(|&to| (to, 1.0 / targets.len() as f64)).collect()
    }

    fn exits(&self, city: usize, fallen: Cities) -> impl Iterator<Item = usize> {
        self.map
            .roads
            .exits
            .of(city as u32)
            .iter()
            .map(|&to| to as usize)
            .filter(move |to| fallen >> to & 1 == 0)
    }

    fn teleports(&self, fallen: Cities) -> impl Iterator<Item = usize> {
        let cities = 0..if self.rules.0.advanced_tech { self.map.roads.cities() } else { 0 };
        cities.filter(move |&city| {
            fallen >> city & 1 == 0 && self.exits(city, fallen).next().is_some()
        })
    }

    fn is_stuck(&self, city: usize, fallen: Cities) -> bool {
        self.exits(city, fallen).chain(self.teleports(fallen)).next().is_none()
    }

    /// That each alien lands in a dead end of its own.
    fn chance_of_stalemate_on_landing(&self) -> f64 {
        let cities = self.map.roads.cities();
        let dead_ends = (0..cities).filter(|&city| self.is_stuck(city, 0)).count();
        (0..self.rules.0.aliens as usize)
            .map(|taken| dead_ends.saturating_sub(taken) as f64 / cities as f64)
            .product()
    }
}

impl Odds {
    fn note_undecided(&mut self, turn: u32, chance: f64) {
        let latest = self.undecided_by_turn.last();
        if latest.is_none_or(|&(_, earlier)| earlier - chance > LEAST_CHANGE) {
            self.undecided_by_turn.push((turn, chance));
        }
    }

    fn settle(&mut self, state: State, end: End, is_isolated: bool, turn: u32, weight: Weight) {
        let Weight { chance, last_fight } = weight;
        let fate = match end {
            End::Extinct => Fate::Extinct,
            End::LastStanding => Fate::LastStanding,
            End::Stalemate | End::TurnLimit if is_isolated => Fate::Isolated,
            End::Stalemate | End::TurnLimit => Fate::Undecided,
        };
        self.fates.entry(fate).or_default().mean += chance;
        self.last_fight.estimate.mean += last_fight;
        self.cities_destroyed.mean += chance * f64::from(state.fallen.count_ones());
        self.aliens_left.mean += chance * f64::from(state.occupied.count_ones());
        self.turns.mean += chance * f64::from(turn);
        *self.ends.entry(end).or_default() += chance;
        members(state.fallen).for_each(|city| self.cities[city] += chance);
    }
}
